//! The rules, as tests.

mod basics;
mod blocks;
mod bosses;
mod enemies;
mod feel;
mod forgiveness;
mod gifts;
mod life;
mod momentum;
mod moves;
mod moving_walls;
mod properties;
mod reach;
mod rounds;
mod things;

use super::{Assists, Buttons, Happened, Seen, Sim};
use crate::collision::{Aabb, Units, Vector};
use crate::{Level, Replay};

const INVINCIBLE: Assists = Assists { invincible: true, endless_dashes: false };

fn sim(level: &str) -> Sim {
    Sim::new(&Level::parse(level).unwrap_or_else(|report| panic!("{report}")))
}

/// Rows of glyphs separated by spaces, with 14 rows of sky above them and a floor below.
fn room(rows: &str) -> Sim {
    room_with("", rows)
}

fn room_with(header: &str, rows: &str) -> Sim {
    let rows: Vec<_> = rows.split_whitespace().collect();
    let floor = "#".repeat(rows.iter().map(|row| row.len()).max().unwrap());
    sim(&format!("{header}\n---\n{}{}\n{floor}\nG", ".\n".repeat(14), rows.join("\n")))
}

/// How far a box is above a room's floor.
fn height_of(sim: &Sim, hitbox: Aabb) -> Units {
    sim.tiles().bounds().bottom() - Units::tiles(2) - hitbox.bottom()
}

fn height(sim: &Sim) -> Units {
    height_of(sim, sim.hero().hitbox)
}

/// The buttons of each tick of a replay whose lines are separated by commas: `30 R, 12 RJ`.
fn inputs(script: &str) -> impl Iterator<Item = Buttons> + use<> {
    Replay::parse(format!("kado-replay 1\n{}", script.replace(',', "\n"))).unwrap().buttons()
}

fn play(sim: &mut Sim, script: &str) {
    inputs(script).for_each(|buttons| sim.step(buttons));
}

fn is_moving_wall(seen: Seen<'_>) -> bool {
    matches!(seen, Seen::Thing(thing) if thing.placed.thing.kind().role() == crate::level::Role::MovingWall)
}

fn happened(sim: &Sim, what: Happened) -> bool {
    sim.happenings().iter().any(|happening| happening.what == what)
}

/// Plays a script, and counts how often something happens.
fn count(sim: &mut Sim, script: &str, what: Happened) -> usize {
    let counts = inputs(script).map(|buttons| {
        sim.step(buttons);
        sim.happenings().iter().filter(|happening| happening.what == what).count()
    });
    counts.sum()
}

/// Holds buttons until something is so, and returns how many ticks that took.
#[track_caller]
fn hold_until(sim: &mut Sim, buttons: Buttons, is_so: impl Fn(&Sim) -> bool) -> u32 {
    let ticks = (1..3000).find(|_| {
        sim.step(buttons);
        is_so(sim)
    });
    ticks.expect("it never came about")
}

#[track_caller]
fn wait_for(sim: &mut Sim, what: Happened) -> u32 {
    hold_until(sim, Buttons::NONE, |sim| happened(sim, what))
}

/// Runs one way until the hero dies, and waits for the next life.
#[track_caller]
fn die(sim: &mut Sim, side: Buttons) {
    hold_until(sim, side, |sim| happened(sim, Happened::Died));
    wait_for(sim, Happened::Respawned);
}

/// Puts the left edge of the hero's hitbox at `x`.
#[track_caller]
fn place_hero(sim: &mut Sim, x: Units) {
    let hitbox = sim.hero().hitbox;
    assert!(sim.move_hero(hitbox.moved(Vector::across(x - hitbox.left()))));
}

/// Puts the hero's centre at an offset from the first enemy's.
#[track_caller]
fn place_by_enemy(sim: &mut Sim, offset: Vector) {
    let hitbox = sim.hero().hitbox;
    assert!(sim.move_hero(hitbox.moved(sim.enemy(0).1.centre() + offset - hitbox.centre())));
}
