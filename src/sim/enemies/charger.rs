//! The charger paws the ground and rushes. Its horns turn a spin aside until it stops, dazed.

use super::super::components::{Enemy, Mode};
use super::super::happening::Happened;
use super::is_from_above;
use super::mind::Mind;
use crate::collision::{Side, Vector};

pub(super) fn think(mind: &mut Mind<'_>) {
    let charge = mind.traits.shape(mind.tuning.charge);
    match mind.enemy.mode {
        Mode::Idle if mind.has_lasted(charge.rest) && mind.motion.grounded && mind.sees(charge.sight) => mind.warn(),
        Mode::Warning if mind.has_lasted(charge.warning) => mind.attack(Vector::ZERO),
        Mode::Attacking if mind.motion.blocked_x => {
            mind.tell(Happened::Thudded);
            mind.stun();
        }
        Mode::Attacking if mind.at_brink() || mind.has_lasted(charge.time) => mind.stun(),
        Mode::Attacking => mind.motion.velocity.x = mind.forward(charge.speed),
        Mode::Stunned => mind.rest(mind.tuning.charge_daze),
        _ => {}
    }
}

pub(super) fn guards(charger: &Enemy, spin_offset: Vector) -> bool {
    charger.mode == Mode::Attacking && Side::of(spin_offset.x) == Some(charger.facing) && !is_from_above(spin_offset)
}
