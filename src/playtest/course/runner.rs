//! One task's simulation, which counts its ticks and notes where the hero has been.

use std::sync::PoisonError;

use super::{Course, Memory, Note};
use crate::collision::Aabb;
use crate::level::Move;
use crate::platform::cores;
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

impl Course {
    /// Does tasks on all cores. None sees what another adds to the memory, so the order of work cannot show.
    pub fn run_all<Task: Sync, Done: Send>(
        &self,
        memory: &mut Memory,
        tasks: &[Task],
        work: impl Fn(&mut Runner<'_>, &Task) -> Done + Sync,
    ) -> Vec<Done> {
        let spare = || self.spare.lock().unwrap_or_else(PoisonError::into_inner);
        let known = &*memory;
        let results = cores::map(tasks, |task| {
            let sim = spare().pop();
            let sim = sim.unwrap_or_else(|| Sim::new(&self.level));
            let swept = Aabb::default();
            let mut runner = Runner { sim, course: self, memory: known, notes: Vec::new(), swept, simulated: 0 };
            let done = work(&mut runner, task);
            spare().push(runner.sim);
            (done, runner.notes, runner.simulated)
        });
        let keep = |(done, notes, simulated)| {
            memory.keep(notes, simulated);
            done
        };
        results.into_iter().map(keep).collect()
    }

    pub fn run<Done: Send>(&self, memory: &mut Memory, work: impl Fn(&mut Runner<'_>) -> Done + Sync) -> Done {
        self.run_all(memory, &[()], |runner, ()| work(runner)).remove(0)
    }
}
