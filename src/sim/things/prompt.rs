//! A sign that shows how to do a move.

use super::{Behaviour, Figure, Look, Status, frame};
use crate::level::{Role, Thing};

pub(super) struct Prompt {
    row: i32,
}

impl Prompt {
    pub fn of(thing: &Thing) -> Self {
        Self { row: if let Role::Prompt(shown) = thing.kind().role() { shown as i32 } else { 0 } }
    }
}

impl Behaviour for Prompt {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        show(Look::Figure(Figure::standing("signs", self.row, frame(status.time, 30, 2))));
    }
}
