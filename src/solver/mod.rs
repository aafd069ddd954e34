//! Searches the real simulation for a way through a level. `docs/solver.md` explains how.

mod actions;
mod collecting;
mod field;
mod frontier;
mod guide;
mod likeness;
mod meter;
mod proof;
mod search;
mod space;
#[cfg(test)]
mod tests;
mod tree;

use std::time::Duration;

pub(crate) use meter::Progress;

use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::level::{ItemKind, Level};
use crate::replay::Replay;
use crate::sim::{Assists, Buttons};
use meter::Meter;
use search::{Ending, Searcher};
use space::Space;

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

/// Whether a level can be beaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Yes: a replay was found, and checked in a fresh simulation.
    Solved,
    /// No: a flood fill proves it.
    Unreachable,
    /// The search found no way, which does not prove that there is none.
    Unknown,
}

/// Why a level was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Obstacle {
    GoalWalledIn,
    GateStaysShut,
    KeyBehindDoor,
    TooFewKeys,
    ItemsShutIn,
    ItemsNotFound,
    OutOfStates,
    OutOfBudget,
    OutOfMemory,
}

impl Obstacle {
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::GoalWalledIn => "the goal is walled in: no opening to it is wide enough for the player",
            Self::GateStaysShut => "the goal is behind a gate, and no switch that opens it can be reached",
            Self::KeyBehindDoor => "the key lies behind its own door",
            Self::TooFewKeys => "the goal is behind more doors than there are keys to reach",
            Self::ItemsShutIn => "some coins or gems are walled in, or behind a door that no key opens",
            Self::ItemsNotFound => "the goal was reached, but not with every coin and gem",
            Self::OutOfStates => {
                "the search ran out of states: it merges similar ones, so a very exact way may still exist"
            }
            Self::OutOfBudget => "the search ran out of budget",
            Self::OutOfMemory => "the search filled the memory that it allows itself",
        }
    }

    const fn verdict(self) -> Verdict {
        match self {
            Self::GoalWalledIn | Self::GateStaysShut | Self::KeyBehindDoor | Self::TooFewKeys | Self::ItemsShutIn => {
                Verdict::Unreachable
            }
            Self::ItemsNotFound | Self::OutOfStates | Self::OutOfBudget | Self::OutOfMemory => Verdict::Unknown,
        }
    }
}

/// What a search found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// The answer.
    pub verdict: Verdict,
    /// The proof of [`Verdict::Solved`]. It does not die, and holds each set of buttons for 6 ticks or more.
    pub replay: Option<Replay>,
    /// The tick in which the replay reaches the goal.
    pub ticks: Option<Ticks>,
    /// How many distinct states were visited.
    pub states: u64,
    /// How many ticks were simulated.
    pub simulated: u64,
    /// How long it took.
    pub elapsed: Duration,
    pub(crate) obstacle: Option<Obstacle>,
    /// The best run that is no solution: to the furthest place, or to the goal without some items.
    pub(crate) attempt: Option<Replay>,
    /// The tile of the hero's feet at the furthest place, if the goal was not reached.
    pub(crate) furthest: Option<Cell>,
    pub(crate) missed: Vec<(Cell, ItemKind)>,
}

/// Looks for a run from the start to a goal.
pub fn solve(level: &Level, search: &Search) -> Solution {
    solve_watched(level, search, &mut |_| true)
}

/// The same, calling `watch` many times a second. When that returns false, the search gives up.
pub(crate) fn solve_watched(level: &Level, search: &Search, watch: &mut dyn FnMut(Progress) -> bool) -> Solution {
    let mut meter = Meter::new(search, watch);
    let found = explore(level, search.all, &mut meter);
    let mut replay = Replay::new(level, Assists::default());
    found.route.iter().for_each(|&buttons| replay.push(actions::HOLD, buttons));

    // Only a fresh simulation, fed from the replay alone, can say that the level is solved.
    let end = replay.play(level).ok();
    let finished = end.as_ref().filter(|sim| sim.is_finished() && sim.tally().deaths == 0);
    let missed: Vec<_> = match finished {
        Some(sim) if search.all => {
            let missed = collecting::collectables(level).filter(|&item| !sim.is_taken(item));
            missed.map(|item| level.layout().items[item]).collect()
        }
        _ => found.shut_in.iter().map(|&item| level.layout().items[item]).collect(),
    };
    let obstacle = if !found.shut_in.is_empty() {
        Some(Obstacle::ItemsShutIn)
    } else if finished.is_none() {
        Some(found.obstacle.unwrap_or(Obstacle::OutOfStates))
    } else if !missed.is_empty() {
        Some(Obstacle::ItemsNotFound)
    } else {
        None
    };
    let verdict = obstacle.map_or(Verdict::Solved, Obstacle::verdict);
    let (replay, attempt) = if obstacle.is_none() { (Some(replay), None) } else { (None, Some(replay)) };
    let searched = found.obstacle.is_some_and(|obstacle| obstacle.verdict() == Verdict::Unknown);
    Solution {
        verdict,
        ticks: finished.filter(|_| obstacle.is_none()).map(crate::sim::Sim::ticks),
        furthest: end.as_ref().filter(|_| searched).map(|sim| sim.hero().hitbox.feet()),
        replay,
        attempt,
        states: meter.states(),
        simulated: meter.simulated(),
        elapsed: meter.elapsed(),
        obstacle,
        missed,
    }
}

#[derive(Default)]
struct Found {
    /// The buttons of each action.
    route: Vec<Buttons>,
    /// Why the route does not end at a goal.
    obstacle: Option<Obstacle>,
    /// The wanted items that are proved out of reach.
    shut_in: Vec<usize>,
}

fn explore(level: &Level, all: bool, meter: &mut Meter<'_>) -> Found {
    let space = Space::of(level);
    let reach = match proof::reach(level, &space, || meter.is_out_of_time()) {
        Ok(reach) => reach,
        Err(obstacle) => return Found { obstacle: Some(obstacle), ..Found::default() },
    };
    let (wanted, shut_in) =
        collecting::collectables(level).filter(|_| all).partition(|&item| reach.touches(level.layout().items[item].0));
    let mut searcher = Searcher::new(level, &space);
    let attempt = searcher.run(&[], None, meter);
    let obstacle = match attempt.ending {
        Ending::Finished => {
            let route = collecting::collect(&mut searcher, wanted, attempt.route, meter);
            return Found { route, obstacle: None, shut_in };
        }
        Ending::Exhausted => Obstacle::OutOfStates,
        Ending::Stalled | Ending::OutOfBudget => Obstacle::OutOfBudget,
        Ending::OutOfMemory => Obstacle::OutOfMemory,
    };
    Found { route: attempt.route, obstacle: Some(obstacle), shut_in }
}
