//! Puts the hero somewhere else, for trying out a level that is being made.

use super::Sim;
use super::components::{Hitbox, Inset, Motion, Player};
use super::index::Solids;
use crate::base::time::Ticks;
use crate::collision::{Aabb, Footing, Terrain, Vector};
use crate::level::Shape;

impl Sim {
    /// Moves the hero's hitbox, and the place to come back to, unless a wall or spikes are there.
    pub(crate) fn move_hero(&mut self, hitbox: Aabb) -> bool {
        let walls: Vec<Aabb> = self.level().layout().wall_tracks().map(|track| track.place_at(Ticks::ZERO)).collect();
        let tiles = &self.world.resource::<Solids>().tiles;
        let terrain = Terrain::new(tiles, &walls);
        if !terrain.is_free(hitbox) || tiles.has_spikes_in(hitbox) {
            return false;
        }
        let grounded = terrain.slide(hitbox, Vector::ZERO, Footing::Free).grounded;
        // Coming back in mid-air could mean falling onto the same spikes for ever.
        let respawn = if grounded { hitbox.min } else { self.hero().player.respawn };
        let parts = (
            Inset(Shape::ACTOR).position_of(hitbox),
            Hitbox(hitbox),
            Motion { grounded, ..Motion::default() },
            Player { respawn, ..self.hero().player },
        );
        let hero = self.index().player;
        self.world.entity_mut(hero).insert(parts);
        self.shared.index.hero = hitbox;
        true
    }
}
