//! A flood or a wall that sets off when the hero is in its path. It kills, and a spin bounces off it.

use super::{Behaviour, Blow, Force, Look, Me, Now, Play, State, Status, frame};
use crate::base::time::Ticks;
use crate::collision::{Aabb, Circle, Units, Vector};
use crate::level::{Level, Placed, Thing};
use crate::sim::happening::{Feedback, Sparks};
use crate::sim::hero::Rebound;

const RUMBLE: Feedback = Feedback { sound: "rumble", sparks: Sparks::Quake };
/// How far behind a checkpoint in its path it starts again.
const LEAD: Units = Units::tiles(10);
/// Its edge is only spray for this far.
const SPRAY: Units = Units::px(4);

pub(super) struct Chaser {
    sheet: &'static str,
    direction: Vector,
    speed: Units,
    distance: Units,
}

impl Chaser {
    pub fn of(thing: &Thing) -> Self {
        Self {
            sheet: match thing.word("look") {
                "tide" => "tide",
                "snow" => "avalanche",
                _ => "chaser",
            },
            direction: thing.direction("direction"),
            speed: thing.speed("speed"),
            distance: Units::tiles(thing.whole("distance")),
        }
    }

    fn spread(&self, home: Aabb, distance: Units) -> Aabb {
        home.union(home.moved(self.direction * distance.0))
    }

    /// Until it has gone its whole distance.
    fn time(&self, state: &State, now: Now<'_>) -> Ticks {
        let whole = Ticks((self.distance.0 as u32).div_ceil(self.speed.0 as u32));
        now.since(state.started_at).map_or(Ticks::ZERO, |time| (time + state.timer).min(whole))
    }
}

/// Its timer is the head start that it has after a death.
impl Behaviour for Chaser {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look)) {
        show(Look::Tide { sheet: self.sheet, frame: frame(status.time, 8, 4), leading: self.direction });
    }

    fn reach(&self, placed: &Placed, _: &Level) -> Aabb {
        self.spread(placed.area, self.distance)
    }

    fn area(&self, placed: &Placed, state: &State, now: Now<'_>) -> Aabb {
        let gone = (self.speed * self.time(state, now).0 as i32).min(self.distance);
        self.spread(placed.area, Units::px(gone.pixel()))
    }

    fn rhythm(&self, _: &Placed, state: &State, now: Now<'_>) -> Option<Ticks> {
        Some(self.time(state, now))
    }

    fn is_restless(&self) -> bool {
        true
    }

    fn tick(&self, me: Me<'_>, play: &mut Play<'_, '_>) {
        let (hero, path) = (play.hero.hitbox.0, self.spread(me.placed.area, self.distance));
        if me.state.started_at.is_none() && path.overlaps(hero) && play.is_hero_alive() {
            let apart = hero.centre() - me.placed.area.centre();
            let along = |vector: Vector| vector.x * self.direction.x.0 + vector.y * self.direction.y.0;
            let ahead = along(apart) - along(me.placed.area.size).abs() / 2 - LEAD;
            let is_back = play.hero.player.checkpoint.is_some() && play.clock.life <= Ticks(1);
            me.state.timer = if is_back { Ticks((ahead.0 / self.speed.0).max(0) as u32) } else { Ticks::ZERO };
            me.state.started_at = Some(play.clock.ticks);
            play.feedback(&RUMBLE, hero.centre());
        }
        let area = self.area(me.placed, me.state, play.now());
        if area.overlaps(hero) && area.overlaps(hero.moved(self.direction * SPRAY.0)) {
            play.hero.flow.is_cut = true;
        }
    }

    fn target(&self, area: Aabb, _: &State, _: Now<'_>) -> Option<Circle> {
        Some(Circle::new(area.centre(), Units::ZERO))
    }

    fn struck(&self, me: Me<'_>, blow: Blow, play: &mut Play<'_, '_>) -> Option<Rebound> {
        let is_hit =
            blow.force == Force::BouncingSpin && blow.circle.overlaps_box(self.area(me.placed, me.state, play.now()));
        (is_hit && std::mem::replace(&mut me.state.last_blow, blow.swing) != blow.swing).then_some(Rebound::Plain)
    }
}
