//! An earlier run, played beside the present one.

use crate::base::time::Ticks;
use crate::level::Level;
use crate::replay::Replay;
use crate::sim::{Buttons, Sim};

pub(super) struct Ghost {
    pub sim: Sim,
    script: Vec<Buttons>,
}

impl Ghost {
    /// Nothing, if the replay is not of this level.
    pub fn new(level: &Level, replay: &Replay) -> Option<Self> {
        Some(Self { sim: replay.start(level).ok()?, script: replay.buttons().collect() })
    }

    pub fn catch_up(&mut self, time: Ticks) {
        while !self.sim.is_finished() && self.sim.ticks() < time {
            self.sim.step(self.script.get(self.sim.ticks().0 as usize).copied().unwrap_or_default());
        }
    }
}
