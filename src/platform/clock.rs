//! Real time, for budgets. The simulation counts ticks and never asks.

use std::time::Duration;

use web_time::Instant;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Moment(Instant);

impl Moment {
    pub fn now() -> Self {
        Self(Instant::now())
    }

    pub fn elapsed(self) -> Duration {
        self.0.elapsed()
    }
}
