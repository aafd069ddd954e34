//! The maps of the race: plain tiles, and those on which Kado's mover takes its slower path.

use kado::collision::{Aabb, Cell, Terrain, TileKind, Units, Vector};

use crate::crowd::{Crowd, Dice};
use crate::pixels;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    Tiles,
    /// Half of the tiles inside the rim are 45° slopes.
    Slopes,
    /// Boxes off the grid, as moving walls are within a tick. The map is about as large as what is awake in a level.
    MovingWalls,
}

pub struct Scene {
    pub crowd: Crowd,
    pub boxes: Vec<Aabb>,
}

impl Scene {
    pub fn new(ground: Ground, speed: Units) -> Self {
        const BOXES: usize = 16;
        let side = if ground == Ground::MovingWalls { 80 } else { 256 };
        let (mut crowd, mut dice, last) = (Crowd::new(side, 1000, speed), Dice(2), i32::from(side) - 1);
        for cell in crowd.tiles.bounds().cells().filter(|_| ground == Ground::Slopes) {
            let is_inside = [cell.column, cell.row].iter().all(|&place| place > 0 && place < last);
            if is_inside && crowd.tiles.get(cell) == TileKind::Solid {
                let kinds = [TileKind::Rise, TileKind::Fall, TileKind::Solid, TileKind::Solid];
                crowd.tiles.set(cell, kinds[dice.below(4) as usize]);
            }
        }
        let anywhere = std::iter::repeat_with(|| Aabb::px(dice.below(last * 8), dice.below(last * 8), 32, 8));
        let boxes: Vec<_> = anywhere.take(if ground == Ground::MovingWalls { BOXES } else { 0 }).collect();
        crowd.bodies.retain(|body| !boxes.iter().any(|wall| wall.overlaps(body.grown(Vector::px(1, 1)))));
        Self { crowd, boxes }
    }

    pub fn terrain(&self) -> Terrain<'_> {
        Terrain::new(&self.crowd.tiles, &self.boxes)
    }

    pub fn solid_cells(&self) -> impl Iterator<Item = Cell> {
        self.crowd.tiles.bounds().cells().filter(|&cell| self.crowd.tiles.get(cell) == TileKind::Solid)
    }

    /// The corners of each slope, in pixels.
    pub fn triangles(&self) -> impl Iterator<Item = [[f32; 2]; 3]> {
        self.crowd.tiles.bounds().cells().filter_map(|cell| {
            let top = match self.crowd.tiles.get(cell) {
                TileKind::Rise => cell.offset(1, 0),
                TileKind::Fall => cell,
                _ => return None,
            };
            Some([top, cell.offset(1, 1), cell.offset(0, 1)].map(|corner| pixels(corner.origin())))
        })
    }

    /// Runs of solid tiles in a row, joined with an equal run in the row above.
    pub fn merged_walls(&self) -> Vec<Aabb> {
        let cells: Vec<_> = self.solid_cells().collect();
        let mut walls: Vec<Aabb> = Vec::new();
        for run in cells.chunk_by(|a, b| a.offset(1, 0) == *b) {
            let run = Aabb::of_cell(run[0]).union(Aabb::of_cell(run[run.len() - 1]));
            match walls
                .iter_mut()
                .find(|wall| (wall.left(), wall.right(), wall.bottom()) == (run.left(), run.right(), run.top()))
            {
                Some(wall) => *wall = wall.union(run),
                None => walls.push(run),
            }
        }
        walls
    }
}
