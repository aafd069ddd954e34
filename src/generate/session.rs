//! Makes candidates and has them playtested until one passes, a slice at a time.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::candidate::{Candidate, checked};
use super::mending::mended;
use super::pieces::Library;
use super::request::Request;
use crate::base::time::Ticks;
use crate::level::Level;
use crate::playtest::{Milestone, Playtest, Rating};
use crate::replay::Replay;
use crate::sim::Assists;

/// Of a clean run.
const SECONDS: RangeInclusive<u32> = 30..=90;
/// A playtest that has simulated more ticks than this is given up: another candidate is cheaper.
const MOST_TICKS: u64 = 12_000_000;
/// After so many candidates any fair one will do, and after twice as many a stroll.
const PATIENCE: u32 = 30;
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
    /// As [`rate`](crate::rate) gives it, but that `needs` is not looked for, so it is not `complete`.
    pub rating: Rating,
    /// How many levels were playtested to get this one.
    pub candidates: u32,
}

struct Trial {
    candidate: Candidate,
    playtest: Playtest,
    is_route_approved: bool,
}

/// One level in the making, for a caller that has frames to draw. [`generate`](crate::generate()) runs one through.
pub struct Generator {
    request: Request,
    /// The built-in pieces are read in the first slice.
    library: Option<Arc<Library>>,
    trial: Option<Box<Trial>>,
    /// The last candidate, which the next may mend.
    failed: Option<(Candidate, Rating)>,
    candidates: u32,
    /// Whether these pieces have shown that they cannot make what was asked.
    takes_any: bool,
    progress: f64,
}

impl Generator {
    /// One that has not begun.
    pub fn new(request: &Request) -> Self {
        Self {
            request: request.clone(),
            library: None,
            trial: None,
            failed: None,
            candidates: 0,
            takes_any: false,
            progress: 0.0,
        }
    }

    pub(crate) fn with_pieces(request: &Request, library: Arc<Library>) -> Self {
        Self { library: Some(library), ..Self::new(request) }
    }

    /// The text of the next candidate, unproved.
    pub(crate) fn draft(mut self) -> String {
        let library = self.library.take().unwrap_or_else(Library::built_in);
        self.next_candidate(&library).draft.to_text()
    }

    /// Does a slice of the work, and gives the level at the end.
    ///
    /// A long slice calls `goes_on`, and stops if that returns false. That never changes the level.
    pub fn advance(&mut self, goes_on: &mut dyn FnMut() -> bool) -> Option<Generated> {
        let Some(library) = self.library.clone() else {
            self.library = Some(Library::built_in());
            return None;
        };
        let Some(mut trial) = self.trial.take() else {
            let candidate = self.next_candidate(&library);
            let is_out_of_reach = self.candidates == 1 && !self.request.allows(candidate.plan.strain(&library));
            self.takes_any |= is_out_of_reach || self.candidates > PATIENCE;
            let playtest = Playtest::new(&candidate.level);
            self.trial = Some(Box::new(Trial { candidate, playtest, is_route_approved: false }));
            return None;
        };
        trial.playtest.advance(goes_on);
        self.progress = self.progress.max(trial.playtest.progress());
        let has_failed = match trial.playtest.milestone() {
            _ if trial.playtest.simulated() > MOST_TICKS => true,
            Milestone::Judged => {
                let rating = trial.playtest.rating();
                match self.approves(&rating, &trial.playtest).then(|| self.finish(&trial, rating)).flatten() {
                    Some(generated) => return Some(generated),
                    None => true,
                }
            }
            Milestone::Lost => true,
            Milestone::Routed if !trial.is_route_approved => {
                trial.is_route_approved = self.approves(&trial.playtest.rating(), &trial.playtest);
                !trial.is_route_approved
            }
            Milestone::Routed | Milestone::Searching => false,
        };
        if has_failed {
            self.failed = Some((trial.candidate, trial.playtest.rating()));
        } else {
            self.trial = Some(trial);
        }
        None
    }

    /// From 0 to 1. It never goes back.
    pub fn progress(&self) -> f64 {
        self.progress
    }

    fn next_candidate(&mut self, library: &Library) -> Candidate {
        let request = &self.request;
        let (number, dice) = (self.candidates, request.dice().fork(self.candidates));
        self.candidates += 1;
        if number >= 2 * PATIENCE {
            return Candidate::stroll(request, dice);
        }
        let is_to_blame = |rating: &Rating| !rating.findings.is_empty() || !request.is_met_by(rating.difficulty);
        let failed = self.failed.take().filter(|(_, rating)| number % FRESH_EVERY != 0 && is_to_blame(rating));
        failed
            .and_then(|(candidate, rating)| mended(&candidate, &rating, library, request, dice))
            .or_else(|| Candidate::new(library, request, dice))
            .unwrap_or_else(|| Candidate::stroll(request, dice))
    }

    fn approves(&self, rating: &Rating, playtest: &Playtest) -> bool {
        let ticks = playtest.last_run().map_or(0, <[_]>::len) as u32;
        let is_long_enough = (SECONDS.start() * Ticks::SECOND.0..=SECONDS.end() * Ticks::SECOND.0).contains(&ticks);
        let is_as_asked = self.request.is_met_by(rating.difficulty) && is_long_enough;
        rating.difficulty.is_some() && rating.findings.is_empty() && (is_as_asked || self.takes_any)
    }

    fn finish(&self, trial: &Trial, rating: Rating) -> Option<Generated> {
        let (run, mut draft) = (trial.playtest.last_run()?, trial.candidate.draft.clone());
        let seconds = (run.len() as u32).div_ceil(Ticks::SECOND.0);
        draft.set_entry("par", &seconds.next_multiple_of(5).to_string());
        let level = checked(&draft)?;
        let mut replay = Replay::new(&level, Assists::default());
        run.iter().for_each(|&held| replay.push(Ticks(1), held));
        Some(Generated { level, text: draft.to_text(), replay, rating, candidates: self.candidates })
    }
}
