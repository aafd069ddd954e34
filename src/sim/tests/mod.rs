//! The rules, as tests.

mod feel;

use super::{Buttons, Sim};
use crate::{Level, Replay};

fn sim(level: &str) -> Sim {
    Sim::new(&Level::parse(level).unwrap_or_else(|report| panic!("{report}")))
}

/// The buttons of each tick of a replay whose lines are separated by commas: `30 R, 12 RJ`.
fn inputs(script: &str) -> impl Iterator<Item = Buttons> + use<> {
    Replay::parse(format!("kado-replay 1\n{}", script.replace(',', "\n"))).unwrap().buttons()
}

fn play(sim: &mut Sim, script: &str) {
    inputs(script).for_each(|buttons| sim.step(buttons));
}

/// Puts the left edge of the hero's hitbox at `x`.
fn place_hero(sim: &mut Sim, x: crate::collision::Units) {
    let hitbox = sim.hero().hitbox;
    assert!(sim.move_hero(hitbox.moved(crate::collision::Vector::across(x - hitbox.left()))));
}
