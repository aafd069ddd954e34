//! What the playtest asks of the solver. Each budget is in states, which are the same on every machine.

use crate::level::{Level, Move, Moves};
use crate::sim::{Buttons, Snapshot};
use crate::solver::{self, Search, Solution, Solving, Verdict};

/// Returns false to stop the work.
pub(super) type GoesOn<'a> = &'a mut dyn FnMut() -> bool;

#[derive(Clone, Copy, Default)]
pub(super) struct Question<'a> {
    pub from: Option<&'a Snapshot>,
    pub without: Option<Move>,
    pub states: Option<u64>,
}

pub(super) struct Answer {
    pub verdict: Verdict,
    pub buttons: Option<Vec<Buttons>>,
    pub states: u64,
    pub simulated: u64,
}

/// Nothing, if it was stopped before it had an answer.
pub(super) fn ask(
    level: &Level,
    Question { from, without, states }: Question<'_>,
    goes_on: GoesOn<'_>,
) -> Option<Answer> {
    let (search, without) =
        (Search { time: None, states, ..Search::default() }, without.into_iter().fold(Moves::default(), Moves::with));
    let (question, mut is_stopped) =
        (solver::Question { search, from: from.cloned(), without, ..Default::default() }, false);
    let solution = Solving::new(level, question).finish(&mut |_| {
        is_stopped = is_stopped || !goes_on();
        !is_stopped
    });
    let Solution { verdict, states, simulated, .. } = solution;
    let buttons = solution.replay.map(|replay| replay.buttons().collect());
    (!is_stopped || verdict != Verdict::Unknown).then_some(Answer { verdict, buttons, states, simulated })
}
