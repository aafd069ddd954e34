//! The shooter stays put, swells, and spits along its row.

use super::super::components::{Mode, ShotKind};
use super::super::happening::Happened;
use super::mind::Mind;
use crate::collision::{Units, Vector};

pub(super) fn think(mind: &mut Mind<'_>) {
    let spit = mind.traits.shape(mind.tuning.spit);
    match mind.enemy.mode {
        Mode::Idle if mind.has_lasted(spit.rest) && mind.sees(spit.sight) => mind.warn(),
        Mode::Warning if mind.has_lasted(spit.warning) => {
            mind.attack(Vector::ZERO);
            mind.fire(
                ShotKind::Spit,
                Vector::across(mind.forward(Units::px(4))),
                Vector::across(mind.forward(spit.speed)),
            );
            mind.tell(Happened::Fired);
        }
        Mode::Attacking => mind.rest(spit.time),
        _ => {}
    }
}
