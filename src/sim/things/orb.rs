//! An orb bounces a spin in mid-air. It may follow a track, work only once, or throw in one direction.

use super::{Behaviour, Blow, Figure, Force, Look, Me, Now, Play, State, Status, frame};
use crate::collision::{Aabb, Circle, Units, Vector};
use crate::level::Thing;
use crate::sim::happening::{Feedback, Sparks};
use crate::sim::hero::Rebound;

const THROW: Feedback = Feedback { sound: "throw", sparks: Sparks::Glitter };
const SHATTER: Feedback = Feedback { sound: "shatter", sparks: Sparks::Glitter };
const THROW_SPEED: Units = Units(1200);

pub(super) struct Orb {
    works_once: bool,
    /// Its place among the choices, of which the first is no aim.
    aim: i32,
    throw: Vector,
}

impl Orb {
    pub fn of(thing: &Thing) -> Self {
        let throw = (thing.direction("aim") * Units::PIXEL.0).with_length(THROW_SPEED);
        Self { works_once: thing.flag("once"), aim: thing.choice("aim") as i32, throw }
    }
}

/// It is on once it has shattered.
impl Behaviour for Orb {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        let (sheet, row) = if status.is_on {
            ("orbs", 1)
        } else if status.hero.is_some() && !status.is_target {
            ("items", 5)
        } else if self.aim > 0 {
            ("orbs", 1 + self.aim)
        } else if self.works_once {
            ("orbs", 0)
        } else {
            ("items", 4)
        };
        show(Look::Figure(Figure::centred(sheet, row, frame(status.time, 8, 4))));
    }

    /// It rests for longer than a spin lasts, so one swing hits it once.
    fn target(&self, area: Aabb, state: &State, now: Now<'_>) -> Option<Circle> {
        let tuning = now.rules.tuning;
        let is_ready = !state.is_on && now.since(state.used_at).is_none_or(|since| since >= tuning.orb_rest);
        is_ready.then(|| Circle::new(area.centre(), tuning.orb_radius))
    }

    fn struck(&self, me: Me<'_>, blow: Blow, play: &mut Play<'_, '_>) -> Option<Rebound> {
        let target = self.target(self.area(me.placed, me.state, play.now()), me.state, play.now())?;
        if blow.force != Force::BouncingSpin || !blow.circle.overlaps(target) {
            return None;
        }
        me.state.board(me.placed, play.now());
        (me.state.used_at, me.state.is_on) = (Some(play.clock.ticks), self.works_once);
        if self.works_once {
            play.feedback(&SHATTER, target.centre);
        }
        if self.aim == 0 {
            return Some(Rebound::Plain);
        }
        play.feedback(&THROW, target.centre);
        Some(Rebound::Throw(self.throw))
    }

    fn after_death(&self, me: Me<'_>, _: &mut Play<'_, '_>) {
        me.state.is_on = false;
    }
}
