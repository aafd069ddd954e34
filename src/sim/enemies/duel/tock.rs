//! Tock hangs on a chain behind a shield, and only a bomb's blast at his back hurts him.
//! Then he turns the shield that way, so the hero has to cross over for the next.
//!
//! He swings as a pendulum, and strikes sparks at each end. In even rounds he follows the hero and slams down instead.

use super::motion::wave;
use super::sketch::{Sketch, row};
use super::view::Scene;
use super::{Lead, PLAIN, Ploy, Stance, Tactics};
use crate::base::digest::stable_hash;
use crate::base::time::Ticks;
use crate::collision::{Units, Vector};
use crate::level::Kind;
use crate::sim::components::{Mode, ShotKind};
use crate::sim::enemies::mind::Mind;
use crate::sim::happening::{Feedback, Happened, Sparks};
use crate::sim::things::{Figure, Force, frame};

const CHIME: Feedback = Feedback { sound: "chime", sparks: Sparks::None };
const PERIOD: [u32; 3] = [280, 280, 240];
const WARNING: Ticks = Ticks(32);
const FOLLOWING: Ticks = Ticks(110);
const FOLLOWING_SPEED: Units = Units(220);
const SLAM_SPEED: Units = Units(1000);
/// How long he lies where he slammed.
const LYING: Ticks = Ticks(40);
const SPARK_SPEED: Units = Units(330);
/// A bomb that is further than this beyond his range belongs to another room.
const BOMBS_BEYOND: Units = Units::tiles(10);
const CHAIN: Vector = Vector::px(0, -176);

pub(super) const TACTICS: Tactics = Tactics {
    begin: |mind| {
        if mind.enemy.hits_taken() > 0 {
            mind.enemy.facing = mind.enemy.facing.opposite();
        }
    },
    think: |mind| if mind.enemy.duel.round.is_multiple_of(2) { stalk(mind) } else { swing(mind) },
    yields: |hit| hit.force == Force::Blast && hit.from.x * hit.enemy.facing.sign() < Units::ZERO,
    lead,
    draw,
    ..PLAIN
};

/// Unlike a warning, it leaves the shield where it is.
fn wind_up(mind: &mut Mind<'_>) {
    mind.enemy.enter(Mode::Warning);
    mind.tell(Happened::Warned);
}

fn swing(mind: &mut Mind<'_>) {
    let (duel, range) = (mind.enemy.duel, mind.traits.range);
    let period = duel.pick(PERIOD);
    let across = wave(duel.timer, period, range);
    let rise = Units((across.squared() / i64::from(range.0.max(1)) / 2) as i32);
    mind.fly_to(mind.home.centre() + Vector::new(across, -rise), Units::px(6));
    match mind.enemy.mode {
        Mode::Idle if (duel.timer + WARNING).0 % (period / 2) == period / 4 => wind_up(mind),
        Mode::Warning if mind.has_lasted(WARNING) => {
            let aim = mind.to_hero().with_length(SPARK_SPEED);
            for spread in duel.pick([&[0][..], &[0], &[0, -1]]) {
                mind.fire(ShotKind::Spark, Vector::ZERO, aim + Vector::down(SPARK_SPEED / 3) * *spread);
            }
            mind.tell(Happened::Feedback(&CHIME));
            mind.enemy.enter(Mode::Idle);
        }
        _ => {}
    }
}

fn stalk(mind: &mut Mind<'_>) {
    let (home, range) = (mind.home.centre(), mind.traits.range);
    match (mind.enemy.mode, mind.enemy.duel.ploy) {
        (Mode::Idle, _) if mind.has_lasted(FOLLOWING) => {
            mind.motion.velocity = Vector::ZERO;
            wind_up(mind);
        }
        (Mode::Idle, _) => {
            let rest = Vector::new(mind.hero.x.clamp(home.x - range, home.x + range), home.y) - mind.hitbox.centre();
            let speed = FOLLOWING_SPEED;
            mind.motion.velocity = Vector::new(rest.x.clamp(-speed, speed), rest.y.clamp(-speed * 2, speed * 2));
        }
        (Mode::Warning, _) if mind.has_lasted(WARNING) => {
            mind.enemy.duel.ploy = Ploy::Lunge;
            mind.attack(Vector::down(SLAM_SPEED));
        }
        (Mode::Attacking, Ploy::Lunge) if mind.motion.grounded || mind.has_lasted(Ticks::SECOND) => {
            for side in [-1, 1] {
                mind.fire(ShotKind::Spark, Vector::px(10 * side, 8), Vector::across(SPARK_SPEED * side));
            }
            mind.tell(Happened::Thudded);
            mind.enemy.duel.ploy = Ploy::Shoot;
            mind.attack(Vector::ZERO);
        }
        (Mode::Attacking, Ploy::Shoot) => mind.rest(LYING),
        _ => {}
    }
}

fn lead(Stance { boss, centre, home, range }: Stance<'_>, scene: &Scene<'_>) -> Lead {
    // He turns as he stops reeling.
    let back =
        if boss.mode == Mode::Reeling && !boss.is_entering() { boss.facing } else { boss.facing.opposite() }.sign();
    let bombs = || scene.all(Kind::Bomb).filter(|(_, at, _)| (at.x - home.x).abs() <= range + BOMBS_BEYOND);
    let moment = bombs().fold(0, |hash, (mode, at, _)| stable_hash((hash, mode, at.x.tile() / 2, at.y.tile() / 2)));
    let is_coming = |&(mode, at, velocity): &(Mode, Vector, Vector)| {
        mode == Mode::Attacking && (at.x - centre.x) * back > Units::ZERO && velocity.x * back < -Units::PIXEL
    };
    let waiting = bombs().filter(|&(mode, at, _)| mode == Mode::Idle && (at.x - home.x) * back > Units::ZERO);
    let lead = match (bombs().find(is_coming), scene.nearest(waiting.map(|(_, at, _)| at))) {
        (Some((_, bomb, _)), _) => Lead { gap: (centre - bomb) / 2, steps: 0, moment },
        (None, Some(bomb)) => scene.lead_to(bomb + Vector::px(12 * back, 0), 1),
        (None, None) => scene.lead_to(home + Vector::px(96 * back, 0), 2),
    };
    Lead { moment, ..lead }
}

fn draw(stance: Stance<'_>, sketch: &mut Sketch<'_>) {
    let Stance { boss, centre, home, .. } = stance;
    let hook = if boss.duel.round.is_multiple_of(2) { Vector::new(centre.x, home.y) } else { home } + CHAIN;
    sketch.string(Figure::centred("limbs", row::BITS, 2), [centre, (centre + hook) / 2, hook], Units::px(5));
    sketch.boss(stance, stance.usual_row(), boss.facing);
    if boss.hp > 0 {
        let figure = Figure::centred("shield", 0, frame(sketch.time, 8, 4));
        sketch.add(Figure { size: (48, 32), facing: boss.facing, ..figure }, centre);
    }
}
