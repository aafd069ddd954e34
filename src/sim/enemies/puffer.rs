//! The puffer floats, and swells as the hero comes. A spin bursts it, which flings the hero straight away.

use super::Hit;
use super::mind::Mind;
use crate::base::time::Ticks;
use crate::collision::{Units, Vector};
use crate::sim::components::Mode;
use crate::sim::happening::{Feedback, Happened, Sparks};
use crate::sim::hero::Rebound;

const PUFF: Feedback = Feedback { sound: "puff", sparks: Sparks::Hit };
const SIGHT: Vector = Vector::px(48, 48);
const SWELLING: Ticks = Ticks(24);
const THROW_SPEED: Units = Units(1240);

pub(super) fn think(mind: &mut Mind<'_>) {
    mind.fly_to(mind.home.centre(), mind.tuning.homing_speed);
    match mind.enemy.mode {
        Mode::Idle if mind.sees(SIGHT) => mind.enemy.enter(Mode::Warning),
        Mode::Warning if mind.has_lasted(SWELLING) => mind.enemy.enter(Mode::Attacking),
        Mode::Attacking if !mind.sees(SIGHT * 2) => mind.enemy.enter(Mode::Idle),
        Mode::Stunned => mind.rest(mind.traits.rest.unwrap_or_default()),
        _ => {}
    }
}

pub(super) fn burst(mut hit: Hit<'_>) -> Option<Rebound> {
    (hit.enemy.mode != Mode::Stunned).then(|| {
        hit.stun(Happened::Feedback(&PUFF));
        Rebound::away(hit.from, THROW_SPEED)
    })
}
