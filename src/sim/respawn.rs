//! After a death: the hero, enemies, shots, blocks and moving walls start again.
//!
//! What was taken or opened stays so. That includes a defeated boss, because its key was taken.
//! These systems visit the whole level, so they have a schedule of their own, which runs when it is due.

use bevy_ecs::prelude::*;

use super::components::{Block, Clock, Enemy, Home, Inset, Mode, Motion, Player, Position, Serial, Shot, Wall};
use super::happening::{Happened, Happenings};
use super::rules::Rules;
use super::spawn::{new_enemy, new_player};
use crate::base::time::Ticks;
use crate::collision::Aabb;
use crate::level::BlockKind;

pub(super) fn revive_hero(
    rules: Res<Rules>,
    mut clock: ResMut<Clock>,
    mut happenings: ResMut<Happenings>,
    hero: Single<(&mut Player, &mut Motion, &mut Position, &Inset)>,
) {
    let (mut player, mut motion, mut position, inset) = hero.into_inner();
    let spot = Aabb::new(player.respawn, inset.0.0.size);
    // Enemies come back too, perhaps onto this very spot.
    *player = Player {
        checkpoint: player.checkpoint,
        swing: player.swing,
        invincible: rules.tuning.invincible_time,
        ..new_player(&rules.level, spot)
    };
    (*motion, *position) = (Motion::default(), inset.position_of(spot));
    (clock.life, clock.respawn_due) = (Ticks::ZERO, false);
    happenings.tell(Happened::Respawned, spot.centre());
}

pub(super) fn reset_enemies(
    rules: Res<Rules>,
    mut enemies: Query<(&mut Enemy, &mut Motion, &mut Position, &Home, &Inset)>,
    mut shots: Query<&mut Shot>,
) {
    for (mut enemy, mut motion, mut position, home, inset) in &mut enemies {
        if !(enemy.kind.is_boss() && enemy.mode == Mode::Defeated) {
            *enemy = new_enemy(&rules.level, enemy.kind, home.0, rules.tuning);
            (*motion, *position) = (Motion::default(), inset.position_of(home.0));
        }
    }
    shots.iter_mut().for_each(|mut shot| *shot = Shot::default());
}

pub(super) fn reset_walls(
    rules: Res<Rules>,
    mut blocks: Query<&mut Block>,
    mut moving_walls: Query<(&mut Position, &Serial), With<Wall>>,
) {
    for mut block in blocks.iter_mut().filter(|block| block.kind != BlockKind::Door) {
        (block.solid, block.timer) = (true, Ticks::ZERO);
    }
    for (mut position, serial) in &mut moving_walls {
        position.0 = rules.level.layout().tracks[serial.0.index()].home.min;
    }
}
