//! What a theme, a tune or a picture is called.

use std::fmt;

use super::text::narrow;

/// Small letters, digits, `-` and `_`, so that it names the same file on every system and cannot steer a path.
/// It is held in place, because every sprite carries one.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Name {
    bytes: [u8; Self::LONGEST],
    length: u8,
}

impl Name {
    pub const LONGEST: usize = 30;

    /// One that the code spells out.
    pub const fn known(word: &str) -> Self {
        let mut bytes = [0; Self::LONGEST];
        bytes.split_at_mut(word.len()).0.copy_from_slice(word.as_bytes());
        Self { bytes, length: word.len() as u8 }
    }

    /// As someone typed it: in either case, and at either width.
    pub fn new(word: &str) -> Option<Self> {
        let mut name = Self::known("");
        for character in word.trim().chars().map(narrow) {
            let is_allowed = character.is_ascii_alphanumeric() || matches!(character, '-' | '_');
            *name.bytes.get_mut(usize::from(name.length)).filter(|_| is_allowed)? =
                character.to_ascii_lowercase() as u8;
            name.length += 1;
        }
        (name.length > 0).then_some(name)
    }

    /// As a file must spell it.
    pub fn exactly(word: &str) -> Option<Self> {
        Self::new(word).filter(|name| name.as_str() == word)
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.as_str())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(out)
    }
}
