//! Work that must not hold up a frame. It gets a thread, or in a browser the time between frames.
//!
//! Long work is an `async` function that awaits [`pause`] every few milliseconds, and nothing else.

#[cfg(any(test, target_arch = "wasm32"))]
mod frames;
mod job;
#[cfg(test)]
mod tests;
mod worker;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};

#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) use frames::run_for;
#[cfg(test)]
pub(crate) use frames::without_threads;
use job::Job;
pub(crate) use job::{Pace, pause, resume, run_through};
pub(crate) use worker::Worker;

/// Which work goes first where there is only one thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Urgency {
    /// The player can do nothing but wait for it.
    Awaited,
    Spare,
}

/// What a task's work knows of its owner.
#[derive(Default)]
struct Interest {
    is_awaited: AtomicBool,
}

/// One piece of work in the background. Dropping this ends it at its next pause.
pub(crate) struct Task<Outcome> {
    outcome: Receiver<Outcome>,
    interest: Arc<Interest>,
}

impl<Outcome: Send + 'static> Task<Outcome> {
    pub fn start(urgency: Urgency, work: impl AsyncFnOnce(&Pace) -> Outcome + Send + 'static) -> Self {
        let (outbox, outcome) = mpsc::channel();
        let task = Self { outcome, interest: Arc::default() };
        task.set_urgency(urgency);
        let interest = Arc::downgrade(&task.interest);
        launch(move || Job::new(interest, async move |pace| drop(outbox.send(work(pace).await))));
        task
    }

    pub fn set_urgency(&self, urgency: Urgency) {
        self.interest.is_awaited.store(urgency == Urgency::Awaited, Relaxed);
    }

    /// The outcome, once.
    pub fn take(&mut self) -> Option<Outcome> {
        self.outcome.try_recv().ok()
    }
}

/// The job is made where it runs, so what it holds over a pause need not be `Send`.
fn launch(job: impl FnOnce() -> Job + Send + 'static) {
    #[cfg(any(test, target_arch = "wasm32"))]
    if frames::are_in_use() {
        return frames::add(job());
    }
    std::thread::spawn(move || {
        let mut job = job();
        while job.step().is_some() {}
    });
}
