//! What the readers of other editors' maps share: parsing, choosing and counting tiles, merging, and scaling.

mod census;
mod choice;
pub(super) mod flat;
pub(super) mod json;
pub(super) mod keys;
pub(super) mod merge;
pub(super) mod node;
pub(super) mod outline;
mod scale;
pub(super) mod source;
mod stopwatch;

pub(crate) use census::TileCount;
pub(super) use census::{Census, Chosen};
pub(crate) use choice::{Choice, TileId, TileRanges};
pub(super) use scale::scaled;
pub(super) use stopwatch::Stopwatch;

use crate::level::Draft;
use crate::level::Origin;

/// A file as one of the readers understood it.
pub(super) struct Imported<'a> {
    pub draft: Draft,
    pub origin: Box<dyn Origin + 'a>,
    /// The tiles that it uses and that are not Kado's own.
    pub foreign_tiles: Vec<TileCount>,
    /// It is drawn with other tiles alone, so it means nothing until some are chosen.
    pub is_foreign: bool,
}
