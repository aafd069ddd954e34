//! Makes candidates and has them playtested until one passes, a slice at a time.

use std::ops::RangeInclusive;
use std::pin::Pin;
use std::sync::Arc;
use std::task::Poll;

use super::candidate::{Candidate, checked};
use super::mending::mended;
use super::pieces::{Library, Unpacking};
use super::request::Request;
use crate::base::time::Ticks;
use crate::level::Level;
use crate::platform::tasks::resume;
use crate::playtest::{Milestone, Playtest, Rating};
use crate::replay::Replay;
use crate::sim::Assists;

/// Of a clean run.
const LENGTH: RangeInclusive<Ticks> = Ticks(30 * Ticks::SECOND.0)..=Ticks(90 * Ticks::SECOND.0);
/// A playtest that has simulated more ticks than this is given up: another candidate is cheaper.
const MOST_TICKS: u64 = 6_000_000;
/// How many tenths the first candidates' ratings may be off. Later ones may be off by ten.
const SLACKS: [i32; 3] = [5, 6, 8];
/// Planning that has gone on for so many rounds counts as a failure, and starts again.
const MOST_ROUNDS: i64 = 300;
/// Every so many candidates start afresh. Those between are mended.
const FRESH_EVERY: u32 = 3;

/// A level that has been proved.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// Ready to play.
    pub level: Level,
    /// Its `.level` file.
    pub text: String,
    /// The model player's run, with no death.
    pub replay: Replay,
    /// As [`rate`](crate::rate) gives it, but that `needs` is not looked for.
    pub rating: Rating,
    /// How many levels were playtested to get this one.
    pub candidates: u32,
}

struct Trial {
    candidate: Candidate,
    playtest: Playtest,
    is_route_approved: bool,
}

enum Step {
    /// In this round.
    Planning(i64),
    Mending(Box<Candidate>, Box<Rating>),
    /// With the round that follows if it comes to nothing.
    Drawing(Pin<Box<dyn Future<Output = Option<Candidate>> + Send + Sync>>, i64),
    Drawn(Box<Candidate>),
    Proving(Box<Trial>),
}

/// One level in the making, for a caller that has frames to draw. [`generate`](crate::generate()) runs one through.
pub struct Generator {
    request: Request,
    /// The built-in pieces are read in the first slices.
    library: Option<Arc<Library>>,
    unpacking: Unpacking,
    step: Step,
    failures: u32,
    progress: f64,
}

impl Generator {
    /// One that has not begun.
    pub fn new(request: &Request) -> Self {
        Self {
            request: request.clone(),
            library: None,
            unpacking: Unpacking::default(),
            step: Step::Planning(0),
            failures: 0,
            progress: 0.0,
        }
    }

    pub(crate) fn with_pieces(request: &Request, library: Library) -> Self {
        Self { library: Some(Arc::new(library)), ..Self::new(request) }
    }

    /// The text of the first candidate, unproved. Nothing, if the pieces make no level.
    pub(crate) fn draft(mut self) -> Option<String> {
        while self.failures == 0 {
            if let Step::Drawn(candidate) = &self.step {
                return Some(candidate.draft.to_text());
            }
            self.advance();
        }
        None
    }

    /// Does a slice of the work, and gives the level at the end.
    pub fn advance(&mut self) -> Option<Generated> {
        let Some(library) = self.library.clone() else {
            self.library = self.unpacking.advance();
            return None;
        };
        let (request, dice) = (self.request.clone(), self.request.dice().fork(self.failures));
        self.step = match std::mem::replace(&mut self.step, Step::Planning(0)) {
            Step::Planning(MOST_ROUNDS) => {
                self.failures += 1;
                Step::Planning(0)
            }
            Step::Planning(round) => {
                let drawing = async move { Candidate::planned(&library, &request, round, dice).await };
                Step::Drawing(Box::pin(drawing), round + 1)
            }
            Step::Mending(failed, rating) => {
                Step::Drawing(Box::pin(async move { mended(&failed, &rating, &library, &request, dice).await }), 0)
            }
            Step::Drawing(mut drawing, next) => match resume(drawing.as_mut()) {
                Poll::Pending => Step::Drawing(drawing, next),
                Poll::Ready(None) => Step::Planning(next),
                Poll::Ready(Some(candidate)) => Step::Drawn(Box::new(candidate)),
            },
            Step::Drawn(candidate) => {
                let playtest = Playtest::new(&candidate.level).without_needs();
                Step::Proving(Box::new(Trial { candidate: *candidate, playtest, is_route_approved: false }))
            }
            Step::Proving(trial) => return self.prove(trial),
        };
        None
    }

    /// From 0 to 1. It never goes back.
    pub fn progress(&self) -> f64 {
        self.progress
    }

    /// How many candidates have been turned down.
    pub(crate) fn failures(&self) -> u32 {
        self.failures
    }

    fn prove(&mut self, mut trial: Box<Trial>) -> Option<Generated> {
        // A search that was stopped would start again, and the ticks that it wasted could change the level.
        trial.playtest.advance(&mut || true);
        self.progress = self.progress.max(trial.playtest.progress());
        let milestone = trial.playtest.milestone();
        if milestone == Milestone::Lost || trial.playtest.simulated() > MOST_TICKS {
            self.failures += 1;
            return None;
        }
        // A wrong difficulty shows before the search for traps, which is then spared.
        if milestone == Milestone::Judged || (milestone == Milestone::Routed && !trial.is_route_approved) {
            let rating = trial.playtest.rating();
            let slack = SLACKS.get(self.failures as usize).copied().unwrap_or(10);
            if !rating.findings.is_empty() || !self.request.is_met_by(rating.difficulty, slack) {
                self.failures += 1;
                if !self.failures.is_multiple_of(FRESH_EVERY) {
                    self.step = Step::Mending(Box::new(trial.candidate), Box::new(rating));
                }
                return None;
            }
            let length = Ticks(trial.playtest.last_run().map_or(0, <[_]>::len) as u32);
            if !LENGTH.contains(&length) {
                self.failures += 1;
                return None;
            } else if milestone == Milestone::Judged {
                return self.finish(&trial, rating);
            }
            trial.is_route_approved = true;
        }
        self.step = Step::Proving(trial);
        None
    }

    fn finish(&mut self, trial: &Trial, rating: Rating) -> Option<Generated> {
        let (run, mut draft) = (trial.playtest.last_run()?, trial.candidate.draft.clone());
        let seconds = (run.len() as u32).div_ceil(Ticks::SECOND.0);
        draft.set_entry("par", &seconds.next_multiple_of(5).to_string());
        let level = checked(&draft)?;
        let mut replay = Replay::new(&level, Assists::default());
        run.iter().for_each(|&held| replay.push(Ticks(1), held));
        self.progress = 1.0;
        Some(Generated { level, text: draft.to_text(), replay, rating, candidates: self.failures + 1 })
    }
}
