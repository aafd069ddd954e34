//! Derives each actor's hitbox from its sprite's position: 12×12 at (+2, +2) in a 16×16 sprite.

use bevy_ecs::prelude::*;

use super::components::{Enemy, Hitbox, Inset, Position, Serial};
use super::index::{Awake, Index};
use crate::collision::Aabb;

pub(super) type Derivation = (&'static Position, &'static Inset, &'static mut Hitbox, &'static Serial, Has<Enemy>);

impl Inset {
    pub fn hitbox_at(self, position: Position) -> Aabb {
        self.0.0.moved(position.0)
    }

    /// The position whose hitbox this is.
    pub fn position_of(self, hitbox: Aabb) -> Position {
        Position(hitbox.min - self.0.0.min)
    }
}

pub(super) fn derive_hitboxes(awake: Res<Awake>, mut index: ResMut<Index>, mut actors: Query<Derivation>) {
    for &entity in &awake.actors {
        if let Ok(actor) = actors.get_mut(entity) {
            derive(actor, &mut index);
        }
    }
}

/// Brings one actor's hitbox, and its place in the broad phase, up to date.
pub(super) fn derive(
    (position, inset, mut hitbox, serial, is_enemy): bevy_ecs::query::QueryItem<'_, '_, Derivation>,
    index: &mut Index,
) {
    hitbox.0 = inset.hitbox_at(*position);
    if is_enemy {
        index.enemies.places.place(serial.0, hitbox.0);
    }
}
