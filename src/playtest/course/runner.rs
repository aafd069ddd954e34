//! One task's simulation, which counts its ticks and notes where the hero has been.

use std::sync::PoisonError;

use super::memory::Note;
use super::{Course, Memory};
use crate::collision::Aabb;
use crate::level::Move;
use crate::sim::{Buttons, Hero, Sim, Snapshot};

pub(in crate::playtest) struct Runner<'c> {
    pub sim: Sim,
    pub course: &'c Course,
    pub(super) memory: &'c Memory,
    pub(super) notes: Vec<Note>,
    pub(super) swept: Aabb,
    pub simulated: u64,
}

impl Runner<'_> {
    pub fn step(&mut self, buttons: Buttons) -> Hero {
        self.sim.step(buttons);
        self.simulated += 1;
        let hero = self.sim.hero();
        self.swept = self.swept.union(hero.hitbox);
        hero
    }

    pub fn allows(&self, wanted: Move) -> bool {
        !self.sim.withheld().contains(wanted)
    }

    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.sim.restore(snapshot);
    }

    /// Touches nothing until a dead hero is back, and says for how many ticks.
    pub fn revive(&mut self) -> usize {
        let mut ticks = 0;
        while self.sim.hero().hp == 0 {
            self.step(Buttons::NONE);
            ticks += 1;
        }
        ticks
    }
}

/// All that comes of one task.
pub(super) struct Yield<Done> {
    done: Done,
    notes: Vec<Note>,
    pub simulated: u64,
}

impl<Done> Yield<Done> {
    pub fn kept_in(self, memory: &mut Memory) -> Done {
        memory.keep(self.notes, self.simulated);
        self.done
    }
}

impl Course {
    pub(super) fn lend_runner<Done>(&self, memory: &Memory, work: impl FnOnce(&mut Runner<'_>) -> Done) -> Yield<Done> {
        let spare = || self.spare.lock().unwrap_or_else(PoisonError::into_inner);
        let sim = spare().pop();
        let sim = sim.unwrap_or_else(|| Sim::new(&self.level));
        let mut runner = Runner { sim, course: self, memory, notes: Vec::new(), swept: Aabb::default(), simulated: 0 };
        let done = work(&mut runner);
        spare().push(runner.sim);
        Yield { done, notes: runner.notes, simulated: runner.simulated }
    }

    /// Does one task, here and now.
    pub fn run<Done>(&self, memory: &mut Memory, work: impl FnOnce(&mut Runner<'_>) -> Done) -> Done {
        self.lend_runner(memory, work).kept_in(memory)
    }
}
