//! A block that crumbles under the hero, and comes back.

use super::{Behaviour, Look, Me, Play, State, Status};
use crate::base::time::Ticks;
use crate::level::Thing;
use crate::sim::happening::Happened;

pub(super) struct Crumbling;

impl Crumbling {
    pub fn of(_: &Thing) -> Self {
        Self
    }
}

impl Behaviour for Crumbling {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        let is_shivering = status.is_on && status.timer.is_running();
        show(Look::Tile { row: 7, column: if status.is_on { 4 + i32::from(is_shivering) } else { 6 }, is_shivering });
    }

    fn starts_on(&self) -> bool {
        true
    }

    fn is_restless(&self) -> bool {
        true
    }

    fn is_calm(&self, state: &State) -> bool {
        state.is_on && !state.timer.is_running()
    }

    fn tick(&self, mut me: Me<'_>, play: &mut Play<'_, '_>) {
        let (area, hero, tuning) = (me.placed.area, play.hero.hitbox.0, play.rules().tuning);
        let is_due = me.state.timer.count_down();
        if !me.state.is_on {
            if !me.state.timer.is_running() && me.is_clear(play) {
                me.set_solid(true, play);
            }
        } else if is_due {
            me.set_solid(false, play);
            me.state.timer = tuning.crumble_absence;
            play.happenings.tell(Happened::Crumbled, area.centre());
        } else if !me.state.timer.is_running()
            && hero.bottom() == area.top()
            && hero.overlaps_on_x(area)
            && play.hero.motion.grounded
        {
            me.state.timer = tuning.crumble_delay;
        }
    }

    fn after_death(&self, me: Me<'_>, _: &mut Play<'_, '_>) {
        (me.state.is_on, me.state.timer) = (true, Ticks::ZERO);
    }
}
