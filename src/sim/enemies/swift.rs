//! The swift streaks along its row at a hero it sees. A spin on it in flight takes the hero along.

use super::Hit;
use super::mind::Mind;
use super::tuning::Attack;
use crate::base::time::Ticks;
use crate::collision::{Side, Units, Vector};
use crate::sim::components::Mode;
use crate::sim::happening::{Feedback, Happened, Sparks};
use crate::sim::hero::Rebound;

const CAUGHT: Feedback = Feedback { sound: "throw", sparks: Sparks::Hit };
const STREAK: Attack =
    Attack { sight: Vector::px(0, 40), rest: Ticks(30), warning: Ticks(30), speed: Units::ZERO, time: Ticks(70) };
const DAZE: Ticks = Ticks(40);
const HOMING_SPEED: Units = Units(480);
const RISE: Units = Units(520);

pub(super) fn think(mind: &mut Mind<'_>) {
    let streak = mind.traits.shape(STREAK);
    match mind.enemy.mode {
        Mode::Idle => {
            let is_back = mind.fly_to(mind.home.centre(), HOMING_SPEED) || mind.motion.blocked_x;
            mind.enemy.facing = Side::of(mind.motion.velocity.x).unwrap_or(mind.enemy.facing);
            if is_back && mind.has_lasted(streak.rest) && mind.sees(streak.sight) {
                mind.warn();
            }
        }
        Mode::Warning if mind.has_lasted(streak.warning) => mind.attack(Vector::across(mind.forward(streak.speed))),
        Mode::Attacking if mind.motion.blocked_x || mind.has_lasted(streak.time) => mind.stun(),
        Mode::Stunned => mind.rest(DAZE),
        _ => {}
    }
}

pub(super) fn catch(mut hit: Hit<'_>) -> Option<Rebound> {
    let (speed, is_streaking) = (hit.motion.velocity.x, hit.enemy.mode == Mode::Attacking);
    hit.stun(if is_streaking { Happened::Feedback(&CAUGHT) } else { Happened::Clanged });
    let most = Units::px(5);
    Some(if is_streaking {
        Rebound::Throw(Vector::new((speed * 3 / 2).clamp(-most, most), -RISE))
    } else {
        Rebound::Plain
    })
}
