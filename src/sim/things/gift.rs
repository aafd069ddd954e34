//! A present that hands the hero a move which the level withholds. No death takes it back.

use super::{Behaviour, Figure, Look, Me, Play, Status, frame};
use crate::base::time::Ticks;
use crate::collision::{Aabb, Vector};
use crate::level::{Level, Move, Placed, Thing};
use crate::sim::happening::{Feedback, Sparks};

const OPENED: Feedback = Feedback { sound: "gift", sparks: Sparks::Confetti };
/// How long the emblem hangs in its rays.
const SHINING_TIME: Ticks = Ticks(130);

/// Numbered by its row in the sheet.
enum Part {
    Wrapped,
    Open,
    Rays,
    Emblem,
}

pub(super) struct Gift {
    gives: Move,
}

impl Gift {
    pub fn of(thing: &Thing) -> Self {
        Self { gives: thing.given_move().unwrap_or(Move::Dash) }
    }
}

/// It is on once it has been opened.
impl Behaviour for Gift {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        let mut show = |part: Part, frame: i32, raised: i32| {
            show(Look::Figure(Figure { size: (32, 32), raised, ..Figure::standing("gift", part as i32, frame) }));
        };
        match status.since_use {
            None => {
                show(Part::Wrapped, frame(status.time, 9, 6), 0);
                show(Part::Emblem, self.gives as i32, [10, 11, 12, 11][frame(status.time, 12, 4) as usize]);
            }
            Some(age) if age < SHINING_TIME => {
                // It shoots up, and slows to a stop.
                let raised = 34 - (24 - age.0.min(24) as i32).pow(2) / 24;
                show(Part::Open, 0, 0);
                show(Part::Rays, frame(status.time, 3, 6), raised);
                show(Part::Emblem, self.gives as i32, raised);
            }
            Some(_) => show(Part::Open, 0, 0),
        }
    }

    /// The box and the emblem over it.
    fn reach(&self, placed: &Placed, _: &Level) -> Aabb {
        Aabb::new(placed.area.min - Vector::px(4, 24), Vector::px(16, 32))
    }

    fn touched(&self, me: Me<'_>, play: &mut Play<'_, '_>) {
        if !std::mem::replace(&mut me.state.is_on, true) {
            me.state.used_at = Some(play.clock.ticks);
            play.hero.flow.given = play.hero.flow.given.with(self.gives);
            play.feedback(&OPENED, me.placed.area.centre() - Vector::px(0, 8));
        }
    }
}
