//! The hash of a state, which `kado replay` prints.
//!
//! A level of released kinds under rules 1 has always given the same hashes, and still does. So the parts
//! that it can change are spelt out here in their first form, and the others join only where they matter.

use std::hash::Hash;

use bevy_ecs::prelude::*;

use super::Sim;
use super::components::{Enemy, Item, Motion, Player, Position, Serial, Shot};
use super::hero::Flow;
use super::things::State;
use crate::base::digest::{Digest, stable_hash};
use crate::level::{Edition, Kind};

const FIRST_FIXTURES: [Kind; 4] = [Kind::Goal, Kind::Checkpoint, Kind::Spring, Kind::Orb];
const FIRST_BLOCKS: [Kind; 3] = [Kind::Door, Kind::Crumbling, Kind::Breakable];

/// A sum, so the order of the parts does not show.
fn sum<T: Hash>(parts: impl Iterator<Item = T>) -> u64 {
    parts.map(stable_hash).fold(0, u64::wrapping_add)
}

impl Sim {
    /// A hash of everything that [`Sim::save`] keeps. It is comparable within one version of the rules.
    pub fn hash(&self) -> Digest {
        let (world, index) = (&self.world, self.index());
        let first = [
            self.sum_of(|position: &Position| *position),
            self.sum_of(|motion: &Motion| *motion),
            self.sum_of(|player: &Player| *player),
            self.sum_of(|&Enemy { kind, mode, age, facing, hp, attacks, rounds, last_hit_by, .. }| {
                (kind as u64 - Kind::Walker as u64, mode, age, facing, hp, attacks, rounds, last_hit_by)
            }),
            self.sum_of(|shot: &Shot| *shot),
            self.sum_of(|item: &Item| (item.kind, item.taken_at.is_some())),
            sum((0u32..).zip(self.states_of(&FIRST_FIXTURES).map(|(kind, state)| (kind, state.used_at)))),
            sum((0u32..).zip(self.states_of(&FIRST_BLOCKS).map(|(kind, state)| (kind, state.is_on, state.timer)))),
            stable_hash(self.shared.clock),
            stable_hash(self.shared.tally),
        ];
        let has_more =
            self.rules().edition != Edition::One || self.level().legend().entries().any(|(_, thing)| thing.is_new());
        let more = has_more.then(|| {
            stable_hash((
                (world.get::<Flow>(index.player), self.shared.pockets, &self.shared.channels),
                self.sum_of(|item: &Item| item.taken_at),
                self.sum_of(|enemy: &Enemy| enemy.duel),
                sum(index.things.iter().map(|&entity| world.get::<State>(entity)).enumerate()),
            ))
        });
        Digest(first.into_iter().chain(more).fold(0, |hash, part| stable_hash((hash, part))))
    }

    fn sum_of<C: Component, T: Hash>(&self, form: impl Fn(&C) -> T) -> u64 {
        let index = self.index();
        let lists = [&index.enemies.entities, &index.items.entities, &index.moving_walls.entities, &index.shots];
        let entities = lists.into_iter().flatten().chain([&index.player]).map(|&entity| self.world.entity(entity));
        sum(entities.filter_map(|entity| Some((entity.get::<Serial>()?.0, form(entity.get::<C>()?)))))
    }

    /// The things of some kinds, each with its kind's place among those.
    fn states_of<'a>(&'a self, kinds: &'a [Kind]) -> impl Iterator<Item = (usize, &'a State)> {
        self.level().layout().things.iter().zip(&self.index().things).filter_map(|(placed, &entity)| {
            Some((kinds.iter().position(|&kind| kind == placed.thing.kind())?, self.world.get::<State>(entity)?))
        })
    }
}
