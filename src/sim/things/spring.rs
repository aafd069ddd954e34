//! A spring throws the hero high into the air.

use super::{Behaviour, Figure, Look, Me, Play, Status, frame_once};
use crate::base::time::Ticks;
use crate::collision::Units;
use crate::level::Thing;
use crate::sim::happening::Happened;

pub(super) struct Spring;

impl Spring {
    pub fn of(_: &Thing) -> Self {
        Self
    }
}

impl Behaviour for Spring {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        let column = status.since_use.map_or(0, |since| (1 + frame_once(since, 5, 4)) % 4);
        show(Look::Figure(Figure::standing("items", 8, column)));
    }

    fn touched(&self, me: Me<'_>, play: &mut Play<'_, '_>) {
        let (rules, hero, centre) = (play.rules(), &mut play.hero, me.placed.area.centre());
        // A jump that was a moment early must not cost the hero the spring.
        let is_forgiven = rules.tuning.launches_are_sure && !hero.flow.is_launched;
        let is_leaving = hero.flow.is_launched && play.clock.ticks - me.state.used_at.unwrap_or_default() < Ticks(20);
        if (hero.motion.velocity.y >= Units::ZERO || is_forgiven) && !is_leaving && hero.hitbox.0.bottom() > centre.y {
            hero.launch(rules.tuning.spring_speed, rules);
            me.state.used_at = Some(play.clock.ticks);
            play.happenings.tell(Happened::Sprang, centre);
        }
    }
}
