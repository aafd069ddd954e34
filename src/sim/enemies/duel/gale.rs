//! Gale dodges a hero who comes from the ground, but not one who has bounced off a feather of hers.
//! She sheds a trail of them as she crosses her range, and each hit sends her higher.
//!
//! She throws quills, which are steps too once they stop, and swoops. In the second round she dodges once more.

use super::motion::{between, ease, wave};
use super::sketch::{Sketch, row};
use super::view::Scene;
use super::{Lead, Limb, MOST_LIMBS, PLAIN, Ploy, Stance, Tactics};
use crate::base::time::Ticks;
use crate::collision::{Side, Units, Vector};
use crate::sim::components::{Enemy, Mode};
use crate::sim::enemies::mind::Mind;
use crate::sim::happening::{Feedback, Happened, Sparks};
use crate::sim::hero::Rebound;
use crate::sim::things::Force;

const FLAP: Feedback = Feedback { sound: "flap", sparks: Sparks::Splash };
/// How much higher each perch is.
const RISE: Units = Units::tiles(6);
const FLYING_SPEED: Units = Units(800);
const REST: [Ticks; 3] = [Ticks(130), Ticks(130), Ticks(100)];
const WARNING: Ticks = Ticks(36);
const SWOOP: Ticks = Ticks(50);
const SWOOP_SPEED: Units = Units(760);
/// A quill flies, and hurts, for this long.
const FLIGHT: Ticks = Ticks(30);
const SHEDDING: Ticks = Ticks(14);
const FEATHERS_APART: Units = Units::px(40);
const SHYNESS: Vector = Vector::px(40, 40);

pub(super) const TACTICS: Tactics = Tactics {
    begin,
    think,
    yields: |hit| matches!(hit.force, Force::Spin | Force::BouncingSpin) && is_open(hit.enemy),
    limb: feather,
    stepped_on: |gale, feather| {
        (gale.duel.spent, gale.duel.steps) = (gale.duel.spent | 1 << feather, gale.duel.steps.max(1));
        // She holds her quills while her feathers carry the hero, since new ones take their place.
        if gale.mode == Mode::Idle {
            gale.age = gale.age.min(gale.duel.pick(REST) - Ticks(40));
        }
        Rebound::Plain
    },
    hero_is_down: |duel| duel.steps = 0,
    lead,
    draw,
    wings: Vector::px(40, -170),
    reeling: Ticks(8),
    ..PLAIN
};

/// The first step is a feather, and any other a dodge.
fn needed(gale: &Enemy) -> u8 {
    gale.duel.pick([1, 2, 1])
}

/// Not on her way to a perch, or in a swoop.
fn is_open(gale: &Enemy) -> bool {
    gale.mode != Mode::Attacking && gale.duel.steps >= needed(gale)
}

fn perch(gale: &Enemy, home: Vector, range: Units) -> Vector {
    home + Vector::new(range * gale.duel.side.sign(), -RISE * i32::from(gale.hits_taken()))
}

fn begin(mind: &mut Mind<'_>) {
    if mind.enemy.hits_taken() == 0 {
        mind.enemy.duel.side = mind.enemy.facing;
    }
    flee(mind);
}

/// To the other side, with a trail of feathers.
fn flee(mind: &mut Mind<'_>) {
    mind.enemy.duel.side = mind.enemy.duel.side.opposite();
    let (to, centre) = (perch(mind.enemy, mind.home.centre(), mind.traits.range), mind.hitbox.centre());
    let from = if mind.enemy.duel.timer.is_running() {
        centre
    } else {
        Vector::new(mind.hero.x, mind.hero.y.min(centre.y + RISE))
    };
    let duel = &mut mind.enemy.duel;
    (duel.from, duel.to, duel.timer, duel.spent, duel.fresh, duel.ploy) = (from, to, Ticks(1), 0, 0, Ploy::Leap);
    mind.attack(Vector::ZERO);
    mind.tell(Happened::Feedback(&FLAP));
}

fn think(mind: &mut Mind<'_>) {
    let (duel, centre) = (mind.enemy.duel, mind.hitbox.centre());
    let perch = perch(mind.enemy, mind.home.centre(), mind.traits.range);
    match (mind.enemy.mode, duel.ploy) {
        (Mode::Idle | Mode::Warning, _) if duel.steps < needed(mind.enemy) && mind.sees(SHYNESS) => {
            mind.enemy.duel.steps += u8::from(duel.steps > 0);
            flee(mind);
        }
        (Mode::Idle, _) if mind.has_lasted(duel.pick(REST)) => {
            // Quills first, so that there is always a way up.
            mind.enemy.duel.ploy = if duel.ploy == Ploy::Shoot { Ploy::Lunge } else { Ploy::Shoot };
            mind.warn();
            (mind.enemy.duel.from, mind.enemy.duel.spent) = (mind.hero, u8::MAX);
        }
        (Mode::Idle, _) => {
            mind.fly_to(perch, FLYING_SPEED);
            mind.face_hero();
        }
        (Mode::Warning, Ploy::Shoot) if mind.has_lasted(WARNING) => {
            let duel = &mut mind.enemy.duel;
            (duel.to, duel.timer, duel.spent, duel.fresh) = (centre, Ticks(1), 0, u8::MAX);
            mind.tell(Happened::Fired);
            mind.enemy.enter(Mode::Idle);
        }
        (Mode::Warning, _) if mind.has_lasted(WARNING) => {
            mind.attack((duel.from - centre).with_length(SWOOP_SPEED));
            mind.tell(Happened::Feedback(&FLAP));
        }
        (Mode::Attacking, Ploy::Lunge) if mind.has_lasted(SWOOP) || mind.motion.blocked_x || mind.motion.grounded => {
            flee(mind)
        }
        (Mode::Attacking, Ploy::Leap) => {
            mind.enemy.facing = Side::of(perch.x - centre.x).unwrap_or(mind.enemy.facing);
            if mind.fly_to(perch, FLYING_SPEED) || mind.has_lasted(Ticks(100)) {
                mind.enemy.enter(Mode::Idle);
            }
        }
        _ => {}
    }
}

/// They lie evenly along a line that ends at her.
fn feather(Stance { boss, .. }: Stance<'_>, number: u8) -> Option<Limb> {
    let duel = &boss.duel;
    let length = (duel.to - duel.from).length_squared().isqrt();
    let count = (length / i64::from(FEATHERS_APART.0)).clamp(1, MOST_LIMBS.into()) as u8;
    if number >= count || duel.has_spent(number) {
        return None;
    }
    let sway = wave(duel.timer + Ticks(20 * u32::from(number)), 120, Units::px(3));
    let place = between(duel.from, duel.to, number.into(), count.into()) + Vector::across(sway);
    let is_quill = duel.fresh != 0;
    let at =
        if is_quill { ease(duel.to, place, duel.timer, FLIGHT) } else { ease(duel.from, place, duel.timer, SHEDDING) };
    Some(Limb { harms: is_quill && duel.timer < FLIGHT, ..Limb::step(at) })
}

fn lead(stance: Stance<'_>, scene: &Scene<'_>) -> Lead {
    let Stance { boss, centre, home, range } = stance;
    let feather = scene.nearest(stance.limbs().map(|(_, feather)| feather.circle.centre));
    let aim = match boss.mode {
        Mode::Reeling if !boss.is_entering() => perch(boss, home, -range),
        Mode::Reeling => centre,
        _ => perch(boss, home, range),
    };
    let aim = feather.filter(|_| boss.duel.steps == 0).unwrap_or(aim);
    // Each may leave her right across her range.
    let steps = u32::from(needed(boss).saturating_sub(boss.duel.steps)) * (range.tile() as u32 / 4 + 1);
    Lead { moment: boss.duel.side as u64, ..scene.lead_to(aim, steps) }
}

fn draw(stance: Stance<'_>, sketch: &mut Sketch<'_>) {
    let gale = stance.boss;
    for (_, Limb { circle, harms }) in stance.limbs() {
        sketch.limb(if harms { row::QUILL } else { row::FEATHER }, circle.centre);
    }
    let is_fleeing = (gale.mode, gale.duel.ploy) == (Mode::Attacking, Ploy::Leap);
    sketch.boss(stance, if is_fleeing { 0 } else { stance.usual_row() }, gale.facing);
    if gale.mode == Mode::Idle {
        sketch.pips(stance.centre - Vector::px(0, 20), gale.duel.steps, needed(gale));
    }
    if gale.mode == Mode::Warning {
        sketch.limb(row::CROSSHAIR, gale.duel.from);
    }
}
