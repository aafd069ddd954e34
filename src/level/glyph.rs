//! One tile of a level's grid: a character, and the kind that it stands for there.

use std::fmt;

use super::{Kind, Role};
use crate::base::text::narrow;

/// The character above the kind's number. The level's legend has the properties.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Glyph(u32);

impl Glyph {
    pub const EMPTY: Self = Self::new('.', Kind::Empty);

    pub(super) const fn new(character: char, kind: Kind) -> Self {
        Self((character as u32) << 8 | kind as u32)
    }

    /// The built-in glyphs, in the order of the table.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Kind::all().filter(|kind| kind.is_built_in()).map(Self::of_kind)
    }

    /// Reads a built-in glyph, in either case and either width.
    pub fn from_character(character: char) -> Option<Self> {
        let character = narrow(character).to_ascii_uppercase();
        if character == ' ' { Some(Self::EMPTY) } else { Self::all().find(|glyph| glyph.character() == character) }
    }

    /// A kind with its usual character. To put it in a draft, use [`Draft::glyph_for`](super::Draft::glyph_for).
    pub const fn of_kind(kind: Kind) -> Self {
        Self::new(kind.character(), kind)
    }

    /// The first built-in glyph that has this role.
    pub fn of(role: Role) -> Self {
        Self::all().find(|glyph| glyph.role() == role).unwrap_or_default()
    }

    pub fn character(self) -> char {
        char::from_u32(self.0 >> 8).unwrap_or('.')
    }

    pub fn kind(self) -> Kind {
        Kind::numbered(self.0 as u8)
    }

    pub fn name(self) -> &'static str {
        self.kind().name()
    }

    pub fn role(self) -> Role {
        self.kind().role()
    }
}

impl Default for Glyph {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Debug for Glyph {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?} ({})", self.character(), self.name())
    }
}
