//! What a level is called on the screen.

use std::path::Path;

use crate::level::Header;
use crate::store::Language;

/// A level's name in a language, or else its file's.
pub(crate) fn title(header: Option<&Header>, file: &Path, language: Language) -> String {
    header
        .and_then(|header| header.name_in(language.code()))
        .map(str::to_owned)
        .unwrap_or_else(|| file.file_stem().unwrap_or_default().to_string_lossy().into_owned())
}
