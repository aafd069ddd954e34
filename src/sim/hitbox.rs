//! Derives each actor's hitbox from its sprite's position: 12×12 at (+2, +2) in a 16×16 sprite.

use bevy_ecs::prelude::*;

use super::components::{Hitbox, Inset, Position};
use super::shared::Shared;
use crate::collision::Aabb;

impl Inset {
    pub fn hitbox_at(self, position: Position) -> Aabb {
        self.0.0.moved(position.0)
    }

    /// The position whose hitbox this is.
    pub fn position_of(self, hitbox: Aabb) -> Position {
        Position(hitbox.min - self.0.0.min)
    }
}

/// It keeps the index of where everybody is up to date too.
pub(super) fn derive_hitboxes(
    InMut(Shared { index, awake, .. }): InMut<Shared>,
    mut actors: Query<(&Position, &Inset, &mut Hitbox)>,
) {
    // The list has the hero, then the enemies, then the shots.
    let mut enemies = awake.enemies.iter();
    for &entity in &awake.actors {
        let Ok((position, inset, mut hitbox)) = actors.get_mut(entity) else {
            continue;
        };
        hitbox.0 = inset.hitbox_at(*position);
        if entity == index.player {
            index.hero = hitbox.0;
        } else if let Some(&id) = enemies.next() {
            index.enemies.places.place(id, hitbox.0);
        }
    }
}
