//! Solid ground that carries the hero and balls along.

use super::{Behaviour, Look, Status, frame};
use crate::collision::Units;
use crate::level::Thing;
use crate::sim::hero::Element;

pub(super) struct Belt {
    speed: Units,
}

impl Belt {
    pub fn of(thing: &Thing) -> Self {
        Self { speed: thing.speed("speed") * thing.direction("direction").x.0 }
    }
}

impl Behaviour for Belt {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        // A frame is 2 px. Any faster than a frame in two ticks, and it would seem to turn backwards.
        let each = (Units::px(2).0 / self.speed.0.abs()).max(2) as u32;
        show(Look::tiles("belt", frame(status.time, each, 4) + if self.speed < Units::ZERO { 4 } else { 0 }));
    }

    fn element(&self) -> Option<Element> {
        Some(Element::Belt(self.speed))
    }
}
