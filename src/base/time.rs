//! Time as the simulation counts it.

use std::fmt;
use std::ops::{Add, Sub};

/// A number of simulation steps, at 60 a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct Ticks(pub u32);

impl Ticks {
    /// No time.
    pub const ZERO: Self = Self(0);
    /// One second.
    pub const SECOND: Self = Self(60);

    /// Whether a countdown has time left.
    pub(crate) const fn is_running(self) -> bool {
        self.0 > 0
    }

    /// Counts down, and says whether this was the last tick.
    pub(crate) const fn count_down(&mut self) -> bool {
        let was_last = self.0 == 1;
        self.0 = self.0.saturating_sub(1);
        was_last
    }

    pub(crate) const fn count_up(&mut self) {
        self.0 = self.0.saturating_add(1);
    }
}

impl Add for Ticks {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Ticks {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// As a stopwatch shows it: `1:02.50`.
impl fmt::Display for Ticks {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0 / Self::SECOND.0;
        let hundredths = self.0 % Self::SECOND.0 * 100 / Self::SECOND.0;
        write!(out, "{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
    }
}
