//! Tasks that are done side by side, over as many slices as they take.

use std::sync::atomic::{AtomicU64, Ordering};

use super::runner::Yield;
use super::{Course, Memory, Runner};
use crate::platform::cores;

/// No task sees what another adds to the memory, so neither the order of work nor the length of a slice can show.
pub(in crate::playtest) struct Batch<Task, Done> {
    tasks: Vec<Task>,
    yields: Vec<Option<Yield<Done>>>,
}

impl<Task: Sync, Done: Send> Batch<Task, Done> {
    pub fn new(tasks: Vec<Task>) -> Self {
        Self { yields: tasks.iter().map(|_| None).collect(), tasks }
    }

    /// Takes up tasks, on all cores, until a slice's ticks are spent. Once all are done it gives each with its result.
    pub fn advance(
        &mut self,
        course: &Course,
        memory: &mut Memory,
        work: impl Fn(&mut Runner<'_>, &Task) -> Done + Sync,
    ) -> Option<Vec<(Task, Done)>> {
        let waiting: Vec<_> = (0..self.tasks.len()).filter(|&task| self.yields[task].is_none()).collect();
        let (tasks, known, spent) = (&self.tasks, &*memory, AtomicU64::new(0));
        let yields = cores::map(&waiting, |&task| {
            (spent.load(Ordering::Relaxed) < course.slice).then(|| {
                let done = course.lend_runner(known, |runner| work(runner, &tasks[task]));
                spent.fetch_add(done.simulated, Ordering::Relaxed);
                done
            })
        });
        waiting.into_iter().zip(yields).for_each(|(task, done)| self.yields[task] = done);
        self.yields.iter().all(Option::is_some).then(|| {
            let results = self.yields.drain(..).flatten().map(|done| done.kept_in(memory));
            self.tasks.drain(..).zip(results).collect()
        })
    }
}
