//! The goal ends the level. One with a name is an exit, which a pack can lead somewhere else.

use super::{Behaviour, Figure, Look, Me, Play, Status, frame};
use crate::level::Thing;
use crate::sim::happening::Happened;

pub(super) struct Goal {
    is_named: bool,
    /// Its row of `prizes.png`, if it is a thing to take and not an arch.
    prize: Option<i32>,
}

impl Goal {
    pub fn of(thing: &Thing) -> Self {
        Self { is_named: thing.is_set("exit"), prize: thing.choice("look").checked_sub(1).map(|row| row as i32) }
    }
}

impl Behaviour for Goal {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        if let Some(prize) = self.prize {
            // The hero holds it up. The clock has stopped by then, so it cannot rise by degrees.
            let is_taken = status.since_use.is_some();
            let figure = Figure::standing("prizes", prize * 2 + i32::from(is_taken), frame(status.time, 8, 4));
            return show(Look::Figure(Figure { size: (32, 32), raised: if is_taken { 10 } else { -2 }, ..figure }));
        }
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
