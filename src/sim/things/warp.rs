//! Up, at a warp, puts the hero at the other one of its pair.

use std::iter::successors;

use super::{Behaviour, Figure, Look, Me, Play, Status, frame};
use crate::base::time::Ticks;
use crate::collision::{Aabb, Vector};
use crate::level::{Level, Placed, Thing};
use crate::sim::Buttons;
use crate::sim::components::{Motion, Player};
use crate::sim::happening::Happened;
use crate::sim::hero::Flow;

const STILL_TIME: Ticks = Ticks(6);
/// Pairs that share a colour are numbered from 2, this many pixels up. Tens go above units.
const NUMBER_HEIGHT: i32 = 24;

pub(super) struct Warp;

impl Warp {
    pub fn of(_: &Thing) -> Self {
        Self
    }
}

impl Behaviour for Warp {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        let figure = Figure::standing("warp", status.hue as i32, frame(status.time, 8, 4));
        show(Look::Figure(Figure { size: (16, 24), ..figure }));
        if status.hue_sharers > 0 {
            let digits = successors(Some(status.hue_sharers + 1), |rest| Some(rest / 10).filter(|&rest| rest > 0));
            for (place, rest) in (0..).zip(digits) {
                let plate = Figure::small("numerals", status.hue as i32, (rest % 10) as i32);
                show(Look::Figure(Figure { raised: NUMBER_HEIGHT + place * 8, ..plate }));
            }
        }
    }

    /// The whole doorway.
    fn reach(&self, placed: &Placed, _: &Level) -> Aabb {
        placed.area.union(placed.area.moved(Vector::px(0, -8)))
    }

    fn touched(&self, me: Me<'_>, play: &mut Play<'_, '_>) {
        let (held, from) = (play.clock.held, play.hero.hitbox.0);
        // Up may only be the aim of a dash.
        let is_dashing =
            held.contains(Buttons::DASH) || play.hero.player.dashing.is_running() || play.hero.flow.is_held();
        let Some(to) = me.placed.leads_to.filter(|_| held.vertical() < 0 && !is_dashing && !play.hero.flow.has_warped)
        else {
            return;
        };
        play.put_hero_at(to);
        *play.hero.motion = Motion::default();
        *play.hero.flow = Flow { warping: STILL_TIME, has_warped: true, ..play.hero.flow.stilled() };
        *play.hero.player = Player { jump_age: None, coyote: Ticks::ZERO, forced: Ticks::ZERO, ..*play.hero.player };
        for end in [from, to] {
            play.happenings.tell(Happened::Warped, end.centre());
        }
    }
}
