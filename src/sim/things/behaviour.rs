//! What a kind of thing can do, and what it can see and change while it does.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::{Look, Status};
use crate::base::time::Ticks;
use crate::collision::{Aabb, Circle, Vector};
use crate::level::{Level, Placed};
use crate::sim::channels::Channels;
use crate::sim::components::{Clock, Enemy, Hitbox, Home, Mode, Motion, Player, Pockets, Position, Swing, Tally, Wall};
use crate::sim::happening::{Feedback, Happened, Happenings};
use crate::sim::hero::{Body, BodyItem, Element, Rebound};
use crate::sim::index::{Awake, Index, Scratch, Solids};
use crate::sim::journal::Changes;
use crate::sim::rules::Rules;
use crate::sim::shared::Shared;

/// One value serves every thing of a glyph. It holds their properties, and [`State`] holds what changes.
pub(in crate::sim) trait Behaviour: Send + Sync {
    fn looks(&self, status: &Status, show: &mut dyn FnMut(Look));

    /// The first value of [`State::is_on`].
    fn starts_on(&self) -> bool {
        false
    }

    /// What it is to stand on or move through, for a surface or a medium.
    fn element(&self) -> Option<Element> {
        None
    }

    /// The box around everywhere that it can be met.
    fn reach(&self, placed: &Placed, _level: &Level) -> Aabb {
        placed.track.as_ref().map_or(placed.area, |track| track.bounds())
    }

    /// Where it is.
    fn area(&self, placed: &Placed, state: &State, now: Now<'_>) -> Aabb {
        placed.track.as_ref().map_or(placed.area, |track| track.place_at(now.track_time(placed, state)))
    }

    /// How far it is through what it does by itself, if waiting for it can be of use.
    fn rhythm(&self, placed: &Placed, state: &State, now: Now<'_>) -> Option<Ticks> {
        placed.track.as_ref().map(|track| track.phase_at(now.track_time(placed, state)))
    }

    /// Whether it needs [`Behaviour::tick`].
    fn is_restless(&self) -> bool {
        false
    }

    /// Whether a tick would do nothing in this state, unless the hero is within a tile of its reach.
    fn is_calm(&self, _state: &State) -> bool {
        false
    }

    /// Once a tick while the hero is near, after everybody has moved.
    fn tick(&self, _me: Me<'_>, _play: &mut Play<'_, '_>) {}

    /// The living hero overlaps the reach of a fixture that has no track.
    fn touched(&self, _me: Me<'_>, _play: &mut Play<'_, '_>) {}

    /// The circle around what a blow can hit, while there is anything to hit.
    fn target(&self, _area: Aabb, _state: &State, _now: Now<'_>) -> Option<Circle> {
        None
    }

    /// A blow has fallen near it. Returns nothing if that missed.
    fn struck(&self, _me: Me<'_>, _blow: Blow, _play: &mut Play<'_, '_>) -> Option<Rebound> {
        None
    }

    fn after_death(&self, _me: Me<'_>, _play: &mut Play<'_, '_>) {}
}

/// All that a tick can change of a thing.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Hash)]
pub(in crate::sim) struct State {
    /// Solid, for a wall. Otherwise whatever its kind says.
    pub is_on: bool,
    /// The tick of its last use. A date, unlike a countdown, costs nothing while it is far away.
    pub used_at: Option<Ticks>,
    /// The tick in which it set off, if it waits for the hero.
    pub started_at: Option<Ticks>,
    pub timer: Ticks,
    pub last_blow: Swing,
}

#[derive(Component)]
pub(in crate::sim) struct Mechanism {
    pub behaviour: Arc<dyn Behaviour>,
    /// Among the layout's things.
    pub place: usize,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::sim) struct Blow {
    pub circle: Circle,
    /// A blow that lasts counts once.
    pub swing: Swing,
    pub force: Force,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sim) enum Force {
    /// From the ground, or in a level without the bounce.
    Spin,
    BouncingSpin,
    /// A rolling ball, or a shot that was sent back.
    Missile,
    Blast,
}

/// The time, as things tell it.
#[derive(Clone, Copy)]
pub(in crate::sim) struct Now<'a> {
    pub clock: &'a Clock,
    pub channels: &'a Channels,
    pub rules: &'a Rules,
}

impl Now<'_> {
    pub fn since(self, date: Option<Ticks>) -> Option<Ticks> {
        date.map(|date| self.clock.ticks - date)
    }

    /// Whether a thing on a track is waiting for its channel or a rider.
    pub fn is_halted(self, placed: &Placed, state: &State) -> bool {
        match placed.track.as_ref().filter(|track| track.waits_for_rider) {
            Some(track) => self.since(state.started_at).is_none_or(|time| time >= track.round_trip()),
            None => placed.channel.is_some() && !self.channels.of(placed.channel).is_on,
        }
    }

    /// How long a thing on a track has been going.
    pub fn track_time(self, placed: &Placed, state: &State) -> Ticks {
        match placed.track.as_ref().filter(|track| track.waits_for_rider) {
            Some(track) => self.since(state.started_at).unwrap_or_default().min(track.round_trip()),
            None if placed.channel.is_some() => self.channels.of(placed.channel).running,
            None => self.clock.life,
        }
    }
}

impl State {
    /// Starts the round trip of a thing that waits for a rider, unless it is on one.
    pub fn board(&mut self, placed: &Placed, now: Now<'_>) {
        if placed.track.as_ref().is_some_and(|track| track.waits_for_rider) && now.is_halted(placed, self) {
            self.started_at = Some(now.clock.ticks);
        }
    }
}

/// The thing whose turn it is.
pub(in crate::sim) struct Me<'a> {
    pub placed: &'a Placed,
    pub state: &'a mut State,
    wall: Option<&'a Wall>,
}

impl Me<'_> {
    pub fn reborrow(&mut self) -> Me<'_> {
        Me { placed: self.placed, state: self.state, wall: self.wall }
    }

    /// Changes a wall and the tile grid together.
    pub fn set_solid(&mut self, solid: bool, play: &mut Play<'_, '_>) {
        self.state.is_on = solid;
        if let Some(wall) = self.wall {
            play.solids.stamp(wall, solid);
        }
    }

    /// Whether a box overlaps any of its cells.
    pub fn is_met_by(&self, area: Aabb) -> bool {
        let cells = &self.placed.cells;
        area.overlaps(self.placed.area)
            && (cells.is_empty() || area.cells().any(|cell| cells.binary_search(&cell).is_ok()))
    }

    /// Whether nobody is in its cells, so that it can turn solid.
    pub fn is_clear(&self, play: &Play<'_, '_>) -> bool {
        let mut is_clear = !self.is_met_by(play.hero.hitbox.0);
        play.index.enemies.for_each_in(self.placed.area, |entity, hitbox| {
            let is_present = play.enemies.get(entity).is_ok_and(|(enemy, ..)| enemy.mode != Mode::Defeated);
            is_clear &= !(is_present && self.is_met_by(hitbox));
        });
        is_clear
    }
}

#[derive(SystemParam)]
pub(in crate::sim) struct Things<'w, 's> {
    things: Query<'w, 's, (&'static Mechanism, &'static mut State, Option<&'static Wall>)>,
}

impl Things<'_, '_> {
    pub fn with<T>(
        &mut self,
        entity: Entity,
        play: &mut Play<'_, '_>,
        act: impl FnOnce(&dyn Behaviour, Me<'_>, &mut Play<'_, '_>) -> T,
    ) -> Option<T> {
        let (mechanism, state, wall) = self.things.get_mut(entity).ok()?;
        let (placed, state) = (&play.rules.level.layout().things[mechanism.place], state.into_inner());
        let before = *state;
        let result = act(&*mechanism.behaviour, Me { placed, state, wall }, play);
        if *state != before {
            play.changes.thing(mechanism.place);
        }
        Some(result)
    }
}

type EnemyParts = (&'static mut Enemy, &'static mut Motion, &'static Hitbox, &'static Home);

/// What a [`Play`] needs of the world.
#[derive(SystemParam)]
pub(in crate::sim) struct Cast<'w, 's> {
    solids: ResMut<'w, Solids>,
    hero: Query<'w, 's, (Body, &'static mut Position), With<Player>>,
    enemies: Query<'w, 's, EnemyParts, Without<Player>>,
}

impl<'s> Cast<'_, 's> {
    #[inline]
    pub fn play<'a>(&'a mut self, shared: &'a mut Shared) -> (Play<'a, 's>, &'a mut Scratch) {
        let Shared { rules, index, awake, scratch, changes, happenings, clock, tally, pockets, channels, .. } = shared;
        let (hero, position) = self.hero.get_mut(index.player).expect("there is a hero");
        let (solids, enemies) = (&mut *self.solids, self.enemies.reborrow());
        let play = Play {
            rules,
            index,
            awake,
            solids,
            changes,
            clock,
            channels,
            tally,
            pockets,
            happenings,
            hero,
            position,
            enemies,
        };
        (play, scratch)
    }
}

/// Everything but the things themselves.
pub(in crate::sim) struct Play<'w, 's> {
    rules: &'w Rules,
    index: &'w Index,
    pub awake: &'w Awake,
    solids: &'w mut Solids,
    /// Must hear of any change to an enemy who may be asleep.
    pub changes: &'w mut Changes,
    pub clock: &'w mut Clock,
    pub channels: &'w mut Channels,
    pub tally: &'w mut Tally,
    pub pockets: &'w mut Pockets,
    pub happenings: &'w mut Happenings,
    pub hero: BodyItem<'w, 's>,
    position: Mut<'w, Position>,
    pub enemies: Query<'w, 's, EnemyParts, Without<Player>>,
}

impl<'w> Play<'w, '_> {
    pub fn rules(&self) -> &'w Rules {
        self.rules
    }

    pub fn index(&self) -> &'w Index {
        self.index
    }

    pub fn now(&self) -> Now<'_> {
        Now { clock: self.clock, channels: self.channels, rules: self.rules }
    }

    pub fn is_hero_alive(&self) -> bool {
        !self.hero.player.dying.is_running()
    }

    pub fn feedback(&mut self, feedback: &'static Feedback, at: Vector) {
        self.happenings.tell(Happened::Feedback(feedback), at);
    }

    /// Whether a death undoes what happened at this date.
    pub fn undoes(&self, date: Option<Ticks>) -> bool {
        self.rules.tuning.death_undoes && date.is_some_and(|date| date > self.pockets.kept_until)
    }

    pub fn put_hero_at(&mut self, hitbox: Aabb) {
        self.position.0 += hitbox.min - self.hero.hitbox.0.min;
        self.hero.hitbox.0 = hitbox;
    }
}
