//! Searches the real simulation for a way through a level. `docs/solver.md` explains how.

mod actions;
mod collecting;
mod frontier;
mod guide;
mod hurry;
mod meter;
mod proof;
mod scout;
mod search;
mod sighting;
mod solution;
mod solving;
mod space;
mod stages;
#[cfg(test)]
mod tests;
mod tree;

use std::time::Duration;

pub(crate) use solution::Obstacle;
pub use solution::{Solution, Verdict};
pub(crate) use solving::Solving;

use crate::level::{Level, Moves};
use crate::sim::Snapshot;

/// What to look for, and how hard.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Search {
    /// Take every coin and gem on the way.
    pub all: bool,
    /// Give up after this long. The default is 30 seconds.
    pub time: Option<Duration>,
    /// Give up after this many states. Unlike a time, it gives the same result on every machine.
    pub states: Option<u64>,
}

impl Default for Search {
    fn default() -> Self {
        Self { all: false, time: Some(Duration::from_secs(30)), states: None }
    }
}

/// A search, with what only Kado's own tools ask for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Question {
    pub search: Search,
    /// Start here. Then nothing is proved unreachable, and the replay holds only the buttons from here on.
    pub from: Option<Snapshot>,
    /// Play as if the level withheld these too. The replay may then go otherwise in the level as it is.
    pub without: Moves,
    /// Go on to the end of the budget, even where the way looks impossible.
    pub is_thorough: bool,
    /// Spend the rest of the budget on shortening the route, with presses of any length. It leaves the items alone.
    pub is_hurried: bool,
}

/// Looks for a run from the start to a goal, on all cores.
pub fn solve(level: &Level, search: &Search) -> Solution {
    Solving::new(level, Question { search: search.clone(), ..Question::default() }).finish(&mut |_| true)
}
