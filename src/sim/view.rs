//! The simulation as the outside may read it.

use bevy_ecs::prelude::*;

use super::components::{Enemy, Hitbox, Item, Mode, Motion, Player, Shot, ShotKind, Tally};
use super::happening::Happening;
use super::hero::Flow;
use super::index::{Index, Solids};
use super::rules::Rules;
use super::snapshot::ALIVE;
use super::things::{Behaviour, Look, Mechanism, Now, State, Status};
use super::{Buttons, Sim};
use crate::base::time::Ticks;
use crate::collision::{Aabb, BroadPhase, Circle, Side, TileGrid, Vector};
use crate::level::{ChannelId, Glyph, Hue, ItemKind, Level, Moves, Placed};

/// The player, between two ticks.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Hero {
    /// 12×12, at (+2, +2) in the sprite.
    pub hitbox: Aabb,
    /// Units a tick.
    pub velocity: Vector,
    /// Standing on something.
    pub grounded: bool,
    /// 0 while dying.
    pub hp: u8,
    pub(crate) player: Player,
    pub(crate) flow: Flow,
    /// The circle that hits, and how long it has been out.
    pub(crate) spin: Option<(Circle, Ticks)>,
}

/// Anything but the hero and the permanent tiles.
#[derive(Clone, Copy)]
pub(crate) enum Seen<'a> {
    Enemy { enemy: Enemy, velocity: Vector, home: Aabb, signalling: bool },
    Shot(ShotKind),
    Item(ItemKind, Hue),
    Thing(SeenThing<'a>),
}

#[derive(Clone, Copy)]
pub(crate) struct SeenThing<'a> {
    pub placed: &'a Placed,
    /// All but its `time`.
    pub status: Status,
    /// The circle that a blow meets.
    pub target: Option<Circle>,
    /// How far it is through its round, if it moves or keeps a beat by itself.
    pub rhythm: Option<Ticks>,
    behaviour: &'a dyn Behaviour,
}

impl SeenThing<'_> {
    pub fn looks(&self, time: Ticks, show: &mut dyn FnMut(Look)) {
        self.behaviour.looks(&Status { time, ..self.status }, show);
    }
}

impl Sim {
    pub(super) fn index(&self) -> &Index {
        &self.shared.index
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.shared.rules
    }

    pub(super) fn now(&self) -> Now<'_> {
        Now { clock: &self.shared.clock, channels: &self.shared.channels, rules: self.rules() }
    }

    /// Until a timed switch flips this channel back.
    pub(crate) fn time_left(&self, channel: ChannelId) -> Ticks {
        self.now().channels.of(Some(channel)).flips_back_in
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.rules().level
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> Ticks {
        self.shared.clock.ticks
    }

    /// Whether the hero has reached a goal.
    pub fn is_finished(&self) -> bool {
        self.shared.clock.finished
    }

    /// The name of the exit that ended the level, if its goal has one.
    pub(crate) fn exit(&self) -> Option<&str> {
        let cell = self.shared.pockets.goal?;
        self.level().layout().things.iter().find(|placed| placed.cell == cell)?.thing.link().map(|(_, name)| name)
    }

    /// How many keys of a colour are in hand.
    pub(crate) fn keys(&self, hue: Hue) -> u32 {
        self.shared.pockets.keys(hue, &self.shared.tally)
    }

    /// Gems that are taken, and do not count yet.
    pub(crate) fn loose_gems(&self) -> u32 {
        self.shared.pockets.loose_gems
    }

    pub(crate) fn is_on(&self, channel: ChannelId) -> bool {
        self.shared.channels.of(Some(channel)).is_on
    }

    /// What the run has won and lost so far.
    pub fn tally(&self) -> Tally {
        self.shared.tally
    }

    /// The player.
    pub fn hero(&self) -> Hero {
        let ((_, motion, hitbox), &player, &flow) =
            self.readers.hero.get_manual(&self.world, self.index().player).expect(ALIVE);
        let tuning = self.rules().tuning;
        let spin = (Circle::new(hitbox.0.centre(), tuning.spin_radius), tuning.spin_time - player.spinning);
        Hero {
            hitbox: hitbox.0,
            velocity: motion.velocity,
            grounded: motion.grounded,
            hp: player.hp,
            player,
            flow,
            spin: player.spinning.is_running().then_some(spin),
        }
    }

    /// The moves that the hero lacks now.
    pub(crate) fn withheld(&self) -> Moves {
        self.level().header().withheld.without(self.hero().flow.given)
    }

    pub(crate) fn assists(&self) -> super::Assists {
        self.rules().assists
    }

    pub(crate) fn held(&self) -> Buttons {
        self.shared.clock.held
    }

    /// What happened in the last tick.
    pub(crate) fn happenings(&self) -> &[Happening] {
        &self.shared.happenings.0
    }

    /// The tiles as they are now, with open doors and broken blocks empty.
    pub(crate) fn tiles(&self) -> &TileGrid {
        &self.world.resource::<Solids>().tiles
    }

    /// The broad phase that pickup uses.
    pub(crate) fn item_grid(&self) -> &BroadPhase {
        &self.index().items.places
    }

    /// Whether the item with this place in the level's layout has been taken.
    pub(crate) fn is_taken(&self, item: usize) -> bool {
        self.readers.items.get_manual(&self.world, self.index().items.entities[item]).expect(ALIVE).taken_at.is_some()
    }

    /// Whether the wall with this place among the layout's things has given way.
    pub(crate) fn is_open(&self, wall: usize) -> bool {
        !self.readers.things.get_manual(&self.world, self.index().things[wall]).expect(ALIVE).1.is_on
    }

    /// The enemy with this place in the level's layout, and its hitbox.
    pub(crate) fn enemy(&self, enemy: usize) -> (Enemy, Aabb) {
        let entity = self.index().enemies.entities[enemy];
        let ((.., hitbox), enemy) = self.readers.enemies.get_manual(&self.world, entity).expect(ALIVE);
        (*enemy, hitbox.0)
    }

    /// The first boss that is awake and still fighting, and its hitbox.
    pub(crate) fn boss_in_fight(&self) -> Option<(Enemy, Aabb)> {
        let awake = self.shared.awake.enemies.iter().map(|id| self.enemy(id.index()));
        awake
            .into_iter()
            .find(|(enemy, _)| enemy.kind.is_boss() && !matches!(enemy.mode, Mode::Waiting | Mode::Defeated))
    }

    /// The time since the start or the last death.
    pub(crate) fn life(&self) -> Ticks {
        self.shared.clock.life
    }

    /// How a glyph looks that has no entity: a prompt, a surface or a medium.
    pub(crate) fn looks_of(&self, glyph: Glyph, status: &Status, show: &mut dyn FnMut(Look)) {
        if let Some(behaviour) = self.rules().behaviour(glyph) {
            behaviour.looks(status, show);
        }
    }

    /// Visits everything present in `area` with its box, from the back of the picture to the front.
    pub(crate) fn for_each_thing<'a>(&'a self, area: Aabb, mut visit: impl FnMut(Seen<'a>, Aabb)) {
        let index = self.index();
        let mut show = |entity: Entity| {
            if let Some((seen, hitbox)) = self.describe(self.world.entity(entity)).filter(|seen| seen.1.overlaps(area))
            {
                visit(seen, hitbox);
            }
        };
        for roster in
            [&index.fixtures, &index.blocks, &index.moving_walls, &index.roamers, &index.items, &index.enemies]
        {
            roster.for_each_in(area, |entity, _| show(entity));
        }
        self.shared.awake.shots.iter().for_each(|id| show(index.shots[id.index()]));
        self.for_each_limb(area, |limb| visit(Seen::Shot(ShotKind::Limb), limb.bounds()));
    }

    fn describe<'a>(&'a self, entity: EntityRef<'a>) -> Option<(Seen<'a>, Aabb)> {
        if let Some(mechanism) = entity.get::<Mechanism>() {
            let (seen, area) = self.describe_thing(mechanism, entity.get()?);
            // A moving wall is where it was last moved to, which is what the mover meets.
            return Some((seen, entity.get::<Hitbox>().map_or(area, |hitbox| hitbox.0)));
        }
        let seen = if let Some(item) = entity.get::<Item>() {
            item.taken_at.is_none().then_some(Seen::Item(item.kind, item.hue))
        } else if let Some(shot) = entity.get::<Shot>() {
            shot.life.is_running().then_some(Seen::Shot(shot.kind))
        } else {
            let (&enemy, velocity) = (entity.get::<Enemy>()?, entity.get::<Motion>()?.velocity);
            let (home, signalling) =
                (entity.get::<super::components::Home>()?.hitbox, enemy.is_signalling(self.rules().tuning));
            (enemy.mode != Mode::Defeated).then_some(Seen::Enemy { enemy, velocity, home, signalling })
        };
        Some((seen?, entity.get::<Hitbox>()?.0))
    }

    fn describe_thing<'a>(&'a self, mechanism: &'a Mechanism, state: &State) -> (Seen<'a>, Aabb) {
        let (behaviour, placed, now) =
            (&*mechanism.behaviour, &self.level().layout().things[mechanism.place], self.now());
        let (area, channel, hero) = (behaviour.area(placed, state, now), now.channels.of(placed.channel), self.hero());
        let target = behaviour.target(area, state, now);
        let going = placed.track.as_ref().filter(|_| !now.is_halted(placed, state));
        let status = Status {
            time: Ticks::ZERO,
            cell: placed.cell,
            hue: placed.hue,
            hue_sharers: placed.hue_sharers,
            is_on: state.is_on,
            since_use: now.since(state.used_at),
            timer: state.timer,
            is_channel_on: channel.is_on,
            channel_time_left: channel.flips_back_in,
            wait: going.map_or(Ticks::ZERO, |track| track.wait_at(now.track_time(placed, state))),
            is_checkpoint: hero.player.checkpoint == Some(placed.cell),
            is_target: target.is_some(),
            hero: Some(Side::of(hero.hitbox.centre().x - area.centre().x).unwrap_or_default()),
        };
        let rhythm = behaviour.rhythm(placed, state, now).filter(|_| !now.is_halted(placed, state));
        (Seen::Thing(SeenThing { placed, status, target, rhythm, behaviour }), area)
    }
}
