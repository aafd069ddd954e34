//! Files and folders, made of the browser's storage. A file is stored under its path, and a folder under that and `/`.

use std::cell::Cell;
use std::io::{self, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};

use super::storage::{self, DROPPED};
use crate::platform::files::{About, Kind};

fn file_name(path: &Path) -> String {
    resolved(path).to_string_lossy().into_owned()
}

fn folder_name(path: &Path) -> String {
    format!("{}/", file_name(path).trim_end_matches('/'))
}

pub(crate) fn about(path: &Path) -> io::Result<About> {
    let (folder, is_read_only) = (folder_name(path), is_lent(path));
    if folder == "/" || storage::size_of(&folder).is_some() {
        return Ok(About { kind: Kind::Folder, bytes: 0, is_read_only });
    }
    Ok(About { kind: Kind::File, bytes: storage::size_of(&file_name(path)).ok_or(ErrorKind::NotFound)?, is_read_only })
}

pub(crate) fn kind_at(path: &Path) -> Option<Kind> {
    about(path).ok().map(|found| found.kind)
}

fn expect(kind: Kind, path: &Path) -> io::Result<()> {
    match about(path)?.kind {
        found if found == kind => Ok(()),
        Kind::Folder => Err(ErrorKind::IsADirectory.into()),
        _ => Err(ErrorKind::NotADirectory.into()),
    }
}

/// Hidden names are left out.
pub(crate) fn list(folder: &Path) -> io::Result<Vec<(PathBuf, Kind)>> {
    expect(Kind::Folder, folder)?;
    let start = folder_name(folder);
    let entry = |name: String| {
        let rest = name.strip_prefix(&start)?;
        let (name, kind) = rest.strip_suffix('/').map_or((rest, Kind::File), |name| (name, Kind::Folder));
        (!name.is_empty() && !name.starts_with('.') && !name.contains('/')).then(|| (folder.join(name), kind))
    };
    Ok(storage::all_names().into_iter().filter_map(entry).collect())
}

pub(crate) fn absolute(path: &Path) -> PathBuf {
    resolved(path)
}

pub(crate) fn resolved(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::from("/"), |mut whole, part| {
        match part {
            Component::Normal(name) => whole.push(name),
            Component::ParentDir => _ = whole.pop(),
            _ => {}
        }
        whole
    })
}

/// Whether it is only a copy of what was dropped, so that a change to it would be lost.
pub(crate) fn is_lent(path: &Path) -> bool {
    folder_name(path).starts_with(DROPPED)
}

fn expect_own(path: &Path) -> io::Result<()> {
    if is_lent(path) { Err(ErrorKind::ReadOnlyFilesystem.into()) } else { Ok(()) }
}

/// Takes in files that were dropped together, by their relative paths. Returns the new folder that holds them.
pub(crate) fn lend(files: Vec<(String, Vec<u8>)>) -> io::Result<PathBuf> {
    thread_local!(static DROPS: Cell<u32> = const { Cell::new(0) });
    let folder = PathBuf::from(format!("{DROPPED}{}", DROPS.replace(DROPS.get() + 1)));
    for (name, bytes) in files {
        let path = folder.join(file_name(Path::new(&name)).trim_start_matches('/'));
        path.parent().map_or(Ok(()), make_folder)?;
        storage::set(&file_name(&path), &bytes)?;
    }
    Ok(folder)
}

pub(crate) fn create_folder(path: &Path) -> io::Result<()> {
    expect_own(path).and_then(|()| make_folder(&resolved(path)))
}

fn make_folder(path: &Path) -> io::Result<()> {
    if kind_at(path).is_some() {
        return expect(Kind::Folder, path);
    }
    path.parent().map_or(Ok(()), make_folder)?;
    storage::set(&folder_name(path), &[])
}

pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    expect_own(path)?;
    if kind_at(path) == Some(Kind::Folder) {
        return Err(ErrorKind::IsADirectory.into());
    }
    expect(Kind::Folder, &path.join(".."))?;
    storage::set(&file_name(path), bytes)
}

pub(crate) fn remove(file: &Path) -> io::Result<()> {
    expect_own(file).and(expect(Kind::File, file)).map(|()| storage::remove(&file_name(file)))
}

pub(in crate::platform) fn remove_empty_folder(folder: &Path) -> io::Result<()> {
    if !list(folder)?.is_empty() {
        return Err(ErrorKind::DirectoryNotEmpty.into());
    }
    expect_own(folder).map(|()| storage::remove(&folder_name(folder)))
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let mut bytes = Vec::new();
    open(from)?.read_to_end(&mut bytes)?;
    write_atomically(to, &bytes)?;
    if resolved(from) == resolved(to) { Ok(()) } else { remove(from) }
}

pub(in crate::platform) fn open(file: &Path) -> io::Result<impl Read> {
    expect(Kind::File, file)?;
    storage::get(&file_name(file)).ok_or(ErrorKind::NotFound)?
}
