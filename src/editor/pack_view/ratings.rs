//! Gives a pack's levels to the model player, one after another, in the background.

use std::time::Duration;

use crate::base::digest::Digest;
use crate::level::Level;
use crate::platform::tasks::{Pace, Task, Urgency};
use crate::playtest::Playtest;
use crate::solver::Verdict;

/// For each level, as for `kado rate`.
const MOST_TIME: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub(super) struct Rated {
    pub verdict: Verdict,
    pub difficulty: Option<f64>,
    pub findings: usize,
}

/// By the level's hash, so that one is rated again only when its play has changed.
#[derive(Default)]
pub(super) struct Ratings {
    known: Vec<(Digest, Rated)>,
    running: Option<(Digest, Task<Rated>)>,
}

impl Ratings {
    pub fn of(&self, level: &Level) -> Option<Rated> {
        self.known.iter().find(|(hash, _)| *hash == level.hash()).map(|&(_, rated)| rated)
    }

    pub fn is_at(&self, level: &Level) -> bool {
        self.running.as_ref().is_some_and(|(hash, _)| *hash == level.hash())
    }

    /// Call once a tick, with the most wanted first.
    pub fn follow<'a>(&mut self, mut levels: impl Iterator<Item = &'a Level>) {
        if let Some((hash, task)) = &mut self.running {
            let Some(rated) = task.take() else { return };
            self.known.push((*hash, rated));
        }
        self.running = levels
            .find(|level| self.of(level).is_none())
            .cloned()
            .map(|level| (level.hash(), Task::start(Urgency::Spare, async move |pace| rate(&level, pace).await)));
    }

    /// Leaves the processor to the screen above.
    pub fn stop(&mut self) {
        self.running = None;
    }
}

async fn rate(level: &Level, pace: &Pace) -> Rated {
    let (goes_on, mut playtest) = (pace.patience(MOST_TIME), Playtest::new(level).without_needs());
    playtest.work_while(|_| true, goes_on).await;
    let rating = playtest.rating();
    Rated { verdict: rating.verdict, difficulty: rating.difficulty, findings: rating.findings.len() }
}
