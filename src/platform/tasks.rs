//! Work that must not hold up a frame.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

/// Does jobs in the background, in order. If it is dropped, it still does those that it has, but nobody waits.
pub(crate) struct Worker<Job>(Option<(Sender<Job>, JoinHandle<()>)>);

impl<Job: Send + 'static> Worker<Job> {
    /// `work` gets all the jobs that are waiting, oldest first, so that it can skip those that a later one outdates.
    pub fn start(mut work: impl FnMut(Vec<Job>) + Send + 'static) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let thread = thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                work([first].into_iter().chain(inbox.try_iter()).collect());
            }
        });
        Self(Some((jobs, thread)))
    }

    pub fn give(&self, job: Job) {
        if let Some((jobs, _)) = &self.0 {
            let _ = jobs.send(job);
        }
    }

    /// Waits until every job is done. It takes no more after that.
    pub fn finish(&mut self) {
        if let Some((jobs, thread)) = self.0.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}

/// One piece of work in the background. Dropping this tells it to stop.
pub(crate) struct Task<Outcome> {
    outcome: Receiver<Outcome>,
    _interest: Arc<()>,
}

impl<Outcome: Send + 'static> Task<Outcome> {
    /// `work` can ask whether it is still wanted.
    pub fn start(work: impl FnOnce(&dyn Fn() -> bool) -> Outcome + Send + 'static) -> Self {
        let ((outbox, outcome), interest) = (mpsc::channel(), Arc::new(()));
        let watched = Arc::downgrade(&interest);
        thread::spawn(move || drop(outbox.send(work(&|| watched.strong_count() > 0))));
        Self { outcome, _interest: interest }
    }

    /// The outcome, once.
    pub fn take(&mut self) -> Option<Outcome> {
        self.outcome.try_recv().ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_task_is_no_longer_wanted() {
        let (outbox, news) = mpsc::channel();
        let task = Task::start(move |is_wanted| {
            outbox.send(is_wanted()).unwrap();
            while is_wanted() {
                thread::yield_now();
            }
            outbox.send(false).unwrap();
        });
        assert!(news.recv().unwrap());
        drop(task);
        assert!(!news.recv().unwrap());
    }

    #[test]
    fn finishing_waits_for_every_job_in_order() {
        let (outbox, done) = mpsc::channel();
        let mut worker = Worker::start(move |jobs| outbox.send(jobs).unwrap());
        (0..1000).for_each(|job| worker.give(job));
        worker.finish();
        worker.give(1000);
        assert!(done.try_iter().flatten().eq(0..1000));
    }
}
