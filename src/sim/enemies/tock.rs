//! Tock hangs over the hero, slams down and springs open, sending sparks along the floor.
//! Angry, it shoots while it follows, and opens only on every second slam.

use super::super::components::{Mode, ShotKind};
use super::super::happening::What;
use super::mind::Mind;
use crate::collision::{Units, Vector};
use crate::time::Ticks;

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
            let shoots_at = Ticks(phase.rest.0 * 2 / 3);
            if mind.angry && mind.enemy.age == shoots_at - phase.warning {
                mind.tell(What::Warned);
            }
            if mind.angry && mind.enemy.age == shoots_at {
                mind.fire(ShotKind::Spark, Vector::ZERO, mind.to_hero().with_length(phase.shot_speed));
                mind.tell(What::Fired);
            }
        }
        Mode::Warning if mind.has_lasted(phase.warning) => mind.attack(Vector::down(phase.attack_speed)),
        Mode::Attacking if mind.motion.grounded || mind.has_lasted(mind.tuning.boss_patience) => {
            for side in [-1, 1] {
                mind.fire(ShotKind::Spark, Vector::px(10 * side, 8), Vector::across(phase.shot_speed * side));
            }
            mind.tell(What::Thudded);
            if mind.angry && mind.enemy.attacks == 1 { mind.enemy.enter(Mode::Idle) } else { mind.stun() }
        }
        _ => mind.boss_pause(phase.open),
    }
}
