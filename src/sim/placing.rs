//! Puts the hero somewhere else, for trying out a level that is being made.

use super::Sim;
use super::components::{Hitbox, Inset, Motion, Player};
use super::index::Solids;
use crate::base::time::Ticks;
use crate::collision::{Aabb, Footing, Terrain, Vector};
use crate::level::{Hue, Kind, Moves, Shape};

/// What a hero who is put in place has done already.
#[derive(Clone, Debug, Default)]
pub(crate) struct HeadStart {
    /// By [`Hue`].
    pub keys: [u8; Hue::ALL.len()],
    /// The names of those whose switch has just been rung.
    pub channels: Vec<String>,
    /// From gifts.
    pub moves: Moves,
}

impl Sim {
    /// Call before the first step. A death takes none of it back.
    pub(crate) fn give(&mut self, start: &HeadStart) {
        for (hue, count) in Hue::ALL.into_iter().zip(start.keys) {
            self.shared.pockets.change_keys(hue, count.into(), &mut self.shared.tally);
        }
        let level = self.level().clone();
        for switch in level.layout().all(Kind::Switch) {
            let is_rung = switch.thing.link().is_some_and(|(_, name)| start.channels.iter().any(|rung| rung == name));
            if let Some(id) = switch.channel.filter(|_| is_rung) {
                let channel = &mut self.shared.channels.0[id.index()];
                (channel.is_on, channel.flips_back_in) = (true, switch.thing.time("time"));
            }
        }
        self.shared.channels.keep();
        let (hero, mut flow) = (self.index().player, self.hero().flow);
        flow.given = start.moves;
        self.world.entity_mut(hero).insert(flow);
    }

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
