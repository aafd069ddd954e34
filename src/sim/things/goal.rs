//! The goal ends the level. One with a name is an exit, which a pack can lead somewhere else.

use super::{Behaviour, Figure, Look, Me, Play, Status, frame};
use crate::level::Thing;
use crate::sim::happening::Happened;

pub(super) struct Goal {
    is_named: bool,
}

impl Goal {
    pub fn of(thing: &Thing) -> Self {
        Self { is_named: thing.is_set("exit") }
    }
}

impl Behaviour for Goal {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        let sheet = if self.is_named { "secret-goal" } else { "goal" };
        let figure = Figure::standing(sheet, status.since_use.is_some().into(), frame(status.time, 8, 4));
        show(Look::Figure(Figure { size: (24, 32), ..figure }));
    }

    fn touched(&self, me: Me<'_>, play: &mut Play<'_, '_>) {
        if !play.clock.finished {
            (play.clock.finished, me.state.used_at) = (true, Some(play.clock.ticks));
            play.pockets.goal = Some(me.placed.cell);
            play.happenings.tell(Happened::Finished, me.placed.area.centre());
        }
    }
}
