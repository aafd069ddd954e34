//! `tests/headless/solve.rs` has the levels that must be solved.

mod beatable;
mod fastest;
mod proof;
mod questions;

use super::{Question, Search, Solution, Solving};
use crate::Level;

fn within(states: u64) -> Question {
    Question { search: Search { time: None, states: Some(states), all: false }, ..Question::default() }
}

fn ask(level: &Level, question: Question) -> Solution {
    Solving::new(level, question).finish(&mut |_| true)
}
