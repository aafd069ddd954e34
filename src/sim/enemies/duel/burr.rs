//! Burr rolls from end to end of a bowl, and each thud shakes seeds into the air.
//! Only a spin from above cracks the husk, at the end of a chain of one seed for each round.
//!
//! In the first round such a chain stops it in fright. In the second it sheds thorns too, and in the third it bounds.

use super::motion::ease;
use super::sketch::{Sketch, row};
use super::view::Scene;
use super::{Lead, Limb, PLAIN, Stance, Tactics};
use crate::base::time::Ticks;
use crate::collision::{Units, Vector};
use crate::sim::components::{Enemy, Mode, ShotKind};
use crate::sim::enemies::is_from_above;
use crate::sim::enemies::mind::Mind;
use crate::sim::happening::{Feedback, Happened, Sparks};
use crate::sim::hero::Rebound;
use crate::sim::things::Force;

const SOW: Feedback = Feedback { sound: "sow", sparks: Sparks::None };
const REST: [Ticks; 3] = [Ticks(30), Ticks(24), Ticks(20)];
const WARNING: Ticks = Ticks(36);
const SPEED: [Units; 3] = [Units(400), Units(440), Units(400)];
const BOUND: Units = Units(640);
const SOWING: Ticks = Ticks(30);
const SEEDS_APART: i32 = 40;

pub(super) const TACTICS: Tactics = Tactics {
    begin: sow,
    think,
    yields: |hit| is_open(hit.enemy) && hit.force == Force::BouncingSpin && is_from_above(hit.from),
    limb: seed,
    stepped_on: |burr, seed| {
        (burr.duel.spent, burr.duel.steps) = (burr.duel.spent | 1 << seed, burr.duel.steps.saturating_add(1));
        Rebound::Plain
    },
    hero_is_down: |duel| duel.steps = 0,
    lead,
    draw,
    flies: false,
    ..PLAIN
};

fn needed(burr: &Enemy) -> u8 {
    burr.duel.pick([1, 2, 3])
}

fn is_open(burr: &Enemy) -> bool {
    burr.duel.steps >= needed(burr)
}

/// Puts back the seeds that were used.
fn sow(mind: &mut Mind<'_>) {
    let duel = &mut mind.enemy.duel;
    // The timer has not run before the first sowing.
    duel.fresh = if duel.timer.is_running() { duel.spent } else { u8::MAX };
    (duel.spent, duel.timer, duel.from) = (0, Ticks(1), mind.hitbox.centre());
    if duel.fresh != 0 {
        mind.tell(Happened::Feedback(&SOW));
    }
}

fn think(mind: &mut Mind<'_>) {
    let (duel, along) = (mind.enemy.duel, mind.hitbox.centre().x - mind.home.centre().x);
    if duel.round == 1 && is_open(mind.enemy) {
        (mind.motion.velocity.x, mind.enemy.age) = (Units::ZERO, mind.enemy.age - Ticks(1));
        return;
    }
    let is_at_end = along * mind.enemy.facing.sign() >= mind.traits.range;
    match mind.enemy.mode {
        Mode::Idle if mind.has_lasted(duel.pick(REST)) => {
            let facing = mind.enemy.facing;
            mind.warn();
            if along.abs() >= mind.traits.range {
                mind.enemy.facing = facing;
            }
        }
        Mode::Warning if mind.has_lasted(WARNING) => mind.attack(Vector::across(mind.forward(duel.pick(SPEED)))),
        Mode::Attacking if is_at_end || mind.motion.blocked_x || mind.has_lasted(mind.tuning.boss_patience) => {
            mind.tell(Happened::Thudded);
            (mind.motion.velocity.x, mind.enemy.facing) = (Units::ZERO, mind.enemy.facing.opposite());
            for reach in [200, 380].into_iter().take(usize::from(duel.round) - 1) {
                mind.fire(ShotKind::Seed, Vector::px(0, -8), Vector::new(mind.forward(Units(reach)), Units(-560)));
            }
            sow(mind);
            mind.enemy.enter(Mode::Idle);
        }
        Mode::Attacking => {
            mind.motion.velocity.x = mind.forward(duel.pick(SPEED));
            if duel.round >= 3 && mind.motion.grounded {
                mind.motion.velocity.y = -BOUND;
            }
        }
        _ => {}
    }
}

/// They hang in an arch over its home.
fn seed(Stance { boss, home, .. }: Stance<'_>, number: u8) -> Option<Limb> {
    let (duel, count) = (&boss.duel, needed(boss) + 2);
    let halves = 2 * i32::from(number) + 1 - i32::from(count);
    let place = home + Vector::px(halves * SEEDS_APART / 2, halves * halves - duel.pick([36, 42, 52]));
    let at = if duel.fresh >> number & 1 == 1 { ease(duel.from, place, duel.timer, SOWING) } else { place };
    (number < count && !duel.has_spent(number)).then(|| Limb::step(at))
}

fn lead(stance: Stance<'_>, scene: &Scene<'_>) -> Lead {
    let lacking = needed(stance.boss).saturating_sub(stance.boss.duel.steps);
    match scene.nearest(stance.limbs().map(|(_, seed)| seed.circle.centre)).filter(|_| lacking > 0) {
        Some(seed) => scene.lead_to(seed, lacking.into()),
        None => scene.lead_to(stance.centre - Vector::px(0, 20), u32::from(lacking) * 2),
    }
}

fn draw(stance: Stance<'_>, sketch: &mut Sketch<'_>) {
    let burr = stance.boss;
    sketch.boss(stance, if is_open(burr) { 3 } else { stance.usual_row() }, burr.facing);
    if matches!(burr.mode, Mode::Idle | Mode::Attacking) {
        sketch.pips(stance.centre - Vector::px(0, 22), burr.duel.steps, needed(burr));
    }
    stance.limbs().for_each(|(_, seed)| sketch.limb(row::SEED, seed.circle.centre));
}
