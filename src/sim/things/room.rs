//! A corner of a camera room. Only an editor shows it.

use super::{Behaviour, Figure, Look, Status};
use crate::level::Thing;

pub(super) struct Room;

impl Room {
    pub fn of(_: &Thing) -> Self {
        Self
    }
}

impl Behaviour for Room {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        if status.hero.is_none() {
            show(Look::Figure(Figure::centred("markers", 0, 0)));
        }
    }
}
