//! After a death: the hero, enemies, shots, blocks and moving walls start again.
//!
//! What was taken or opened stays so. That includes a defeated boss, because its key was taken.

use bevy_ecs::prelude::*;

use super::components::{Block, Clock, Enemy, Hitbox, Home, Inset, Mode, Motion, Player, Position, Shot};
use super::happening::{Happenings, What};
use super::index::Index;
use super::rules::Rules;
use super::spawn::{new_enemy, new_player};
use crate::collision::Aabb;
use crate::level::{BlockKind, Shape};
use crate::time::Ticks;

/// This visits the whole level, so it runs outside the schedule, and only when it is due.
pub(super) fn respawn(world: &mut World) {
    let rules = world.resource::<Rules>();
    let (level, tuning) = (rules.level.clone(), rules.tuning);
    world.resource_scope(|world, index: Mut<Index>| {
        let mut hero = world.entity_mut(index.player);
        let Some(&old) = hero.get::<Player>() else {
            return;
        };
        let spot = Aabb::new(old.respawn, Shape::ACTOR.0.size);
        // Enemies come back too, perhaps onto this very spot.
        let player = Player {
            checkpoint: old.checkpoint,
            swing: old.swing,
            invincible: tuning.invincible_time,
            ..new_player(&level, spot)
        };
        hero.insert((player, Motion::default(), Inset(Shape::ACTOR).position_of(spot)));
        world.resource_mut::<Happenings>().tell(What::Respawned, spot.centre());

        for &entity in &index.enemies.entities {
            let mut entity = world.entity_mut(entity);
            if let Ok((mut enemy, mut motion, mut position, home, inset)) =
                entity.get_components_mut::<(&mut Enemy, &mut Motion, &mut Position, &Home, &Inset)>()
                && !(enemy.kind.is_boss() && enemy.mode == Mode::Defeated)
            {
                *enemy = new_enemy(&level, enemy.kind, home.0, tuning);
                (*motion, *position) = (Motion::default(), inset.position_of(home.0));
            }
        }
        for &entity in &index.shots {
            world.entity_mut(entity).insert(Shot::default());
        }
        for &entity in &index.blocks.entities {
            if let Some(mut block) = world.get_mut::<Block>(entity).filter(|block| block.kind != BlockKind::Door) {
                (block.solid, block.timer) = (true, Ticks::ZERO);
            }
        }
        for (&entity, track) in index.moving_walls.entities.iter().zip(&level.layout().tracks) {
            if let Ok(mut wall) = world.get_entity_mut(entity) {
                wall.insert((Position(track.home.min), Hitbox(track.home)));
            }
        }
    });
    let mut clock = world.resource_mut::<Clock>();
    (clock.life, clock.respawn_due) = (Ticks::ZERO, false);
}
