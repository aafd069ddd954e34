//! Text as people save it: encodings, line ends and the characters of other keyboards.

use std::borrow::Cow;

use crate::finding::{Finding, Place};

/// Decodes UTF-8, or UTF-16 with a byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Finding> {
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => Cow::Owned(decode_utf16(rest, u16::from_le_bytes)?),
        [0xfe, 0xff, rest @ ..] => Cow::Owned(decode_utf16(rest, u16::from_be_bytes)?),
        _ => {
            let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
            let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            if valid.len() < bytes.len() {
                return Err(unknown_encoding(valid));
            }
            Cow::Borrowed(valid)
        }
    };
    // UTF-32, and UTF-16 without its mark, pass for text with a zero beside each letter.
    match text.find('\0') {
        Some(zero) => Err(unknown_encoding(&text[..zero])),
        None => Ok(text),
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Finding> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        match decoded {
            Ok(character) => text.push(character),
            Err(_) => return Err(unknown_encoding(&text)),
        }
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(unknown_encoding(&text)) }
}

fn unknown_encoding(readable: &str) -> Finding {
    let last = lines(readable).last().unwrap_or(Line { number: 1, text: "" });
    Finding::error("cannot tell this file's encoding: it is not UTF-8, nor UTF-16 with a byte order mark")
        .on_line(last, last.text.chars().count() + 1)
        .hint("save it again as UTF-8")
}

/// One line without its ending.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn is_blank(self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn is_comment(self) -> bool {
        self.text.trim_start().chars().next().map(narrow) == Some(';')
    }

    /// The place where `part`, a slice of this line, starts.
    pub fn place_of(self, part: &str) -> Place {
        let offset = part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        let column = self.text.get(..offset).map_or(0, |before| before.chars().count()) + 1;
        Place { line: self.number, column }
    }

    /// Splits `key: value` or `key = value` at the first separator, and trims both.
    pub fn key_and_value(self) -> Option<(&'a str, &'a str)> {
        let (key, value) = self.text.split_once(|character| matches!(narrow(character), ':' | '='))?;
        Some((key.trim(), value.trim()))
    }
}

/// Splits at LF, CRLF or CR. Text that ends with one of those ends with an empty line.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut rest = Some(text);
    (1..).map_while(move |number| {
        let all = rest?;
        let end = all.bytes().position(|byte| byte == b'\n' || byte == b'\r');
        rest = end.map(|end| all[end..].strip_prefix("\r\n").unwrap_or(&all[end + 1..]));
        Some(Line { number, text: &all[..end.unwrap_or(all.len())] })
    })
}

/// The ASCII character that a full-width one, a wide or no-break space, or a dash stands for.
pub(crate) fn narrow(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '\u{a0}' | '\u{2007}' | '\u{202f}' | '\u{3000}' => ' ',
        'ー' | 'ｰ' | '−' | '\u{2010}'..='\u{2015}' => '-',
        '。' | '｡' => '.',
        '、' | '､' => ',',
        '・' | '･' => '/',
        '¥' | '￥' => '\\',
        _ => character,
    }
}

/// A keyword as it is compared: narrow and in lower case.
pub(crate) fn fold(word: &str) -> String {
    word.trim().chars().map(|character| narrow(character).to_ascii_lowercase()).collect()
}

/// Whether a word folds to `keyword`. It allocates nothing, so it suits every line of a large file.
pub(crate) fn spells(word: &str, keyword: &str) -> bool {
    word.trim().chars().map(|character| narrow(character).to_ascii_lowercase()).eq(keyword.chars())
}

/// The items of a list that is separated by commas or spaces.
pub(crate) fn list_items(list: &str) -> impl Iterator<Item = &str> {
    list.split(|character: char| narrow(character) == ',' || character.is_whitespace()).filter(|item| !item.is_empty())
}

/// False for what a terminal would obey, and for what would reorder a line.
pub(crate) fn is_plain(character: char) -> bool {
    !character.is_control() && !matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Replaces whatever is not plain, one character for one.
pub(crate) fn plain(text: &str) -> String {
    let harmless = |character: char| match character {
        '\t' => ' ',
        _ if is_plain(character) => character,
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(harmless).collect()
}

/// The start of something that a user wrote, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", plain(&text[..end])),
        None => plain(text),
    }
}

/// The known word that is spelt most like `word`.
pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> &'a str {
    let word = fold(&excerpt(word));
    known.into_iter().min_by_key(|candidate| strsim::damerau_levenshtein(&word, candidate)).unwrap_or_default()
}
