//! A moving wall that slams out and creeps back. Its teeth kill, and its other faces are safe.

use super::{Behaviour, Look, Me, Play, Status};
use crate::base::time::Ticks;
use crate::collision::Vector;
use crate::level::Thing;
use crate::sim::happening::Happened;

const SHIVERS_FOR: Ticks = Ticks(20);

pub(super) struct Crusher {
    teeth: Vector,
}

impl Crusher {
    pub fn of(thing: &Thing) -> Self {
        Self { teeth: thing.direction("teeth") }
    }
}

/// It is on while it is at the far end of its track.
impl Behaviour for Crusher {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        let row = match (self.teeth.x.0, self.teeth.y.0) {
            (_, -1) => 0,
            (1, _) => 1,
            (_, 1) => 2,
            _ => 3,
        };
        let is_shivering = status.wait.is_running() && status.wait < SHIVERS_FOR;
        show(Look::Tiles { sheet: Some("crusher"), row, is_shivering });
    }

    fn is_restless(&self) -> bool {
        true
    }

    fn tick(&self, me: Me<'_>, play: &mut Play<'_, '_>) {
        let area = self.area(me.placed, me.state, play.now());
        // A graze of the face's very end is forgiven, as it is on spikes.
        let ends = Vector::px(self.teeth.y.0.abs(), self.teeth.x.0.abs());
        if area.grown(-ends).moved(self.teeth).overlaps(play.hero.hitbox.0) {
            play.hero.flow.is_cut = true;
        }
        let end = me.placed.track.as_ref().filter(|track| !track.is_loop).and_then(|track| track.stops.last());
        let has_arrived = end.is_some_and(|&end| area == me.placed.area.moved(end));
        if !std::mem::replace(&mut me.state.is_on, has_arrived) && has_arrived {
            play.happenings.tell(Happened::Thudded, area.centre());
        }
    }
}
