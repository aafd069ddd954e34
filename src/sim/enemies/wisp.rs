//! The wisp follows the hero, and a spin only dazes it. Led somewhere, it is a step that keeps coming back.

use super::Hit;
use super::mind::Mind;
use crate::base::time::Ticks;
use crate::collision::Vector;
use crate::sim::components::Mode;
use crate::sim::happening::Happened;
use crate::sim::hero::Rebound;

const SIGHT: Vector = Vector::px(72, 56);
const WAKING: Ticks = Ticks(30);
const DAZE: Ticks = Ticks(12);

pub(super) fn think(mind: &mut Mind<'_>) {
    let (speed, from_home) = (mind.traits.speed.unwrap_or_default(), mind.hero - mind.home.centre());
    let is_in_range = from_home.x.abs().max(from_home.y.abs()) <= mind.traits.range;
    match mind.enemy.mode {
        Mode::Idle if is_in_range && mind.sees(SIGHT) => mind.warn(),
        Mode::Idle => {
            mind.fly_to(mind.home.centre(), speed);
        }
        Mode::Warning if mind.has_lasted(WAKING) => mind.enemy.enter(Mode::Attacking),
        Mode::Stunned if mind.has_lasted(DAZE) => mind.enemy.enter(Mode::Attacking),
        Mode::Attacking if is_in_range => {
            mind.face_hero();
            mind.fly_to(mind.hero, speed);
        }
        Mode::Attacking => mind.enemy.enter(Mode::Idle),
        _ => {}
    }
}

pub(super) fn daze(mut hit: Hit<'_>) -> Option<Rebound> {
    hit.stun(Happened::Clanged);
    Some(Rebound::Plain)
}
