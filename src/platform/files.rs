//! Files: finding them, reading them within a limit, and writing them whole or not at all.

use std::io::{self, Read};
use std::path::Path;

use super::disk;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use super::disk::is_same;
pub(crate) use super::disk::{
    about, absolute, create_folder, is_lent, kind_at, list, remove, rename, resolved, write_atomically,
};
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

pub(crate) struct About {
    pub kind: Kind,
    pub bytes: u64,
    pub is_read_only: bool,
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
    disk::open(path)
        .map_err(|error| unreadable(&error))
        .and_then(read_limited)
        .map_err(|finding| Report::of(path, finding))
}

/// Reads a file that a folder or another file named. A pipe or a device could block for ever.
pub(crate) fn read_ordinary(path: &Path) -> Result<Vec<u8>, Report> {
    match about(path) {
        Ok(found) if found.kind != Kind::File => Err(Report::of(path, Finding::error(phrase!("fault-not-ordinary")))),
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
