//! What can come of a stroke, and how likely each is.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::playtest) enum Outcome {
    Made,
    Hurt,
    /// Alive, and somewhere else.
    Missed,
    Died,
}

/// The rest is made.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::playtest) struct Odds {
    pub hurt: f64,
    pub missed: f64,
    pub died: f64,
}

impl Odds {
    pub fn made(self) -> f64 {
        1.0 - self.hurt - self.missed - self.died
    }

    pub fn add(&mut self, outcome: Outcome, chance: f64) {
        match outcome {
            Outcome::Made => {}
            Outcome::Hurt => self.hurt += chance,
            Outcome::Missed => self.missed += chance,
            Outcome::Died => self.died += chance,
        }
    }

    /// Of having to pass both. The failures are shared out as they are in each.
    pub fn and(self, other: Self) -> Self {
        let apart = (1.0 - self.made()) + (1.0 - other.made());
        let scale = if apart > 0.0 { (1.0 - self.made() * other.made()) / apart } else { 0.0 };
        self.mixed(scale, other, scale)
    }

    /// Of failing in either of two ways that rule each other out.
    pub fn plus_at_most_certain(self, other: Self) -> Self {
        const LEAST_MADE: f64 = 0.01;
        let sum = self.mixed(1.0, other, 1.0);
        sum.scaled((1.0 - LEAST_MADE) / (1.0 - sum.made()).max(1.0 - LEAST_MADE))
    }

    pub fn scaled(self, share: f64) -> Self {
        self.mixed(share, self, 0.0)
    }

    pub fn mixed(self, weight: f64, other: Self, other_weight: f64) -> Self {
        Self {
            hurt: self.hurt * weight + other.hurt * other_weight,
            missed: self.missed * weight + other.missed * other_weight,
            died: self.died * weight + other.died * other_weight,
        }
    }

    /// In the end, for a player who tries again after each miss.
    pub fn retried(self) -> Self {
        let settled = 1.0 - self.missed;
        Self { hurt: self.hurt / settled, missed: 0.0, died: self.died / settled }
    }
}
