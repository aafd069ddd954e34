//! After a death: the hero, enemies, shots and things start again.
//!
//! Under rules 1, what was taken, opened or switched stays so. Later rules go back to the checkpoint,
//! but for coins and for gems that count. A defeated boss always stays so, and its key is kept.
//! These systems visit the whole level, so they have a schedule of their own, which runs when it is due.

use bevy_ecs::prelude::*;

use super::components::{Enemy, Hitbox, Home, Inset, Item, Mode, Motion, Player, Position, Serial, Shot, Wall};
use super::happening::Happened;
use super::index::Solids;
use super::shared::Shared;
use super::spawn::new_player;
use super::things::{Cast, Mechanism, State, Things};
use crate::base::time::Ticks;
use crate::collision::{Aabb, TileKind};
use crate::level::ItemKind;

pub(super) fn revive_hero(InMut(shared): InMut<Shared>, mut cast: Cast) {
    let (mut play, _) = cast.play(shared);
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

type Origin<'a> = (&'a Home, &'a Inset, &'a Serial);

pub(super) fn reset_enemies(
    InMut(Shared { index, awake, changes, .. }): InMut<Shared>,
    mut enemies: Query<(&mut Enemy, &mut Motion, &mut Position, &mut Hitbox, Origin<'_>)>,
    mut shots: Query<(&mut Shot, &Serial)>,
) {
    for (mut enemy, mut motion, mut position, mut hitbox, (home, inset, &Serial(id))) in &mut enemies {
        let start = (home.enemy, Motion::default(), inset.position_of(home.hitbox));
        if !(enemy.kind.is_boss() && enemy.mode == Mode::Defeated) && (*enemy, *motion, *position) != start {
            ((*enemy, *motion, *position), hitbox.0) = (start, home.hitbox);
            index.enemies.places.place(id, home.hitbox);
            changes.enemy(id);
        }
    }
    awake.knows_enemies = false;
    for (mut shot, serial) in shots.iter_mut().filter(|(shot, _)| **shot != Shot::default()) {
        *shot = Shot::default();
        changes.shot(serial.0);
    }
}

/// Doors give their keys back before keys go back to their places.
pub(super) fn reset_things(
    InMut(shared): InMut<Shared>,
    mut things: Things,
    mut items: Query<(&mut Item, &Serial)>,
    mut cast: Cast,
) {
    let (mut play, _) = cast.play(shared);
    let (rules, index) = (play.rules(), play.index());
    play.channels.after_death(rules.tuning.death_undoes);
    for &entity in &index.things {
        things.with(entity, &mut play, |behaviour, me, play| {
            me.state.started_at = None;
            behaviour.after_death(me, play);
        });
    }
    for (mut item, serial) in items.iter_mut().filter(|(item, _)| item.kind != ItemKind::Coin) {
        let is_kept_gem = item.kind == ItemKind::Gem && item.taken_at <= Some(play.pockets.gems_until);
        if play.undoes(item.taken_at) && !is_kept_gem {
            item.taken_at = None;
            play.changes.item(serial.0);
            play.tally.score = play.tally.score.saturating_sub(item.kind.points(rules.tuning));
            play.pockets.change_keys(item.hue, -i32::from(item.kind == ItemKind::Key), play.tally);
        }
    }
    (play.pockets.loose_gems, play.pockets.safe_for, play.pockets.changed_at) = (0, Ticks::ZERO, Ticks::ZERO);
}

pub(super) fn reset_walls(
    InMut(Shared { rules, changes, .. }): InMut<Shared>,
    mut walls: Query<(&mut Position, &mut Hitbox, &Mechanism), With<Wall>>,
) {
    for (mut position, mut hitbox, mechanism) in &mut walls {
        let track = rules.level.layout().things[mechanism.place].track.as_ref();
        if let Some(start) = track.map(|track| track.place_at(Ticks::ZERO)).filter(|&start| start != hitbox.0) {
            (position.0, hitbox.0) = (start.min, start);
            changes.thing(mechanism.place);
        }
    }
}

/// Brings what is derived from the hero and from walls back in line with them.
pub(super) fn rebuild_indexes(
    InMut(shared): InMut<Shared>,
    mut solids: ResMut<Solids>,
    hero: Single<&Hitbox, With<Player>>,
    blocks: Query<(&State, &Wall)>,
) {
    shared.index.hero = hero.0;
    for (block, wall) in &blocks {
        let first = match wall {
            Wall::Rectangle(area, _) => area.min.cell(),
            Wall::Tiles(cells) => cells[0],
            Wall::Moving => continue,
        };
        if (solids.tiles.get(first) == TileKind::Solid) != block.is_on {
            solids.stamp(wall, block.is_on);
        }
    }
}
