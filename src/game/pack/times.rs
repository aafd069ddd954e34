//! A pack against the clock: best times, marks and long runs.

use std::path::Path;

use super::Pack;
use crate::base::digest::stable_hash;
use crate::level::ItemKind;
use crate::pack::{Access, Course};
use crate::replay::Replay;
use crate::shell::context::Context;
use crate::shell::play::run::Run;
use crate::store::{Marks, Splits};

/// What one finished run earns.
pub(crate) fn marks_of(run: &Run) -> Marks {
    let (sim, tally) = (run.sim(), run.sim().tally());
    let all_coins = tally.coins > 0 && tally.coins >= sim.level().count(ItemKind::Coin);
    let marks = Marks { best: Some(sim.ticks()), no_deaths: tally.deaths == 0, all_coins };
    if run.is_assisted() { Marks::default() } else { marks }
}

impl Pack {
    pub(super) fn hash_of(&self, index: usize) -> String {
        self.0.state.borrow().hashes[index].clone()
    }

    pub fn may_race(&self, index: usize, cx: &Context) -> bool {
        self.access(index) == Access::Open || cx.settings().open_challenges
    }

    /// From time attack and from the story, whose saves may be older than marks.
    pub fn marks(&self, index: usize) -> Marks {
        let (record, coins) = (self.record(index), self.entries()[index].level.coins);
        let all_coins = record.best.is_some() && record.best_assisted.is_none() && coins > 0 && record.coins >= coins;
        let raced = self.0.times.get().levels.get(&self.hash_of(index)).copied().unwrap_or_default();
        raced.with(Marks { best: record.best, no_deaths: false, all_coins })
    }

    /// Saves a finished race. It clears nothing in the story, and leaves its saved checkpoint alone.
    pub fn finish_race(&self, index: usize, run: &Run, cx: &mut Context) {
        let before = self.marks(index);
        let best = before.with(marks_of(run)).best;
        if best != before.best && self.record(index).is_cleared() {
            self.change_state(cx, |state| {
                if let Some(record) = state.progress.levels.get_mut(&state.keys[index]) {
                    record.best = record.best.into_iter().chain(best).min();
                }
            });
        }
        self.keep_time(run, best != before.best, cx);
    }

    /// Saves a finished run's marks, and the run itself if it is the one to race next.
    pub(super) fn keep_time(&self, run: &Run, is_best: bool, cx: &mut Context) {
        let (sim, hash) = (run.sim(), run.sim().level().hash().to_string());
        let raced = self.0.times.get().levels.get(&hash).copied().unwrap_or_default();
        if raced.with(marks_of(run)) != raced {
            self.0.times.change(cx, |times| {
                let marks = times.levels.entry(hash).or_default();
                *marks = marks.with(marks_of(run));
            });
        }
        let is_outrun = raced.best.is_some_and(|best| run.is_assisted() || best <= sim.ticks());
        // An older save may hold another layout's time as the best, so the ghost itself is asked.
        let beats = |ghost: Replay| !run.is_assisted() && ghost.length() > sim.ticks();
        let is_ghost = (is_best && !is_outrun) || self.best_run(sim.level()).is_none_or(beats);
        if let Some(replay) = run.replay().filter(|_| is_ghost) {
            cx.saver.write(self.best_run_path(sim.level()), replay.to_string().into_bytes());
        }
    }

    pub fn may_run(&self, course: Course, cx: &Context) -> bool {
        course.levels(self.manifest()).into_iter().all(|index| self.may_race(index, cx))
    }

    fn key_of(&self, course: Course) -> String {
        let hashes: String = course.levels(self.manifest()).into_iter().map(|index| self.hash_of(index)).collect();
        format!("{} {:016x}", course.name(), hashes.bytes().fold(0, |hash, byte| stable_hash((hash, byte))))
    }

    pub fn best_splits(&self, course: Course) -> Option<Splits> {
        self.0.times.get().courses.get(&self.key_of(course)).cloned()
    }

    /// Says whether they are the new best.
    pub fn keep_splits(&self, course: Course, splits: &Splits, cx: &mut Context) -> bool {
        let key = self.key_of(course);
        self.0.times.change(cx, |times| {
            let is_best = splits.beats(times.courses.get(&key));
            if is_best {
                times.courses.insert(key, splits.clone());
            }
            is_best
        })
    }

    /// The folder for their replays.
    pub fn long_runs(&self) -> &Path {
        &self.0.long_runs
    }
}
