//! The level that a new file starts as: one screen, with a floor, a start and a goal.

use crate::collision::Cell;
use crate::level::{Draft, Edition, Glyph, Grid, Kind, Size, Theme, Thing};

const SIZE: Size = Size { width: 40, height: 23 };
const FLOOR_ROW: i32 = 19;
const START: Cell = Cell::new(3, FLOOR_ROW - 1);
const GOAL: Cell = Cell::new(36, FLOOR_ROW - 1);

/// Under the header of a file that has no rows.
pub(super) fn level(mut draft: Draft) -> Draft {
    if draft.header.is_empty() {
        draft.set_entry("theme", Theme::default().name());
    }
    if !draft.entries().any(|(key, _)| key == "rules") {
        draft.set_entry("rules", Edition::NEWEST.name());
    }
    let [start, goal, ground] =
        [Kind::Start, Kind::Goal, Kind::Solid].map(|kind| draft.glyph_for(&Thing::new(kind)).unwrap_or_default());
    draft.grid = Grid::from_fn(SIZE, |cell| match cell {
        START => start,
        GOAL => goal,
        _ if cell.row >= FLOOR_ROW => ground,
        _ => Glyph::EMPTY,
    });
    draft
}
