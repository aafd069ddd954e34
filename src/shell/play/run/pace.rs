//! Which ticks of the window bring a step of the simulation.

use crate::base::time::Ticks;
use crate::store::Tenths;

#[derive(Default)]
pub(super) struct Pace {
    /// A hit holds the picture still. That is no part of the simulation, or of a time.
    frozen: Ticks,
    /// At less than full speed, tenths of a step add up here.
    owed: u8,
}

impl Pace {
    pub fn freeze(&mut self, time: Ticks) {
        self.frozen = self.frozen.max(time);
    }

    pub fn thaw(&mut self) {
        self.frozen = Ticks::ZERO;
    }

    /// Spends this tick on a freeze, if there is one.
    pub fn holds_still(&mut self) -> bool {
        let is_frozen = self.frozen.is_running();
        self.frozen.count_down();
        is_frozen
    }

    /// Lets a tick pass at a speed, and says whether that makes up a step.
    pub fn is_step_due(&mut self, speed: Tenths) -> bool {
        let owed = self.owed + speed.get();
        self.owed = owed % Tenths::FULL.get();
        owed >= Tenths::FULL.get()
    }
}
