//! The system's own files. A browser has another `disk`, with the same functions.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::files::{About, Kind, is_file};
use super::reserved::refuse_reserved;
use super::writing::links_from;
pub(crate) use super::writing::write_atomically;
use crate::base::file_name;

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
        let (mut real, rest) = (dunce::canonicalize(folder).ok()?, absolute.strip_prefix(folder).ok()?);
        real.extend(rest);
        Some(real)
    };
    absolute.ancestors().find_map(through).unwrap_or_else(|| absolute.clone())
}

/// Whether two paths lead to one file. Linux resolves a name as it was typed, also on a disk that ignores case.
pub(crate) fn is_same(one: &Path, other: &Path) -> bool {
    let [one, other] = [one, other].map(resolved);
    let are_alike = file_name::is_same(&one.to_string_lossy(), &other.to_string_lossy());
    one == other || (are_alike && is_file(&one) && same_file::is_same_file(one, other).unwrap_or(false))
}

/// Whether it is only a copy of what was dropped, so that a change to it would be lost.
pub(crate) fn is_lent(_: &Path) -> bool {
    false
}

/// Makes a folder and those above it.
pub(crate) fn create_folder(path: &Path) -> io::Result<()> {
    refuse_reserved(path)?;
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
    refuse_reserved(file)?;
    File::open(file)
}
