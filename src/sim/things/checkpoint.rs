//! A checkpoint is where the hero comes back after a death.

use super::{Behaviour, Figure, Look, Me, Play, Status, frame};
use crate::collision::Aabb;
use crate::level::{Level, Placed, Thing};
use crate::sim::happening::Happened;

pub(super) struct Checkpoint;

impl Checkpoint {
    pub fn of(_: &Thing) -> Self {
        Self
    }
}

impl Behaviour for Checkpoint {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        show(Look::Figure(Figure::standing("items", 6 + i32::from(status.is_checkpoint), frame(status.time, 8, 4))));
    }

    fn reach(&self, placed: &Placed, level: &Level) -> Aabb {
        level.checkpoint_trigger(placed.cell)
    }

    fn touched(&self, me: Me<'_>, play: &mut Play<'_, '_>) {
        let (cell, now, rules) = (me.placed.cell, play.clock.ticks, play.rules());
        // Of two checkpoints touched at once the first counts, or they would take turns for ever.
        let Some(spot) = rules.level.layout().respawn_at(cell).filter(|_| play.pockets.kept_until != now) else {
            return;
        };
        // Coming back with a key, or after a switch, keeps that too.
        let has_news = play.channels.keep() | (play.pockets.changed_at > play.pockets.kept_until);
        play.pockets.kept_until = now;
        if play.hero.player.checkpoint.replace(cell) != Some(cell) || (has_news && rules.tuning.death_undoes) {
            (play.hero.player.respawn, me.state.used_at) = (spot.min, Some(now));
            play.happenings.tell(Happened::Checkpoint, me.placed.area.centre());
        }
    }
}
