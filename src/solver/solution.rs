//! What a search answers.

use std::time::Duration;

use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::level::ItemKind;
use crate::replay::Replay;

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
    #[serde(rename = "out-of-budget")]
    ItemsUntried,
    OutOfStates,
    /// No state that is left looks worth trying.
    #[serde(rename = "out-of-states")]
    OutOfHope,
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
            Self::ItemsUntried => "the goal was reached, but the budget ran out before every coin and gem was tried",
            Self::OutOfHope => {
                "the way on looks too high or too far, and the search has stopped finding new places: a very exact way may still exist"
            }
            Self::OutOfBudget => "the search ran out of budget",
            Self::OutOfMemory => "the search filled the memory that it allows itself",
        }
    }

    pub(super) const fn verdict(self) -> Verdict {
        match self {
            Self::GoalWalledIn | Self::GateStaysShut | Self::KeyBehindDoor | Self::TooFewKeys | Self::ItemsShutIn => {
                Verdict::Unreachable
            }
            Self::ItemsNotFound
            | Self::ItemsUntried
            | Self::OutOfHope
            | Self::OutOfStates
            | Self::OutOfBudget
            | Self::OutOfMemory => Verdict::Unknown,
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
    /// The coins and gems that are walled in, or that the search tried for in vain.
    pub(crate) missed: Vec<(Cell, ItemKind)>,
    /// How many more the budget left no time for.
    pub(crate) untried: usize,
}
