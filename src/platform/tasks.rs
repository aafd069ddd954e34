//! Work that must not hold up a frame.

use std::sync::mpsc::{self, Sender};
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

#[cfg(test)]
mod tests {
    use super::*;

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
