//! Splits a run into stages, each with one thing to head for: an item, a key, a switch, a boss or the goal.

use super::field::{Cost, Field, Tolls};
use super::space::{Space, Spot};
use crate::base::digest::stable_hash;
use crate::collision::{Aabb, Cell, Units};
use crate::level::{ChannelId, ItemKind, Kind, Level};
use crate::sim::{Mode, Sim};

/// What has been achieved for good. States of different stages are never merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Stage {
    /// How many of the wanted items, from the first, are taken.
    pub collected: usize,
    /// Keys taken, doors opened, channels on and hits on bosses.
    pub feats: u32,
    /// Tells apart which keys and which doors.
    which: u64,
}

pub(super) struct Guide<'a> {
    level: &'a Level,
    space: &'a Space,
    tolls: Tolls,
    /// Places in the layout's items, and in its enemies.
    keys: Vec<usize>,
    bosses: Vec<usize>,
    /// Places in its things: of the walls that open for good.
    doors: Vec<usize>,
}

/// A boss that is awake. Its clock tells states apart, because a fight is mostly waiting.
#[derive(Clone, Copy)]
pub(super) struct Fight {
    pub moment: u64,
    pub phase: u64,
    pub distance: Cost,
}

impl<'a> Guide<'a> {
    pub fn new(level: &'a Level, space: &'a Space) -> Self {
        let layout = level.layout();
        let keys = (0..layout.items.len()).filter(|&item| layout.items[item].1 == ItemKind::Key).collect();
        let bosses = (0..layout.enemies.len()).filter(|&enemy| layout.enemies[enemy].0.kind().is_boss()).collect();
        let doors = (0..layout.things.len())
            .filter(|&door| matches!(layout.things[door].thing.kind(), Kind::Door | Kind::Cracked));
        Self { level, space, tolls: Tolls::of(level, space), keys, bosses, doors: doors.collect() }
    }

    /// `known` of the wanted items were already taken one action earlier.
    pub fn stage(&self, sim: &Sim, wanted: &[usize], known: usize) -> Stage {
        let collected = known + wanted[known..].iter().take_while(|&&item| sim.is_taken(item)).count();
        let keys = self.keys.iter().copied().filter(|&key| sim.is_taken(key)).map(|key| (0, key));
        let doors = self.doors.iter().copied().filter(|&door| sim.is_open(door)).map(|door| (1, door));
        let hits = self
            .bosses
            .iter()
            .flat_map(|&boss| (sim.enemy(boss).0.hp..sim.enemy(boss).0.full_hp).map(move |_| (2, boss)));
        let on = (0..self.level.layout().channels).filter(|&id| sim.is_on(ChannelId(id as u8))).map(|id| (3, id));
        let (feats, which) = keys
            .chain(doors)
            .chain(hits)
            .chain(on)
            .fold((0, 0), |(feats, which), feat| (feats + 1, stable_hash((which, feat))));
        Stage { collected, feats, which }
    }

    /// The way to `item`, or else to a goal: straight there, or by way of a key or a switch.
    pub fn field(&self, sim: &Sim, item: Option<usize>) -> Field {
        let layout = self.level.layout();
        let goals = layout.all(Kind::Goal).map(|goal| goal.cell);
        let targets: Vec<Cell> = item.map_or_else(|| goals.collect(), |item| vec![layout.items[item].0]);
        let targets = targets.into_iter().map(|cell| (cell, Cost(0)));
        let hero = Some(Spot::of(sim.hero().hitbox));
        let can_pass = |wall: usize| {
            let placed = &layout.things[wall];
            match placed.channel {
                Some(channel) => placed.thing.flag("open") != sim.is_on(channel),
                None => sim.is_open(wall) || sim.keys(placed.hue) > 0,
            }
        };
        let is_barrier = |&wall: &usize| matches!(layout.things[wall].thing.kind(), Kind::Door | Kind::Gate);
        let shut: Vec<_> = (0..layout.things.len())
            .filter(is_barrier)
            .filter(|&wall| !can_pass(wall))
            .map(|wall| &layout.things[wall])
            .collect();
        let unlocked = self
            .tolls
            .field(targets.clone(), hero.filter(|_| shut.is_empty()), |spot| self.space.admits(spot, |_| true));
        if shut.is_empty() {
            return unlocked;
        }
        let lying = self.keys.iter().filter(|&&key| !sim.is_taken(key)).map(|&key| layout.items[key].0);
        let held =
            self.bosses.iter().filter(|&&boss| sim.enemy(boss).0.hp > 0).map(|&boss| layout.enemies[boss].1.feet());
        let is_wanted = |&key: &Cell| {
            shut.iter().any(|door| door.channel.is_none() && door.hue == self.level.thing_at(key).colour())
        };
        let switches = layout.all(Kind::Switch).filter(|switch| shut.iter().any(|gate| gate.channel == switch.channel));
        let keys = lying
            .filter(is_wanted)
            .chain(held)
            .chain(switches.map(|switch| switch.cell))
            .map(|cell| (cell, unlocked.at_tile(cell)));
        self.tolls.field(targets.chain(keys), hero, |spot| self.space.admits(spot, can_pass))
    }

    /// The fight that stands between the hero and a key, if there is one.
    pub fn fight(&self, sim: &Sim, hero: Aabb) -> Option<Fight> {
        let mut bosses = self.bosses.iter().map(|&boss| sim.enemy(boss));
        let (boss, hitbox) = bosses.find(|(boss, _)| !matches!(boss.mode, Mode::Waiting | Mode::Defeated))?;
        let apart = hitbox.centre() - hero.centre();
        let tiles = ((apart.x.abs() + apart.y.abs()).0 / Units::TILE.0) as u32;
        // Until it opens there is nothing to gain by being near.
        let distance = Cost(if boss.mode == Mode::Stunned { tiles } else { 12 + tiles / 4 } * Cost::TILE);
        let step = (boss.mode, boss.attacks, boss.rounds);
        Some(Fight {
            moment: stable_hash((step, boss.age.0 / 6, Spot::of(hitbox).0)),
            phase: stable_hash((step, boss.age.0 / 12)),
            distance,
        })
    }
}
