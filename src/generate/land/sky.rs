//! Opens the sky over the sections, and shapes the rock that bounds it.

use std::ops::Range;

use super::{Land, Zone};
use crate::collision::Cell;
use crate::generate::layout::{Origin, Section};
use crate::level::{Grid, Kind, Role};

/// How high the hero gets from a floor, and off a thing such as a spring. A hill's shell comes on top of this.
const LEAP: i32 = 13;
const LAUNCH: i32 = 18;
/// How far to either side such a leap counts.
const SPREAD: i32 = 10;
/// The least rock under a tier's lowest air.
const FLOOR: i32 = 2;
/// A slot between two walls that is narrower than this could be climbed, so it is roofed.
const NARROWEST_SLOT: i32 = 11;
const DEEPEST_OVERHANG: u8 = 3;

/// The underside of one tier, over the sky of another.
#[derive(Clone, Copy)]
pub(super) struct Roof {
    /// The highest cell of that sky.
    pub cell: Cell,
    /// The section that it is over.
    pub section: usize,
}

impl Land<'_> {
    pub(super) fn open_sky(&mut self) -> Vec<Roof> {
        let mut roofs = Vec::new();
        for (index, section) in self.sections.iter().enumerate() {
            let peaks = self.peaks_around(index);
            let tops = section.columns().map(|column| Cell::new(column, section.at.row));
            for top in tops.filter(|&top| section.kind(top) != Kind::Solid) {
                let near = peaks.iter().filter(|peak| (peak.column - top.column).abs() <= SPREAD);
                let lid = near.map(|peak| peak.row).min().unwrap_or(top.row);
                let underside = self.underside_over(top);
                for row in underside.map_or(0, |row| row + 1)..top.row {
                    self.put(Cell::new(top.column, row), Kind::Empty, if row >= lid { Zone::Near } else { Zone::Far });
                }
                let highest = underside.map(|row| Cell::new(top.column, top.row.min(row + 1)));
                roofs.extend(highest.map(|cell| Roof { cell, section: index }));
            }
        }
        roofs
    }

    /// The sections that are next to one in the order of play, and itself.
    fn around(&self, index: usize) -> &[Section] {
        &self.sections[index.saturating_sub(2)..self.sections.len().min(index + 3)]
    }

    /// For each column of a section and its neighbours, the highest cell that the hero can get to from there.
    fn peaks_around(&self, index: usize) -> Vec<Cell> {
        let peak = |section: &Section, column: i32| {
            let cells = section.rows().map(|row| Cell::new(column, row));
            cells.skip_while(|&cell| section.kind(cell) == Kind::Solid).find_map(|cell| {
                match section.kind(cell).role() {
                    Role::Empty | Role::BackWall | Role::Item(_) => None,
                    Role::Tile(_) | Role::Surface | Role::Block | Role::Barrier => Some(cell.offset(0, -LEAP)),
                    _ => Some(cell.offset(0, if section.origin == Origin::Joint { -LEAP } else { -LAUNCH })),
                }
            })
        };
        let around = self.around(index).iter();
        around.flat_map(|section| section.columns().filter_map(move |column| peak(section, column))).collect()
    }

    /// The lowest row of rock that the tier above a cell needs, if there is one.
    fn underside_over(&self, cell: Cell) -> Option<i32> {
        let is_over = |section: &Section| section.columns().contains(&cell.column) && section.at.row < cell.row;
        let over = self.sections.iter().enumerate().filter(|(_, section)| is_over(section));
        let (index, _) = over.max_by_key(|(_, section)| section.at.row)?;
        let needs = |section: &Section, column: i32| {
            let lowest = section.rows().rev().find(|&row| section.kind(Cell::new(column, row)) != Kind::Solid)?;
            let far = (column - cell.column).abs();
            Some(lowest + FLOOR - (far - 1).max(0) * (far + 6) / 12)
        };
        let above = self.around(index).iter().filter(|section| section.at.row < cell.row);
        let near = |section: &Section| overlap(section.columns(), cell.column - 14..cell.column + 15);
        above.flat_map(|section| near(section).filter_map(move |column| needs(section, column))).max()
    }

    /// Walls lean out as they rise, which leaves no ledge to climb by. Returns the cells that were added.
    pub(super) fn grow_overhangs(&mut self) -> Grid<bool> {
        let mut depths = Grid::filled(self.kinds.size(), 0u8);
        for row in self.rows().rev() {
            let cells: Vec<_> = self.columns().map(|column| Cell::new(column, row)).collect();
            let growth = |&cell: &Cell| Some((cell, self.growth_at(cell, &depths)?));
            let grown: Vec<_> = cells.iter().filter(|&&cell| self.is_spare(cell)).filter_map(growth).collect();
            for (cell, depth) in grown {
                self.fill(cell);
                depths.set(cell, depth);
            }
            let runs = cells.chunk_by(|&one, &next| self.is_rock(one) == self.is_rock(next));
            let is_slot =
                |run: &&[Cell]| (run.len() as i32) < NARROWEST_SLOT && run.iter().all(|&cell| self.is_spare(cell));
            for cell in runs.filter(is_slot).flatten().copied().collect::<Vec<_>>() {
                self.fill(cell);
                depths.set(cell, DEEPEST_OVERHANG);
            }
        }
        Grid::from_fn(depths.size(), |cell| depths.get(cell) > Some(0))
    }

    fn growth_at(&self, cell: Cell, depths: &Grid<u8>) -> Option<u8> {
        let leaning = [-1, 1].into_iter().map(|columns| cell.offset(columns, 1)).find_map(|wall| {
            let depth = depths.get(wall).filter(|&depth| depth < DEEPEST_OVERHANG)?;
            let is_wall = self.is_rock(wall) && (depth > 0 || self.is_rock(wall.offset(0, -1)));
            (is_wall && self.dice.fork(("overhang", cell)).roll(0..=4) < 2).then_some(depth + 1)
        });
        depths.get(cell.offset(0, 1)).filter(|&depth| depth > 0).or(leaning)
    }

    /// Makes the undersides ragged.
    pub(super) fn hang_roots(&mut self, roofs: &[Roof]) {
        for roof in roofs {
            for rows in 0..self.root_length(roof.cell.column) {
                let cell = roof.cell.offset(0, rows);
                if self.is_spare(cell) && self.is_rock(cell.offset(0, -1)) {
                    self.fill(cell);
                }
            }
        }
    }

    /// From 0 to 5, and mostly little.
    pub(super) fn root_length(&self, column: i32) -> i32 {
        let swell = self.dice.fork("swell").wave(column, 9, 3);
        swell + self.dice.fork("root").wave(column.div_euclid(2), 1, 2) * swell.min(2) / 2
    }
}

fn overlap(one: Range<i32>, other: Range<i32>) -> Range<i32> {
    one.start.max(other.start)..one.end.min(other.end)
}
