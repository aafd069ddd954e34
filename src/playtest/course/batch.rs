//! Tasks that are done side by side, over as many slices as they take.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use super::runner::{Pause, Yield};
use super::{Course, Memory, Runner};
use crate::platform::cores;

/// No task sees what another adds to the memory, so neither the order of work nor the length of a slice can show.
pub(in crate::playtest) struct Batch<Task, Done> {
    tasks: Vec<Task>,
    pauses: Vec<Mutex<Option<Pause>>>,
    yields: Vec<Option<Yield<Done>>>,
}

impl<Task: Sync, Done: Send> Batch<Task, Done> {
    pub fn new(tasks: Vec<Task>) -> Self {
        let (pauses, yields) = tasks.iter().map(|_| (Mutex::default(), None)).unzip();
        Self { tasks, pauses, yields }
    }

    /// Takes up tasks, on all cores, until a slice's ticks are spent. Once all are done it gives each with its result.
    ///
    /// What a task gives after it has [paused](Runner::pause) is dropped, and it is called again in a later slice.
    pub fn advance(
        &mut self,
        course: &Course,
        memory: &mut Memory,
        work: impl Fn(&mut Runner<'_>, &Task) -> Done + Sync,
    ) -> Option<Vec<(Task, Done)>> {
        let waiting: Vec<_> = (0..self.tasks.len()).filter(|&task| self.yields[task].is_none()).collect();
        let (tasks, pauses, known, spent) = (&self.tasks, &self.pauses, &*memory, AtomicU64::new(0));
        let yields = cores::map(&waiting, |&task| {
            if spent.load(Ordering::Relaxed) >= course.slice {
                return None;
            }
            let mut pause = pauses[task].lock().unwrap_or_else(PoisonError::into_inner);
            let done = course.lend_runner(known, |runner| {
                runner.earlier = pause.take();
                let done = work(runner, &tasks[task]);
                spent.fetch_add(runner.simulated, Ordering::Relaxed);
                *pause = runner.pause.take();
                done
            });
            pause.is_none().then_some(done)
        });
        waiting.into_iter().zip(yields).for_each(|(task, done)| self.yields[task] = done);
        self.yields.iter().all(Option::is_some).then(|| {
            let results = self.yields.drain(..).flatten().map(|done| done.kept_in(memory));
            self.tasks.drain(..).zip(results).collect()
        })
    }
}
