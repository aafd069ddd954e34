//! Looks like solid ground, is not, and fades while the hero is in it.

use super::{Behaviour, Look, Me, Play, State, Status};
use crate::base::time::Ticks;
use crate::level::Thing;
use crate::sim::happening::{Feedback, Sparks};

const FOUND: Feedback = Feedback { sound: "secret", sparks: Sparks::Glitter };
const FADE_TIME: Ticks = Ticks(12);

pub(super) struct FalseWall;

impl FalseWall {
    pub fn of(_: &Thing) -> Self {
        Self
    }
}

impl Behaviour for FalseWall {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        if status.hero.is_some() {
            // Once it is found it stays a little thin, to mark the way back.
            show(Look::Ground { faded: (status.timer.0 / 2).max(u32::from(status.is_on) * 2) as u8 });
        } else {
            show(Look::Ground { faded: 3 });
        }
    }

    fn is_restless(&self) -> bool {
        true
    }

    fn is_calm(&self, state: &State) -> bool {
        !state.timer.is_running()
    }

    fn tick(&self, me: Me<'_>, play: &mut Play<'_, '_>) {
        let hero = play.hero.hitbox.0;
        if !me.is_met_by(hero) {
            me.state.timer.count_down();
            return;
        }
        me.state.timer = (me.state.timer + Ticks(1)).min(FADE_TIME);
        if !std::mem::replace(&mut me.state.is_on, true) {
            play.feedback(&FOUND, hero.centre());
        }
    }
}
