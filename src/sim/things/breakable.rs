//! A block that any blow breaks.

use super::{Behaviour, Blow, Look, Me, Now, Play, State, Status};
use crate::collision::{Aabb, Circle};
use crate::level::Thing;
use crate::sim::happening::Happened;
use crate::sim::hero::Rebound;

pub(super) struct Breakable;

impl Breakable {
    pub fn of(_: &Thing) -> Self {
        Self
    }
}

impl Behaviour for Breakable {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        if status.is_on {
            show(Look::Tile { row: 7, column: 7, is_shivering: false });
        }
    }

    fn starts_on(&self) -> bool {
        true
    }

    fn target(&self, area: Aabb, state: &State, _: Now<'_>) -> Option<Circle> {
        state.is_on.then(|| Circle::new(area.centre(), area.size.x / 2))
    }

    fn struck(&self, mut me: Me<'_>, blow: Blow, play: &mut Play<'_, '_>) -> Option<Rebound> {
        (me.state.is_on && blow.circle.overlaps_box(me.placed.area)).then(|| {
            me.set_solid(false, play);
            play.happenings.tell(Happened::Broke, me.placed.area.centre());
            Rebound::Plain
        })
    }

    fn after_death(&self, me: Me<'_>, _: &mut Play<'_, '_>) {
        me.state.is_on = true;
    }
}
