//! A wall that only a bomb's blast breaks.

use super::{Behaviour, Blow, Force, Look, Me, Play, Status};
use crate::collision::Aabb;
use crate::level::Thing;
use crate::sim::happening::Happened;
use crate::sim::hero::Rebound;

pub(super) struct Cracked;

impl Cracked {
    pub fn of(_: &Thing) -> Self {
        Self
    }
}

impl Behaviour for Cracked {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        if status.is_on {
            show(Look::tiles("cracked", 0));
        }
    }

    fn starts_on(&self) -> bool {
        true
    }

    fn struck(&self, mut me: Me<'_>, blow: Blow, play: &mut Play<'_, '_>) -> Option<Rebound> {
        let tiles = me.placed.cells.iter().map(|&cell| Aabb::of_cell(cell));
        if !me.state.is_on || blow.force != Force::Blast || !tiles.clone().any(|tile| blow.circle.overlaps_box(tile)) {
            return None;
        }
        tiles.for_each(|tile| play.happenings.tell(Happened::Broke, tile.centre()));
        me.set_solid(false, play);
        (me.state.used_at, play.pockets.changed_at) = (Some(play.clock.ticks), play.clock.ticks);
        Some(Rebound::Plain)
    }

    fn after_death(&self, me: Me<'_>, play: &mut Play<'_, '_>) {
        if play.undoes(me.state.used_at) {
            (me.state.is_on, me.state.used_at) = (true, None);
        }
    }
}
