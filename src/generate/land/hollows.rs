//! Hollows out thick rock, so that no screen is plain dirt.

use super::distance::Distances;
use super::{Land, Setting, Zone};
use crate::collision::Cell;
use crate::level::{Grid, Kind};

/// The least rock around a hollow.
const SHELL: i32 = 2;
/// A hollow of fewer cells would look like a mistake.
const SMALLEST: usize = 36;
/// A pier stands somewhere in each stretch of so many columns.
const PIER_SPACING: i32 = 38;
/// Rows from the bottom of the level to the surface of its lakes.
const WATER_LEVEL: i32 = 4;

impl Land<'_> {
    pub(super) fn hollow_out(&mut self) {
        let size = self.kinds.size();
        let air = Distances::from(size, |cell| !self.is_rock(cell));
        let is_deep = |cell: Cell| {
            let shell = SHELL + self.root_length(cell.column) / 2 + self.dice.fork("shell").cloud(cell, 6, 2);
            !air.is_within(cell, shell) && (self.setting == Setting::Aloft || !self.is_footing(cell, &air))
        };
        // Shrinking and growing again rounds the corners, and drops what is only a crack.
        let rock = Distances::from(size, |cell| !is_deep(cell));
        let cores = Distances::from(size, |cell| !rock.is_within(cell, 1));
        let mut seen = Grid::filled(size, false);
        let is_hollow = |cell: Cell| cores.is_within(cell, 1);
        let mut hollows = Vec::new();
        for cell in size.cells().filter(|&cell| is_hollow(cell)) {
            if seen.get(cell) == Some(false) {
                hollows.push(seen.flood(cell, true, is_hollow));
            }
        }
        hollows.retain(|hollow| hollow.len() >= SMALLEST || hollow.iter().any(|cell| cell.row + 1 == self.rows().end));
        hollows.iter().flatten().for_each(|&cell| self.put(cell, Kind::Empty, Zone::Hollow));
        let rock = Distances::from(size, |cell| self.is_rock(cell));
        hollows.iter().for_each(|hollow| self.furnish(hollow, &rock));
    }

    /// The ground at the bottom of the level, and the piers that stand on it.
    fn is_footing(&self, cell: Cell, air: &Distances) -> bool {
        let height = self.rows().end - 1 - cell.row - self.dice.fork("valley").wave(cell.column, 13, 6);
        let mut pier = self.dice.fork(("pier", cell.column.div_euclid(PIER_SPACING)));
        let lean = pier.wave(cell.row, 7, 2);
        let aside = (cell.column.rem_euclid(PIER_SPACING) - pier.roll(10..=PIER_SPACING - 12) - lean).abs();
        let flare = (5..=9).filter(|&tiles| air.is_within(cell, tiles)).count() as i32;
        height <= 0 || aside <= 1 + (flare * flare / 4).max((6 - height).max(0).pow(2) / 6)
    }

    fn furnish(&mut self, hollow: &[Cell], rock: &Distances) {
        let water_line = self.rows().end - WATER_LEVEL;
        let is_under_all = hollow.iter().any(|cell| cell.row + 1 == self.rows().end);
        if is_under_all {
            return;
        }
        let floor: Vec<_> =
            hollow.iter().copied().filter(|&cell| cell.row < water_line && self.is_rock(cell.offset(0, 1))).collect();
        self.smooth(&floor);
        let has_lake = hollow.iter().filter(|cell| cell.row == water_line).count() >= 6;
        let is_small = hollow.iter().all(|&cell| rock.is_within(cell, 4));
        for &cell in hollow {
            let overhead = (1..).take_while(|&rows| !self.is_rock(cell.offset(0, -rows))).count() as i32;
            let is_shaded = match self.setting {
                Setting::Caverns => rock.is_within(cell, 2 + self.dice.fork("window").cloud(cell, 9, 5)),
                Setting::Arches | Setting::Aloft => overhead < self.fringe(cell.column),
            };
            if has_lake && cell.row >= water_line {
                self.kinds.set(cell, Kind::Water);
            } else if is_small || is_shaded {
                self.shade(cell);
            }
        }
    }
}
