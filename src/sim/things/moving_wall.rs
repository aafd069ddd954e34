//! A wall that follows its track. `sim/moving_walls.rs` moves it, with whoever it carries or pushes.

use super::{Behaviour, Look, Status};
use crate::level::Thing;

pub(super) struct MovingWall;

impl MovingWall {
    pub fn of(_: &Thing) -> Self {
        Self
    }
}

impl Behaviour for MovingWall {
    fn looks(&self, _: &Status, show: &mut dyn FnMut(Look)) {
        show(Look::Tiles { sheet: None, row: 14, is_shivering: false });
    }
}
