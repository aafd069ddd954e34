//! Writes the player's files in the background and in order, because a disk can take longer than a frame.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};

use super::{Stored, StoredFile, Trouble};
use crate::platform::tasks::Worker;

type Job = Box<dyn FnOnce() -> Result<(), Trouble> + Send>;

pub(crate) struct Saver {
    /// Started by the first job, and again after each wait.
    worker: Option<Worker<Job>>,
    outbox: Sender<Trouble>,
    troubles: Receiver<Trouble>,
}

impl Default for Saver {
    fn default() -> Self {
        let (outbox, troubles) = mpsc::channel();
        Self { worker: None, outbox, troubles }
    }
}

impl Saver {
    pub fn save<T: Stored + Send + 'static>(&mut self, file: &StoredFile, value: T) {
        self.run(file.promise(value));
    }

    /// Any other file in the player's folder.
    pub fn write(&mut self, path: PathBuf, bytes: Vec<u8>) {
        self.run(move || StoredFile::write(&path, &bytes));
    }

    pub fn run(&mut self, job: impl FnOnce() -> Result<(), Trouble> + Send + 'static) {
        let worker = self.worker.get_or_insert_with(|| {
            let outbox = self.outbox.clone();
            Worker::start(move |jobs: Vec<Job>| {
                for trouble in jobs.into_iter().filter_map(|job| job().err()) {
                    let _ = outbox.send(trouble);
                }
            })
        });
        worker.give(Box::new(job));
    }

    /// Returns once every write so far has ended.
    pub fn wait(&mut self) {
        if let Some(mut worker) = self.worker.take() {
            worker.finish();
        }
    }

    /// The oldest failure that has not been taken yet.
    pub fn take_trouble(&self) -> Option<Trouble> {
        self.troubles.try_recv().ok()
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.wait();
    }
}
