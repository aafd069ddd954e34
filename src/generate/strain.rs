//! The playtest's strain, which adds up along a level as difficulty does not.

use std::iter::Sum;
use std::ops::{Add, Sub};

use crate::playtest::strain_at;

/// In thousandths of a death.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Strain(i64);

/// Strains under about this much all feel like none.
const SLIGHT: i64 = 12;

impl Strain {
    pub fn of_rating(difficulty: f64) -> Self {
        Self::of_deaths(strain_at(difficulty))
    }

    pub fn of_deaths(deaths: f64) -> Self {
        Self((deaths * 1000.0).round() as i64)
    }

    /// The part of one piece's strain that is deaths. The rest is hits, misses and the toil of a very hard leap.
    pub fn deaths(self) -> Self {
        Self(self.0.min(700) * 3 / 4 + (self.0 - 700).max(0) / 6)
    }

    /// What two stretches cost beyond their sum, if a death in the second goes back before the first.
    pub fn compounded_with(self, next: Self) -> Self {
        Self(self.0 * next.0 / 1000)
    }

    pub fn percent_of(self, whole: Self) -> i64 {
        100 * self.0 / whole.0.max(1)
    }

    pub fn share(self, part: i64, whole: i64) -> Self {
        Self(self.0 * part / whole.max(1))
    }

    /// The same part of `new` as it is of `old`.
    pub fn rescaled(self, old: Self, new: Self) -> Self {
        self.share(new.0, old.0)
    }

    /// The greater over the lesser, in percent.
    pub fn ratio_to(self, other: Self) -> i64 {
        let [one, other] = [self, other].map(|strain| strain.0.max(0) + SLIGHT);
        100 * one.max(other) / one.min(other)
    }
}

impl Add for Strain {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Strain {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Sum for Strain {
    fn sum<I: Iterator<Item = Self>>(strains: I) -> Self {
        strains.fold(Self::default(), Add::add)
    }
}
