//! What the collision overlay does to a run: pause, single step and rewind.

use super::{Driver, Run};
use crate::shell::context::Context;
use crate::shell::play::inspector::{Keyframe, Order};

impl Run {
    /// A player's finish has been saved, so it cannot be taken back.
    fn can_inspect(&self) -> bool {
        !self.sim.is_finished() || matches!(self.driver, Driver::Script(_))
    }

    pub fn is_inspected(&self) -> bool {
        self.inspector.is_open && self.can_inspect()
    }

    pub fn is_paused(&self) -> bool {
        self.inspector.is_paused && self.can_inspect()
    }

    /// Time to think is a help, so a player's run counts as assisted from here on.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.inspector.is_paused = is_paused;
        self.assisted |= is_paused && matches!(self.driver, Driver::Player(_));
    }

    /// Leaves the overlay open if it was in the run that this one replaces.
    pub fn keep_overlay_of(&mut self, earlier: &Self) {
        self.inspector.is_open = earlier.inspector.is_open;
        self.sim.watch_moves(self.inspector.is_open);
    }

    /// Does what the overlay's keys ask, and says whether that moved the simulation.
    pub(super) fn inspect(&mut self, cx: &mut Context) -> bool {
        let before = self.sim.ticks();
        for order in self.inspector.orders(&cx.input) {
            match order {
                _ if !self.can_inspect() => {}
                Order::Toggle => {
                    self.inspector.is_open ^= true;
                    self.inspector.is_paused &= self.inspector.is_open;
                    self.retrace();
                }
                _ if !self.inspector.is_open => {}
                Order::Pause => self.set_paused(!self.inspector.is_paused),
                Order::Step => {
                    self.set_paused(true);
                    if !self.is_over() {
                        self.step(cx);
                    }
                    self.frozen = Default::default();
                }
                Order::Rewind => {
                    self.set_paused(true);
                    self.rewind();
                }
            }
        }
        self.sim.ticks() != before
    }

    /// Takes back one step, from the simulation and from everything that follows it.
    fn rewind(&mut self) {
        if !self.history.undo() {
            return;
        }
        self.retrace();
        self.frozen = Default::default();
        if let Driver::Player(parts) = &mut self.driver {
            super::cut(parts, self.sim.ticks());
            parts.last().into_iter().for_each(|part| self.sim.set_assists(part.assists()));
        }
        self.has_new_resume_point |= self.checkpoints.pop_if(|&mut time| time > self.sim.ticks()).is_some();
    }

    /// Plays the steps since the last snapshot again, in silence. That also notes the last one's moves.
    fn retrace(&mut self) {
        self.sim.watch_moves(self.inspector.is_open);
        let history = std::mem::take(&mut self.history);
        if let Some(Keyframe { sim, ghost, presenter, steps, .. }) = history.latest() {
            self.sim.restore(sim);
            if let (Some((ghost, _)), Some(saved)) = (&mut self.ghost, ghost) {
                ghost.restore(saved);
            }
            let calm = self.presenter.calm;
            self.presenter.clone_from(presenter);
            self.presenter.calm = calm;
            for &(buttons, assists) in steps {
                self.sim.set_assists(assists);
                self.simulate(buttons);
            }
        }
        self.history = history;
    }
}
