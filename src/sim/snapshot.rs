//! Save, restore and hash, all from one list of the state.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemState;

use super::components::{Block, Clock, Enemy, Fixture, Item, Motion, Player, Position, Serial, Shot, Tally, Wall};
use super::hitbox::{self, Derivation};
use super::index::{Index, Solids};
use super::rules::Rules;
use crate::base::digest::{Digest, stable_hash};
use crate::collision::TileKind;

macro_rules! state {
    (components { $($list:ident: $component:ty),+ } resources { $($single:ident: $resource:ty),+ }) => {
        /// The whole state of a [`Sim`](super::Sim) between two ticks.
        #[derive(Clone, Debug)]
        pub struct Snapshot {
            level: Digest,
            $($list: Box<[$component]>,)+
            $($single: $resource,)+
        }

        impl Snapshot {
            /// The memory that it holds, with a guess at the allocator's share.
            pub(crate) fn bytes(&self) -> usize {
                size_of::<Self>() $(+ size_of_val(&*self.$list) + 16)+
            }
        }

        /// Queries built once. No entity changes its table in play, so their order holds.
        pub(super) struct StateAccess {
            $($list: QueryState<(&'static Serial, &'static mut $component)>,)+
            derived: SystemState<Derived>,
        }

        impl StateAccess {
            pub fn new(world: &mut World) -> Self {
                Self { $($list: world.query(),)+ derived: SystemState::new(world) }
            }

            pub fn save(&self, world: &World) -> Snapshot {
                Snapshot {
                    level: world.resource::<Rules>().level.hash(),
                    $($list: self.$list.iter_manual(world).map(|(_, value)| *value).collect(),)+
                    $($single: *world.resource(),)+
                }
            }

            pub fn restore(&mut self, world: &mut World, snapshot: &Snapshot) {
                assert_eq!(snapshot.level, world.resource::<Rules>().level.hash(), "the snapshot is of another level");
                $(
                    let mut saved = snapshot.$list.iter();
                    self.$list.iter_mut(world).for_each(|(_, mut value)| {
                        if let Some(saved) = saved.next() {
                            *value.bypass_change_detection() = *saved;
                        }
                    });
                )+
                $(*world.resource_mut() = snapshot.$single;)+
            }

            /// Sums over entities, so the order in which a query yields them does not show.
            pub fn hash(&self, world: &World) -> Digest {
                let lists = [$(
                    self.$list.iter_manual(world).map(|(serial, value)| stable_hash((serial.0, value))).fold(0, u64::wrapping_add),
                )+];
                let singles = [$(stable_hash(world.resource::<$resource>()),)+];
                Digest(lists.into_iter().chain(singles).fold(0, |hash, part| stable_hash((hash, part))))
            }
        }
    };
}

state! {
    components {
        positions: Position,
        motions: Motion,
        players: Player,
        enemies: Enemy,
        shots: Shot,
        items: Item,
        fixtures: Fixture,
        blocks: Block
    }
    resources {
        clock: Clock,
        tally: Tally
    }
}

type Derived = (
    ResMut<'static, Index>,
    ResMut<'static, Solids>,
    Query<'static, 'static, Derivation>,
    Query<'static, 'static, (&'static Block, &'static Wall)>,
);

impl StateAccess {
    /// Brings everything that is derived from the state back in line with it.
    pub fn rebuild_indexes(&mut self, world: &mut World) {
        let Ok((mut index, mut solids, mut actors, blocks)) = self.derived.get_mut(world) else {
            return;
        };
        actors.iter_mut().for_each(|actor| hitbox::derive(actor, &mut index));
        for (block, wall) in &blocks {
            let first = match wall {
                Wall::Rectangle(area, _) => area.min.cell(),
                Wall::Tiles(cells) => cells[0],
                Wall::Moving => continue,
            };
            if (solids.tiles.get(first) == TileKind::Solid) != block.solid {
                solids.stamp(wall, block.solid);
            }
        }
    }
}
