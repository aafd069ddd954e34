//! What the playtest asks of the solver. Each budget is in states, which are the same on every machine.

use super::course::{Course, Memory};
use crate::level::{Move, Moves};
use crate::sim::{Buttons, Snapshot};
use crate::solver::{self, Search, Solution, Solving, Verdict};

/// Returns false to stop the work.
pub(super) type GoesOn<'a> = &'a mut dyn FnMut() -> bool;

#[derive(Default)]
pub(super) struct Question {
    pub from: Option<Snapshot>,
    pub without: Option<Move>,
    pub states: Option<u64>,
}

pub(super) struct Answer {
    pub verdict: Verdict,
    pub buttons: Option<Vec<Buttons>>,
    /// If it found no way: the run that got furthest.
    pub attempt: Vec<Buttons>,
    pub states: u64,
}

/// A question that the solver is at work on.
pub(super) struct Asking {
    question: solver::Question,
    solving: Option<Box<Solving>>,
}

impl Asking {
    pub fn new(Question { from, without, states }: Question) -> Self {
        let search = Search { time: None, states, ..Search::default() };
        let without = without.into_iter().fold(Moves::default(), Moves::with);
        Self { question: solver::Question { search, from, without, ..Default::default() }, solving: None }
    }

    /// Does a slice, and gives the answer if that was the last. A search that is stopped starts over at the next.
    pub fn advance(&mut self, course: &Course, memory: &mut Memory, goes_on: GoesOn<'_>) -> Option<Answer> {
        let solving = self.solving.get_or_insert_with(|| Box::new(Solving::new(&course.level, self.question.clone())));
        let mut is_stopped = false;
        let solution = solving.advance(&mut |_| {
            is_stopped = is_stopped || !goes_on();
            !is_stopped
        });
        if is_stopped {
            self.solving = None;
        }
        let Solution { verdict, states, simulated, replay, attempt, .. } = solution?;
        memory.simulated += simulated;
        let buttons = replay.map(|replay| replay.buttons().collect());
        let attempt = attempt.map(|attempt| attempt.buttons().collect()).unwrap_or_default();
        (!is_stopped || verdict != Verdict::Unknown).then_some(Answer { verdict, buttons, attempt, states })
    }
}
