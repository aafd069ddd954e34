//! What the collision overlay does to a run: pause, single step and rewind.

use super::{Driver, Run};
use crate::shell::context::Context;
use crate::shell::play::inspector::Order;

impl Run {
    /// A player's finish has been saved, so it cannot be taken back.
    fn can_inspect(&self) -> bool {
        !self.playback.sim.is_finished() || matches!(self.driver, Driver::Script(_))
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
        if is_paused {
            self.mark_assisted();
        }
    }

    /// Leaves the overlay open if it was in the run that this one replaces.
    pub fn keep_overlay_of(&mut self, earlier: &Self) {
        self.inspector.is_open = earlier.inspector.is_open;
        self.playback.sim.watch_moves(self.inspector.is_open);
    }

    /// Does what the overlay's keys ask, and says whether that moved the simulation.
    pub(super) fn inspect(&mut self, cx: &mut Context) -> bool {
        let before = self.playback.sim.ticks();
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
                    self.pace.thaw();
                }
                Order::Rewind => {
                    self.set_paused(true);
                    self.rewind();
                }
            }
        }
        self.playback.sim.ticks() != before
    }

    /// Takes back one step, from the simulation and from everything that follows it.
    fn rewind(&mut self) {
        if !self.history.undo() {
            return;
        }
        self.retrace();
        self.pace.thaw();
        if let Driver::Player(recording) = &mut self.driver {
            recording.rewind_to(self.playback.sim.ticks());
        }
    }

    /// Plays the steps since the last snapshot again, in silence. That also notes the last one's moves.
    fn retrace(&mut self) {
        self.playback.sim.watch_moves(self.inspector.is_open);
        if let Some(keyframe) = self.history.latest() {
            self.playback.retrace(keyframe);
        }
    }
}
