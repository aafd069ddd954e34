//! The hopper crouches, then leaps at the hero. At a ledge it leaps on the spot.

use super::super::components::Mode;
use super::mind::Mind;
use crate::collision::{Units, Vector};

pub(super) fn think(mind: &mut Mind<'_>) {
    let (tuning, hop) = (mind.tuning, mind.traits.shape(mind.tuning.hop));
    match mind.enemy.mode {
        Mode::Idle if mind.has_lasted(hop.rest) && mind.motion.grounded && mind.sees(hop.sight) => mind.warn(),
        Mode::Warning if mind.has_lasted(hop.warning) => {
            let speed = if mind.ground_holds_for(tuning.hop_length) { mind.forward(hop.speed) } else { Units::ZERO };
            mind.attack(Vector::new(speed, -tuning.hop_rise));
        }
        Mode::Attacking if mind.motion.grounded || mind.has_lasted(hop.time) => {
            mind.motion.velocity.x = Units::ZERO;
            mind.enemy.enter(Mode::Idle);
        }
        _ => {}
    }
}
