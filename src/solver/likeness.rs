//! When two states count as the same, and when as alike.

use super::actions;
use super::guide::Fight;
use crate::base::digest::stable_hash;
use crate::collision::{Units, Vector};
use crate::sim::{Buttons, Hero, Surroundings};

/// States within the same square of this side may be merged.
const MERGE_GRID: Units = Units::px(4);
/// States within the same square crowd each other. It is wider where time tells states apart too.
const CROWD_GRID: Units = Units::px(12);
const WIDE_CROWD_GRID: Units = Units::px(32);

fn on_grid(vector: Vector, side: Units) -> (i32, i32) {
    let nearest = |part: Units| (part.0 + side.0 / 2).div_euclid(side.0);
    (nearest(vector.x), nearest(vector.y))
}

/// Waiting for a moving wall is progress, though the hero stays in one place.
fn waiting(hero: &Hero, near: &Surroundings) -> u64 {
    if hero.grounded && hero.velocity.x == Units::ZERO { near.awaited_walls } else { 0 }
}

/// States with the same identity are merged, which is why a failed search proves nothing.
pub(super) fn identity(hero: &Hero, held: Buttons, near: &Surroundings, fight: Option<Fight>) -> u64 {
    let player = &hero.player;
    let timers = [player.dashing, player.spinning, player.forced, player.coyote, player.invincible, player.dropping];
    stable_hash((
        (on_grid(hero.hitbox.min, MERGE_GRID), on_grid(hero.velocity, Units::PIXEL), hero.grounded),
        (timers.into_iter().fold(0, |bits, timer| bits * 2 + u8::from(timer.is_running())), player.dash_used, hero.hp),
        (held.only(Buttons::JUMP), player.jump_age.is_some(), player.dash_rest >= actions::HOLD),
        (hero.flow.is_launched, hero.flow.chain > 0, hero.flow.is_held(), hero.flow.gliding.is_running()),
        (waiting(hero, near), near.near_walls[0], near.others, fight.map(|fight| fight.moment)),
    ))
}

/// States with the same likeness crowd each other out of the front of the queues.
pub(super) fn likeness(hero: &Hero, near: &Surroundings, fight: Option<Fight>) -> u64 {
    let waiting = (waiting(hero, near), near.near_walls[1]);
    let side = if fight.is_some() || waiting != (0, 0) { WIDE_CROWD_GRID } else { CROWD_GRID };
    let rising = hero.velocity.y < -Units::PIXEL;
    stable_hash((
        on_grid(hero.hitbox.min, side),
        hero.grounded,
        rising,
        hero.player.dash_used,
        hero.hp,
        waiting,
        fight.map(|fight| fight.phase),
    ))
}

/// The place and moment of a hero who waits for a moving wall that is still far off, with nothing else to do.
pub(super) fn idle_wait(hero: &Hero, near: &Surroundings) -> Option<u64> {
    let is_idle = waiting(hero, near) != 0 && near.near_walls[0] == 0 && !near.spin_has_target;
    is_idle.then(|| stable_hash((on_grid(hero.hitbox.min, WIDE_CROWD_GRID), near.awaited_walls)))
}
