//! Save and restore, from one list of the state.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemState;

use super::channels::Channels;
use super::components::{Clock, Enemy, Item, Motion, Player, Pockets, Position, Shot, Tally, Wall};
use super::hero::Flow;
use super::hitbox::{self, Derivation};
use super::index::{Index, Solids};
use super::rules::Rules;
use super::things::State;
use crate::base::digest::Digest;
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
            $($list: QueryState<&'static mut $component>,)+
            derived: SystemState<Derived>,
        }

        impl StateAccess {
            pub fn new(world: &mut World) -> Self {
                Self { $($list: world.query(),)+ derived: SystemState::new(world) }
            }

            pub fn save(&self, world: &World) -> Snapshot {
                Snapshot {
                    level: world.resource::<Rules>().level.hash(),
                    $($list: self.$list.iter_manual(world).copied().collect(),)+
                    $($single: world.resource::<$resource>().clone(),)+
                }
            }

            pub fn restore(&mut self, world: &mut World, snapshot: &Snapshot) {
                assert_eq!(snapshot.level, world.resource::<Rules>().level.hash(), "the snapshot is of another level");
                $(
                    let mut saved = snapshot.$list.iter();
                    self.$list.iter_mut(world).for_each(|mut value| {
                        if let Some(saved) = saved.next() {
                            *value.bypass_change_detection() = *saved;
                        }
                    });
                )+
                $(world.resource_mut::<$resource>().clone_from(&snapshot.$single);)+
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
        flows: Flow,
        things: State
    }
    resources {
        clock: Clock,
        tally: Tally,
        pockets: Pockets,
        channels: Channels
    }
}

type Derived = (
    ResMut<'static, Index>,
    ResMut<'static, Solids>,
    Query<'static, 'static, Derivation>,
    Query<'static, 'static, (&'static State, &'static Wall)>,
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
            if (solids.tiles.get(first) == TileKind::Solid) != block.is_on {
                solids.stamp(wall, block.is_on);
            }
        }
    }
}
