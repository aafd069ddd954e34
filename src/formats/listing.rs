//! Finds the levels in a folder, and puts them in order.

use std::path::{Path, PathBuf};

use super::Format;
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::platform::files::{self, Kind};

/// The level files in a folder and the folders inside it, in order of name, with 2 before 10.
pub(crate) fn level_files_in(folder: &Path) -> Result<Vec<PathBuf>, Report> {
    let mut found = Vec::new();
    let mut folders = vec![folder.to_owned()];
    while let Some(folder) = folders.pop() {
        let unreadable = |error| Report::of(&folder, files::unreadable(&error));
        for (path, kind) in files::list(&folder).map_err(unreadable)? {
            // Links to folders could loop.
            if kind == Kind::Folder {
                folders.push(path);
            } else if files::is_file(&path) && is_level_file(&path) {
                found.push(path);
            }
        }
    }
    if found.is_empty() {
        return Err(Report::of(folder, Finding::error(phrase!("fault-empty-folder"))));
    }
    Ok(in_playing_order(found))
}

/// Whether a pack takes a file of this name for a level.
pub(crate) fn is_level_file(path: &Path) -> bool {
    match Format::of(path) {
        // LDtk keeps old copies of a project there.
        Some(Format::Ldtk) => !path.iter().any(|part| part == "backups"),
        format => matches!(format, Some(Format::Text | Format::Tiled(_))),
    }
}

/// Files that differ only in extension are one level: the `.level` if there is one, or else the `.tmx`.
/// A project may hold many, so nothing stands in for it.
pub(crate) fn in_playing_order(mut found: Vec<PathBuf>) -> Vec<PathBuf> {
    found.sort_by_cached_key(|path| (path.with_extension(""), Format::of(path)));
    found.dedup_by(|later, kept| {
        later.with_extension("") == kept.with_extension("")
            && Format::of(later) != Format::of(kept)
            && !super::is_project(later)
    });
    found.sort_by_cached_key(|path| (natural_key(&path.to_string_lossy()), path.clone()));
    found
}

/// Splits a name into runs of digits and of other things. A longer number sorts later.
fn natural_key(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| match run.first() {
        Some(first) if first.is_ascii_digit() => {
            let digits: Vec<u8> = run.iter().copied().skip_while(|&digit| digit == b'0').collect();
            (digits.len(), digits)
        }
        _ => (usize::MAX, run.to_ascii_lowercase()),
    })
    .collect()
}
