//! The lobber throws seeds in a high arc, the way it faces. They hang at the top, where a spin can use them.

use super::mind::Mind;
use crate::base::time::Ticks;
use crate::collision::{Units, Vector};
use crate::sim::components::{Mode, ShotKind};
use crate::sim::happening::Happened;

const SWELLING: Ticks = Ticks(24);
const SPITTING: Ticks = Ticks(14);
const SPEED_ACROSS: Units = Units(110);

pub(super) fn think(mind: &mut Mind<'_>) {
    match mind.enemy.mode {
        Mode::Idle if mind.has_lasted(mind.traits.rest.unwrap_or_default()) => mind.enemy.enter(Mode::Warning),
        Mode::Warning if mind.has_lasted(SWELLING) => {
            let rise = Units((2 * mind.rules.tuning.seed_gravity.0 * mind.traits.range.0).isqrt());
            mind.attack(Vector::ZERO);
            mind.fire(ShotKind::Lob, Vector::px(0, -4), Vector::new(mind.forward(SPEED_ACROSS), -rise));
            mind.tell(Happened::Fired);
        }
        Mode::Attacking => mind.rest(SPITTING),
        _ => {}
    }
}
