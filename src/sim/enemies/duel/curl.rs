//! The Curl is all night, and only its nose can be touched. It lowers its guard for a hero who has
//! bounced off both paws and the tail without landing. It swipes at the hero and throws things, by turns.
//!
//! In each round the limbs move like the things of one world, in the order of the worlds.

use super::motion::{ease, orbit, wave};
use super::sketch::{Plane, Sketch, row};
use super::view::Scene;
use super::{Lead, Limb, PLAIN, Ploy, Stance, Tactics};
use crate::base::time::Ticks;
use crate::collision::{Circle, Side, Units, Vector};
use crate::sim::components::{Enemy, Mode, ShotKind};
use crate::sim::enemies::mind::Mind;
use crate::sim::happening::{Feedback, Happened, Sparks};
use crate::sim::hero::Rebound;
use crate::sim::things::{Figure, Force, frame};

const SWIPE: Feedback = Feedback { sound: "swipe", sparks: Sparks::None };
/// The left paw is 0 and the right paw 1.
const TAIL: u8 = 2;
const LIMBS: u8 = 3;
const LIMB_RADIUS: Units = Units::px(9);
const REST: [Ticks; 5] = [Ticks(120), Ticks(110), Ticks(110), Ticks(100), Ticks(80)];
const WARNING: Ticks = Ticks(42);
/// A paw takes this long to get there, and as long to come back.
const REACHING: Ticks = Ticks(22);
const SHOT_SPEED: Units = Units(320);

pub(super) const TACTICS: Tactics = Tactics {
    begin: |mind| mind.enemy.duel.spent = 0,
    think,
    yields: |hit| lacking(hit.enemy) == 0 && hit.force == Force::BouncingSpin,
    limb: |stance, number| {
        let harms =
            stance.boss.mode == Mode::Attacking && stance.boss.age <= REACHING && has_claws(stance.boss, number);
        (number < LIMBS).then(|| Limb { circle: Circle::new(place(stance, number), LIMB_RADIUS), harms })
    },
    stepped_on: |curl, limb| {
        curl.duel.spent |= 1 << limb;
        Rebound::Plain
    },
    hero_is_down: |duel| duel.spent = 0,
    lead,
    draw,
    wings: Vector::px(0, 90),
    harms: false,
    stays: true,
    reeling: Ticks(24),
    ..PLAIN
};

fn lacking(curl: &Enemy) -> u8 {
    LIMBS - curl.duel.spent.count_ones() as u8
}

const fn side_of(paw: u8) -> Side {
    if paw == 0 { Side::Left } else { Side::Right }
}

fn has_claws(curl: &Enemy, limb: u8) -> bool {
    let is_swiping = matches!(curl.mode, Mode::Warning | Mode::Attacking) && curl.duel.ploy == Ploy::Lunge;
    is_swiping && limb != TAIL && side_of(limb) == curl.duel.side
}

fn think(mind: &mut Mind<'_>) {
    let duel = mind.enemy.duel;
    match mind.enemy.mode {
        Mode::Idle if mind.has_lasted(duel.pick(REST)) => {
            mind.warn();
            let (home, facing, reach) = (mind.home.centre(), mind.enemy.facing, mind.traits.range + Units::tiles(4));
            let to = Vector::new(mind.hero.x.clamp(home.x - reach, home.x + reach), mind.hero.y);
            let ploy = if mind.enemy.attacks.is_multiple_of(2) { Ploy::Lunge } else { Ploy::Shoot };
            (mind.enemy.duel.ploy, mind.enemy.duel.side, mind.enemy.duel.to) = (ploy, facing, to);
        }
        Mode::Warning if mind.has_lasted(WARNING) => {
            mind.attack(Vector::ZERO);
            if duel.ploy == Ploy::Shoot { throw(mind) } else { mind.tell(Happened::Feedback(&SWIPE)) }
        }
        Mode::Attacking => mind.rest(REACHING + REACHING),
        _ => {}
    }
}

fn throw(mind: &mut Mind<'_>) {
    let (aim, mouth) = (mind.to_hero().with_length(SHOT_SPEED), Vector::px(0, 10));
    match mind.enemy.duel.round {
        1 => [-3, -1, 1, 3].map(|far| Vector::new(Units(110 * far), Units(-300))).into_iter().for_each(|velocity| {
            mind.fire(ShotKind::Seed, mouth, velocity);
        }),
        round @ 2..=4 => {
            let kind = if round == 2 { ShotKind::Spark } else { ShotKind::Spit };
            (-1..=1).for_each(|turn| mind.fire(kind, mouth, aim + Vector::new(-aim.y, aim.x) * turn / 2));
        }
        _ => (0..8).for_each(|spoke| {
            mind.fire(ShotKind::Star, mouth, orbit(Ticks(2 * spoke + 1), 16, Vector::new(SHOT_SPEED, SHOT_SPEED)));
        }),
    }
    mind.tell(Happened::Fired);
}

/// Where a limb is from the head, when it is not swiping.
fn gait(curl: &Enemy, limb: u8, range: Units) -> Vector {
    let (time, is_tail, side) = (curl.duel.timer, limb == TAIL, side_of(limb).sign());
    let rock = |period: u32, pixels: i32| wave(time, period, Units::px(pixels));
    let at = |across: Units, down: i32, sway: Units| Vector::new(across, Units::px(down) + sway);
    match curl.duel.round {
        // Seeds, which hang in the air.
        1 if is_tail => at(wave(time, 300, range / 6), 66, Units::ZERO),
        1 => at(range * side / 2, 56, rock(160, 8 * side)),
        // A pendulum between two pistons.
        2 if is_tail => at(wave(time, 240, range / 3), 72, -rock(240, 12).abs()),
        2 => at(range * side * 7 / 12, 54, rock(200, 24 * side)),
        // A lure between two leapers.
        3 if is_tail => at(wave(time, 400, range / 4), 58, rock(90, 3)),
        3 => at(range * side * 7 / 12, 96, -wave(time + Ticks(50 * u32::from(limb)), 320, Units::px(64)).abs()),
        // Swifts, on rows of their own.
        4 if is_tail => at(wave(time, 200, range / 8), 70, Units::ZERO),
        4 => at((range / 2 + wave(time, 180, range / 4)) * side, 52 + 8 * side, Units::ZERO),
        // Stars, which wheel.
        _ if is_tail => at(Units::ZERO, 70, Units::ZERO) + orbit(time, 260, Vector::new(range / 5, Units::px(10))),
        _ => {
            let wheel = orbit(time + Ticks(100 * u32::from(limb)), 200, Vector::px(22 * side, 22));
            at(range * side * 2 / 3, 54, Units::ZERO) + wheel
        }
    }
}

fn place(Stance { boss, centre, range, .. }: Stance<'_>, limb: u8) -> Vector {
    let usual = centre + gait(boss, limb, range);
    if boss.mode == Mode::Attacking && has_claws(boss, limb) {
        ease(boss.duel.to, usual, Ticks(boss.age.0.abs_diff(REACHING.0)), REACHING)
    } else if boss.mode == Mode::Defeated {
        let tucked = if limb == TAIL { Vector::px(-58, 34) } else { Vector::px(18 * side_of(limb).sign(), 26) };
        ease(usual, centre + tucked, boss.age, Ticks(80))
    } else {
        usual
    }
}

fn lead(stance: Stance<'_>, scene: &Scene<'_>) -> Lead {
    let curl = stance.boss;
    let unlit = (0..LIMBS).filter(|&limb| curl.mode == Mode::Reeling || !curl.duel.has_spent(limb));
    let steps = unlit.clone().count() as u32;
    scene.lead_to(scene.nearest(unlit.map(|limb| place(stance, limb))).unwrap_or(stance.centre), steps)
}

fn draw(stance: Stance<'_>, sketch: &mut Sketch<'_>) {
    let Stance { boss, centre, .. } = stance;
    let piece = |row: i32, column: i32| Figure { size: (32, 32), ..Figure::centred("curl-limbs", row, column) };
    let body = Figure { size: (208, 144), ..Figure::centred("curl-body", 0, frame(sketch.time, 24, 2)) };
    sketch.add_in(Plane::Sky, body, centre + Vector::px(0, 62));
    for limb in [TAIL, 0, 1] {
        let (tip, side, is_tail) = (place(stance, limb), side_of(limb).sign(), limb == TAIL);
        let root = centre + if is_tail { Vector::px(-20, 118) } else { Vector::px(34 * side, 30) };
        let bend = if is_tail { tip + Vector::px(-36, 40) } else { (root + tip) / 2 + Vector::px(20 * side, -10) };
        // Every rim first, so that the discs join into one shape.
        for column in [0, 1] {
            sketch.string(piece(2, 2 * i32::from(is_tail) + column), [root, bend, tip], Units::px(4));
        }
    }
    let is_open = lacking(boss) == 0;
    let row = match boss.mode {
        Mode::Defeated if boss.age > Ticks(40) => 5,
        Mode::Idle | Mode::Warning | Mode::Attacking if is_open => 4,
        _ => stance.usual_row(),
    };
    // The last frame of its first row is a blink.
    let column = if row == 0 { (frame(sketch.time, 10, 20) - 16).max(0) } else { frame(sketch.time, 10, 4) };
    sketch.add_body(Figure { size: (80, 64), ..Figure::centred("curl-head", row, column) }, stance);
    for limb in [TAIL, 0, 1] {
        let is_lit = boss.duel.has_spent(limb) && boss.hp > 0;
        let column = i32::from(is_lit) + 2 * i32::from(has_claws(boss, limb));
        sketch.add(Figure { facing: side_of(limb), ..piece((limb == TAIL).into(), column) }, place(stance, limb));
    }
    if boss.hp > 0 {
        sketch.pips(centre + Vector::px(0, 29), LIMBS - lacking(boss), LIMBS);
    }
    if (boss.mode, boss.duel.ploy) == (Mode::Warning, Ploy::Lunge) {
        sketch.limb(row::CROSSHAIR, boss.duel.to);
    }
}
