//! The kinds of long run: where their levels come from, when they end, and what is kept of them.

mod course;
mod daily;
mod endless;
mod supply;

use std::path::PathBuf;

pub(crate) use course::{CourseRun, course_title};
pub(crate) use daily::DailyRun;
pub(crate) use endless::EndlessRun;
pub(crate) use supply::{Made, Supply, Workshop};
#[cfg(test)]
pub(crate) use supply::{Order, Signals};

use super::Pack;
use crate::base::finding::Report;
use crate::level::Level;
use crate::picture::Art;
use crate::shell::context::Context;
use crate::store::Splits;

/// Legs count from 0.
pub(crate) trait Mode {
    fn title(&self, cx: &Context) -> String;

    /// Nothing, if it never ends.
    fn length(&self) -> Option<usize>;

    /// Nothing, if deaths cost only time. A run with lives counts for as far as it gets.
    fn lives(&self) -> Option<u32>;

    /// Nothing, while it is still being made.
    fn level(&self, leg: usize) -> Option<Result<Level, Report>>;

    fn level_title(&self, leg: usize, cx: &Context) -> String;

    /// What a replay calls a leg.
    fn level_file(&self, leg: usize) -> String;

    fn best(&self) -> Option<Splits>;

    /// Saves a run that counts, and says whether it is the new best.
    fn keep(&self, splits: &Splits, cx: &mut Context) -> bool;

    /// Where the best run's replay is.
    fn replay_path(&self, cx: &Context) -> PathBuf;

    fn pack(&self) -> Option<&Pack> {
        None
    }

    fn art(&self) -> Art {
        self.pack().map_or_else(|| Art::built_in().clone(), Pack::art)
    }

    /// Of levels that are generated.
    fn supply(&self) -> Option<&Supply> {
        None
    }

    /// A line of text about a run that counts, to copy.
    fn boast(&self, _run: &Splits, _cx: &Context) -> Option<String> {
        None
    }

    fn copy_boast(&self, run: &Splits, cx: &mut Context) {
        if let Some(line) = self.boast(run, cx).filter(|line| cx.copy(line)) {
            cx.notify(cx.words.fill("run-copied", &[("line", &line)]));
        }
    }
}
