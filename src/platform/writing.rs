//! Writes a file whole or not at all, wherever its name leads.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::files;
use super::reserved::refuse_reserved;
use crate::base::digest::stable_hash;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;
/// In bytes. The temporary file's name is a little longer, and some file systems stop at 143.
const LONGEST_EASY_NAME: usize = 128;

/// Replaces the file in one step. After a failure, what was there is still there.
///
/// A link stays a link, even if its target is new. A stream or a device is added to.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    refuse_reserved(path)?;
    let stream = links_from(path).find(|step| is_open_stream(step));
    match stream.as_deref().and_then(Path::file_name).and_then(|number| number.to_str()) {
        // Opened anew, it would have a position of its own, and what is printed next would land on top.
        Some("1") => return io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
        Some("2") => return io::stderr().write_all(bytes),
        _ => {}
    }
    match files::about(path) {
        Ok(there) if stream.is_some() || there.kind != files::Kind::File => {
            File::options().append(true).open(path)?.write_all(bytes)
        }
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => replace(&links_from(path).last().unwrap_or_default(), bytes),
    }
}

/// The path, and then where each link points.
pub(super) fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS + 1)
}

/// Whether this names what the shell opened for us, as `/dev/stdout` comes to.
fn is_open_stream(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    folder.is_some() && folder == Path::new("/dev/fd").canonicalize().ok()
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    if name.len() <= LONGEST_EASY_NAME {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        return file.commit();
    }
    let short = path.with_file_name(format!(".kado-{:016x}-{}", stable_hash(name), std::process::id()));
    replace(&short, bytes)?;
    let permitted = fs::metadata(path).map_or(Ok(()), |old| fs::set_permissions(&short, old.permissions()));
    permitted.and_then(|()| fs::rename(&short, path)).inspect_err(|_| drop(fs::remove_file(&short)))
}
