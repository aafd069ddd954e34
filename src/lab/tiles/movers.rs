//! The real tile mover and a careless one, each with the look-ups that it made.

use crate::collision::{
    Aabb, Footing, Sample, Terrain, TileGrid, TileSet, Tiles, Units, Vector, Watched, cell_corners,
};
use crate::lab::boxes::Axis;

#[derive(Clone, Debug)]
pub(crate) struct Body {
    pub hitbox: Aabb,
    pub is_blocked: bool,
    /// Those of the latest move that made any.
    pub samples: Vec<Sample>,
}

impl Body {
    pub fn new(hitbox: Aabb) -> Self {
        Self { hitbox, is_blocked: false, samples: Vec::new() }
    }

    fn arrive(&mut self, hitbox: Aabb, is_blocked: bool, tiles: Watched<'_>) {
        let samples = tiles.into_samples();
        (self.hitbox, self.is_blocked) = (hitbox, is_blocked);
        if !samples.is_empty() {
            self.samples = samples;
        }
    }

    pub fn slide(&mut self, tiles: &TileGrid, by: Vector) {
        let tiles = Watched::new(tiles);
        let moved = Terrain::new(&tiles, &[]).slide(self.hitbox, by, Footing::Free);
        self.arrive(moved.hitbox, moved.blocked_x || moved.blocked_y, tiles);
    }

    /// The bugs: it looks only where the step ends, and with `four_corners` only at the ends of the leading edge.
    pub fn stumble(&mut self, tiles: &TileGrid, by: Vector, four_corners: bool) {
        let (field, tiles, mut hitbox) = (tiles.bounds(), Watched::new(tiles), self.hitbox);
        for axis in Axis::BOTH.into_iter().filter(|axis| axis.of(by) != Units::ZERO) {
            let along =
                |ahead: Units, aside: Units| [Vector::new(ahead, aside), Vector::new(aside, ahead)][axis as usize];
            let ([start, end], side) = (axis.ends(hitbox), hitbox.size.x);
            // One step past the field is enough to meet its edge.
            let step = axis.of(by).clamp(-start - Units::ONE, axis.of(field.size) - end + Units::ONE);
            let edge = if step > Units::ZERO { side - Units::ONE } else { Units::ZERO };
            let mut offsets = cell_corners(side)
                .filter(|&offset| !four_corners || offset == Units::ZERO || offset == side - Units::ONE);
            let is_blocked =
                offsets.any(|offset| TileSet::WALLS.contains(tiles.sample(hitbox.min + along(step + edge, offset))));
            let tile = Units::tiles((start + step + edge).tile());
            let allowed = match (is_blocked, step > Units::ZERO) {
                (false, _) => step,
                (true, true) => (tile - end).max(Units::ZERO),
                (true, false) => (tile + Units::TILE - start).min(Units::ZERO),
            };
            hitbox = hitbox.moved(along(allowed, Units::ZERO));
        }
        self.arrive(hitbox, hitbox != self.hitbox.moved(by), tiles);
    }
}
