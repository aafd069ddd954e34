//! A code or a link that is given in place of a level's path.

use std::path::{Path, PathBuf};

use super::{Shared, holds_code, is_message, letters};
use crate::base::decoding::decode;
use crate::base::finding::Report;
use crate::formats::Format;
use crate::level::Level;
use crate::platform::files;
use crate::replay::Replay;

pub(crate) fn is_code(path: &Path) -> bool {
    Format::of(path).is_none() && holds_code(&path.to_string_lossy()) && !files::exists(path)
}

/// What messages call a level's file. A code is too long to repeat.
pub(crate) fn name_for(path: &Path) -> PathBuf {
    let label = letters::label(&path.to_string_lossy()).filter(|_| is_code(path));
    label.map_or_else(|| path.to_owned(), |label| format!("{label}.level").into())
}

/// A level's file, or the text of the level in a code.
pub(crate) fn read_named(path: &Path) -> Result<Vec<u8>, Report> {
    if !is_code(path) {
        return files::read(crate::formats::file_of(path));
    }
    let shared = Shared::read(&path.to_string_lossy());
    Ok(shared.map_err(|finding| Report::of(&name_for(path), finding))?.text.into_bytes())
}

/// The run that a code carries, also from a file that holds the code.
pub(crate) fn authors_run(path: &Path, level: &Level) -> Option<Replay> {
    let message = if is_code(path) {
        path.to_string_lossy().into_owned()
    } else {
        decode(&files::read_ordinary(path).ok()?).ok().filter(|text| is_message(text))?.into_owned()
    };
    Shared::read(&message).ok()?.run_on(level)
}
