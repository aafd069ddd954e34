//! After a death: the hero, enemies, shots and things start again.
//!
//! Under rules 1, what was taken, opened or switched stays so. Later rules go back to the checkpoint,
//! but for coins and for gems that count. A defeated boss always stays so, and its key is kept.
//! These systems visit the whole level, so they have a schedule of their own, which runs when it is due.

use bevy_ecs::prelude::*;

use super::components::{Enemy, Home, Inset, Item, Mode, Motion, Player, Position, Shot, Wall};
use super::happening::Happened;
use super::rules::Rules;
use super::spawn::new_player;
use super::things::{Mechanism, Play, Things};
use crate::base::time::Ticks;
use crate::collision::Aabb;
use crate::level::ItemKind;

pub(super) fn revive_hero(mut play: Play) {
    let (rules, player) = (play.rules(), *play.hero.player);
    let spot = Aabb::new(player.respawn, play.hero.hitbox.0.size);
    // Enemies come back too, perhaps onto this very spot.
    *play.hero.player = Player {
        checkpoint: player.checkpoint,
        swing: player.swing,
        invincible: rules.tuning.invincible_time,
        ..new_player(&rules.level, spot)
    };
    *play.hero.motion = Motion::default();
    play.put_hero_at(spot);
    (play.clock.life, play.clock.respawn_due) = (Ticks::ZERO, false);
    play.happenings.tell(Happened::Respawned, spot.centre());
}

pub(super) fn reset_enemies(
    mut enemies: Query<(&mut Enemy, &mut Motion, &mut Position, &Home, &Inset)>,
    mut shots: Query<&mut Shot>,
) {
    for (mut enemy, mut motion, mut position, home, inset) in &mut enemies {
        if !(enemy.kind.is_boss() && enemy.mode == Mode::Defeated) {
            (*enemy, *motion, *position) = (home.enemy, Motion::default(), inset.position_of(home.hitbox));
        }
    }
    shots.iter_mut().for_each(|mut shot| *shot = Shot::default());
}

/// Doors give their keys back before keys go back to their places.
pub(super) fn reset_things(mut things: Things, mut items: Query<&mut Item>, mut play: Play) {
    let (rules, index) = (play.rules(), play.index());
    play.channels.after_death(rules.tuning.death_undoes);
    for &entity in &index.things {
        things.with(entity, rules, |behaviour, me| {
            me.state.started_at = None;
            behaviour.after_death(me, &mut play);
        });
    }
    for mut item in items.iter_mut().filter(|item| item.kind != ItemKind::Coin) {
        let is_kept_gem = item.kind == ItemKind::Gem && item.taken_at <= Some(play.pockets.gems_until);
        if play.undoes(item.taken_at) && !is_kept_gem {
            item.taken_at = None;
            play.tally.score = play.tally.score.saturating_sub(item.kind.points(rules.tuning));
            play.pockets.change_keys(item.hue, -i32::from(item.kind == ItemKind::Key), &mut play.tally);
        }
    }
    (play.pockets.loose_gems, play.pockets.safe_for, play.pockets.changed_at) = (0, Ticks::ZERO, Ticks::ZERO);
}

pub(super) fn reset_walls(rules: Res<Rules>, mut walls: Query<(&mut Position, &Mechanism), With<Wall>>) {
    for (mut position, mechanism) in &mut walls {
        if let Some(track) = &rules.level.layout().things[mechanism.place].track {
            position.0 = track.place_at(Ticks::ZERO).min;
        }
    }
}
