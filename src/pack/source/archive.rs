//! Lists a pack that is a zip. Its files are unpacked in memory, each when it is wanted.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::Path;

use encoding_rs::SHIFT_JIS;
use zip::ZipArchive;

use super::{MOST_FILES, Source, Stored};
use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::base::text::excerpt;
use crate::formats::{DEEPEST, MANIFEST};
use crate::platform::files::MAX_FILE_BYTES;

pub(super) type Zip = ZipArchive<Cursor<Vec<u8>>>;

/// The zip reader starts again at each thing that looks like the end of an archive.
const MOST_ENDS: usize = 16;
/// What macOS and Windows put beside their users' files.
const LEAVINGS: [&str; 4] = ["__MACOSX", "Thumbs.db", "desktop.ini", "Icon\r"];

pub(super) fn open(path: &Path, bytes: Vec<u8>) -> Result<Source, Finding> {
    refuse_long_index(&bytes)?;
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Finding::error(phrase!("fault-zip-no-index")))?;
    let (mut names, mut unpacked) = (Vec::new(), 0u64);
    let is_japanese = has_japanese_names(&mut zip);
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(damaged)?;
        // macOS writes UTF-8 without saying so, and some of Windows writes backslashes.
        let name = match str::from_utf8(entry.name_raw()) {
            Ok(name) => name.replace('\\', "/"),
            Err(_) if is_japanese => SHIFT_JIS.decode_without_bom_handling(entry.name_raw()).0.replace('\\', "/"),
            Err(_) => entry.name().map_err(damaged)?.replace('\\', "/"),
        };
        let parts = parts_of(&name)?;
        if name.ends_with('/') || parts.iter().any(|part| part.starts_with('.') || LEAVINGS.contains(part)) {
            continue;
        }
        if zip::read::ZipFile::is_symlink(&entry) {
            return Err(Finding::error(phrase!("fault-zip-link", name = excerpt(&name))));
        }
        if entry.encrypted() {
            return Err(Finding::error(phrase!("fault-zip-locked")));
        }
        unpacked = unpacked.saturating_add(entry.size());
        names.push((parts.join("/"), index));
    }
    if unpacked > MAX_FILE_BYTES {
        return Err(Finding::error(phrase!("fault-zip-large", most = MAX_FILE_BYTES >> 20)));
    }
    let top = top_folder(&names);
    let mut files = BTreeMap::new();
    for (name, index) in names.iter().filter_map(|(name, index)| Some((name.strip_prefix(&top)?, *index))) {
        if files.insert(name.to_owned(), Stored::Zipped(index)).is_some() {
            return Err(Finding::error(phrase!("fault-zip-twice", name = excerpt(name))));
        }
    }
    Ok(Source { zip: Some(RefCell::new(zip)), ..Source::new(path, files) })
}

/// Windows writes names in its own code page, and does not say which. Read as Shift JIS, an accent of the western
/// one swallows the next letter, and so it never stands apart from Latin letters.
fn has_japanese_names(zip: &mut Zip) -> bool {
    (0..zip.len()).any(|index| {
        let name = zip.by_index_raw(index).map(|entry| entry.name_raw().to_vec()).unwrap_or_default();
        let read = SHIFT_JIS.decode_without_bom_handling_and_without_replacement(&name).unwrap_or_default();
        let letters: Vec<_> = format!("/{read}/").chars().collect();
        let stands_apart = |three: &[char]| !three[1].is_ascii() && !three.iter().any(char::is_ascii_alphabetic);
        str::from_utf8(&name).is_err() && letters.windows(3).any(stands_apart)
    })
}

pub(super) fn unpack(zip: &mut Zip, index: usize) -> Result<Vec<u8>, Finding> {
    let entry = zip.by_index(index).map_err(damaged)?;
    let (size, mut bytes) = (entry.size(), Vec::new());
    entry
        .take(size.saturating_add(1))
        .read_to_end(&mut bytes)
        .map_err(|_| Finding::error(phrase!("fault-zip-garbled")))?;
    if bytes.len() as u64 == size { Ok(bytes) } else { Err(Finding::error(phrase!("fault-zip-size"))) }
}

/// Counts the records before the zip reader spends time and memory on them.
fn refuse_long_index(bytes: &[u8]) -> Result<(), Finding> {
    let (mut entries, mut ends) = (0, 0);
    for mark in bytes.windows(4) {
        entries += usize::from(matches!(mark, [b'P', b'K', 1, 2]));
        ends += usize::from(matches!(mark, [b'P', b'K', 5 | 6, 6]));
    }
    if entries > MOST_FILES {
        return Err(Finding::error(phrase!("fault-pack-files", most = MOST_FILES)));
    }
    if ends > MOST_ENDS { Err(Finding::error(phrase!("fault-pack-zips", most = MOST_ENDS))) } else { Ok(()) }
}

fn parts_of(name: &str) -> Result<Vec<&str>, Finding> {
    let parts: Vec<_> = name.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
    if name.starts_with('/') || name.get(1..2) == Some(":") || parts.contains(&"..") {
        return Err(Finding::error(phrase!("fault-zip-outside", name = excerpt(name))));
    }
    if parts.len() > DEEPEST + 1 { Err(Finding::error(phrase!("fault-pack-deep", most = DEEPEST))) } else { Ok(parts) }
}

/// Where the pack starts, with its `/`: at the highest manifest, or else in the folder that holds everything.
fn top_folder(names: &[(String, usize)]) -> String {
    let names = || names.iter().map(|(name, _)| name.as_str());
    let manifests =
        names().filter_map(|name| name.strip_suffix(MANIFEST)).filter(|top| top.is_empty() || top.ends_with('/'));
    let manifests: Vec<_> = manifests.collect();
    let highest = manifests
        .iter()
        .min_by_key(|top| top.len())
        .filter(|top| manifests.iter().all(|other| other.starts_with(**top)));
    let shared = names().next().and_then(|name| name.split_inclusive('/').next());
    let shared = shared.filter(|top| top.ends_with('/') && names().all(|name| name.starts_with(top)));
    highest.copied().or(shared).unwrap_or_default().to_owned()
}

fn damaged(cause: impl std::fmt::Display) -> Finding {
    Finding::error(phrase!("fault-zip-damaged", said = cause.to_string()))
}
