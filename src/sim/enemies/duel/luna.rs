//! Luna serves a gold star to where the hero is not, and throws sharp ones to where the hero is.
//! A spin sends the gold star back, and only that hurts her. Left alone, it bursts.
//!
//! In each round she returns it once more before she misses.

use super::motion::{ease, orbit};
use super::sketch::{Sketch, row};
use super::view::Scene;
use super::{Lead, Limb, PLAIN, Ploy, Stance, Tactics};
use crate::base::time::Ticks;
use crate::collision::{Units, Vector};
use crate::sim::components::{Enemy, Mode, ShotKind};
use crate::sim::enemies::mind::Mind;
use crate::sim::happening::{Feedback, Happened, Sparks};
use crate::sim::hero::Rebound;
use crate::sim::things::frame;

const SERVE: Feedback = Feedback { sound: "serve", sparks: Sparks::Glitter };
const BURST: Feedback = Feedback { sound: "shatter", sparks: Sparks::Glitter };
const REST: Ticks = Ticks(14);
const WARNING: Ticks = Ticks(30);
const FLIGHT: Ticks = Ticks(36);
const RETURN: Ticks = Ticks(18);
const STAR_LIFE: [Ticks; 3] = [Ticks(220), Ticks(200), Ticks(190)];
/// It flickers for this long before it bursts.
const WANING: Ticks = Ticks(50);
const SHOT_SPEED: Units = Units(280);
/// How far below her the star stops, in each of five columns across her range.
const DEPTHS: [i32; 5] = [48, 60, 52, 60, 48];

pub(super) const TACTICS: Tactics = Tactics {
    think,
    limb: |stance, number| (number == 0 && is_served(stance.boss)).then(|| Limb::step(star(stance))),
    stepped_on: |luna, _| {
        let duel = &mut luna.duel;
        (duel.to, duel.ploy, duel.steps) = (ease(duel.from, duel.to, luna.age, FLIGHT), Ploy::Leap, duel.steps + 1);
        luna.enter(Mode::Attacking);
        Rebound::Plain
    },
    lead,
    draw,
    ..PLAIN
};

fn needed(luna: &Enemy) -> u8 {
    luna.duel.pick([1, 2, 3])
}

/// She is attacking while the star is out, and leaping while it comes back.
fn is_served(luna: &Enemy) -> bool {
    // Not so near her that bouncing on her head would return it.
    (luna.mode, luna.duel.ploy) == (Mode::Attacking, Ploy::Shoot) && luna.age.0 >= FLIGHT.0 / 3
}

fn star(Stance { boss, centre, .. }: Stance<'_>) -> Vector {
    match boss.duel.ploy {
        Ploy::Leap => ease(centre, boss.duel.to, RETURN - boss.age, RETURN),
        _ => ease(boss.duel.from, boss.duel.to, boss.age, FLIGHT),
    }
}

fn think(mind: &mut Mind<'_>) {
    let duel = mind.enemy.duel;
    mind.face_hero();
    let drift = orbit(duel.timer, 480, Vector::new(mind.traits.range / 3, Units::px(4)));
    let has_come_back = duel.ploy == Ploy::Leap && mind.has_lasted(RETURN);
    match mind.enemy.mode {
        Mode::Idle if mind.has_lasted(REST) => mind.warn(),
        Mode::Warning if mind.has_lasted(WARNING) => {
            let aim = mind.to_hero().with_length(SHOT_SPEED);
            for &turn in duel.pick([&[0][..], &[-1, 1], &[-2, 0, 2]]) {
                mind.fire(ShotKind::Star, Vector::ZERO, aim + Vector::new(-aim.y, aim.x) * turn / 5);
            }
            serve(mind);
        }
        Mode::Attacking if has_come_back && duel.steps >= needed(mind.enemy) => mind.is_wounded = true,
        Mode::Attacking if has_come_back => serve(mind),
        Mode::Attacking if mind.has_lasted(duel.pick(STAR_LIFE)) => {
            for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                mind.fire(ShotKind::Star, duel.to - mind.hitbox.centre(), Vector::px(x, y).with_length(SHOT_SPEED));
            }
            mind.happenings.tell(Happened::Feedback(&BURST), duel.to);
            mind.enemy.duel.steps = 0;
            mind.enemy.enter(Mode::Idle);
        }
        _ => {}
    }
    mind.fly_to(mind.home.centre() + drift, Units::px(2));
}

/// Two columns from the hero's, and every other time three if there is room.
fn serve(mind: &mut Mind<'_>) {
    let (home, width) = (mind.home.centre(), (mind.traits.range / 2).max(Units::ONE));
    let hers = (mind.hero.x - home.x + width / 2).0.div_euclid(width.0).clamp(-2, 2);
    let is_odd = mind.enemy.attacks % 2 == 1;
    let column = match hers {
        0 if is_odd => -2,
        0 => 2,
        _ => hers - hers.signum() * (2 + i32::from(is_odd)),
    };
    let duel = &mut mind.enemy.duel;
    let place = home + Vector::new(width * column, Units::px(DEPTHS[(column + 2) as usize]));
    (duel.from, duel.to, duel.ploy) = (mind.hitbox.centre(), place, Ploy::Shoot);
    mind.attack(Vector::ZERO);
    mind.tell(Happened::Feedback(&SERVE));
}

fn lead(Stance { boss, home, range, .. }: Stance<'_>, scene: &Scene<'_>) -> Lead {
    // The next serve may be most of the way across.
    let (lacking, stride) = (u32::from(needed(boss).saturating_sub(boss.duel.steps)), range.tile() as u32 / 4 + 1);
    match (boss.mode, boss.duel.ploy) {
        (Mode::Attacking, Ploy::Shoot) => {
            Lead { moment: boss.duel.to.x.0 as u64, ..scene.lead_to(boss.duel.to, lacking.saturating_sub(1) * stride) }
        }
        _ => {
            Lead { gap: Vector::down(home.y + Units::px(DEPTHS[2]) - scene.hero.y), steps: lacking * stride, moment: 0 }
        }
    }
}

fn draw(stance: Stance<'_>, sketch: &mut Sketch<'_>) {
    let luna = stance.boss;
    let is_waiting = luna.mode == Mode::Attacking && luna.age > FLIGHT;
    sketch.boss(stance, if is_waiting { 0 } else { stance.usual_row() }, luna.facing);
    if luna.mode == Mode::Attacking {
        if luna.age + WANING < luna.duel.pick(STAR_LIFE) || frame(luna.age, 4, 2) == 0 {
            sketch.limb(row::STAR, star(stance));
        }
        sketch.pips(stance.centre + Vector::px(0, 21), luna.duel.steps, needed(luna));
    }
}
