//! What there is to get to around a point. The search spends its dearer strokes only where something is still to be reached.

use std::collections::VecDeque;

use super::Course;
use crate::collision::{Aabb, Cell, Side, TileKind, Units, Vector};
use crate::level::{Glyph, ItemKind, Kind, Role};

/// About as far as one stroke goes, in tiles.
const ACROSS: i32 = 22;
const UP: i32 = 11;
const DOWN: i32 = 16;
const STEPS: u32 = 32;
/// What is no further than this to one side is straight above or below.
const PLUMB: i32 = 3;
const SHAFT: i32 = 6;
const SQUARE: Units = Units::px(32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::playtest) enum Landmark {
    /// A stretch, by its first cell.
    Floor(Cell),
    /// A square with something to kick off from or to ride, or where a way leads on out of sight.
    Step(i32, i32),
    /// A square with a key, a switch, a gift, a boss or a goal.
    Prize(i32, i32),
}

#[derive(Clone, Copy)]
pub(in crate::playtest) struct Bearing {
    pub landmark: Landmark,
    /// That the way to it goes to.
    pub side: Side,
    /// The length of that way, in tiles.
    pub steps: u32,
}

impl Course {
    /// Floods the open space with a block of 2×2 tiles, which is named by its top left. The nearest come first.
    pub fn landmarks_around(&self, centre: Vector) -> Vec<Bearing> {
        let start = (centre - Vector::px(4, 4)).cell();
        let mut is_seen = [[false; (UP + DOWN + 1) as usize]; (2 * ACROSS + 1) as usize];
        let (mut waiting, mut found) = (VecDeque::from([(start, 0, [false; 2])]), Vec::new());
        while let Some((block, steps, sides)) = waiting.pop_front() {
            let (across, down) = (block.column - start.column, block.row - start.row);
            let sides = [sides[0] || across < -PLUMB, sides[1] || across > PLUMB];
            for landmark in self.landmarks_in(block, down == -UP || down == DOWN) {
                let ways = [Side::Left, Side::Right].into_iter().zip(sides);
                for (side, _) in ways.filter(|&(_, is_that_way)| is_that_way || sides == [false; 2]) {
                    if !found.iter().rev().any(|known: &Bearing| (known.landmark, known.side) == (landmark, side)) {
                        found.push(Bearing { landmark, side, steps });
                    }
                }
            }
            for next in block.neighbours().into_iter().filter(|_| steps < STEPS) {
                let (column, row) = (next.column - start.column + ACROSS, next.row - start.row + UP);
                let seen = is_seen.get_mut(column as usize).and_then(|column| column.get_mut(row as usize));
                if seen.is_some_and(|seen| !std::mem::replace(seen, true)) && self.has_room_at(next) {
                    waiting.push_back((next, steps + 1, sides));
                }
            }
        }
        found
    }

    fn has_room_at(&self, block: Cell) -> bool {
        let is_clear =
            |glyph: Glyph| glyph.role().tile().is_none_or(|tile| tile != TileKind::Solid && !tile.is_spikes());
        corners(block).into_iter().all(|cell| self.level.grid().get(cell).is_some_and(is_clear))
    }

    fn landmarks_in(&self, block: Cell, is_at_edge: bool) -> impl Iterator<Item = Landmark> {
        let square = |cell: Cell| self.square(Aabb::of_cell(cell).centre(), SQUARE);
        let floors = [0, 1].into_iter().filter_map(move |column| self.floors.at(block.offset(column, 2)));
        let things = corners(block).into_iter().filter_map(move |cell| {
            let (glyph, (x, y)) = (self.level.grid().get(cell)?, square(cell));
            match (glyph.role(), glyph.kind()) {
                (Role::Empty | Role::BackWall, _) => None,
                (Role::Boss | Role::Item(ItemKind::Key), _) | (_, Kind::Switch | Kind::Gift | Kind::Goal) => {
                    Some(Landmark::Prize(x, y))
                }
                (Role::Track | Role::MovingWall | Role::Medium | Role::Enemy | Role::Ball, _)
                | (_, Kind::Orb | Kind::Spring | Kind::Saw | Kind::Warp) => Some(Landmark::Step(x, y)),
                _ => None,
            }
        });
        let has_wall = |sign: i32| (1..=SHAFT).any(|tiles| !self.has_room_at(block.offset(tiles * sign, 0)));
        let shaft =
            (is_at_edge && has_wall(-1) && has_wall(1)).then(|| square(block)).map(|(x, y)| Landmark::Step(x, y));
        floors.map(|stretch| Landmark::Floor(stretch.first)).chain(things).chain(shaft)
    }

    /// The squares of the steps and prizes that a hero within this area is at.
    pub fn squares_near(&self, area: Aabb) -> impl Iterator<Item = (i32, i32)> + use<> {
        let area = area.grown(Vector::px(16, 16));
        let (one, other) = (self.square(area.min, SQUARE), self.square(area.min + area.size, SQUARE));
        (one.0.min(other.0)..=one.0.max(other.0)).flat_map(move |x| (one.1..=other.1).map(move |y| (x, y)))
    }

    /// What is small enough to be flown over, straight below a point: a short floor, an orb or a spring.
    pub fn perch_below(&self, point: Vector) -> Option<Cell> {
        const SHORT: Units = Units::tiles(12);
        for cell in (0..=DOWN).map(|rows| point.cell().offset(0, rows)) {
            let glyph = self.level.grid().get(cell)?;
            if let Some(stretch) = self.floors.at(cell) {
                return (stretch.right - stretch.left <= SHORT).then_some(stretch.first);
            } else if matches!(glyph.kind(), Kind::Orb | Kind::Spring)
                || matches!(glyph.role(), Role::MovingWall | Role::Enemy)
            {
                return Some(cell);
            } else if glyph.role().tile().is_some() {
                return None;
            }
        }
        None
    }
}

fn corners(block: Cell) -> [Cell; 4] {
    [block, block.offset(1, 0), block.offset(0, 1), block.offset(1, 1)]
}
