//! Murk cruises under the surface, spits, and bites a swimmer. A bounce on his lure makes him leap at it,
//! and his belly is soft while he is in the air. A hero who is flung into him, as by a puffer, hurts him anywhere.
//!
//! In the second round he leaps away from the hero. The third is all under water, where he hunts.

use super::motion::wave;
use super::sketch::{Sketch, row};
use super::view::Scene;
use super::{Lead, Limb, PLAIN, Ploy, Stance, Tactics};
use crate::base::time::Ticks;
use crate::collision::{Side, Units, Vector};
use crate::level::Kind;
use crate::sim::components::{Enemy, Mode, ShotKind};
use crate::sim::enemies::Hit;
use crate::sim::enemies::mind::Mind;
use crate::sim::happening::{Feedback, Happened, Sparks};
use crate::sim::hero::Rebound;
use crate::sim::things::{Figure, Force};

const BREACH: Feedback = Feedback { sound: "breach", sparks: Sparks::Splash };
const SNAP: Feedback = Feedback { sound: "snap", sparks: Sparks::Bubbles };
const CRUISE: [u32; 2] = [640, 440];
const SWIMMING_SPEED: Units = Units(420);
const HUNTING_SPEED: Units = Units(150);
const REST: Ticks = Ticks(110);
const WARNING: Ticks = Ticks(36);
/// From the bounce on his lure to his leap.
const BITING: Ticks = Ticks(16);
const LUNGE: Ticks = Ticks(32);
const LUNGE_SPEED: Units = Units(680);
const LEAP: [Vector; 2] = [Vector::new(Units::ZERO, Units(-900)), Vector::new(Units(330), Units(-900))];
const GRAVITY: Units = Units(20);
/// Above this he is out of the water.
const CLEAR: Units = Units::px(20);
const LURE_HEIGHT: Units = Units::px(44);
const SPIT_SPEED: Units = Units(340);

pub(super) const TACTICS: Tactics = Tactics {
    begin: bolt,
    think,
    yields,
    limb: |stance, number| (number == 0 && is_fishing(stance)).then(|| Limb::step(lure(stance))),
    stepped_on: |murk, _| {
        murk.duel.ploy = Ploy::Leap;
        murk.enter(Mode::Warning);
        Rebound::Plain
    },
    lead,
    draw,
    wings: Vector::px(0, 70),
    fears_flings: true,
    ..PLAIN
};

const fn is_hunting(murk: &Enemy) -> bool {
    murk.duel.round >= 3
}

/// Only from under water, so each hit takes a leap of its own.
fn is_fishing(Stance { boss: murk, centre, home, .. }: Stance<'_>) -> bool {
    centre.y >= home.y - Units::TILE
        && !is_hunting(murk)
        && murk.duel.ploy == Ploy::Shoot
        && matches!(murk.mode, Mode::Idle | Mode::Warning)
}

fn is_leaping(murk: &Enemy) -> bool {
    (murk.mode, murk.duel.ploy) == (Mode::Attacking, Ploy::Leap)
}

fn lure(stance: Stance<'_>) -> Vector {
    let Stance { boss, centre, .. } = stance;
    let rise = if is_fishing(stance) { LURE_HEIGHT } else { Units::px(19) };
    centre + Vector::new(Units::px(14 * boss.facing.sign()), wave(boss.duel.timer, 90, Units::px(3)) - rise)
}

fn yields(hit: &Hit<'_>) -> bool {
    let is_clear = hit.centre.y < hit.home.hitbox.centre().y - CLEAR;
    is_leaping(hit.enemy) && is_clear && hit.from.y > Units::px(-8) && hit.force == Force::BouncingSpin
}

fn think(mind: &mut Mind<'_>) {
    let (duel, home, centre) = (mind.enemy.duel, mind.home.centre(), mind.hitbox.centre());
    match (mind.enemy.mode, duel.ploy) {
        (Mode::Idle, _) => swim(mind),
        (Mode::Warning, Ploy::Leap) if mind.has_lasted(BITING) => {
            // Away from the hero, unless that is out of his range.
            let away = Side::of(centre.x - mind.hero.x).unwrap_or_default();
            let has_room = (centre.x - home.x) * away.sign() < mind.traits.range / 3;
            if duel.round > 1 {
                mind.enemy.facing = if has_room { away } else { away.opposite() };
            }
            let leap = duel.pick(LEAP);
            mind.attack(Vector::new(mind.forward(leap.x), leap.y));
            mind.happenings.tell(Happened::Feedback(&BREACH), centre - Vector::down(CLEAR));
        }
        (Mode::Warning, Ploy::Lunge) if mind.has_lasted(WARNING) => {
            mind.attack((duel.to - centre).with_length(LUNGE_SPEED));
            mind.tell(Happened::Feedback(&SNAP));
        }
        (Mode::Warning, Ploy::Shoot) if mind.has_lasted(WARNING) => {
            mind.fire(ShotKind::Spit, Vector::ZERO, mind.to_hero().with_length(SPIT_SPEED));
            mind.tell(Happened::Fired);
            mind.enemy.enter(Mode::Idle);
        }
        (Mode::Warning, _) => mind.motion.velocity = Vector::ZERO,
        (Mode::Attacking, Ploy::Leap) => {
            mind.motion.velocity.y += GRAVITY;
            if mind.motion.velocity.y > Units::ZERO && (centre.y >= home.y - CLEAR || mind.motion.grounded) {
                mind.tell(Happened::Feedback(&BREACH));
                calm_down(mind);
            }
        }
        (Mode::Attacking, _) if mind.has_lasted(LUNGE) => calm_down(mind),
        _ => {}
    }
}

/// A hit under water sends him off towards the far side, so one puffer does not serve for all.
fn bolt(mind: &mut Mind<'_>) {
    if is_hunting(mind.enemy) && mind.enemy.hits_taken() > 0 {
        let (home, centre) = (mind.home.centre(), mind.hitbox.centre());
        mind.enemy.facing = Side::of(home.x - centre.x).unwrap_or(mind.enemy.facing);
        mind.enemy.duel.ploy = Ploy::Lunge;
        mind.attack((home + Vector::across(mind.forward(mind.traits.range)) - centre).with_length(LUNGE_SPEED));
        mind.tell(Happened::Feedback(&SNAP));
    }
}

fn calm_down(mind: &mut Mind<'_>) {
    mind.enemy.duel.ploy = Ploy::Shoot;
    mind.enemy.enter(Mode::Idle);
}

fn swim(mind: &mut Mind<'_>) {
    let (duel, home, range) = (mind.enemy.duel, mind.home.centre(), mind.traits.range);
    if is_hunting(mind.enemy) {
        mind.fly_to(Vector::new(mind.hero.x.clamp(home.x - range, home.x + range), mind.hero.y), HUNTING_SPEED);
        mind.face_hero();
    } else {
        let target = home + Vector::across(wave(duel.timer, duel.pick(CRUISE), range * 2 / 3));
        // He dives before he swims on, so that no rock can keep him in the air.
        let is_high = mind.hitbox.centre().y < home.y - Units::TILE && !mind.motion.grounded;
        let below = Vector::new(mind.hitbox.centre().x, home.y);
        mind.fly_to(if is_high { below } else { target }, if is_high { LUNGE_SPEED } else { SWIMMING_SPEED });
        mind.enemy.facing = Side::of(mind.motion.velocity.x).unwrap_or(mind.enemy.facing);
    }
    let is_prey = duel.is_hero_swimming && mind.sees(Vector::px(88, 88));
    if mind.has_lasted(if is_prey && !is_hunting(mind.enemy) { REST - WARNING } else { REST }) {
        (mind.enemy.duel.ploy, mind.enemy.duel.to) = (if is_prey { Ploy::Lunge } else { Ploy::Shoot }, mind.hero);
        mind.warn();
    }
}

fn lead(stance: Stance<'_>, scene: &Scene<'_>) -> Lead {
    let Stance { boss, centre, home, .. } = stance;
    let puffers = scene.all(Kind::Puffer).filter(|&(mode, ..)| mode != Mode::Stunned).map(|(_, at, _)| at);
    if scene.is_hero_flung {
        Lead { gap: (centre - scene.hero) * 2, steps: 0, moment: 0 }
    } else if is_hunting(boss) {
        let puffer = puffers.min_by_key(|&at| (at - centre).length_squared()).unwrap_or(home);
        scene.lead_to(puffer + (centre - puffer).with_length(Units::px(18)), 1)
    } else if boss.duel.ploy == Ploy::Leap {
        let side = Side::of(scene.hero.x - centre.x).unwrap_or_default().sign();
        scene.lead_to(Vector::new(centre.x, centre.y.min(home.y - CLEAR * 2)) + Vector::px(22 * side, 0), 0)
    } else {
        scene.lead_to(Vector::new(lure(stance).x, home.y - LURE_HEIGHT), 1)
    }
}

fn draw(stance: Stance<'_>, sketch: &mut Sketch<'_>) {
    let Stance { boss, centre, .. } = stance;
    let (tip, ahead) = (lure(stance), boss.facing.sign());
    let stalk =
        [centre + Vector::px(2 * ahead, -10), Vector::new(centre.x - Units::px(4 * ahead), tip.y - Units::TILE), tip];
    sketch.string(Figure::centred("limbs", row::BITS, 3), stalk, Units::px(2));
    sketch.boss(stance, if is_leaping(boss) { 2 } else { stance.usual_row() }, boss.facing);
    sketch.limb(if is_fishing(stance) { row::LURE } else { row::DIM_LURE }, tip);
    if (boss.mode, boss.duel.ploy) == (Mode::Warning, Ploy::Lunge) {
        sketch.limb(row::CROSSHAIR, boss.duel.to);
    }
}
