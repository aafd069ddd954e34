//! All of a player's data as one file, to take to another computer or between the desktop and a browser.
//!
//! It is a zip of the data folder. What can be made again stays out, and so does unsaved work.

mod merging;
mod reading;
mod records;
#[cfg(test)]
mod tests;

use std::io::{self, Cursor, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::StoredFile;
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::platform::files::{self, Kind, MAX_FILE_BYTES};
use crate::platform::tasks::pause;
pub(crate) use merging::Merged;
pub(crate) use reading::Import;

/// Not `zip`, which would be taken for a pack, and which some browsers unpack.
pub(crate) const EXTENSION: &str = "kado";

/// The first file. It holds only the version.
const MARK: &str = "kado-data.toml";
const VERSION: i64 = 1;
const SETTINGS: &str = "settings.toml";
const FOLDERS: [&str; 7] = ["best-runs", "daily", "packs", "replays", "runs", "saves", "stamps"];
const MOST_FILES: usize = 20_000;
/// Deeper than any pack can be. It ends a circle of links.
const DEEPEST: usize = 24;
/// In bytes. Packing so many takes a few milliseconds.
const BETWEEN_PAUSES: usize = 64 << 10;

fn past_limits() -> Finding {
    Finding::error(phrase!("fault-export-large", most = MAX_FILE_BYTES >> 20, files = MOST_FILES))
}

/// Writes nothing unless every file could be read.
pub(crate) async fn export(home: &Path, out: &Path) -> Result<(), Report> {
    let unwritten = |cause: io::Error| Report::of(out, Finding::error(phrase!("fault-unwritten", cause)));
    let (mut zip, mut total) = (ZipWriter::new(Cursor::new(Vec::new())), 0);
    add(&mut zip, MARK, format!("version = {VERSION}\n").as_bytes()).await.map_err(unwritten)?;
    for (name, path) in files_in(home).await? {
        let bytes = files::read_ordinary(&path)?;
        total += bytes.len() as u64;
        if total > MAX_FILE_BYTES {
            return Err(Report::of(out, past_limits()));
        }
        add(&mut zip, &name, &bytes).await.map_err(unwritten)?;
    }
    let bytes = zip.finish().map_err(|cause| unwritten(cause.into()))?.into_inner();
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(Report::of(out, past_limits()));
    }
    out.parent()
        .map_or(Ok(()), files::create_folder)
        .and_then(|()| files::write_atomically(out, &bytes))
        .map_err(unwritten)
}

async fn add(zip: &mut ZipWriter<Cursor<Vec<u8>>>, name: &str, bytes: &[u8]) -> io::Result<()> {
    zip.start_file(name, SimpleFileOptions::default().last_modified_time(DateTime::default()))?;
    for part in bytes.chunks(BETWEEN_PAUSES) {
        zip.write_all(part)?;
        pause().await;
    }
    Ok(())
}

/// Each with its name in the zip, in the order of those.
async fn files_in(home: &Path) -> Result<Vec<(String, PathBuf)>, Report> {
    let tops = FOLDERS.into_iter().chain([SETTINGS]).map(|name| (name.to_owned(), home.join(name)));
    let (mut waiting, mut found, mut seen): (Vec<_>, _, _) = (tops.collect(), Vec::new(), 0);
    while let Some((name, path)) = waiting.pop() {
        seen += 1;
        if seen > MOST_FILES {
            return Err(Report::of(home, past_limits()));
        }
        match files::about(&path).map(|about| about.kind) {
            Ok(Kind::File) if !StoredFile::is_copy(&path) => found.push((name, path)),
            Ok(Kind::Folder) if name.split('/').count() < DEEPEST => {
                for (inner, _) in files::list(&path).map_err(|cause| Report::of(&path, files::unreadable(&cause)))? {
                    waiting
                        .push((format!("{name}/{}", inner.file_name().unwrap_or_default().to_string_lossy()), inner));
                }
            }
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                return Err(Report::of(&path, files::unreadable(&cause)));
            }
            _ => {}
        }
        pause().await;
    }
    found.sort();
    Ok(found)
}
