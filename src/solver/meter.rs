//! Counts a search's work against its budget, and reports it.

use std::time::Duration;

use super::Search;
use crate::platform::clock::Moment;

/// How a search is getting on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    pub states: u64,
    pub elapsed: Duration,
}

pub(super) struct Meter<'a> {
    search: &'a Search,
    watch: &'a mut dyn FnMut(Progress) -> bool,
    started: Moment,
    states: u64,
    simulated: u64,
    stopped: bool,
}

impl<'a> Meter<'a> {
    pub fn new(search: &'a Search, watch: &'a mut dyn FnMut(Progress) -> bool) -> Self {
        Self { search, watch, started: Moment::now(), states: 0, simulated: 0, stopped: false }
    }

    pub fn count_state(&mut self) {
        self.states += 1;
    }

    pub fn count_tick(&mut self) {
        self.simulated += 1;
    }

    /// Once this is true it stays true.
    pub fn is_spent(&mut self) -> bool {
        self.search.states.is_some_and(|most| self.states >= most) || self.is_out_of_time()
    }

    /// The same, for work that visits no states.
    pub fn is_out_of_time(&mut self) -> bool {
        let progress = Progress { states: self.states, elapsed: self.elapsed() };
        self.stopped =
            self.stopped || self.search.time.is_some_and(|most| progress.elapsed >= most) || !(self.watch)(progress);
        self.stopped
    }

    pub fn states(&self) -> u64 {
        self.states
    }

    pub fn simulated(&self) -> u64 {
        self.simulated
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }
}
