//! Stands trees, ruins and the like where the pieces left room.

use super::{Land, Zone};
use crate::collision::Cell;
use crate::generate::layout::Origin;
use crate::generate::names::blocks_for;
use crate::level::Kind;

/// So many of a shape's lowest rows may be hidden by the ground.
const ROOTED: i32 = 2;

/// A silhouette's cells, from the middle of its lowest row.
struct Shape(Vec<Cell>);

impl Shape {
    fn read(picture: &str) -> Self {
        let rows = (0..).zip(picture.lines().rev()).flat_map(|(height, line)| {
            let middle = line.len() as i32 / 2;
            let drawn = (0..).zip(line.chars()).filter(|&(_, character)| character == ',');
            drawn.map(move |(column, _)| Cell::new(column - middle, -height))
        });
        Self(rows.collect())
    }
}

impl Land<'_> {
    pub(super) fn plant(&mut self, family: &str, skyline: &[Cell]) {
        let shapes: Vec<_> = blocks_for("generator/scenery.txt", &[family]).into_iter().map(Shape::read).collect();
        let mut dice = self.dice.fork("scenery");
        let joints = self.sections.iter().filter(|section| section.origin == Origin::Joint);
        let mut places: Vec<_> = joints
            .filter_map(|joint| {
                let column = joint.at.column + dice.roll(1..=joint.patch.width() - 2);
                joint.rows().rev().map(|row| Cell::new(column, row)).find(|&cell| joint.kind(cell) != Kind::Solid)
            })
            .collect();
        let is_valley = |&cell: &Cell| self.zone(cell) == Zone::Hollow && self.is_rock(cell.offset(0, 1));
        let wild = skyline.iter().copied().chain(self.kinds.size().cells().filter(is_valley));
        places.extend(wild.filter(|_| dice.one_in(6)));
        for foot in places {
            let side = if dice.one_in(2) { 1 } else { -1 };
            let mut tries = (0..3).filter_map(|_| dice.pick(&shapes));
            let placed = |shape: &Shape| -> Vec<_> {
                shape.0.iter().map(|cell| foot.offset(cell.column * side, cell.row)).collect()
            };
            let fitting = tries.find_map(|shape| Some(placed(shape)).filter(|cells| self.has_room(cells, foot)));
            for cell in fitting.into_iter().flatten() {
                let roots = if cell.row == foot.row { ROOTED } else { 0 };
                let down = (0..=roots).map(|rows| cell.offset(0, rows)).take_while(|&cell| !self.is_rock(cell));
                down.collect::<Vec<_>>().into_iter().for_each(|cell| self.shade(cell));
            }
        }
    }

    /// It stands on the ground, and touches no other back wall, which would blur both.
    fn has_room(&self, cells: &[Cell], foot: Cell) -> bool {
        cells.iter().all(|&cell| {
            let is_grounded = cell.row < foot.row
                || (0..=ROOTED + 1).any(|rows| self.kinds.get(cell.offset(0, rows)) == Some(Kind::Solid));
            let is_clear = |near: Cell| match self.kind(near) {
                Kind::BackWall | Kind::Water => false,
                Kind::Solid => foot.row - near.row < ROOTED,
                _ => true,
            };
            is_grounded && cell.neighbours().into_iter().all(is_clear)
        })
    }
}
