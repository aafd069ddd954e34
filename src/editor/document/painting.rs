//! The shapes that tools paint. They add to the document's open step.

use super::{Document, Region};
use crate::collision::Cell;
use crate::level::{Glyph, Role};

impl Document {
    /// Each tile shares an edge with the next, so a line is a wall that a fill cannot leak through.
    pub fn line(&mut self, from: Cell, to: Cell, glyph: Glyph) {
        let (across, down) = (to.column - from.column, to.row - from.row);
        let (mut columns, mut rows) = (0, 0);
        self.set(from, glyph);
        while columns < across.abs() || rows < down.abs() {
            if (2 * columns + 1) * down.abs() < (2 * rows + 1) * across.abs() {
                columns += 1;
            } else {
                rows += 1;
            }
            self.set(from.offset(columns * across.signum(), rows * down.signum()), glyph);
        }
    }

    /// One tile for each step along the longer side, for things that would crowd a corner.
    pub fn thin_line(&mut self, from: Cell, to: Cell, glyph: Glyph) {
        let (across, down) = (to.column - from.column, to.row - from.row);
        let steps = across.abs().max(down.abs()).max(1);
        for step in 0..=steps {
            let part = |length: i32| (2 * length * step + steps).div_euclid(2 * steps);
            self.set(from.offset(part(across), part(down)), glyph);
        }
    }

    pub fn rectangle(&mut self, region: Region, glyph: Glyph) {
        region.within(self.size()).into_iter().flat_map(Region::cells).for_each(|cell| self.set(cell, glyph));
    }

    /// Paints the tiles like `start` that join it edge to edge. Row by row, so that undo keeps few spans.
    pub fn flood(&mut self, start: Cell, glyph: Glyph) {
        let Some(old) = self.grid().get(start).filter(|&old| old != glyph) else {
            return;
        };
        let mut seeds = vec![start];
        while let Some(mut cell) = seeds.pop() {
            while self.grid().get(cell.offset(-1, 0)) == Some(old) {
                cell.column -= 1;
            }
            let mut was_open = [false; 2];
            while self.grid().get(cell) == Some(old) {
                self.set(cell, glyph);
                for (was_open, beside) in was_open.iter_mut().zip([cell.offset(0, -1), cell.offset(0, 1)]) {
                    let is_open = self.grid().get(beside) == Some(old);
                    if is_open && !*was_open {
                        seeds.push(beside);
                    }
                    *was_open = is_open;
                }
                cell.column += 1;
            }
        }
    }

    /// The top left tile, if the level has no start.
    pub fn start(&self) -> Cell {
        self.starts().next().unwrap_or_default()
    }

    pub(super) fn starts(&self) -> impl Iterator<Item = Cell> {
        self.grid().iter().filter(|(_, glyph)| glyph.role() == Role::Start).map(|(cell, _)| cell)
    }

    /// Moves the start here, from wherever it was.
    pub fn place_start(&mut self, cell: Cell, glyph: Glyph) {
        if self.grid().get(cell).is_some() {
            let others: Vec<_> = self.starts().filter(|&start| start != cell).collect();
            others.into_iter().for_each(|start| self.set(start, Glyph::EMPTY));
            self.set(cell, glyph);
        }
    }
}
