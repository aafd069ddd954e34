//! Checks, solves and rates the level in the background, and starts again after each change.

mod examine;
mod note;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver};

pub(super) use examine::check;
pub(super) use note::{About, Kind, Note};

use super::document::{Document, Revision};
use crate::base::time::Ticks;
use crate::level::{Draft, Offer};
use crate::picture::Route;
use crate::platform::tasks::Worker;
use crate::playtest::Rating;
use crate::solver::{Obstacle, Verdict};

/// How long the level must stay the same before it is examined.
const QUIET_TIME: Ticks = Ticks(10);
/// No document gets this far, so it cancels everything.
const CLOSED: u64 = u64::MAX;

/// What is known of taking every coin and gem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Items {
    NoneToTake,
    Searching,
    AllTaken(Ticks),
    Missed(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Standing {
    #[default]
    Checking,
    Faulty,
    Solving,
    Solved(Ticks, Items),
    Unsolved(Verdict, Obstacle),
}

/// What is known of one revision so far.
#[derive(Clone, Default)]
pub(super) struct Analysis {
    pub standing: Standing,
    pub notes: Vec<Note>,
    /// These count past the notes that a report keeps.
    pub errors: usize,
    pub warnings: usize,
    /// To the goal, or to the furthest place.
    pub route: Route,
    pub rating: Option<Arc<Rating>>,
    /// From 0 to 1, while the model player is at work.
    pub progress: Option<f64>,
}

impl Analysis {
    /// The difficulty and the expected deaths.
    pub fn figures(&self) -> Option<(f64, f64)> {
        self.rating.as_ref().and_then(|rating| rating.difficulty.zip(rating.deaths))
    }
}

pub(super) struct Analyst {
    jobs: Worker<(Revision, Draft)>,
    news: Receiver<(Revision, Analysis)>,
    /// The only revision that is worth working on.
    wanted: Arc<AtomicU64>,
    quiet: Ticks,
    latest: Option<(Revision, Analysis)>,
    nothing_yet: Analysis,
}

impl Analyst {
    pub fn new(offer: Offer) -> Self {
        let (outbox, news) = mpsc::channel();
        let wanted = Arc::new(AtomicU64::new(CLOSED));
        let (watched, mut examiner) = (Arc::clone(&wanted), examine::Examiner::default());
        let jobs = Worker::start(move |mut jobs: Vec<(Revision, Draft)>| {
            if let Some((revision, draft)) = jobs.pop() {
                let is_wanted = || watched.load(Ordering::Relaxed) == revision.0;
                examiner
                    .examine(draft, &offer, &is_wanted, &|analysis| drop(outbox.send((revision, analysis.clone()))));
            }
        });
        Self { jobs, news, wanted, quiet: Ticks::ZERO, latest: None, nothing_yet: Analysis::default() }
    }

    /// Call once a tick.
    pub fn follow(&mut self, document: &Document) {
        let revision = document.revision();
        if self.wanted.swap(revision.0, Ordering::Relaxed) != revision.0 {
            self.quiet = QUIET_TIME;
        } else if self.quiet.count_down() {
            self.jobs.give((revision, document.draft().clone()));
        }
        if let Some(news) = self.news.try_iter().last() {
            self.latest = Some(news);
        }
    }

    /// Never what was found for another revision.
    pub fn of(&self, document: &Document) -> &Analysis {
        match &self.latest {
            Some((revision, analysis)) if *revision == document.revision() => analysis,
            _ => &self.nothing_yet,
        }
    }
}

impl Drop for Analyst {
    fn drop(&mut self) {
        self.wanted.store(CLOSED, Ordering::Relaxed);
    }
}
