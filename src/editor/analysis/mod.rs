//! Checks, solves and rates the level in the background, and starts again after each change.

mod examine;
mod note;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

pub(super) use examine::check;
pub(super) use note::{About, Kind, Note};

use examine::Examiner;

use super::document::{Document, Revision};
use crate::base::time::Ticks;
use crate::level::Offer;
use crate::picture::Route;
use crate::platform::tasks::{Task, Urgency};
use crate::playtest::Rating;
use crate::solver::{Obstacle, Verdict};

/// How long the level must stay the same before it is examined.
const QUIET_TIME: Ticks = Ticks(10);
/// No document gets this far, so the first is a change.
const NO_REVISION: u64 = u64::MAX;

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
    offer: Arc<Offer>,
    /// It is lent to the task, which hands it back when it is done or outdated.
    examiner: Option<Examiner>,
    task: Option<Task<Examiner>>,
    /// The wanted revision has been quiet for long enough, and has not had its turn.
    is_due: bool,
    outbox: Sender<(Revision, Analysis)>,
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
        Self {
            offer: Arc::new(offer),
            examiner: Some(Examiner::default()),
            task: None,
            is_due: false,
            outbox,
            news,
            wanted: Arc::new(AtomicU64::new(NO_REVISION)),
            quiet: Ticks::ZERO,
            latest: None,
            nothing_yet: Analysis::default(),
        }
    }

    /// Call once a tick.
    pub fn follow(&mut self, document: &Document) {
        let revision = document.revision();
        if self.wanted.swap(revision.0, Ordering::Relaxed) != revision.0 {
            (self.quiet, self.is_due) = (QUIET_TIME, false);
        } else if self.quiet.count_down() {
            self.is_due = true;
        }
        if let Some(examiner) = self.task.as_mut().and_then(Task::take) {
            (self.examiner, self.task) = (Some(examiner), None);
        }
        if let Some(examiner) = self.examiner.take_if(|_| self.is_due) {
            (self.task, self.is_due) = (Some(self.start(examiner, document)), false);
        }
        if let Some(news) = self.news.try_iter().last() {
            self.latest = Some(news);
        }
    }

    fn start(&self, mut examiner: Examiner, document: &Document) -> Task<Examiner> {
        let (revision, draft) = (document.revision(), document.draft().clone());
        let (offer, wanted, outbox) = (Arc::clone(&self.offer), Arc::clone(&self.wanted), self.outbox.clone());
        Task::start(Urgency::Spare, async move |pace| {
            let is_wanted = || pace.is_wanted() && wanted.load(Ordering::Relaxed) == revision.0;
            let publish = |analysis: &Analysis| drop(outbox.send((revision, analysis.clone())));
            examiner.examine(draft, &offer, pace, &is_wanted, &publish).await;
            examiner
        })
    }

    /// Never what was found for another revision.
    pub fn of(&self, document: &Document) -> &Analysis {
        match &self.latest {
            Some((revision, analysis)) if *revision == document.revision() => analysis,
            _ => &self.nothing_yet,
        }
    }
}
