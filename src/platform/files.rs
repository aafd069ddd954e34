//! Reading files within a limit, and writing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::base::finding::{Finding, Report};

/// The most bytes that any file may have, also after unpacking.
pub(crate) const MAX_FILE_BYTES: u64 = 64 << 20;

pub(crate) fn too_large() -> Finding {
    Finding::error(format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20))
}

/// Reads to the end, unless that is past the limit.
pub(crate) fn read_limited(source: impl Read) -> Result<Vec<u8>, Finding> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(|error| unreadable(&error))?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

pub(crate) fn unreadable(error: &io::Error) -> Finding {
    Finding::error(format!("cannot read it: {error}"))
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
        Ok(metadata) if !metadata.is_file() => Err(Report::of(path, Finding::error("this is not an ordinary file"))),
        _ => read(path),
    }
}

/// Replaces the file in one step. After a failure, what was there is still there.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a device such as /dev/stdout would replace the device.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return fs::write(path, bytes);
    }
    // Writing through a link keeps it a link.
    let mut file = AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.commit()
}

/// The file's extension in lower case, or nothing.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}
