//! The flyer hovers at home, flares, swoops at where the hero is, and flies back.

use super::super::components::Mode;
use super::mind::Mind;

pub(super) fn think(mind: &mut Mind<'_>) {
    let swoop = mind.traits.shape(mind.tuning.swoop);
    match mind.enemy.mode {
        Mode::Warning if mind.has_lasted(swoop.warning) => {
            mind.face_hero();
            mind.attack(mind.to_hero().with_length(swoop.speed));
        }
        Mode::Attacking if mind.has_lasted(swoop.time) => mind.enemy.enter(Mode::Idle),
        Mode::Idle => {
            let is_back = mind.fly_to(mind.home.centre(), mind.tuning.homing_speed);
            let is_stuck = mind.motion.blocked_x || mind.motion.blocked_y;
            if (is_back || is_stuck) && mind.has_lasted(swoop.rest) && mind.sees(swoop.sight) {
                mind.warn();
            }
        }
        _ => {}
    }
}
