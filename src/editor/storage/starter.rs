//! The level that a new file starts as: one screen, with a floor, a start and a goal.

use crate::collision::{Cell, TileKind};
use crate::level::{Draft, Glyph, Grid, Role, Size, Theme};

const SIZE: Size = Size { width: 40, height: 23 };
const FLOOR_ROW: i32 = 19;
const START: Cell = Cell::new(3, FLOOR_ROW - 1);
const GOAL: Cell = Cell::new(36, FLOOR_ROW - 1);

/// Under the header of a file that has no rows.
pub(super) fn level(mut draft: Draft) -> Draft {
    let role = |cell: Cell| match cell {
        START => Role::Start,
        GOAL => Role::Fixture,
        _ if cell.row >= FLOOR_ROW => Role::Tile(TileKind::Solid),
        _ => Role::Empty,
    };
    draft.grid = Grid::from_fn(SIZE, |cell| Glyph::of(role(cell)));
    if draft.header.is_empty() {
        draft.set_entry("theme", Theme::default().name());
    }
    draft
}
