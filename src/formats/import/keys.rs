//! Which of a map's own properties can be entries of a level's header.

use crate::base::finding::Report;
use crate::base::text::fold;
use crate::level::{Header, HeaderLine, Offer, read_text};

pub(in crate::formats) fn makes_sense(key: &str, value: &str) -> bool {
    Header::default().apply(key, value).is_ok() && Offer::built_in().lacks(key, value).is_none()
}

/// Nothing, if a `.level` file would take it for a line of the legend.
pub(in crate::formats) fn entry(key: &str, value: &str) -> Option<HeaderLine> {
    let value = value.replace(['\r', '\n', '\0'], " ").trim().to_owned();
    let is_entry =
        !key.starts_with("glyph") || matches!(line_of(&format!("{key}: {value}")), Some(HeaderLine::Entry { .. }));
    is_entry.then(|| HeaderLine::Entry { key: key.to_owned(), value })
}

/// What a `.level` file makes of one line of a header, if it finds no fault in it.
pub(in crate::formats) fn line_of(line: &str) -> Option<HeaderLine> {
    let (text, mut report) = (format!("{}\n---", line.replace(['\r', '\n', '\0'], " ")), Report::default());
    read_text(&text, &mut report).ok()?.draft.header.pop().filter(|_| !report.has_errors())
}

/// Whether a `.level` file would read this back as the same key.
pub(in crate::formats) fn is_key(key: &str) -> bool {
    !key.is_empty() && fold(key) == key && !key.starts_with(';') && !key.contains([':', '=', '\r', '\n', '\0'])
}
