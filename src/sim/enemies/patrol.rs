//! The walker and the armoured one: back and forth, with a pause at each wall and ledge.

use super::super::components::Mode;
use super::mind::Mind;
use crate::collision::Units;

pub(super) fn walk(mind: &mut Mind<'_>) {
    patrol(mind, mind.traits.speed.unwrap_or(mind.tuning.walk_speed));
}

pub(super) fn plod(mind: &mut Mind<'_>) {
    patrol(mind, mind.traits.speed.unwrap_or(mind.tuning.plod_speed));
}

fn patrol(mind: &mut Mind<'_>, speed: Units) {
    if mind.enemy.mode == Mode::Warning {
        if mind.has_lasted(mind.tuning.turn_time) {
            mind.enemy.facing = mind.enemy.facing.opposite();
            mind.enemy.enter(Mode::Idle);
        }
    } else if mind.motion.blocked_x || mind.at_brink() {
        mind.motion.velocity.x = Units::ZERO;
        mind.enemy.enter(Mode::Warning);
    } else {
        mind.motion.velocity.x = if mind.motion.grounded { mind.forward(speed) } else { Units::ZERO };
    }
}
