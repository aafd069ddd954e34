//! What the player has achieved against the clock, in the campaign or in one pack.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::base::time::Ticks;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Times {
    /// By the level's hash.
    pub levels: BTreeMap<String, Marks>,
    /// By the course's name and a hash of its levels, so that a time counts only on its own layouts.
    pub courses: BTreeMap<String, Splits>,
}

/// The best of a level's runs without assists. Each part may come from another run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Marks {
    pub best: Option<Ticks>,
    pub no_deaths: bool,
    pub all_coins: bool,
}

/// A run through several levels, as far as it got.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Splits {
    /// Of each level that was cleared.
    pub times: Vec<Ticks>,
    pub deaths: u32,
    pub assisted: bool,
}

/// The deepest run of Endless.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Deepest {
    pub seed: String,
    pub best: Option<Splits>,
}

impl Stored for Times {
    const VERSION: i64 = 1;
    const HAS_END_MARK: bool = true;
}

impl Stored for Deepest {
    const VERSION: i64 = 1;
    const HAS_END_MARK: bool = true;
}

impl Marks {
    pub fn with(self, other: Self) -> Self {
        Self {
            best: self.best.into_iter().chain(other.best).min(),
            no_deaths: self.no_deaths || other.no_deaths,
            all_coins: self.all_coins || other.all_coins,
        }
    }
}

impl Splits {
    pub fn total(&self) -> Ticks {
        self.times.iter().fold(Ticks::ZERO, |sum, &time| sum + time)
    }

    /// The total when a level ended.
    pub fn total_after(&self, leg: usize) -> Option<Ticks> {
        Some(self.times.get(..=leg)?.iter().fold(Ticks::ZERO, |sum, &time| sum + time))
    }

    /// Any run without assists outranks those with. Then the further is better, and then the faster.
    pub fn beats(&self, other: Option<&Self>) -> bool {
        let rank = |run: &Self| (!run.assisted, run.times.len(), Reverse(run.total()));
        !self.times.is_empty() && other.is_none_or(|other| rank(self) > rank(other))
    }
}
