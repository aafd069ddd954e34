//! Tiled's global tile ids, and what a glyph means once it is flipped or turned.

use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::collision::TileKind::{self, *};
use crate::level::{Glyph, Role, Thing};

const ACROSS: u32 = 1 << 31;
const DOWN: u32 = 1 << 30;
/// Swaps the axes, before the other two flips.
const DIAGONAL: u32 = 1 << 29;
/// The fourth bit turns hexagons, and may be left over in any map.
const ID: u32 = (1 << 28) - 1;

/// The way that spikes point, or the corner that a slope fills. Y is down.
const FACINGS: [(TileKind, (i8, i8)); 6] = [
    (SpikesUp, (0, -1)),
    (SpikesDown, (0, 1)),
    (SpikesLeft, (-1, 0)),
    (SpikesRight, (1, 0)),
    (Rise, (1, 1)),
    (Fall, (-1, 1)),
];

/// A tile's id with its flip bits. Id 0 is no tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::formats) struct Gid(pub u32);

impl Gid {
    pub const fn id(self) -> u32 {
        self.0 & ID
    }

    const fn has(self, flips: u32) -> bool {
        self.0 & flips != 0
    }

    pub(super) const fn swaps_axes(self) -> bool {
        self.has(DIAGONAL)
    }

    /// The same tile after a quarter turn clockwise.
    pub(super) const fn turned(self) -> Self {
        let across = if self.has(DOWN) { 0 } else { ACROSS };
        let down = if self.has(ACROSS) { DOWN } else { 0 };
        Self(self.id() | across | down | (!self.0 & DIAGONAL))
    }

    /// What a thing's tile looks like with these flips. Where nothing does, it gives the nearest, and a warning.
    pub(super) fn flipped(self, drawn: &Thing) -> (Thing, Option<Finding>) {
        let glyph = Glyph::of_kind(drawn.kind());
        match self.flip(glyph) {
            Ok(same) if same == glyph => (drawn.clone(), None),
            Ok(other) => (Thing::new(other.kind()), None),
            Err(nearest) => {
                let message = phrase!("fault-flipped", kind = glyph.name(), nearest = nearest.name());
                (Thing::new(nearest.kind()), Some(Finding::warning(message)))
            }
        }
    }

    /// The glyph that looks as `glyph` does with these flips. Where none does, the error is the nearest.
    pub(super) fn flip(self, glyph: Glyph) -> Result<Glyph, Glyph> {
        let (Role::Tile(kind), true) = (glyph.role(), self.has(ACROSS | DOWN | DIAGONAL)) else {
            return Ok(glyph);
        };
        let flipped = match kind {
            _ if let Some(&(_, (x, y))) = FACINGS.iter().find(|(other, _)| *other == kind) => {
                let (x, y) = if self.has(DIAGONAL) { (y, x) } else { (x, y) };
                let facing = (if self.has(ACROSS) { -x } else { x }, if self.has(DOWN) { -y } else { y });
                FACINGS.iter().find(|(_, other)| *other == facing).map(|&(kind, _)| kind)
            }
            Solid => return Ok(glyph),
            OneWay => return if self.has(DOWN | DIAGONAL) { Err(glyph) } else { Ok(glyph) },
            _ if self.has(DOWN | DIAGONAL) => None,
            GentleRiseLow => Some(GentleFallLow),
            GentleRiseHigh => Some(GentleFallHigh),
            GentleFallHigh => Some(GentleRiseHigh),
            GentleFallLow => Some(GentleRiseLow),
            _ => Some(kind),
        };
        flipped.map(|kind| Glyph::of(Role::Tile(kind))).ok_or_else(|| Glyph::of(Role::Tile(Solid)))
    }
}
