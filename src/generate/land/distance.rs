//! How far each cell is from the nearest of a set.

use crate::collision::Cell;
use crate::level::{Grid, Size};

/// A step across or down. A diagonal one is 4.
const STEP: i32 = 3;
const FAR: i32 = 10_000;

pub(super) struct Distances(Grid<i32>);

impl Distances {
    pub fn from(size: Size, is_source: impl Fn(Cell) -> bool) -> Self {
        let mut grid = Grid::from_fn(size, |cell| if is_source(cell) { 0 } else { FAR });
        let cells: Vec<_> = size.cells().collect();
        let mut relax = |cell: Cell, sign: i32| {
            let steps = [(0, 0, 0), (1, 0, STEP), (0, 1, STEP), (1, 1, STEP + 1), (-1, 1, STEP + 1)];
            let by_way_of =
                |(columns, rows, cost)| grid.get(cell.offset(columns * sign, rows * sign)).unwrap_or(FAR) + cost;
            let least = steps.into_iter().map(by_way_of).min().unwrap_or(FAR);
            grid.set(cell, least);
        };
        cells.iter().for_each(|&cell| relax(cell, -1));
        cells.iter().rev().for_each(|&cell| relax(cell, 1));
        Self(grid)
    }

    pub fn is_within(&self, cell: Cell, tiles: i32) -> bool {
        self.0.get(cell).is_some_and(|distance| distance <= tiles * STEP + 1)
    }
}
