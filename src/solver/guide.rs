//! Splits a run into stages, each with one thing to head for: an item, a key, a boss or the goal.

use super::field::{Cost, Field, Tolls};
use super::space::{Space, Spot};
use crate::base::digest::stable_hash;
use crate::collision::{Aabb, Cell, Units};
use crate::level::{FixtureKind, ItemKind, Level};
use crate::sim::{Mode, Sim};

/// What has been achieved for good. States of different stages are never merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Stage {
    /// How many of the wanted items, from the first, are taken.
    pub collected: usize,
    /// Keys taken, doors opened and hits on bosses.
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
        let bosses = (0..layout.enemies.len()).filter(|&enemy| layout.enemies[enemy].0.is_boss()).collect();
        Self { level, space, tolls: Tolls::of(level, space), keys, bosses }
    }

    /// `known` of the wanted items were already taken one action earlier.
    pub fn stage(&self, sim: &Sim, wanted: &[usize], known: usize) -> Stage {
        let collected = known + wanted[known..].iter().take_while(|&&item| sim.is_taken(item)).count();
        let keys = self.keys.iter().copied().filter(|&key| sim.is_taken(key)).map(|key| (0, key));
        let doors = (0..self.level.layout().doors.len()).filter(|&door| sim.is_open(door)).map(|door| (1, door));
        let hits = self.bosses.iter().flat_map(|&boss| (sim.enemy(boss).0.hp..sim.boss_hp()).map(move |_| (2, boss)));
        let (feats, which) =
            keys.chain(doors).chain(hits).fold((0, 0), |(feats, which), feat| (feats + 1, stable_hash((which, feat))));
        Stage { collected, feats, which }
    }

    /// The way to `item`, or else to a goal: straight there, or by way of a key.
    pub fn field(&self, sim: &Sim, item: Option<usize>) -> Field {
        let layout = self.level.layout();
        let goals = layout.fixtures.iter().filter(|&&(_, kind)| kind == FixtureKind::Goal).map(|&(cell, _)| cell);
        let targets: Vec<Cell> = item.map_or_else(|| goals.collect(), |item| vec![layout.items[item].0]);
        let targets = targets.into_iter().map(|cell| (cell, Cost(0)));
        let (hero, needs_key) = (Some(Spot::of(sim.hero().hitbox)), !layout.doors.is_empty() && sim.tally().keys == 0);
        let unlocked =
            self.tolls.field(targets.clone(), hero.filter(|_| !needs_key), |spot| self.space.admits(spot, |_| true));
        if !needs_key {
            return unlocked;
        }
        let lying = self.keys.iter().filter(|&&key| !sim.is_taken(key)).map(|&key| layout.items[key].0);
        let held =
            self.bosses.iter().filter(|&&boss| sim.enemy(boss).0.hp > 0).map(|&boss| layout.enemies[boss].1.feet());
        let keys = lying.chain(held).map(|cell| (cell, unlocked.at_tile(cell)));
        self.tolls.field(targets.chain(keys), hero, |spot| self.space.admits(spot, |door| sim.is_open(door)))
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
