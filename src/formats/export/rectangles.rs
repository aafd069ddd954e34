//! Cuts the cells of a thing into rectangles.

use crate::collision::Cell;
use crate::level::{Glyph, Grid};

/// The columns and rows of the next rectangle of the glyph at `corner`. It marks those cells as taken.
pub(in crate::formats) fn take(grid: &Grid<Glyph>, corner: Cell, taken: &mut Grid<bool>) -> (i32, i32) {
    let glyph = grid.get(corner).unwrap_or_default();
    let is_free = |cell| grid.get(cell) == Some(glyph) && taken.get(cell) == Some(false);
    let (columns, rows) = if glyph.role().stands_alone() { (1, 1) } else { largest_from(corner, is_free) };
    (0..columns * rows).for_each(|index| taken.set(corner.offset(index % columns, index / columns), true));
    (columns, rows)
}

/// The columns and rows of the widest or the tallest rectangle with this top left corner, whichever is larger.
fn largest_from(corner: Cell, is_free: impl Fn(Cell) -> bool) -> (i32, i32) {
    let grown = |is_free: &dyn Fn(i32, i32) -> bool| {
        let along = (0..).take_while(|&along| is_free(along, 0)).count() as i32;
        (along, (0..).take_while(|&across| (0..along).all(|along| is_free(along, across))).count() as i32)
    };
    let wide = grown(&|columns, rows| is_free(corner.offset(columns, rows)));
    let (rows, columns) = grown(&|rows, columns| is_free(corner.offset(columns, rows)));
    if columns * rows > wide.0 * wide.1 { (columns, rows) } else { wide }
}
