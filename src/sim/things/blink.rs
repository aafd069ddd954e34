//! Blocks that are solid on every other beat.

use super::{Behaviour, Look, Me, Now, Play, State, Status, frame};
use crate::base::time::Ticks;
use crate::level::{Placed, Thing};
use crate::sim::happening::{Feedback, Sparks};

const SWAP: Feedback = Feedback { sound: "blink", sparks: Sparks::None };
const WARNING_TIME: Ticks = Ticks(24);

pub(super) struct Blink {
    /// 0 or 1.
    beat: u32,
    time: Ticks,
}

impl Blink {
    pub fn of(thing: &Thing) -> Self {
        Self { beat: thing.whole("beat") as u32 - 1, time: thing.time("time") }
    }
}

/// Its timer runs until the next beat.
impl Behaviour for Blink {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        let warns = status.timer.is_running() && status.timer < WARNING_TIME && frame(status.timer, 4, 2) == 1;
        let row = if status.hero.is_none() {
            0
        } else if status.is_on {
            warns.into()
        } else {
            2
        };
        show(Look::tiles("blink", self.beat as i32 * 3 + row));
    }

    fn starts_on(&self) -> bool {
        self.beat == 0
    }

    fn rhythm(&self, _: &Placed, _: &State, now: Now<'_>) -> Option<Ticks> {
        Some(Ticks(now.clock.life.0 % (self.time.0 * 2)))
    }

    fn is_restless(&self) -> bool {
        true
    }

    fn tick(&self, mut me: Me<'_>, play: &mut Play<'_, '_>) {
        let life = play.clock.life.0;
        let is_due = life / self.time.0 % 2 == self.beat;
        me.state.timer = self.time - Ticks(life % self.time.0);
        if is_due != me.state.is_on && (!is_due || me.is_clear(play)) {
            me.set_solid(is_due, play);
            play.feedback(&SWAP, me.placed.area.centre());
        }
    }

    fn after_death(&self, me: Me<'_>, _: &mut Play<'_, '_>) {
        me.state.is_on = self.starts_on();
    }
}
