//! Water and wind, which fill in behind whatever stands in them.

use super::{Glyph, Grid, Role};
use crate::collision::{Cell, TileKind};

/// How many other glyphs in a row a medium reaches behind.
const REACH: i32 = 6;

/// The medium in a cell. Another glyph takes its place in the file, so the cells around that one tell.
pub(crate) fn medium_at(grid: &Grid<Glyph>, cell: Cell) -> Option<Glyph> {
    let is_open = |role: Role| matches!(role, Role::Empty | Role::BackWall);
    let tells = |role: Role| is_open(role) || role == Role::Medium || role.tile() == Some(TileKind::Solid);
    let is_medium = |glyph: &Glyph| glyph.role() == Role::Medium;
    let here = grid.get(cell)?;
    if tells(here.role()) {
        return Some(here).filter(is_medium);
    }
    let [left, right, above] = [(-1, 0), (1, 0), (0, -1)].map(|(columns, rows)| {
        let mut line = (1..=REACH).map_while(|far| grid.get(cell.offset(columns * far, rows * far)));
        line.find(|glyph| tells(glyph.role()))
    });
    let is_closed = [left, right].into_iter().flatten().all(|glyph| !is_open(glyph.role()));
    above.filter(is_medium).or_else(|| [left, right].into_iter().flatten().find(is_medium).filter(|_| is_closed))
}
