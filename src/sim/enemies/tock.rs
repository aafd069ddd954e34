//! Tock hangs over the hero, slams down and springs open, sending sparks along the floor.
//! Angry, it shoots while it follows, and opens only on every second slam.

use std::ops::Range;

use super::super::components::{Enemy, Mode, ShotKind};
use super::super::happening::Happened;
use super::super::rules::Tuning;
use super::mind::Mind;
use super::tuning::Phase;
use crate::base::time::Ticks;
use crate::collision::{Units, Vector};

pub(super) fn think(mind: &mut Mind<'_>) {
    let phase = &mind.tuning.tock[usize::from(mind.angry)];
    match mind.enemy.mode {
        Mode::Idle if mind.has_lasted(phase.rest) => mind.warn(),
        Mode::Idle => {
            mind.face_hero();
            let rest = Vector::new(mind.hero.x, mind.home.centre().y) - mind.hitbox.centre();
            let speed = phase.travel_speed;
            // It rises before it follows, so that it does not sweep the floor.
            let across = if rest.y < Units::px(-24) { Units::ZERO } else { rest.x.clamp(-speed, speed) };
            mind.motion.velocity = Vector::new(across, rest.y.clamp(-speed * 2, speed * 2));
            if mind.angry && mind.enemy.age == aiming(phase).start {
                mind.tell(Happened::Warned);
            }
            if mind.angry && mind.enemy.age == aiming(phase).end {
                mind.fire(ShotKind::Spark, Vector::ZERO, mind.to_hero().with_length(phase.shot_speed));
                mind.tell(Happened::Fired);
            }
        }
        Mode::Warning if mind.has_lasted(phase.warning) => mind.attack(Vector::down(phase.attack_speed)),
        Mode::Attacking if mind.motion.grounded || mind.has_lasted(mind.tuning.boss_patience) => {
            for side in [-1, 1] {
                mind.fire(ShotKind::Spark, Vector::px(10 * side, 8), Vector::across(phase.shot_speed * side));
            }
            mind.tell(Happened::Thudded);
            if mind.angry && mind.enemy.attacks == 1 { mind.enemy.enter(Mode::Idle) } else { mind.stun() }
        }
        _ => mind.boss_pause(phase.open),
    }
}

/// The part of its following that ends in a shot.
fn aiming(phase: &Phase) -> Range<Ticks> {
    let shot = Ticks(phase.rest.0 * 2 / 3);
    shot - phase.warning..shot
}

pub(super) fn signals(tock: &Enemy, tuning: &Tuning) -> bool {
    let is_aiming = tock.is_angry() && aiming(&tuning.enemies.tock[1]).contains(&tock.age);
    tock.mode == Mode::Warning || (tock.mode == Mode::Idle && is_aiming)
}
