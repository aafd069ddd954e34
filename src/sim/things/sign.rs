//! A sign or a friend, whose words show while the hero is near.

use super::{Behaviour, Figure, Look, Me, Play, Status, frame};
use crate::collision::{Side, Vector};
use crate::level::{Kind, Thing};
use crate::sim::happening::{Feedback, Sparks};

const TALK: Feedback = Feedback { sound: "talk", sparks: Sparks::None };
const EARSHOT: Vector = Vector::px(16, 16);

pub(super) struct Sign {
    is_friend: bool,
    look: i32,
    has_words: bool,
}

impl Sign {
    pub fn of(thing: &Thing) -> Self {
        Self {
            is_friend: thing.kind() == Kind::Friend,
            look: thing.choice("look") as i32,
            has_words: !thing.text("").is_empty(),
        }
    }
}

/// It is on while the hero is near.
impl Behaviour for Sign {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        show(Look::Figure(if self.is_friend {
            let figure = Figure::standing("friend", self.look * 2 + i32::from(status.is_on), frame(status.time, 10, 4));
            Figure { facing: status.hero.unwrap_or(Side::Left), raised: -2, ..figure }
        } else {
            Figure::standing("board", self.look, frame(status.time, 30, 2))
        }));
    }

    fn is_restless(&self) -> bool {
        true
    }

    fn tick(&self, me: Me<'_>, play: &mut Play<'_, '_>) {
        // Leaving takes a step more than coming, so that the words do not flicker at the edge.
        let earshot = if me.state.is_on { EARSHOT + Vector::px(8, 24) } else { EARSHOT };
        let is_near = me.placed.area.grown(earshot).overlaps(play.hero.hitbox.0) && play.is_hero_alive();
        if !std::mem::replace(&mut me.state.is_on, is_near) && is_near {
            me.state.used_at = Some(play.clock.ticks);
            if self.has_words {
                play.feedback(&TALK, me.placed.area.centre());
            }
        }
    }
}
