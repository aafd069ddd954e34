//! What a way costs: the deaths to expect on it, and a little for its other troubles.

use crate::playtest::player::Odds;

/// In deaths.
const HURT: f64 = 0.25;
const MISS: f64 = 0.1;
/// These two only choose between ways that are as safe: the plainer and the quicker.
const PRESS: f64 = 0.000_5;
const TICK: f64 = 0.000_01;
/// Against a switch or a chaser, time that is lost now is risk later.
const RACING_TICK: f64 = 0.000_1;

/// How trying a stroke is beyond the deaths that it costs. It soars for one that seldom works, even where failing is safe.
pub(in crate::playtest) fn strain_of(odds: Odds) -> f64 {
    let failures = 1.0 / (odds.made() + odds.hurt).max(0.001) - 1.0;
    odds.hurt * HURT + odds.missed / (1.0 - odds.missed).max(0.01) * MISS + 2.0 * failures * failures * failures
}

/// What a stroke costs even when it goes as planned.
pub(super) fn effort_of(presses: usize, ticks: i32, is_hurt: bool, is_racing: bool) -> f64 {
    let time = f64::from(ticks) * if is_racing { RACING_TICK } else { TICK };
    presses as f64 * PRESS + time + if is_hurt { 2.0 * HURT } else { 0.0 }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Toll {
    /// All but the deaths since the last checkpoint.
    paid: f64,
    /// The chance of getting here from that checkpoint.
    survival: f64,
}

impl Toll {
    pub const NONE: Self = Self { paid: 0.0, survival: 1.0 };

    pub fn total(self) -> f64 {
        self.paid + 1.0 / self.survival - 1.0
    }

    pub fn plus(self, deaths: f64) -> Self {
        Self { paid: self.paid + deaths, ..self }
    }

    pub fn with_risk(self, odds: Odds) -> Self {
        Self { paid: self.paid + strain_of(odds), survival: (self.survival * (1.0 - odds.retried().died)).max(1e-6) }
    }

    pub fn at_checkpoint(self) -> Self {
        Self { paid: self.total(), survival: 1.0 }
    }
}
