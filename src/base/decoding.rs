//! Turns a file's bytes into text.

use std::borrow::Cow;

use super::finding::Finding;
use super::phrase::phrase;
use super::text::{Line, lines};

/// Decodes UTF-8, or UTF-16 with a byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Finding> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // No text file holds a zero.
    let Some(fault) =
        text.find(|character| character == '\0' || (is_malformed && character == char::REPLACEMENT_CHARACTER))
    else {
        return Ok(text);
    };
    let last = lines(&text[..fault]).last().unwrap_or(Line { number: 1, text: "" });
    Err(Finding::error(phrase!("fault-encoding")).on_line(last, last.text.chars().count() + 1))
}
