//! Luna throws a ring of stars from a perch, swoops, and dozes on the next perch, out of a jump's
//! reach. Angry, she throws a second ring between the spokes of the first, and swoops twice.

use super::super::components::{Mode, ShotKind};
use super::super::happening::Happened;
use super::mind::Mind;
use crate::collision::Vector;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Ring,
    TurnedRing,
    Swoop,
}

const PATTERNS: [&[Step]; 2] = [&[Step::Ring, Step::Swoop], &[Step::Ring, Step::Swoop, Step::TurnedRing, Step::Swoop]];
/// Left, right, home: in multiples of the distance between perches.
const PERCHES: [i32; 3] = [-1, 1, 0];

pub(super) fn think(mind: &mut Mind<'_>) {
    let (tuning, phase) = (mind.tuning, &mind.tuning.luna[usize::from(mind.angry)]);
    let (pattern, done) = (PATTERNS[usize::from(mind.angry)], usize::from(mind.enemy.attacks));
    match mind.enemy.mode {
        Mode::Idle => {
            let perch = PERCHES[(usize::from(mind.enemy.rounds) + usize::from(done >= pattern.len())) % PERCHES.len()];
            let arrived =
                mind.fly_to(mind.home.centre() + Vector::across(tuning.luna_perch * perch), phase.travel_speed);
            if (arrived && mind.has_lasted(phase.rest)) || mind.has_lasted(tuning.boss_patience) {
                if done < pattern.len() { mind.warn() } else { mind.stun() }
            }
        }
        Mode::Warning if mind.has_lasted(phase.warning) => match pattern[done] {
            Step::Swoop => {
                mind.face_hero();
                mind.attack(mind.to_hero().with_length(phase.attack_speed));
            }
            ring => {
                let spokes = if ring == Step::Ring { [(1, 0), (1, 1)] } else { [(12, 5), (5, 12)] };
                for (x, y) in spokes.into_iter().flat_map(|(x, y)| [(x, y), (-y, x), (-x, -y), (y, -x)]) {
                    mind.fire(ShotKind::Star, Vector::ZERO, Vector::px(x, y).with_length(phase.shot_speed));
                }
                mind.tell(Happened::Fired);
                mind.attack(Vector::ZERO);
            }
        },
        Mode::Attacking => {
            let time = if pattern[done - 1] == Step::Swoop { tuning.luna_swoop_time } else { phase.rest };
            if mind.has_lasted(time) {
                mind.enemy.enter(Mode::Idle);
            }
        }
        _ => mind.boss_pause(phase.open),
    }
}
