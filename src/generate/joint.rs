//! The ground between two pieces, where the checkpoints are.

use super::dice::Dice;
use super::patch::Patch;
use crate::level::{Glyph, Kind, Thing};

/// The lie of the ground, a character for each column: slopes, `_` for flat, and `C` for a checkpoint's place.
const PROFILES: [&str; 14] = [
    "__C__",
    "12_C_",
    "_C_12",
    "34_C_",
    "_C_34",
    "12_C_34",
    "34_C_12",
    "1212_C_",
    "3434_C_",
    "/12_C_34",
    "12_C_12",
    "34_C_34",
    "_1234_C_",
    "\\34_C_12",
];
/// The same where there is no checkpoint, and so less reason to linger.
const SHORT_PROFILES: [&str; 7] = ["_12_", "_34_", "_/_", "_\\_", "1212_", "_3434", "12_34"];
/// Rows of air over its highest ground, which a tier above must leave.
const HEADROOM: i32 = 8;
const DEPTH: i32 = 2;

/// Drawn from left to right.
pub(super) struct Joint {
    pub patch: Patch,
    /// The rows that the hero stands in at its two ends.
    pub entrance: i32,
    pub exit: i32,
}

impl Joint {
    /// `post` stands on it, such as a checkpoint, and `prize` hangs over it.
    pub fn new(post: Kind, prize: Kind, mut dice: Dice) -> Self {
        let profiles: &[_] = if post == Kind::Empty { &SHORT_PROFILES } else { &PROFILES };
        Self::shaped(dice.pick(profiles).copied().unwrap_or_default(), post, prize)
    }

    pub fn flat(post: Kind) -> Self {
        Self::shaped(PROFILES[0], post, Kind::Empty)
    }

    fn shaped(profile: &str, post: Kind, prize: Kind) -> Self {
        // For each column, the row just above its solid ground, and what is there.
        let (mut columns, mut feet) = (Vec::new(), 0);
        for character in profile.chars() {
            feet += i32::from(matches!(character, '3' | '\\'));
            columns.push((feet, character));
            feet -= i32::from(matches!(character, '2' | '/'));
        }
        let rows = || columns.iter().map(|&(row, _)| row).chain([0, feet]);
        let (top, bottom) = (rows().min().unwrap_or(0) - HEADROOM, rows().max().unwrap_or(0) + DEPTH);
        let patch = Patch::from_fn(columns.len() as i32, bottom - top + 1, |cell| {
            let (surface, character) = columns[cell.column as usize];
            let has_checkpoint_behind = cell.column > 0 && columns[cell.column as usize - 1].1 == 'C';
            Thing::new(match (surface - top - cell.row, character) {
                (..0, _) => Kind::Solid,
                (0, 'C') => post,
                (0, '_') => Kind::Empty,
                (0, slope) => Glyph::from_character(slope).unwrap_or_default().kind(),
                (2, _) if prize == Kind::Coin && cell.column % 2 == 1 => Kind::Coin,
                (2, _) if prize == Kind::Heart && has_checkpoint_behind => Kind::Heart,
                _ => Kind::Empty,
            })
        });
        Self { patch, entrance: -top, exit: feet - top }
    }
}
