//! Hollows out thick rock, so that no screen is plain dirt.

use super::distance::Distances;
use super::{Land, Setting, Zone};
use crate::collision::Cell;
use crate::level::{Grid, Kind};

/// The least rock around a hollow, which must not look like part of the way, and under an island.
const SHELL: i32 = 4;
const KEEL: i32 = 2;
/// A hollow of fewer cells would look like a mistake, or like a secret that has no door.
const SMALLEST_VALLEY: usize = 100;
const SMALLEST_VAULT: usize = 700;
/// A valley comes within so many rows of the bottom of the level.
const VALLEY_FLOOR: i32 = 9;
/// A pier stands somewhere in each stretch of so many columns.
const PIER_SPACING: i32 = 38;
/// Rows from the bottom of the level to the surface of its lakes.
const WATER_LEVEL: i32 = 4;

impl Land<'_> {
    pub(super) async fn hollow_out(&mut self) {
        let size = self.kinds.size();
        let air = Distances::from(size, |cell| !self.is_rock(cell)).await;
        let mut hollows =
            self.caves(|cell| !air.is_within(cell, self.shell_at(cell)) && !self.is_footing(cell, &air)).await;
        hollows.retain(|hollow| {
            let is_valley = hollow.iter().any(|cell| cell.row + VALLEY_FLOOR >= self.rows().end);
            hollow.len() >= if is_valley { SMALLEST_VALLEY } else { SMALLEST_VAULT }
        });
        hollows.iter().flatten().for_each(|&cell| self.put(cell, Kind::Empty, Zone::Hollow));
        let rock = Distances::from(size, |cell| self.is_rock(cell)).await;
        hollows.iter().for_each(|hollow| self.furnish(hollow, &rock));
    }

    /// How thick the rock between a hollow and the air is here.
    pub(super) fn shell_at(&self, cell: Cell) -> i32 {
        let least = if self.setting == Setting::Aloft { KEEL } else { SHELL };
        least + self.root_length(cell.column) / 2 + self.dice.fork("shell").cloud(cell, 6, 2)
    }

    /// The spare cells, in rounded masses.
    pub(super) async fn caves(&self, is_spare: impl Fn(Cell) -> bool) -> Vec<Vec<Cell>> {
        // Shrinking and growing again rounds the corners, and drops what is only a crack.
        let size = self.kinds.size();
        let rock = Distances::from(size, |cell| !is_spare(cell)).await;
        let cores = Distances::from(size, |cell| !rock.is_within(cell, 1)).await;
        let (is_hollow, mut seen) = (|cell: Cell| cores.is_within(cell, 1), Grid::filled(size, false));
        let mut caves = Vec::new();
        for cell in size.cells().filter(|&cell| is_hollow(cell)) {
            if seen.get(cell) == Some(false) {
                caves.push(seen.flood(cell, true, is_hollow));
            }
        }
        caves
    }

    /// The ground at the bottom of the level, and the piers that stand on it.
    fn is_footing(&self, cell: Cell, air: &Distances) -> bool {
        let height = self.rows().end - 1 - cell.row - self.dice.fork("valley").wave(cell.column, 13, 6);
        let mut pier = self.dice.fork(("pier", cell.column.div_euclid(PIER_SPACING)));
        let lean = pier.wave(cell.row, 7, 2);
        let aside = (cell.column.rem_euclid(PIER_SPACING) - pier.roll(10..=PIER_SPACING - 12) - lean).abs();
        let flare = (7..=11).filter(|&tiles| air.is_within(cell, tiles)).count() as i32;
        height <= 0 || aside <= pier.roll(1..=3) + (flare * flare / 4).max((6 - height).max(0).pow(2) / 6)
    }

    fn furnish(&mut self, hollow: &[Cell], rock: &Distances) {
        let water_line = self.rows().end - WATER_LEVEL;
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
