//! What moves with each step, and moves back in a rewind: the simulation, a ghost and the picture of both.

use super::ghost::Ghost;
use crate::picture::Presenter;
use crate::shell::play::inspector::Keyframe;
use crate::sim::{Buttons, Sim};

pub(super) struct Playback {
    pub sim: Sim,
    pub presenter: Presenter,
    ghost: Option<Ghost>,
}

impl Playback {
    pub fn new(sim: Sim) -> Self {
        Self { presenter: Presenter::new(&sim), sim, ghost: None }
    }

    pub fn ghost(&self) -> Option<&Sim> {
        self.ghost.as_ref().map(|ghost| &ghost.sim)
    }

    pub fn set_ghost(&mut self, ghost: Option<Ghost>) {
        self.ghost = ghost;
        self.ghost.iter_mut().for_each(|ghost| ghost.catch_up(self.sim.ticks()));
    }

    pub fn step(&mut self, buttons: Buttons) {
        self.sim.step(buttons);
        self.ghost.iter_mut().for_each(|ghost| ghost.catch_up(self.sim.ticks()));
        self.presenter.follow(&self.sim, self.ghost.as_ref().map(|ghost| &ghost.sim));
    }

    /// Goes back to a keyframe, and plays its steps again.
    pub fn retrace(&mut self, Keyframe { sim, ghost, presenter, steps, .. }: &Keyframe) {
        self.sim.restore(sim);
        if let (Some(ghost), Some(saved)) = (&mut self.ghost, ghost) {
            ghost.sim.restore(saved);
        }
        let calm = self.presenter.calm;
        self.presenter.clone_from(presenter);
        self.presenter.calm = calm;
        for &(buttons, assists) in steps {
            self.sim.set_assists(assists);
            self.step(buttons);
        }
    }
}
