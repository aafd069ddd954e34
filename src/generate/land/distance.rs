//! How far each cell is from the nearest of a set.

use crate::collision::Cell;
use crate::level::{Grid, Size};
use crate::platform::tasks::pause;

/// A step across or down. A diagonal one is 4.
const STEP: i32 = 3;
const FAR: i32 = 10_000;
const CELLS_BETWEEN_PAUSES: usize = 1 << 14;

pub(super) struct Distances(Grid<i32>);

impl Distances {
    pub async fn from(size: Size, is_source: impl Fn(Cell) -> bool) -> Self {
        let (mut grid, cells) = (Grid::filled(size, FAR), Vec::from_iter(size.cells()));
        for some in cells.chunks(CELLS_BETWEEN_PAUSES) {
            pause().await;
            for &cell in some {
                if is_source(cell) { grid.set(cell, 0) } else { relax(&mut grid, cell, -1) }
            }
        }
        for some in cells.rchunks(CELLS_BETWEEN_PAUSES) {
            pause().await;
            some.iter().rev().for_each(|&cell| relax(&mut grid, cell, 1));
        }
        Self(grid)
    }

    pub fn is_within(&self, cell: Cell, tiles: i32) -> bool {
        self.0.get(cell).is_some_and(|distance| distance <= tiles * STEP + 1)
    }
}

/// Looks at the neighbours that come later if `sign` is 1, and earlier if it is -1.
fn relax(grid: &mut Grid<i32>, cell: Cell, sign: i32) {
    let steps = [(0, 0, 0), (1, 0, STEP), (0, 1, STEP), (1, 1, STEP + 1), (-1, 1, STEP + 1)];
    let by_way_of = |(columns, rows, cost)| grid.get(cell.offset(columns * sign, rows * sign)).unwrap_or(FAR) + cost;
    grid.set(cell, steps.into_iter().map(by_way_of).min().unwrap_or(FAR));
}
