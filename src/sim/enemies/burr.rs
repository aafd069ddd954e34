//! Burr rolls at the hero and splits open on the rebound from the wall. Angry, it first leaps and scatters seeds.

use super::super::components::{Mode, ShotKind};
use super::super::happening::Happened;
use super::mind::Mind;
use crate::collision::{Units, Vector};

pub(super) fn think(mind: &mut Mind<'_>) {
    let (tuning, phase) = (mind.tuning, &mind.tuning.burr[usize::from(mind.angry)]);
    let is_leap = |attacks: u8| mind.angry && attacks == 1;
    let (starts_leap, is_leaping) = (is_leap(mind.enemy.attacks + 1), is_leap(mind.enemy.attacks));
    match mind.enemy.mode {
        Mode::Idle if mind.has_lasted(phase.rest) => mind.warn(),
        Mode::Warning if mind.has_lasted(phase.warning) && starts_leap => {
            mind.face_hero();
            let speed =
                (mind.to_hero().x / tuning.burr_leap_time.0 as i32).clamp(-phase.attack_speed, phase.attack_speed);
            mind.attack(Vector::new(speed, -tuning.burr_leap));
        }
        Mode::Warning if mind.has_lasted(phase.warning) => {
            mind.attack(Vector::across(mind.forward(phase.attack_speed)))
        }
        Mode::Attacking if is_leaping && mind.motion.grounded => {
            for spread in [-2, -1, 1, 2] {
                mind.fire(
                    ShotKind::Seed,
                    Vector::px(0, -8),
                    Vector::new(phase.shot_speed * spread / 6, -phase.shot_speed),
                );
            }
            mind.tell(Happened::Thudded);
            mind.motion.velocity.x = Units::ZERO;
            mind.enemy.enter(Mode::Idle);
        }
        Mode::Attacking if !is_leaping && (mind.motion.blocked_x || mind.has_lasted(tuning.boss_patience)) => {
            mind.tell(Happened::Thudded);
            mind.stun();
            // Away from the wall, so that waiting there is not enough.
            mind.motion.velocity = Vector::new(mind.forward(-tuning.burr_rebound.x), -tuning.burr_rebound.y);
        }
        Mode::Stunned if !mind.motion.grounded && !mind.has_lasted(phase.open) => {}
        _ => mind.boss_pause(phase.open),
    }
}
