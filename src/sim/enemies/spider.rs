//! The spider drops on its thread at a hero below. A spin makes it reel in, and hauls the hero as high.

use super::Hit;
use super::mind::Mind;
use crate::base::time::Ticks;
use crate::collision::{Units, Vector};
use crate::sim::components::Mode;
use crate::sim::happening::{Feedback, Happened, Sparks};
use crate::sim::hero::Rebound;

const REEL: Feedback = Feedback { sound: "reel", sparks: Sparks::Hit };
const SIGHT_ACROSS: Units = Units::px(32);
const TWITCHING: Ticks = Ticks(18);
const DROP_SPEED: Units = Units(700);
const HANGING: Ticks = Ticks(120);
const CLIMB_SPEED: Units = Units(200);
const REEL_SPEED: Units = Units(1500);
const CURLED: Ticks = Ticks(50);

pub(super) fn think(mind: &mut Mind<'_>) {
    let (home, range) = (mind.home.centre(), mind.traits.range);
    match mind.enemy.mode {
        Mode::Idle => {
            let is_below = (Units::ZERO..range + Units::tiles(6)).contains(&mind.to_hero().y);
            if (mind.fly_to(home, CLIMB_SPEED) || mind.motion.blocked_y)
                && is_below
                && mind.to_hero().x.abs() < SIGHT_ACROSS
            {
                mind.warn();
            }
        }
        Mode::Warning if mind.has_lasted(TWITCHING) => mind.attack(Vector::ZERO),
        Mode::Attacking if mind.has_lasted(HANGING) => mind.enemy.enter(Mode::Idle),
        Mode::Attacking => {
            mind.fly_to(home + Vector::down(range), DROP_SPEED);
        }
        Mode::Stunned => {
            mind.fly_to(home, REEL_SPEED);
            mind.rest(CURLED);
        }
        _ => {}
    }
}

pub(super) fn reel(mut hit: Hit<'_>) -> Option<Rebound> {
    (hit.enemy.mode != Mode::Stunned).then(|| {
        hit.stun(Happened::Feedback(&REEL));
        Rebound::High(hit.speed_to_rise(hit.centre.y + hit.from.y - hit.home.hitbox.top()))
    })
}
