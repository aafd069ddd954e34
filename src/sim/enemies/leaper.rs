//! The leaper jumps straight up, to a beat. A spin on it as it rises adds its speed to the bounce.

use super::Hit;
use super::mind::Mind;
use super::usual_pose;
use crate::base::time::Ticks;
use crate::collision::{Units, Vector};
use crate::sim::components::{Enemy, Mode};
use crate::sim::happening::Happened;
use crate::sim::hero::Rebound;
use crate::sim::things::frame;

const WRIGGLING: Ticks = Ticks(24);
const GRAVITY: Units = Units(32);

pub(super) fn think(mind: &mut Mind<'_>) {
    let (fall, home) = (mind.motion.velocity.y + GRAVITY, mind.home.centre());
    match mind.enemy.mode {
        Mode::Idle if mind.has_lasted(mind.traits.rest.unwrap_or_default()) => mind.enemy.enter(Mode::Warning),
        Mode::Warning if mind.has_lasted(WRIGGLING) => {
            mind.attack(Vector::down(-Units((2 * GRAVITY.0 * mind.traits.range.0).isqrt())))
        }
        Mode::Attacking | Mode::Stunned
            if fall > Units::ZERO && (mind.motion.grounded || mind.hitbox.centre().y >= home.y) =>
        {
            mind.motion.velocity = Vector::ZERO;
            mind.enemy.enter(Mode::Idle);
        }
        Mode::Attacking | Mode::Stunned => {
            mind.motion.velocity.y = fall.min((home.y - mind.hitbox.centre().y).max(Units::ZERO))
        }
        _ => {}
    }
}

pub(super) fn ride(mut hit: Hit<'_>) -> Option<Rebound> {
    let rise = (-hit.motion.velocity.y).max(Units::ZERO);
    (hit.enemy.mode != Mode::Stunned).then(|| {
        hit.stun(Happened::Clanged);
        Rebound::High(hit.tuning.bounce_speed + rise)
    })
}

pub(super) fn pose(enemy: &Enemy, velocity: Vector) -> Option<(i32, i32)> {
    let leaping = (2, frame(enemy.age, 5, 2) + if velocity.y < Units::ZERO { 0 } else { 2 });
    Some(if enemy.mode == Mode::Attacking { leaping } else { usual_pose(enemy) })
}
