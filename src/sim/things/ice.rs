//! Solid ground on which speed comes slowly, rises higher and stays.

use super::{Behaviour, Look, Status, frame};
use crate::level::Thing;
use crate::sim::hero::Element;

pub(super) struct Ice;

impl Ice {
    pub fn of(_: &Thing) -> Self {
        Self
    }
}

impl Behaviour for Ice {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        // A glint runs along it now and then.
        let glints = (frame(status.time, 4, 40) - status.cell.column - status.cell.row).rem_euclid(40) == 0;
        show(Look::tiles("ice", glints.into()));
    }

    fn element(&self) -> Option<Element> {
        Some(Element::Ice)
    }
}
