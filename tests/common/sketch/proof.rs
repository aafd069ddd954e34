//! Checks a finding against its replay, with nothing but the public simulation.

use kado::collision::{Aabb, Vector};
use kado::{Buttons, Flaw, FlawKind, Hero, Level, Sim};

use super::Sketch;

/// Whether the replay passes the finding's tile, and ends as its kind says.
pub fn shows(level: &Level, flaw: &Flaw) -> bool {
    let Ok(mut sim) = flaw.replay.start(level) else {
        return false;
    };
    let mut play = |buttons| {
        sim.step(buttons);
        (buttons, sim.hero())
    };
    let run: Vec<_> = flaw.replay.buttons().map(&mut play).collect();
    let [.., (_, before), (_, last)] = run[..] else {
        return false;
    };
    let is_there = |hero: &Hero| hero.hitbox.overlaps(Aabb::of_cell(flaw.cell).grown(Vector::px(16, 16)));
    let passes = run.iter().any(|(_, hero)| is_there(hero));
    match flaw.kind {
        FlawKind::Trap => is_there(&last) && last.hp > 0 && !escapes_by_chance(&mut sim),
        FlawKind::UnsafeRespawn => {
            let life = run.iter().rev().skip(1).take_while(|(_, hero)| hero.hp > 0);
            let is_idle = life.clone().all(|&(buttons, _)| buttons == Buttons::NONE);
            is_idle
                && life.clone().count() <= 1200
                && life.last().is_some_and(|(_, hero)| is_there(hero))
                && last.hp < before.hp
        }
        FlawKind::BlindLeap => passes && last.hp == 0 && sim.tally().deaths == 1,
        _ => passes && last.hp > 0 && sim.tally().deaths == 0,
    }
}

/// A hero who is not trapped often gets to the goal of a sketch by mashing.
fn escapes_by_chance(sim: &mut Sim) -> bool {
    let mut dice = Sketch::new(0);
    let extras =
        [Buttons::NONE, Buttons::JUMP, Buttons::JUMP, Buttons::DASH | Buttons::UP, Buttons::UP, Buttons::ATTACK];
    (0..1500).any(|_| {
        let way = if dice.roll(0..=3) == 0 { Buttons::LEFT } else { Buttons::RIGHT };
        let buttons = way | extras[dice.roll(0..=5) as usize];
        (0..dice.roll(6..=30)).for_each(|_| sim.step(buttons));
        sim.is_finished()
    })
}
