//! Save and restore. Both take time for what has changed, and none for the rest of the level.

use bevy_ecs::prelude::*;
use bevy_ecs::system::{SystemParam, SystemState};

use super::Sim;
use super::channels::Channels;
use super::components::{Clock, Enemy, Hitbox, Inset, Item, Motion, Player, Pockets, Position, Shot, Tally, Wall};
use super::hero::Flow;
use super::index::{Awake, Index, Solids};
use super::journal::{Owner, Slot, Tree};
use super::shared::Shared;
use super::things::{Mechanism, State};
use crate::base::digest::Digest;
use crate::base::time::Ticks;
use crate::collision::BodyId;

/// Changes are settled into the shared tree when so many more are listed than there are actors awake.
const LOOSE_ENDS: usize = 8;

/// The whole state of a [`Sim`] between two ticks. Snapshots share what did not change between them.
#[derive(Clone, Debug)]
pub struct Snapshot {
    level: Digest,
    hero: (Position, Motion, Player, Flow),
    clock: Clock,
    tally: Tally,
    pockets: Pockets,
    channels: Channels,
    settled: Tree,
    /// These count instead of what the tree says.
    recent: Vec<(Slot, Part)>,
}

impl Snapshot {
    /// The memory that it does not share, with a guess at the allocator's part and at a new path in the tree.
    ///
    /// It is the same at any pointer width, as it decides what a search has to play again.
    pub(crate) fn bytes(&self) -> usize {
        const OWN_SIZE: usize = 368;
        const { assert!(size_of::<Snapshot>() <= OWN_SIZE) };
        OWN_SIZE + size_of_val(&*self.channels.0) + size_of_val(&*self.recent).max(512) + 32
    }
}

/// All that a tick can change of one entity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Enemy(Position, Motion, Enemy),
    Shot(Position, Motion, Shot),
    Item(Option<Ticks>),
    /// A moving wall has a position.
    Thing(State, Option<Position>),
}

type Actor = (&'static Position, &'static Motion, &'static Hitbox);

/// Queries that are built once, for reading between ticks.
pub(super) struct Readers {
    pub hero: QueryState<(Actor, &'static Player, &'static Flow)>,
    pub enemies: QueryState<(Actor, &'static Enemy)>,
    pub shots: QueryState<(Actor, &'static Shot)>,
    pub items: QueryState<&'static Item>,
    pub things: QueryState<(&'static Mechanism, &'static State, Option<&'static Position>)>,
}

pub(super) const ALIVE: &str = "no entity is despawned in play";

impl Readers {
    pub fn new(world: &mut World) -> Self {
        Self {
            hero: world.query(),
            enemies: world.query(),
            shots: world.query(),
            items: world.query(),
            things: world.query(),
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Writers<'w, 's> {
    solids: ResMut<'w, Solids>,
    bodies: Query<'w, 's, (&'static mut Position, &'static mut Hitbox, &'static Inset, Option<&'static mut Motion>)>,
    hero: Query<'w, 's, (&'static mut Player, &'static mut Flow)>,
    enemies: Query<'w, 's, &'static mut Enemy>,
    shots: Query<'w, 's, &'static mut Shot>,
    items: Query<'w, 's, &'static mut Item>,
    things: Query<'w, 's, (&'static mut State, Option<&'static Wall>)>,
}

pub(super) type Restorer = SystemState<Writers<'static, 'static>>;

impl Writers<'_, '_> {
    fn place(&mut self, entity: Entity, to: Position, going: Motion) -> Hitbox {
        let (mut position, mut hitbox, inset, motion) = self.bodies.get_mut(entity).expect(ALIVE);
        (*position, hitbox.0) = (to, inset.hitbox_at(to));
        if let Some(mut motion) = motion {
            *motion = going;
        }
        *hitbox
    }

    /// Also brings what is derived from the part in line with it.
    fn write(&mut self, owner: Owner, part: &Part, index: &mut Index, awake: &mut Awake, is_calm: &mut [bool]) {
        match (owner, *part) {
            (Owner::Enemy(id), Part::Enemy(position, motion, enemy)) => {
                let entity = index.enemies.entities[id];
                *self.enemies.get_mut(entity).expect(ALIVE) = enemy;
                index.enemies.places.place(BodyId(id as u32), self.place(entity, position, motion).0);
                // One who is listed is looked at in each tick anyway.
                awake.knows_enemies &= awake.enemies.contains(&BodyId(id as u32));
            }
            (Owner::Shot(id), Part::Shot(position, motion, shot)) => {
                *self.shots.get_mut(index.shots[id]).expect(ALIVE) = shot;
                self.place(index.shots[id], position, motion);
                awake.shots.insert(BodyId(id as u32));
            }
            (Owner::Item(id), Part::Item(taken_at)) => {
                self.items.get_mut(index.items.entities[id]).expect(ALIVE).taken_at = taken_at;
            }
            (Owner::Thing(place), Part::Thing(saved, position)) => {
                let (mut state, wall) = self.things.get_mut(index.things[place]).expect(ALIVE);
                if let Some(wall) = wall.filter(|_| state.is_on != saved.is_on) {
                    self.solids.stamp(wall, saved.is_on);
                }
                (*state, is_calm[place]) = (saved, false);
                if let Some(position) = position {
                    self.place(index.things[place], position, Motion::default());
                }
            }
            _ => unreachable!("a slot keeps its kind"),
        }
    }
}

impl Sim {
    pub(super) fn part(&self, slot: Slot) -> Part {
        let (world, index, readers) = (&self.world, &self.shared.index, &self.readers);
        match self.shared.changes.slots.owner(slot) {
            Owner::Enemy(id) => {
                let ((position, motion, _), enemy) =
                    readers.enemies.get_manual(world, index.enemies.entities[id]).expect(ALIVE);
                Part::Enemy(*position, *motion, *enemy)
            }
            Owner::Shot(id) => {
                let ((position, motion, _), shot) = readers.shots.get_manual(world, index.shots[id]).expect(ALIVE);
                Part::Shot(*position, *motion, *shot)
            }
            Owner::Item(id) => {
                Part::Item(readers.items.get_manual(world, index.items.entities[id]).expect(ALIVE).taken_at)
            }
            Owner::Thing(place) => {
                let (_, state, position) = readers.things.get_manual(world, index.things[place]).expect(ALIVE);
                Part::Thing(*state, position.copied())
            }
        }
    }

    /// Everything that a tick can change.
    pub fn save(&self) -> Snapshot {
        let Shared { rules, index, awake, changes, clock, tally, pockets, channels, .. } = &self.shared;
        let mut journal = changes.lock();
        if journal.listed().len() > awake.actors.len() + awake.moving_walls.len() + LOOSE_ENDS {
            journal.drain(|settled, slot| {
                let part = self.part(slot);
                if *settled.get(slot) != part {
                    settled.set(slot, part);
                }
            });
        }
        let ((position, motion, _), player, flow) =
            self.readers.hero.get_manual(&self.world, index.player).expect(ALIVE);
        Snapshot {
            level: rules.level.hash(),
            hero: (*position, *motion, *player, *flow),
            clock: *clock,
            tally: *tally,
            pockets: *pockets,
            channels: channels.clone(),
            settled: journal.settled.clone(),
            recent: journal.listed().iter().map(|&slot| (slot, self.part(slot))).collect(),
        }
    }

    /// Goes back, or forward, to a saved state.
    ///
    /// # Panics
    ///
    /// If the snapshot comes from another level.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        let Shared { rules, index, awake, changes, happenings, clock, tally, pockets, channels, .. } = &mut self.shared;
        assert_eq!(snapshot.level, rules.level.hash(), "the snapshot is of another level");
        let mut writers = self.restorer.get_mut(&mut self.world).expect("the world keeps its solids");
        let (slots, (journal, is_calm)) = (changes.slots, changes.journal_and_calm());
        if !journal.settled.is_shared_with(&snapshot.settled) {
            let before = std::mem::replace(&mut journal.settled, snapshot.settled.clone());
            before.differences(&snapshot.settled, Slot(0), &mut |slot| journal.note(slot));
        }
        snapshot.recent.iter().for_each(|&(slot, _)| journal.excuse(slot));
        journal.drop_excused();
        journal.drain(|settled, slot| writers.write(slots.owner(slot), settled.get(slot), index, awake, is_calm));
        for (slot, part) in &snapshot.recent {
            journal.note(*slot);
            writers.write(slots.owner(*slot), part, index, awake, is_calm);
        }

        let (mut player, mut flow) = writers.hero.get_mut(index.player).expect(ALIVE);
        (*player, *flow) = (snapshot.hero.2, snapshot.hero.3);
        index.hero = writers.place(index.player, snapshot.hero.0, snapshot.hero.1).0;
        (*clock, *tally, *pockets) = (snapshot.clock, snapshot.tally, snapshot.pockets);
        channels.0.copy_from_slice(&snapshot.channels.0);
        happenings.0.clear();
    }
}
