//! The order of the systems, and when each has something to do.

use bevy_ecs::prelude::*;
use bevy_ecs::system::BoxedSystem;

use super::shared::Shared;
use super::{
    channels, enemies, hazards, hero, hitbox, melee, movement, moving_walls, pickup, respawn, shots, things, wake,
};

type IsDue = fn(&Shared) -> bool;
const ALWAYS: IsDue = |_| true;

/// Systems that run one after another. Bevy's own schedule cannot hand them an input.
#[derive(Default)]
pub(super) struct Sequence(Vec<(IsDue, BoxedSystem<InMut<'static, Shared>>)>);

impl Sequence {
    pub fn tick(world: &mut World) -> Self {
        Self::default()
            .then(world, wake::wake_nearby, ALWAYS)
            .then(world, channels::run_channels, |shared| !shared.channels.0.is_empty())
            .then(world, hero::control_player, ALWAYS)
            .then(world, enemies::think, |shared| !shared.awake.enemies.is_empty())
            .then(world, moving_walls::move_walls, |shared| !shared.awake.moving_walls.is_empty())
            .then(world, movement::move_actors, ALWAYS)
            .then(world, hitbox::derive_hitboxes, ALWAYS)
            .then(world, shots::fly, |shared| !(shared.awake.shots.is_empty() && shared.scratch.volley.is_empty()))
            .then(world, things::work_things, |shared| !shared.awake.restless.is_empty())
            .then(world, melee::resolve_melee, ALWAYS)
            .then(world, pickup::pick_up_items, |shared| shared.index.items.has_any_in(shared.index.hero))
            .then(world, things::touch_fixtures, |shared| shared.index.fixtures.has_any_in(shared.index.hero))
            .then(world, hazards::meet_hazards, ALWAYS)
            .then(world, pickup::keep_gems, |shared| shared.pockets.loose_gems > 0)
    }

    pub fn respawn(world: &mut World) -> Self {
        Self::default()
            .then(world, respawn::revive_hero, ALWAYS)
            .then(world, respawn::reset_enemies, ALWAYS)
            .then(world, respawn::reset_things, ALWAYS)
            .then(world, respawn::reset_walls, ALWAYS)
            .then(world, respawn::rebuild_indexes, ALWAYS)
    }

    fn then<M>(
        mut self,
        world: &mut World,
        system: impl IntoSystem<InMut<'static, Shared>, (), M>,
        is_due: IsDue,
    ) -> Self {
        let mut system = IntoSystem::into_system(system);
        system.initialize(world);
        self.0.push((is_due, Box::new(system)));
        self
    }

    pub fn run(&mut self, shared: &mut Shared, world: &mut World) {
        for (is_due, system) in &mut self.0 {
            if is_due(shared) {
                system.run_without_applying_deferred(shared, world).expect("the world keeps its solids");
            }
        }
    }
}
