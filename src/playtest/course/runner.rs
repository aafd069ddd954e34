//! One task's simulation, which counts its ticks and notes where the hero has been.

use std::any::Any;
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
    /// In this slice.
    pub simulated: u64,
    /// Where this task was left in an earlier slice, and where it is left in this one.
    pub(super) earlier: Option<Pause>,
    pub(super) pause: Option<Pause>,
}

/// A task that is half done.
pub(super) struct Pause {
    state: Option<Box<dyn Any + Send>>,
    pub swept: Aabb,
    simulated: u64,
}

impl Runner<'_> {
    pub fn has_spent_slice(&self) -> bool {
        self.simulated >= self.course.slice
    }

    /// Leaves a task of a [`Batch`](super::Batch) for a later slice, in which [`resume`](Self::resume) gives `state` back.
    pub fn pause(&mut self, state: impl Any + Send) {
        self.pause =
            Some(Pause { state: Some(Box::new(state)), swept: self.swept, simulated: self.simulated_in_all() });
    }

    pub fn is_paused(&self) -> bool {
        self.pause.is_some()
    }

    pub fn resume<State: Any>(&mut self) -> Option<State> {
        Some(*self.earlier.as_mut()?.state.take()?.downcast::<State>().ok()?)
    }

    fn simulated_in_all(&self) -> u64 {
        self.simulated + self.earlier.as_ref().map_or(0, |pause| pause.simulated)
    }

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
    simulated: u64,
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
        let (notes, swept, earlier, pause) = Default::default();
        let mut runner = Runner { sim, course: self, memory, notes, swept, simulated: 0, earlier, pause };
        let (done, simulated) = (work(&mut runner), runner.simulated_in_all());
        spare().push(runner.sim);
        Yield { done, notes: runner.notes, simulated }
    }

    /// Does one task, here and now.
    pub fn run<Done>(&self, memory: &mut Memory, work: impl FnOnce(&mut Runner<'_>) -> Done) -> Done {
        self.lend_runner(memory, work).kept_in(memory)
    }
}
