//! What the readers of other editors' maps share: choosing tiles, counting them, and scaling.

mod census;
mod choice;
mod scale;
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
