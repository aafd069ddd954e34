//! Shares the time between frames among the tasks, where there are no threads.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use super::job::Job;
use crate::platform::clock::Moment;

/// While the player only waits, a frame gives at least this much.
const TIME_WHILE_AWAITED: Duration = Duration::from_millis(16);
/// A task that is awaited gets this many times the share of one that is not.
pub(super) const PRECEDENCE: u32 = 8;
/// A browser's clock is coarse, and may say that a step took no time.
const LEAST_COST: Duration = Duration::from_micros(50);

struct Turn {
    job: Job,
    /// The time that it has had, by weight. The least goes next.
    had: Duration,
}

thread_local! {
    static ARE_IN_USE: Cell<bool> = const { Cell::new(cfg!(target_arch = "wasm32")) };
    static WAITING: RefCell<Vec<Turn>> = RefCell::default();
}

pub(super) fn are_in_use() -> bool {
    ARE_IN_USE.get()
}

/// From now on, this thread's tasks move only in [`run_for`], as in a browser.
#[cfg(test)]
pub(crate) fn without_threads() {
    ARE_IN_USE.set(true);
}

/// It starts level with the others, so it can neither shut them out nor be kept waiting.
pub(super) fn add(job: Job) {
    WAITING.with_borrow_mut(|waiting| {
        let had = waiting.iter().map(|turn| turn.had).min().unwrap_or_default();
        waiting.push(Turn { job, had });
    });
}

/// Call once a frame, with the time that it has to spare. It takes one step at least, and ends the one that it is in.
pub(crate) fn run_for(spare: Duration) {
    let began = Moment::now();
    let is_awaited = || WAITING.with_borrow(|waiting| waiting.iter().any(|turn| turn.job.is_awaited()));
    let time = || if is_awaited() { spare.max(TIME_WHILE_AWAITED) } else { spare };
    while take_turn(Job::step) && began.elapsed() < time() {}
}

/// Returns false if there is no task.
pub(super) fn take_turn(step: impl FnOnce(&mut Job) -> Option<Duration>) -> bool {
    // It leaves the list for its step, in which it may start another task.
    let next = WAITING.with_borrow_mut(|waiting| {
        let place = (0..waiting.len()).min_by_key(|&place| (waiting[place].had, !waiting[place].job.is_awaited()))?;
        Some(waiting.remove(place))
    });
    let Some(Turn { mut job, had }) = next else { return false };
    if let Some(took) = step(&mut job) {
        let had = had + took.max(LEAST_COST) * if job.is_awaited() { 1 } else { PRECEDENCE };
        WAITING.with_borrow_mut(|waiting| waiting.push(Turn { job, had }));
    }
    true
}
