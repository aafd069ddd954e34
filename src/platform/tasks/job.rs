//! A future as work that can be put down and taken up again. It never waits for anything, so it needs no waker.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::sync::Weak;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use super::Interest;
use crate::platform::clock::Moment;

/// Here a frame or another task may have its turn, and a task that was dropped ends.
pub(crate) async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}

/// Does all of the work now, for a caller that has no frames to draw.
pub(crate) fn run_through<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(outcome) = resume(work.as_mut()) {
            return outcome;
        }
    }
}

/// Works up to the next pause.
pub(crate) fn resume<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

/// Tells a task's work whether it is still wanted, and how long it has worked.
pub(crate) struct Pace {
    interest: Weak<Interest>,
    /// In the steps before this one.
    worked: Cell<Duration>,
    resumed: Cell<Moment>,
}

impl Pace {
    /// For work that is long between two pauses.
    pub fn is_wanted(&self) -> bool {
        self.interest.strong_count() > 0
    }

    /// Says whether to go on: it is wanted, and has worked for less than `most` from now on.
    ///
    /// Frames, other tasks and the time in a hidden tab do not count, so they cannot use up anyone's patience.
    pub fn patience(&self, most: Duration) -> impl Fn() -> bool + Copy {
        let end = self.worked() + most;
        move || self.is_wanted() && self.worked() < end
    }

    fn worked(&self) -> Duration {
        self.worked.get() + self.resumed.get().elapsed()
    }
}

pub(super) struct Job {
    pace: Rc<Pace>,
    work: Pin<Box<dyn Future<Output = ()>>>,
}

impl Job {
    pub fn new(interest: Weak<Interest>, work: impl AsyncFnOnce(&Pace) + 'static) -> Self {
        let pace = Rc::new(Pace { interest, worked: Cell::default(), resumed: Cell::new(Moment::now()) });
        Self { pace: Rc::clone(&pace), work: Box::pin(async move { work(&pace).await }) }
    }

    /// Works up to the next pause, and says how long that took. Nothing, once it is done or no longer wanted.
    pub fn step(&mut self) -> Option<Duration> {
        let Self { pace, work } = self;
        pace.resumed.set(Moment::now());
        let has_more = pace.is_wanted() && resume(work.as_mut()).is_pending();
        let took = pace.resumed.get().elapsed();
        pace.worked.set(pace.worked.get() + took);
        has_more.then_some(took)
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn is_awaited(&self) -> bool {
        self.pace.interest.upgrade().is_some_and(|owner| owner.is_awaited.load(std::sync::atomic::Ordering::Relaxed))
    }
}
