//! A door opens at a touch, and uses up a key of its colour.

use super::{Behaviour, Figure, Look, Me, Play, State, Status};
use crate::collision::{Aabb, Units, Vector};
use crate::level::{Hue, Thing};
use crate::sim::happening::Happened;

pub(super) struct Door;

impl Door {
    pub fn of(_: &Thing) -> Self {
        Self
    }
}

impl Behaviour for Door {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        if !status.is_on {
            return;
        }
        if status.hue == Hue::Gold {
            show(Look::Tiles { sheet: None, row: 15, is_shivering: false });
            show(Look::Figure(Figure::small("icons", 0, 14)));
        } else {
            show(Look::tiles("doors", status.hue as i32 - 1));
            show(Look::Figure(Figure::small("marks", 1, status.hue as i32)));
        }
    }

    fn starts_on(&self) -> bool {
        true
    }

    fn is_restless(&self) -> bool {
        true
    }

    fn is_calm(&self, _: &State) -> bool {
        true
    }

    fn tick(&self, mut me: Me<'_>, play: &mut Play<'_, '_>) {
        let (hue, reach) = (me.placed.hue, play.hero.hitbox.0.grown(Vector::new(Units::ONE, Units::ONE)));
        if !me.state.is_on || !me.is_met_by(reach) || play.pockets.keys(hue, play.tally) == 0 || !play.is_hero_alive() {
            return;
        }
        play.pockets.change_keys(hue, -1, play.tally);
        play.tally.doors += 1;
        me.set_solid(false, play);
        (me.state.used_at, play.pockets.changed_at) = (Some(play.clock.ticks), play.clock.ticks);
        for &cell in &me.placed.cells {
            play.happenings.tell(Happened::DoorOpened, Aabb::of_cell(cell).centre());
        }
    }

    fn after_death(&self, me: Me<'_>, play: &mut Play<'_, '_>) {
        if play.undoes(me.state.used_at) {
            (me.state.is_on, me.state.used_at) = (true, None);
            play.pockets.change_keys(me.placed.hue, 1, play.tally);
            play.tally.doors -= 1;
        }
    }
}
