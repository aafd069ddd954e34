//! Water: the hero sinks slowly, swims in strokes, and always has a dash.

use super::{Behaviour, Look, Status, frame};
use crate::level::Thing;
use crate::sim::hero::Element;

pub(super) struct Water;

impl Water {
    pub fn of(_: &Thing) -> Self {
        Self
    }
}

impl Behaviour for Water {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        show(Look::Pool { sheet: "water", row: frame(status.time, 12, 4) });
    }

    fn element(&self) -> Option<Element> {
        Some(Element::Water)
    }
}
