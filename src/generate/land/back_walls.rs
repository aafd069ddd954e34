//! Back walls outside the pieces: the mouths of their caves, and what seems to hold a tier up.

use super::sky::Roof;
use super::{Land, Setting};
use crate::collision::Cell;
use crate::generate::layout::{Origin, Section};
use crate::level::{Grid, Kind};

/// A shorter pillar would be all capital.
const SHORTEST_PILLAR: usize = 13;
/// A cave's mouth is no taller than this.
const TALLEST_MOUTH: i32 = 16;

impl Land<'_> {
    /// `eaves` is the rock that has grown over the sections.
    pub(super) fn wall_cave_mouths(&mut self, eaves: &Grid<bool>) {
        for joint in self.sections.iter().filter(|section| section.origin == Origin::Joint) {
            let columns: Vec<_> = joint.columns().map(|column| self.air_over(joint, column)).collect();
            let is_covered = |air: &Vec<Cell>| air.last().is_some_and(|top| eaves.get(top.offset(0, -1)) == Some(true));
            if columns.iter().all(is_covered) {
                columns.iter().flatten().for_each(|&cell| self.shade(cell));
            }
            for (edge, inward) in [(joint.columns().start - 1, 1), (joint.columns().end, -1)] {
                let beside = (joint.at.row - TALLEST_MOUTH..joint.rows().end).map(|row| Cell::new(edge, row));
                let is_drawn = |cell: Cell| self.sections.iter().any(|section| section.kind(cell) == Kind::BackWall);
                let mouth: Vec<_> = beside.filter(|&cell| is_drawn(cell)).collect();
                for (depth, cell) in (0..).zip(&mouth) {
                    let from_end = depth.min(mouth.len() as i32 - depth);
                    let reach = 1 + (3 - from_end).max(0);
                    (1..=reach).for_each(|columns| self.shade(cell.offset(columns * inward, 0)));
                }
            }
        }
    }

    /// From a section's ground up, as far as there is air.
    fn air_over(&self, section: &Section, column: i32) -> Vec<Cell> {
        let upwards = (0..section.rows().end).rev().map(|row| Cell::new(column, row));
        upwards.skip_while(|&cell| section.kind(cell) == Kind::Solid).take_while(|&cell| !self.is_rock(cell)).collect()
    }

    /// How many rows of back wall hang under a ceiling.
    pub(super) fn fringe(&self, column: i32) -> i32 {
        let ragged = self.dice.fork("fringe").wave(column, 2, 2);
        match self.setting {
            Setting::Aloft => self.dice.fork("drape").wave(column, 6, 7) + ragged - 3,
            Setting::Arches => self.dice.fork("drape").wave(column, 8, 6) + ragged,
            Setting::Caverns => 3 + self.dice.fork("drape").wave(column, 12, 12) + ragged,
        }
    }

    pub(super) fn hang_back_walls(&mut self, roofs: &[Roof]) {
        for roof in roofs {
            // It thins out towards open sky.
            let is_covered = |cell: Cell| (0..=cell.row + 3).any(|row| self.is_rock(Cell::new(cell.column, row)));
            let shelter = (1..=8).take_while(|&far| [-far, far].iter().all(|&by| is_covered(roof.cell.offset(by, 0))));
            let length =
                (self.fringe(roof.cell.column) + self.root_length(roof.cell.column)).min(shelter.count() as i32 * 3);
            let down = (0..length).map(|rows| roof.cell.offset(0, rows)).skip_while(|&cell| self.is_rock(cell));
            for cell in down.take_while(|&cell| !self.is_rock(cell)).collect::<Vec<_>>() {
                self.shade(cell);
            }
            let section = &self.sections[roof.section];
            let is_middle = roof.cell.column == section.at.column + section.patch.width() / 2;
            if section.origin == Origin::Joint && is_middle && self.setting != Setting::Aloft {
                self.raise_pillar(&self.air_over(section, roof.cell.column));
            }
        }
    }

    /// Around a column of air, from the floor up. It spreads into arches at the top.
    fn raise_pillar(&mut self, shaft: &[Cell]) {
        let (Some(&foot), Some(&head)) = (shaft.first(), shaft.last().filter(|_| shaft.len() >= SHORTEST_PILLAR))
        else {
            return;
        };
        let dice = self.dice.fork(("pillar", foot.column));
        let waist = if self.setting == Setting::Caverns { 3 } else { 1 };
        let is_roofed = |cell: Cell| (0..=head.row + 8).any(|row| self.is_rock(Cell::new(cell.column, row)));
        let mut cells = Vec::new();
        for (&centre, side) in shaft.iter().flat_map(|centre| [(centre, -1), (centre, 1)]) {
            let flare =
                ((8 - (centre.row - head.row)).max(0).pow(2) / 8).max((4 - (foot.row - centre.row)).max(0).pow(2) / 5);
            let line =
                (0..=waist + flare + dice.fork(side).wave(centre.row, 4, 1)).map(|far| centre.offset(far * side, 0));
            for cell in line.take_while(|&cell| !self.is_rock(cell) && is_roofed(cell)) {
                // Its ends follow the floor where that dips, and the ceiling where that lifts.
                let (step, most) = if centre == head { (-1, 10) } else { (1, if centre == foot { 2 } else { 0 }) };
                cells
                    .extend((0..=most).map(|rows| cell.offset(0, rows * step)).take_while(|&cell| !self.is_rock(cell)));
            }
        }
        cells.into_iter().for_each(|cell| self.shade(cell));
    }
}
