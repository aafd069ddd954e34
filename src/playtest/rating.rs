//! What a playtest says.

use std::time::Duration;

use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::level::Level;
use crate::picture::Point;
use crate::replay::Replay;
use crate::sim::{Assists, Buttons};
use crate::solver::Verdict;

/// How a level went for the model player. No figure here has been checked against people.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rating {
    /// Whether it can be beaten.
    pub verdict: Verdict,
    /// From 1, a flat walk, to 10, which needs perfect input. Nothing if no route was found.
    pub difficulty: Option<f64>,
    /// How many the model player can expect.
    pub deaths: Option<f64>,
    /// Along the easiest route, in order.
    pub leaps: Vec<Leap>,
    /// The moves for want of which no way was found, as a header's `without` names them.
    pub needs: Vec<&'static str>,
    /// Where it is unfair.
    pub findings: Vec<Flaw>,
    /// Whether everything was looked at.
    pub complete: bool,
    /// How many ticks were simulated.
    pub simulated: u64,
    /// How long it took.
    pub elapsed: Duration,
    /// The route between its leaps, by the hero's centre.
    pub(crate) walks: Vec<Vec<Point>>,
    /// Where the model player died in its tries of the route.
    pub(crate) falls: Vec<Point>,
}

/// All that the hero does between two footholds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Leap {
    /// Where the hero's feet are at the take-off.
    pub cell: Cell,
    /// The share of the model player's tries that arrive unhurt.
    pub chance: f64,
    /// For how long its tightest press can fall. It is counted up to 29.
    pub window: Ticks,
    /// By the hero's centre.
    pub(crate) path: Vec<Point>,
}

impl Leap {
    /// A window is counted no further.
    #[cfg_attr(not(feature = "game"), allow(dead_code))]
    pub(crate) const WIDEST_WINDOW: Ticks = super::player::Margins::SURE.window;
}

/// A way in which a level can be unfair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FlawKind {
    /// The hero can get here alive, and then has no way on but to retry or restart.
    Trap,
    /// A player who touches nothing at the start or at this checkpoint is hurt within 20 seconds.
    UnsafeRespawn,
    /// The route commits to a deadly leap before the camera has shown its landing.
    BlindLeap,
    /// Even the easiest route has a window of under 3 ticks.
    TightLeap,
}

impl FlawKind {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Trap => "trap",
            Self::UnsafeRespawn => "unsafe-respawn",
            Self::BlindLeap => "blind-leap",
            Self::TightLeap => "tight-leap",
        }
    }
}

/// One finding.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flaw {
    /// What is wrong.
    pub kind: FlawKind,
    /// Where.
    pub cell: Cell,
    /// In English.
    pub message: String,
    /// A run from the start that shows it.
    pub replay: Replay,
    /// Of a trap: the tiles in which the hero can stand and is stuck.
    pub(crate) cells: Vec<Cell>,
}

impl Flaw {
    pub(super) fn new(kind: FlawKind, cell: Cell, message: String, level: &Level, buttons: &[Buttons]) -> Self {
        Self { kind, cell, message, replay: replay_of(level, buttons), cells: Vec::new() }
    }
}

pub(super) fn replay_of(level: &Level, buttons: &[Buttons]) -> Replay {
    let mut replay = Replay::new(level, Assists::default());
    buttons.iter().for_each(|&held| replay.push(Ticks(1), held));
    replay
}
