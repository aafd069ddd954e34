//! What the collision overlay needs to see. None of it changes the rules.

use super::components::Hitbox;
use super::index::Solids;
use super::{Seen, Sim};
use crate::collision::{Aabb, BroadPhase, Circle, Moved, Sample, Terrain, Vector, Watched};

/// One actor's move, as the mover made it.
#[derive(Clone, Debug)]
pub(crate) struct Stride {
    pub by: Vector,
    pub moved: Moved,
    pub samples: Vec<Sample>,
}

/// The moves of the last tick. It is there only while somebody watches.
#[derive(Default)]
pub(super) struct Strides(pub Vec<Stride>);

impl Strides {
    /// Makes a move through tiles that note each look-up.
    pub fn watch(&mut self, solids: &Solids, by: Vector, go: impl FnOnce(&Terrain<'_, Watched<'_>>) -> Moved) -> Moved {
        let tiles = Watched::new(&solids.tiles);
        let moved = go(&Terrain::new(&tiles, &solids.boxes));
        self.0.push(Stride { by, moved, samples: tiles.into_samples() });
        moved
    }
}

impl Sim {
    /// Forgets the moves that were noted, and says whether to note those of later ticks.
    pub(crate) fn watch_moves(&mut self, is_on: bool) {
        self.shared.strides = is_on.then(Strides::default);
    }

    pub(crate) fn strides(&self) -> &[Stride] {
        self.shared.strides.as_ref().map_or(&[], |strides| &strides.0)
    }

    /// The circle that melee meets in the hero.
    pub(crate) fn hero_body(&self) -> Circle {
        Hitbox(self.hero().hitbox).body()
    }

    /// The circle that melee meets in a thing, if it has one.
    pub(crate) fn body_of(seen: Seen<'_>, hitbox: Aabb) -> Option<Circle> {
        match seen {
            Seen::Enemy { .. } | Seen::Shot(_) => Some(Hitbox(hitbox).body()),
            Seen::Thing(thing) => thing.target,
            Seen::Item(..) => None,
        }
    }

    /// The broad phase that melee uses.
    pub(crate) fn enemy_grid(&self) -> &BroadPhase {
        &self.index().enemies.places
    }
}
