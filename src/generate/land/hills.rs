//! Cuts the rock that reaches the top of the level down to hills.

use super::distance::Distances;
use super::{Land, Zone};
use crate::collision::Cell;
use crate::level::Kind;

/// The least rock between the top of a hill and anywhere that the hero can be.
const CRUST: i32 = 3;
/// Rows for each column, on a hill's far side.
const STEEPEST: i32 = 3;

impl Land<'_> {
    /// Returns the cell over each column of each hill.
    pub(super) async fn shape_hills(&mut self) -> Vec<Cell> {
        let reach =
            Distances::from(self.kinds.size(), |cell| matches!(self.zone(cell), Zone::Drawn | Zone::Near)).await;
        let columns: Vec<_> = self.columns().collect();
        let is_hill = |column: i32| self.is_rock(Cell::new(column, 0));
        let hills = columns.chunk_by(|&one, &next| is_hill(one) == is_hill(next)).filter(|run| is_hill(run[0]));
        let hills: Vec<_> = hills.map(|hill| (hill[0], self.outline(hill, &reach))).collect();
        let mut skyline = Vec::new();
        for (first, tops) in hills {
            for (column, &top) in (first..).zip(&tops) {
                let cells = (0..top).map(|row| Cell::new(column, row));
                for cell in cells.take_while(|&cell| self.is_rock(cell)).collect::<Vec<_>>() {
                    self.put(cell, Kind::Empty, Zone::Far);
                }
                skyline.push(Cell::new(column, top - 1));
            }
        }
        skyline.retain(|&cell| self.kinds.get(cell.offset(0, 1)) == Some(Kind::Solid));
        self.smooth(&skyline);
        skyline
    }

    /// The highest row of rock in each column.
    fn outline(&self, hill: &[i32], reach: &Distances) -> Vec<i32> {
        let needed = |&column: &i32| {
            let mut rock = self.rows().map(|row| Cell::new(column, row)).take_while(|&cell| self.is_rock(cell));
            rock.find(|&cell| reach.is_within(cell, CRUST)).map_or(self.rows().end, |cell| cell.row)
        };
        let needs: Vec<_> = hill.iter().map(needed).collect();
        let highest = |rows: &[i32]| rows.iter().copied().min().unwrap_or(0);
        let filled = |index: usize| highest(&needs[..=index]).max(highest(&needs[index..]));
        let sloped = |index: usize| {
            let from = |other: usize| {
                let far = other.abs_diff(index) as i32;
                filled(other) + (far * (far + 2) / 6).min(far * STEEPEST)
            };
            let inland = index.min(needs.len() - 1 - index) as i32;
            let dome = (1 + self.dice.fork("hill").wave(hill[index], 11, 6)).min(inland * 2 / 3);
            ((0..needs.len()).map(from).min().unwrap_or(0) - dome).max(1)
        };
        (0..needs.len()).map(sloped).collect()
    }

    /// Puts a slope in each step of one tile, along cells that are just above the ground.
    pub(super) fn smooth(&mut self, surface: &[Cell]) {
        for &cell in surface {
            for (side, slopes) in [
                (1, [Kind::SlopeUp, Kind::GentleUpHigh, Kind::GentleUpLow]),
                (-1, [Kind::SlopeDown, Kind::GentleDownHigh, Kind::GentleDownLow]),
            ] {
                let is_free = |cell: Cell| self.kind(cell) == Kind::Empty && self.is_rock(cell.offset(0, 1));
                let (step, before) = (cell.offset(side, 0), cell.offset(-side, 0));
                if !is_free(cell) || !self.is_rock(step) || self.is_rock(step.offset(0, -1)) || self.is_rock(before) {
                    continue;
                }
                if is_free(before) && !self.is_rock(before.offset(-side, 0)) {
                    self.kinds.set(cell, slopes[1]);
                    self.kinds.set(before, slopes[2]);
                } else if self.kind(before) == Kind::Empty {
                    self.kinds.set(cell, slopes[0]);
                }
            }
        }
    }
}
