//! The buttons held during one tick.

use std::fmt;
use std::ops::{BitOr, BitOrAssign};

use crate::collision::Side;

/// A set of buttons. Combine them with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Buttons(u8);

impl Buttons {
    /// Nothing held.
    pub const NONE: Self = Self(0);
    /// Run left.
    pub const LEFT: Self = Self(1);
    /// Run right.
    pub const RIGHT: Self = Self(2);
    /// Aim a dash up, or enter a warp.
    pub const UP: Self = Self(4);
    /// Aim a dash down, or with jump, drop through a floor.
    pub const DOWN: Self = Self(8);
    /// Jump.
    pub const JUMP: Self = Self(16);
    /// Spin.
    pub const ATTACK: Self = Self(32);
    /// Dash.
    pub const DASH: Self = Self(64);
    /// Retry from the checkpoint, which counts as a death.
    pub const RETRY: Self = Self(128);

    const LETTERS: [(char, Self); 8] = [
        ('L', Self::LEFT),
        ('R', Self::RIGHT),
        ('U', Self::UP),
        ('D', Self::DOWN),
        ('J', Self::JUMP),
        ('A', Self::ATTACK),
        ('X', Self::DASH),
        ('Q', Self::RETRY),
    ];

    /// The button that a replay file writes with this capital letter.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::LETTERS.iter().find(|&&(known, _)| known == letter).map(|&(_, button)| button)
    }

    /// Whether all of `other` are held.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) const fn only(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) const fn directions(self) -> Self {
        Self(self.0 & (Self::LEFT.0 | Self::RIGHT.0 | Self::UP.0 | Self::DOWN.0))
    }

    /// Left and right cancel.
    pub(crate) const fn side(self) -> Option<Side> {
        match (self.contains(Self::LEFT), self.contains(Self::RIGHT)) {
            (true, false) => Some(Side::Left),
            (false, true) => Some(Side::Right),
            _ => None,
        }
    }

    /// -1 for up, 1 for down, 0 for both or neither.
    pub(crate) const fn vertical(self) -> i32 {
        self.contains(Self::DOWN) as i32 - self.contains(Self::UP) as i32
    }
}

impl BitOr for Buttons {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Buttons {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// As a replay file writes them: `RJ`, or `-` for none.
impl fmt::Display for Buttons {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::NONE {
            return out.write_str("-");
        }
        Self::LETTERS
            .iter()
            .filter(|&&(_, button)| self.contains(button))
            .try_for_each(|(letter, _)| write!(out, "{letter}"))
    }
}
