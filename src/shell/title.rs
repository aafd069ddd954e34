//! What a level is called on the screen.

use std::path::Path;

use crate::level::Header;
use crate::pack::Translations;
use crate::store::Language;

/// A level's name in a language, from its pack's words or its own, or else its file's.
pub(crate) fn title(header: Option<&Header>, file: &Path, language: Language, pack: &Translations) -> String {
    let (stem, code) = (file.file_stem().unwrap_or_default().to_string_lossy(), language.code());
    let name = header.and_then(|header| header.name.as_deref()).unwrap_or(&stem);
    pack.say_or(name, header.and_then(|header| header.name_in(code)).unwrap_or(name), code).to_owned()
}
