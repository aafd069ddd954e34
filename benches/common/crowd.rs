//! The work that movers are timed on: 12×12 bodies on a map with 8% solid tiles.

use kado::collision::{Aabb, Cell, Terrain, TileGrid, TileKind, Units, Vector};

/// A body keeps its velocity for this many ticks, whatever it runs into.
const TICKS_A_HEADING: usize = 16;

/// The same numbers in every run.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, end: i32) -> i32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        ((self.0 >> 33) % end as u64) as i32
    }
}

pub struct Crowd {
    pub tiles: TileGrid,
    pub bodies: Vec<Aabb>,
    /// For each stretch of ticks, each body's velocity.
    headings: Vec<Vec<Vector>>,
}

impl Crowd {
    pub const TICKS: usize = 128;

    /// On a square map of `side` tiles with a solid rim, at up to `speed` along each axis.
    pub fn new(side: u16, bodies: usize, speed: Units) -> Self {
        let (mut dice, mut tiles, last) = (Dice(1), TileGrid::new(side, side), i32::from(side) - 1);
        for cell in tiles.bounds().cells() {
            if dice.below(100) < 8 || [cell.column, cell.row].iter().any(|&place| place == 0 || place == last) {
                tiles.set(cell, TileKind::Solid);
            }
        }
        // One slope, where nobody can reach it, makes the mover look out for slopes as it does in most levels.
        tiles.set(Cell::new(0, 0), TileKind::Rise);
        let anywhere = std::iter::repeat_with(|| Aabb::px(dice.below(last * 8), dice.below(last * 8), 12, 12));
        // With a pixel to spare, so that a peer's skin does not start in a wall.
        let bodies: Vec<_> = anywhere
            .filter(|body| Terrain::new(&tiles, &[]).is_free(body.grown(Vector::px(1, 1))))
            .take(bodies)
            .collect();
        let mut part = || Units(dice.below(2 * speed.0 + 1)) - speed;
        let headings = (0..Self::TICKS / TICKS_A_HEADING)
            .map(|_| bodies.iter().map(|_| Vector::new(part(), part())).collect())
            .collect();
        Self { tiles, bodies, headings }
    }

    /// For each tick, each body's velocity.
    pub fn ticks(&self) -> impl Iterator<Item = &[Vector]> {
        self.headings.iter().flat_map(|velocities| std::iter::repeat_n(&velocities[..], TICKS_A_HEADING))
    }
}
