//! Wind pushes the hero one way. Blowing up, it carries.

use super::{Behaviour, Figure, Look, Status, frame};
use crate::base::digest::stable_hash;
use crate::base::time::Ticks;
use crate::collision::Vector;
use crate::level::Thing;
use crate::sim::hero::Element;

pub(super) struct Wind {
    velocity: Vector,
    row: i32,
}

impl Wind {
    pub fn of(thing: &Thing) -> Self {
        Self { velocity: thing.direction("direction") * thing.speed("speed").0, row: thing.choice("direction") as i32 }
    }
}

impl Behaviour for Wind {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        const FRAMES: u32 = 8;
        // In play each cell has a streak for a third of the time, in no order. An editor shows them all.
        let time = status.time + Ticks(stable_hash(status.cell) as u32 % 1024);
        let column = if status.hero.is_some() { frame(time, 3, FRAMES * 3) } else { 2 + frame(time, 6, 4) };
        if column < FRAMES as i32 {
            show(Look::Figure(Figure::centred("wind", self.row, column)));
        }
    }

    fn element(&self) -> Option<Element> {
        Some(Element::Wind(self.velocity))
    }
}
