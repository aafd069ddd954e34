//! The moves for want of which no way is found, by the survey's links or else by the solver.

use crate::level::{Edition, Move, Moves};
use crate::playtest::course::{Course, Memory};
use crate::playtest::solving::{Asking, GoesOn, Question};
use crate::playtest::ways::Graph;

const OF_MOMENTUM: [Move; 3] = [Move::Leap, Move::Chain, Move::Dive];

pub(in crate::playtest) struct Needs {
    /// Last first, so that a move comes after those that depend on it.
    doubtful: Vec<Move>,
    needed: Moves,
    states: u64,
    asking: Option<Asking>,
}

/// The moves that go if this one does.
fn lost_with(withheld: Move) -> Vec<Move> {
    let more: &[Move] = match withheld {
        Move::Spin => &[Move::Bounce, Move::Chain],
        Move::Bounce => &[Move::Chain],
        Move::Jump | Move::Dash => &[Move::Leap],
        Move::Momentum => &OF_MOMENTUM,
        _ => &[],
    };
    [&[withheld], more].concat()
}

impl Needs {
    pub fn new(course: &Course, states: u64) -> Self {
        let has_momentum = course.level.header().rules != Edition::One && course.allows(Move::Momentum);
        let exists = |one: Move| course.allows(one) && (has_momentum || !lost_with(Move::Momentum).contains(&one));
        let mut doubtful: Vec<_> = Move::ALL.into_iter().filter(|&one| exists(one)).collect();
        doubtful.sort_by_key(|&one| one != Move::Momentum);
        Self { doubtful, needed: Moves::default(), states, asking: None }
    }

    /// Does a slice. Returns false if there was no move left to settle.
    pub fn advance(&mut self, course: &Course, memory: &mut Memory, graph: &Graph, goes_on: GoesOn<'_>) -> bool {
        let Some(&doubt) = self.doubtful.last() else {
            return false;
        };
        let lost = lost_with(doubt);
        let is_spared =
            self.asking.is_none() && graph.is_passable(|moves| !lost.iter().any(|&gone| moves.contains(gone)));
        let mut is_needed = !is_spared && lost.iter().any(|&gone| self.needed.contains(gone));
        if !is_spared && !is_needed {
            let question = Question { from: None, without: Some(doubt), states: Some(self.states) };
            let asking = self.asking.get_or_insert_with(|| Asking::new(question));
            let Some(answer) = asking.advance(course, memory, goes_on) else {
                return true;
            };
            (self.asking, is_needed) = (None, answer.buttons.is_none());
        }
        self.needed = if is_needed { self.needed.with(doubt) } else { self.needed };
        self.doubtful.pop();
        true
    }

    pub fn names(&self) -> Vec<&'static str> {
        Move::ALL.into_iter().filter(|&one| self.needed.contains(one)).map(Move::name).collect()
    }
}
