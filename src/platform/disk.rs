//! The system's own files. A browser has another `disk`, with the same functions.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::files::{About, Kind};
use super::writing::links_from;
pub(crate) use super::writing::write_atomically;

fn kind_of(kind: fs::FileType) -> Kind {
    let kinds = [(kind.is_file(), Kind::File), (kind.is_dir(), Kind::Folder), (kind.is_symlink(), Kind::Link)];
    kinds.into_iter().find_map(|(is_it, kind)| is_it.then_some(kind)).unwrap_or(Kind::Other)
}

/// What a path leads to, through any links.
pub(crate) fn about(path: &Path) -> io::Result<About> {
    let found = fs::metadata(path)?;
    Ok(About { kind: kind_of(found.file_type()), bytes: found.len(), is_read_only: found.permissions().readonly() })
}

/// What has this very name, which may be a link to nothing.
pub(crate) fn kind_at(path: &Path) -> Option<Kind> {
    fs::symlink_metadata(path).ok().map(|found| kind_of(found.file_type()))
}

/// What a folder holds, in no order, and with links not followed.
/// Hidden names are left out: they are the leavings of editors and archivers.
pub(crate) fn list(folder: &Path) -> io::Result<Vec<(PathBuf, Kind)>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            found.push((entry.path(), kind_of(entry.file_type()?)));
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

/// Whether it is only a copy of what was dropped, so that a change to it would be lost.
pub(crate) fn is_lent(_: &Path) -> bool {
    false
}

/// Makes a folder and those above it.
pub(crate) fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub(crate) fn remove(file: &Path) -> io::Result<()> {
    fs::remove_file(file)
}

pub(super) fn remove_empty_folder(folder: &Path) -> io::Result<()> {
    fs::remove_dir(folder)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

pub(super) fn open(file: &Path) -> io::Result<impl Read> {
    File::open(file)
}
