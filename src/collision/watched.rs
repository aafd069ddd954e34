//! Tiles that remember which points the mover asked about.

use std::cell::RefCell;

use super::{Aabb, TileGrid, TileKind, Tiles, Vector};

/// One look-up, and what it found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sample {
    pub point: Vector,
    pub kind: TileKind,
}

pub(crate) struct Watched<'a> {
    tiles: &'a TileGrid,
    samples: RefCell<Vec<Sample>>,
}

impl<'a> Watched<'a> {
    pub fn new(tiles: &'a TileGrid) -> Self {
        Self { tiles, samples: RefCell::default() }
    }

    /// In the order that they were taken.
    pub fn into_samples(self) -> Vec<Sample> {
        self.samples.into_inner()
    }
}

impl Tiles for Watched<'_> {
    fn sample(&self, point: Vector) -> TileKind {
        let kind = self.tiles.sample(point);
        self.samples.borrow_mut().push(Sample { point, kind });
        kind
    }

    fn may_have_slopes_near(&self, hitbox: Aabb) -> bool {
        self.tiles.may_have_slopes_near(hitbox)
    }
}
