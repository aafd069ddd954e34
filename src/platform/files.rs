//! Files: finding them, reading them within a limit, and writing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::writing::links_from;
pub(crate) use super::writing::write_atomically;
use crate::base::finding::{Finding, Report};
use crate::base::phrase::{Phrase, phrase};

/// The most bytes that any file may have, also after unpacking.
pub(crate) const MAX_FILE_BYTES: u64 = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    File,
    Folder,
    Link,
    /// A device, a pipe or a socket.
    Other,
}

impl Kind {
    fn of(kind: fs::FileType) -> Self {
        let kinds = [(kind.is_file(), Self::File), (kind.is_dir(), Self::Folder), (kind.is_symlink(), Self::Link)];
        kinds.into_iter().find_map(|(is_it, kind)| is_it.then_some(kind)).unwrap_or(Self::Other)
    }
}

pub(crate) struct About {
    pub kind: Kind,
    pub bytes: u64,
    pub is_read_only: bool,
}

/// What a path leads to, through any links.
pub(crate) fn about(path: &Path) -> io::Result<About> {
    let found = fs::metadata(path)?;
    Ok(About { kind: Kind::of(found.file_type()), bytes: found.len(), is_read_only: found.permissions().readonly() })
}

/// What has this very name, which may be a link to nothing.
pub(crate) fn kind_at(path: &Path) -> Option<Kind> {
    fs::symlink_metadata(path).ok().map(|found| Kind::of(found.file_type()))
}

pub(crate) fn exists(path: &Path) -> bool {
    about(path).is_ok()
}

pub(crate) fn is_file(path: &Path) -> bool {
    about(path).is_ok_and(|found| found.kind == Kind::File)
}

pub(crate) fn is_folder(path: &Path) -> bool {
    about(path).is_ok_and(|found| found.kind == Kind::Folder)
}

/// What a folder holds, in no order, and with links not followed.
/// Hidden names are left out: they are the leavings of editors and archivers.
pub(crate) fn list(folder: &Path) -> io::Result<Vec<(PathBuf, Kind)>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            found.push((entry.path(), Kind::of(entry.file_type()?)));
        }
    }
    Ok(found)
}

/// The path from the root, with its links left in. It outlives the current folder.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// The canonical path: the same for every way of naming a file, before and after it or its folders exist.
pub(crate) fn resolved(path: &Path) -> PathBuf {
    let absolute = links_from(&absolute(path)).last().unwrap_or_default();
    let through = |folder: &Path| {
        let (mut real, rest) = (folder.canonicalize().ok()?, absolute.strip_prefix(folder).ok()?);
        real.extend(rest);
        Some(real)
    };
    absolute.ancestors().find_map(through).unwrap_or_else(|| absolute.clone())
}

/// Makes a folder and those above it.
pub(crate) fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub(crate) fn remove(file: &Path) -> io::Result<()> {
    fs::remove_file(file)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub(crate) fn too_large() -> Finding {
    Finding::error(phrase!("fault-file-large", most = MAX_FILE_BYTES >> 20))
}

/// Reads to the end, unless that is past the limit.
pub(crate) fn read_limited(source: impl Read) -> Result<Vec<u8>, Finding> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(|error| unreadable(&error))?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

pub(crate) fn unreadable(error: &io::Error) -> Finding {
    Finding::error(phrase!("fault-unreadable", cause = error))
}

/// Reads a file that the user named. It may be a pipe.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Report> {
    File::open(path)
        .map_err(|error| unreadable(&error))
        .and_then(read_limited)
        .map_err(|finding| Report::of(path, finding))
}

/// Reads a file that a folder or another file named. A pipe or a device could block for ever.
pub(crate) fn read_ordinary(path: &Path) -> Result<Vec<u8>, Report> {
    match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => Err(Report::of(path, Finding::error(phrase!("fault-not-ordinary")))),
        _ => read(path),
    }
}

/// Why a file could not be read, for a sentence about the file that names it.
pub(crate) fn cause_in(report: &Report) -> Phrase {
    match report.summary().gist() {
        cause if cause.id() == "fault-not-ordinary" => phrase!("fault-linked-not-ordinary"),
        cause => cause.clone(),
    }
}

/// The file's extension in lower case, or nothing.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}
