//! What the playtest asks of the solver. Each budget is in states, which are the same on every machine.

use crate::level::{Level, Move};
use crate::sim::{Buttons, Snapshot};
use crate::solver::{Search, Verdict, solve_watched};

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
pub(super) fn ask(level: &Level, question: Question<'_>, goes_on: GoesOn<'_>) -> Option<Answer> {
    if question.from.is_some() || question.without.is_some() {
        return Some(Answer { verdict: Verdict::Unknown, buttons: None, states: 0, simulated: 0 });
    }
    let (search, mut is_stopped) = (Search { time: None, states: question.states, ..Search::default() }, false);
    let solution = solve_watched(level, &search, &mut |_| {
        is_stopped = is_stopped || !goes_on();
        !is_stopped
    });
    let buttons = solution.replay.map(|replay| replay.buttons().collect());
    (!is_stopped || solution.verdict != Verdict::Unknown).then_some(Answer {
        verdict: solution.verdict,
        buttons,
        states: solution.states,
        simulated: solution.simulated,
    })
}
