//! Counts a search's work against its budget, and asks whether it is still wanted.

use std::time::Duration;

use super::Search;
use crate::platform::clock::Moment;

/// A slice ends after about this many states, or this long. Where it ends never shows in a result.
const SLICE_STATES: u64 = 200;
const SLICE_TIME: Duration = Duration::from_millis(3);

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Progress {
    pub states: u64,
    pub simulated: u64,
    pub elapsed: Duration,
}

/// Lasts for one slice of a search.
pub(super) struct Meter<'a> {
    search: &'a Search,
    watch: &'a mut dyn FnMut(Progress) -> bool,
    started: Moment,
    /// Its time is that of the earlier slices.
    done: Progress,
    earlier_states: u64,
    stopped: bool,
}

impl<'a> Meter<'a> {
    pub fn new(search: &'a Search, done: Progress, watch: &'a mut dyn FnMut(Progress) -> bool) -> Self {
        Self { search, watch, started: Moment::now(), done, earlier_states: done.states, stopped: false }
    }

    pub fn count_state(&mut self) {
        self.done.states += 1;
    }

    pub fn count_ticks(&mut self, ticks: u64) {
        self.done.simulated += ticks;
    }

    pub fn has_no_states_left(&self) -> bool {
        self.search.states.is_some_and(|most| self.done.states >= most)
    }

    /// Once this is true it stays true.
    pub fn is_spent(&mut self) -> bool {
        self.has_no_states_left() || self.is_out_of_time()
    }

    /// The same, for work that visits no states.
    pub fn is_out_of_time(&mut self) -> bool {
        let progress = self.progress();
        self.stopped =
            self.stopped || self.search.time.is_some_and(|most| progress.elapsed >= most) || !(self.watch)(progress);
        self.stopped
    }

    /// Whether it has run out of time when it was asked.
    pub fn was_stopped(&self) -> bool {
        self.stopped
    }

    /// A search that was stopped goes on to its answer.
    pub fn is_slice_over(&self) -> bool {
        !self.stopped
            && (self.done.states >= self.earlier_states + SLICE_STATES || self.started.elapsed() >= SLICE_TIME)
    }

    pub fn progress(&self) -> Progress {
        Progress { elapsed: self.done.elapsed + self.started.elapsed(), ..self.done }
    }
}
