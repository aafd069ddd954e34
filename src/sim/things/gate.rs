//! A gate opens and shuts with its channel. It waits until it is clear to shut.

use super::{Behaviour, Figure, Look, Me, Now, Play, Status};
use crate::base::time::Ticks;
use crate::level::{Placed, Thing};
use crate::sim::happening::{Feedback, Sparks};

const SLIDE: Feedback = Feedback { sound: "gate", sparks: Sparks::None };
const SLIDE_TIME: Ticks = Ticks(8);

pub(super) struct Gate {
    starts_open: bool,
}

impl Gate {
    pub fn of(thing: &Thing) -> Self {
        Self { starts_open: thing.flag("open") }
    }

    fn should_be_shut(&self, placed: &Placed, now: Now<'_>) -> bool {
        self.starts_open == now.channels.of(placed.channel).is_on
    }
}

impl Behaviour for Gate {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        let is_sliding = status.since_use.is_some_and(|since| since < SLIDE_TIME);
        let row = if is_sliding {
            1
        } else if status.is_on {
            0
        } else {
            2
        };
        show(Look::tiles("gate", status.hue as i32 * 3 + row));
        if row == 0 {
            show(Look::Figure(Figure::small("marks", 2, status.hue as i32)));
        }
    }

    fn starts_on(&self) -> bool {
        !self.starts_open
    }

    fn is_restless(&self) -> bool {
        true
    }

    fn tick(&self, mut me: Me<'_>, play: &mut Play<'_, '_>) {
        let shuts = self.should_be_shut(me.placed, play.now());
        if shuts != me.state.is_on && (!shuts || me.is_clear(play)) {
            me.set_solid(shuts, play);
            me.state.used_at = Some(play.clock.ticks);
            play.feedback(&SLIDE, me.placed.area.centre());
        }
    }

    fn after_death(&self, me: Me<'_>, play: &mut Play<'_, '_>) {
        me.state.is_on = self.should_be_shut(me.placed, play.now());
    }
}
