//! Levels: the model, its text form and its checks.
//!
//! A file is read into a [`Draft`], which may be unplayable and keeps what its author wrote.
//! Checking a draft gives a [`Level`], which can always be played.

mod check;
mod draft;
mod edition;
mod fingerprint;
mod glyph;
mod grid;
mod header;
mod kinds;
mod layout;
mod legend;
mod legend_line;
mod links;
mod medium;
mod moves;
mod origin;
mod placement;
mod property;
mod reader;
mod role;
mod slopes;
#[cfg(test)]
mod tests;
mod theme;
mod thing;
mod tracks;

use std::sync::Arc;

pub(crate) use check::{Checked, check, check_scaled};
pub(crate) use draft::{Draft, HeaderLine};
pub(crate) use edition::Edition;
pub(crate) use glyph::Glyph;
pub(crate) use grid::{Grid, Size};
pub(crate) use header::Header;
pub(crate) use kinds::Kind;
pub(crate) use layout::{Layout, Placed};
pub(crate) use legend::Legend;
pub(crate) use links::ChannelId;
pub(crate) use medium::medium_at;
pub(crate) use moves::{Move, Moves};
pub(crate) use origin::{Lines, Origin};
pub(crate) use placement::Shape;
pub(crate) use property::{LONGEST_NAME, LONGEST_TEXT, Link, Property, PropertyType, Unit, Value};
pub(crate) use reader::{MAX_HEADER_KEYS, Reading, is_dashes, read as read_text};
pub(crate) use role::{Hue, ItemKind, Role};
pub(crate) use theme::{Offer, Theme};
pub(crate) use thing::Thing;
pub(crate) use tracks::Track;

use crate::base::digest::Digest;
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
    legend: Legend,
    layout: Layout,
    hash: Digest,
}

impl Level {
    fn new(header: Header, grid: Grid<Glyph>, legend: Legend, layout: Layout) -> Self {
        let hash = fingerprint::fingerprint(&header, &grid, &legend);
        Self(Arc::new(Contents { header, grid, legend, layout, hash }))
    }

    /// The name in the header.
    pub fn name(&self) -> Option<&str> {
        self.0.header.name.as_deref()
    }

    /// A hash of everything that affects play, and of no text.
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

    pub(crate) fn legend(&self) -> &Legend {
        &self.0.legend
    }

    /// What the glyph in a cell stands for.
    pub(crate) fn thing_at(&self, cell: Cell) -> Thing {
        self.legend().thing(self.grid().get(cell).unwrap_or_default())
    }

    /// What the hero must touch to light a checkpoint. It reaches up, so that a jump does not miss it.
    pub(crate) fn checkpoint_trigger(&self, cell: Cell) -> Aabb {
        let is_air = |glyph: Glyph| glyph.role().tile().is_none() && !glyph.role().can_give_way();
        let rows = 1..=8;
        let above =
            rows.map(|rows| cell.offset(0, -rows)).take_while(|&above| self.grid().get(above).is_some_and(is_air));
        Aabb::of_cell(cell).union(Aabb::of_cell(above.last().unwrap_or(cell)))
    }

    /// The moves that the header withholds and no gift hands over.
    pub(crate) fn never_allowed(&self) -> Moves {
        let gifts = self.layout().all(Kind::Gift).filter_map(|gift| gift.thing.given_move());
        self.header().withheld.without(gifts.fold(Moves::default(), Moves::with))
    }

    /// How many items of a kind the level holds.
    pub(crate) fn count(&self, kind: ItemKind) -> u32 {
        self.0.layout.item_counts[kind as usize]
    }
}
