//! A saw kills at a touch, and a spin bounces off it. It follows a track if one touches it.

use super::{Behaviour, Blow, Figure, Look, Me, Now, Play, State, Status, frame};
use crate::collision::{Aabb, Circle, Units};
use crate::level::Thing;
use crate::sim::happening::Happened;
use crate::sim::hero::Rebound;

const RADIUS: Units = Units::px(8);
/// Smaller than the picture, so that a graze is forgiven.
const DEADLY_RADIUS: Units = Units::px(5);

pub(super) struct Saw;

impl Saw {
    pub fn of(_: &Thing) -> Self {
        Self
    }
}

impl Behaviour for Saw {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        show(Look::Figure(Figure::centred("saw", 0, frame(status.time, 2, 4))));
    }

    fn is_restless(&self) -> bool {
        true
    }

    fn is_calm(&self, _: &State) -> bool {
        true
    }

    fn tick(&self, me: Me<'_>, play: &mut Play<'_, '_>) {
        let blade = Circle::new(self.area(me.placed, me.state, play.now()).centre(), DEADLY_RADIUS);
        if blade.overlaps(play.hero.hitbox.body()) {
            play.hero.flow.is_cut = true;
        }
    }

    fn target(&self, area: Aabb, _: &State, _: Now<'_>) -> Option<Circle> {
        Some(Circle::new(area.centre(), RADIUS))
    }

    fn struck(&self, me: Me<'_>, blow: Blow, play: &mut Play<'_, '_>) -> Option<Rebound> {
        let target = self.target(self.area(me.placed, me.state, play.now()), me.state, play.now())?;
        if me.state.last_blow == blow.swing || !blow.circle.overlaps(target) {
            return None;
        }
        me.state.last_blow = blow.swing;
        me.state.board(me.placed, play.now());
        play.happenings.tell(Happened::Clanged, target.centre + (blow.circle.centre - target.centre) / 3);
        Some(Rebound::Plain)
    }
}
