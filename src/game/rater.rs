//! Works out levels' difficulties in the background, one at a time, and remembers them.

use std::collections::BTreeSet;
use std::time::Duration;

use super::kept::Kept;
use crate::formats::share::proof_in_steps;
use crate::level::Level;
use crate::platform::tasks::{Pace, Task, Urgency};
use crate::playtest::{Milestone, Playtest};
use crate::replay::Replay;
use crate::shell::context::Context;
use crate::solver::Verdict;
use crate::store::Ratings;

const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Awaited,
    /// The level has faults, or no way through it was found in time.
    Unknown,
    Unreachable,
    /// From 10 to 100.
    Tenths(u8),
}

impl Difficulty {
    pub fn tenths(self) -> Option<u8> {
        if let Self::Tenths(tenths) = self { Some(tenths) } else { None }
    }
}

pub(crate) struct Rater {
    known: Kept<Ratings>,
    /// By hash, for as long as the screen is open.
    given_up: BTreeSet<String>,
    busy_with: Option<(String, Task<Option<u8>>)>,
}

impl Rater {
    pub fn new(cx: &mut Context) -> Self {
        Self { known: Kept::open(cx.home.join("ratings.toml"), cx), given_up: BTreeSet::new(), busy_with: None }
    }

    /// A level with faults has an empty hash.
    pub fn of(&self, hash: &str) -> Difficulty {
        match self.known.get().tenths_of(hash) {
            Some(0) => Difficulty::Unreachable,
            Some(tenths) => Difficulty::Tenths(tenths),
            None if hash.is_empty() || self.given_up.contains(hash) => Difficulty::Unknown,
            None => Difficulty::Awaited,
        }
    }

    /// Takes in a finished rating, and says whether it is free for another.
    pub fn is_free(&mut self, cx: &mut Context) -> bool {
        let Some((hash, task)) = &mut self.busy_with else { return true };
        match task.take() {
            None => return false,
            Some(None) => _ = self.given_up.insert(hash.clone()),
            Some(Some(tenths)) => self.known.change(cx, |ratings| ratings.set(hash.clone(), tenths)),
        }
        self.stop();
        true
    }

    /// Rates what `read` gives for this hash: a level, and runs that are said to finish it.
    pub fn start(&mut self, hash: &str, read: Option<(Level, Vec<Replay>)>) {
        let Some((level, runs)) = read.filter(|(level, _)| level.hash().to_string() == hash) else {
            self.given_up.insert(hash.to_owned());
            return;
        };
        let task = Task::start(Urgency::Spare, async move |pace| rate(&level, &runs, pace).await);
        self.busy_with = Some((hash.to_owned(), task));
    }

    /// Leaves the cores to the game.
    pub fn stop(&mut self) {
        self.busy_with = None;
    }
}

/// The figure of `kado rate`. A run is used only where the solver finds none, as it might lead to another figure.
async fn rate(level: &Level, runs: &[Replay], pace: &Pace) -> Option<u8> {
    let (goes_on, mut playtest) = (pace.patience(PATIENCE), Playtest::new(level).without_needs());
    playtest.work_while(|milestone| milestone == Milestone::Searching, goes_on).await;
    for run in if playtest.milestone() == Milestone::Lost { runs } else { &[] } {
        if let Ok(run) = proof_in_steps(level, run).await {
            playtest = Playtest::new(level).without_needs();
            playtest.know_solution(&run.buttons().collect::<Vec<_>>());
            break;
        }
    }
    playtest.work_while(|milestone| matches!(milestone, Milestone::Searching | Milestone::Lost), goes_on).await;
    let rating = playtest.rating();
    let tenths = rating.difficulty.map(|difficulty| (difficulty * 10.0).round() as u8);
    tenths.or((rating.verdict == Verdict::Unreachable).then_some(0))
}
