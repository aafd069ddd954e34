//! Warns of a text that a player would not see whole: one too long for its place, or with letters that the font lacks.

use std::collections::BTreeSet;

use crate::picture::Font;
use crate::shell::words::Words;

/// In pixels: a heading, a row of the list of levels with and without its author, and the panel under the map.
const HEADING: i32 = 292;
const LISTED_NAME: i32 = 256;
const LISTED_AUTHOR: i32 = 70;
const MAPPED_NAME: i32 = 216;
/// The totals take the rest of the map's top line.
const MAP_HEADING: i32 = 170;

/// Where the game shows a text.
#[derive(Clone, Copy)]
pub(super) enum Slot<'a> {
    /// A level's `number` stands before it, if the pack shows any.
    Name {
        author: &'a str,
        number: &'a str,
        is_on_map: bool,
    },
    Author,
    Title {
        is_on_map: bool,
    },
    /// It wraps, and grows as it needs.
    Speech,
}

impl Slot<'_> {
    fn room(self) -> (Font, i32) {
        match self {
            Self::Name { number, is_on_map: true, .. } => (Font::Large, MAPPED_NAME - Font::Large.width(number)),
            Self::Name { author, number, .. } => {
                let number = if number.is_empty() { 0 } else { Font::Large.width(number) + Font::Large.width(" ") };
                (Font::Large, LISTED_NAME - Font::Small.width(author).min(LISTED_AUTHOR) - number)
            }
            Self::Author => (Font::Small, LISTED_AUTHOR),
            Self::Title { is_on_map } => (Font::Large, if is_on_map { MAP_HEADING } else { HEADING }),
            Self::Speech => (Font::Small, i32::MAX),
        }
    }

    pub fn warning(self, text: &str, words: &Words) -> Option<String> {
        let (font, room) = self.room();
        let lacking: BTreeSet<_> = text.chars().filter(|&letter| !letter.is_control() && !font.has(letter)).collect();
        if let Some(&first) = lacking.first() {
            let code = format!("U+{:04X}", u32::from(first));
            return Some(words.fill("fit-lacking", &[("count", &lacking.len()), ("code", &code)]));
        }
        (font.width(text) > room).then(|| words.fill("fit-cut", &[("shown", &font.shortened(text, room))]))
    }
}
