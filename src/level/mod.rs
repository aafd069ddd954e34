//! Levels: the model, its text form and its checks.
//!
//! A file is read into a [`Draft`], which may be unplayable and keeps what its author wrote.
//! Checking a draft gives a [`Level`], which can always be played.

mod check;
mod draft;
mod glyph;
mod grid;
mod header;
mod layout;
mod moves;
mod origin;
mod placement;
mod reader;
#[cfg(test)]
mod tests;
mod theme;
mod tracks;

use std::hash::Hasher;
use std::sync::Arc;

pub(crate) use check::{Checked, check, check_scaled};
pub(crate) use draft::{Draft, HeaderLine};
pub(crate) use glyph::{BlockKind, EnemyKind, FixtureKind, Glyph, ItemKind, Role};
pub(crate) use grid::{Grid, Size};
pub(crate) use header::Header;
pub(crate) use layout::Layout;
pub(crate) use moves::{Move, Moves};
pub(crate) use origin::{Lines, Origin};
pub(crate) use placement::Shape;
pub(crate) use reader::{MAX_HEADER_KEYS, Reading, read as read_text};
pub(crate) use theme::{Offer, Theme};
pub(crate) use tracks::Track;

use crate::base::digest::{Digest, StableHasher};
use crate::collision::{Aabb, Cell};

/// A level that passed every check. Cloning it is cheap.
///
/// ```
/// let level = kado::Level::parse("name: Hop\n---\n.....\n.P.G.\n#####")?;
/// assert_eq!(level.name(), Some("Hop"));
/// # Ok::<(), kado::Report>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level(Arc<Contents>);

#[derive(Debug)]
struct Contents {
    header: Header,
    grid: Grid<Glyph>,
    layout: Layout,
    hash: Digest,
}

impl Level {
    fn new(header: Header, grid: Grid<Glyph>, layout: Layout) -> Self {
        // Replays store this hash. A new key may join it only when it differs from its default.
        let mut hasher = StableHasher::default();
        hasher.write_u16(grid.size().width);
        hasher.write_u16(grid.size().height);
        grid.iter().for_each(|(_, glyph)| hasher.write_u32(glyph.character().into()));
        hasher.write_u8(header.hp);
        hasher.write_u8(header.withheld.bits());
        Self(Arc::new(Contents { header, grid, layout, hash: Digest(hasher.finish()) }))
    }

    /// The name in the header.
    pub fn name(&self) -> Option<&str> {
        self.0.header.name.as_deref()
    }

    /// A hash of the grid and of the header keys that affect play.
    pub fn hash(&self) -> Digest {
        self.0.hash
    }

    pub(crate) fn header(&self) -> &Header {
        &self.0.header
    }

    pub(crate) fn grid(&self) -> &Grid<Glyph> {
        &self.0.grid
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.0.layout
    }

    /// What the hero must touch to work a fixture. A checkpoint reaches up, so that a jump does not miss it.
    pub(crate) fn trigger_of(&self, cell: Cell, kind: FixtureKind) -> Aabb {
        const CHECKPOINT_REACH: i32 = 8;
        let is_air = |glyph: Glyph| !matches!(glyph.role(), Role::Tile(_) | Role::Block(_));
        let rows = 1..=if kind == FixtureKind::Checkpoint { CHECKPOINT_REACH } else { 0 };
        let above =
            rows.map(|rows| cell.offset(0, -rows)).take_while(|&above| self.grid().get(above).is_some_and(is_air));
        Aabb::of_cell(cell).union(Aabb::of_cell(above.last().unwrap_or(cell)))
    }

    /// How many items of a kind the level holds.
    pub(crate) fn count(&self, kind: ItemKind) -> u32 {
        self.0.layout.item_counts[kind as usize]
    }
}
