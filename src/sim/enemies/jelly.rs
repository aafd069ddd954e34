//! The jelly pulses up and sinks back. Its dome is a trampoline, and a spin from below defeats it.

use super::Hit;
use super::mind::Mind;
use super::usual_pose;
use crate::base::time::Ticks;
use crate::collision::{Units, Vector};
use crate::sim::components::{Enemy, Mode};
use crate::sim::happening::Happened;
use crate::sim::hero::Rebound;
use crate::sim::things::frame_once;

const CONTRACTING: Ticks = Ticks(24);
const SQUASHED: Ticks = Ticks(20);
const BOUNCE_SPEED: Units = Units(1640);

pub(super) fn think(mind: &mut Mind<'_>) {
    let (speed, home) = (mind.traits.speed.unwrap_or_default(), mind.home.centre());
    // Each way ends at its mark, or at whatever is in the way.
    let drift = |mind: &mut Mind<'_>, to, speed, then| {
        if mind.fly_to(to, speed) || (mind.motion.blocked_y && mind.has_lasted(Ticks(2))) {
            mind.enemy.enter(then);
        }
    };
    match mind.enemy.mode {
        Mode::Idle => drift(mind, home, speed / 2, Mode::Warning),
        Mode::Warning if mind.has_lasted(CONTRACTING) => mind.enemy.enter(Mode::Attacking),
        Mode::Warning => mind.motion.velocity = Vector::ZERO,
        Mode::Attacking => drift(mind, home - Vector::down(mind.traits.range), speed, Mode::Idle),
        Mode::Stunned => mind.rest(SQUASHED),
        _ => {}
    }
}

pub(super) fn squash(mut hit: Hit<'_>) -> Option<Rebound> {
    if hit.from.y > Units::px(5) {
        return hit.wound();
    }
    hit.stun(Happened::Sprang);
    Some(Rebound::High(BOUNCE_SPEED))
}

pub(super) fn pose(enemy: &Enemy, _: Vector) -> Option<(i32, i32)> {
    let (row, column) = usual_pose(enemy);
    Some((row, if row == 0 { column } else { frame_once(enemy.age, 5, 4) }))
}
