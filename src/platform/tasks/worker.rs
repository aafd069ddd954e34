//! Short jobs that must not be lost, such as saves.

use std::cell::RefCell;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

/// Does jobs in the background, in order. If it is dropped, it still does those that it has, but nobody waits.
pub(crate) struct Worker<Job>(Option<Way<Job>>);

type Work<Job> = Box<dyn FnMut(Vec<Job>) + Send>;

enum Way<Job> {
    OnThread(Sender<Job>, JoinHandle<()>),
    /// A tab can close between any two frames, so there a job is done as it is given.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), allow(dead_code))]
    AtOnce(RefCell<Work<Job>>),
}

impl<Job: Send + 'static> Worker<Job> {
    /// `work` gets all the jobs that are waiting, oldest first, so that it can skip those that a later one outdates.
    pub fn start(mut work: impl FnMut(Vec<Job>) + Send + 'static) -> Self {
        #[cfg(any(test, target_arch = "wasm32"))]
        if super::frames::are_in_use() {
            return Self(Some(Way::AtOnce(RefCell::new(Box::new(work)))));
        }
        let (jobs, inbox) = mpsc::channel();
        let thread = thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                work([first].into_iter().chain(inbox.try_iter()).collect());
            }
        });
        Self(Some(Way::OnThread(jobs, thread)))
    }

    pub fn give(&self, job: Job) {
        match &self.0 {
            Some(Way::OnThread(jobs, _)) => drop(jobs.send(job)),
            Some(Way::AtOnce(work)) => work.borrow_mut()(vec![job]),
            None => {}
        }
    }

    /// Waits until every job is done. It takes no more after that.
    pub fn finish(&mut self) {
        if let Some(Way::OnThread(jobs, thread)) = self.0.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}
