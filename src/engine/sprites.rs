//! Shows a scene's sprites with a pool of entities, so none is ever left behind.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::textures::colour_of;
use crate::picture::{self, Depth, Layer, Sheet};

/// Distances towards the viewer. The sprites of one depth take up less than the gap to the next.
pub(super) struct Z;

impl Z {
    pub const OVERLAY: f32 = 700.0;
    const BETWEEN_SPRITES: f32 = 0.01;

    const fn of_depth(depth: Depth) -> f32 {
        match depth {
            Depth::Backdrop => 100.0,
            Depth::Props => 400.0,
            Depth::Front => 600.0,
        }
    }

    pub const fn of_layer(layer: Layer) -> f32 {
        match layer {
            Layer::BackWall => 200.0,
            Layer::Decoration => 300.0,
            Layer::Ground => 500.0,
        }
    }
}

#[derive(Component)]
pub(super) struct Pooled;

#[derive(SystemParam)]
pub(super) struct Pool<'w, 's> {
    commands: Commands<'w, 's>,
    sprites: Query<'w, 's, (&'static mut Sprite, &'static mut Transform, &'static mut Visibility), With<Pooled>>,
}

impl Pool<'_, '_> {
    pub fn show(&mut self, scene: &picture::Scene<'_>, mut texture: impl FnMut(Sheet, bool) -> Handle<Image>) {
        let in_view = scene.sprites.iter().filter(|sprite| sprite.place.as_aabb().overlaps(scene.view.as_aabb()));
        let mut wanted = in_view.enumerate().map(|(order, sprite)| {
            let (source, place) = (sprite.source, sprite.place.moved(-scene.view.x, -scene.view.y));
            let picture = Sprite {
                image: texture(sprite.sheet, sprite.silhouette.is_some()),
                color: colour_of(sprite.opacity.of(sprite.silhouette.unwrap_or(picture::Colour::hex(0xffffff)))),
                flip_x: sprite.mirrored,
                rect: Some(IRect::new(source.x, source.y, source.right(), source.bottom()).as_rect()),
                custom_size: Some(IVec2::new(place.width, place.height).as_vec2()),
                ..default()
            };
            (
                picture,
                Transform::from_xyz(
                    place.x as f32,
                    -place.y as f32,
                    Z::of_depth(sprite.depth) + order as f32 * Z::BETWEEN_SPRITES,
                ),
            )
        });
        for (mut sprite, mut transform, mut visibility) in &mut self.sprites {
            let next = wanted.next();
            visibility.set_if_neq(if next.is_some() { Visibility::Inherited } else { Visibility::Hidden });
            if let Some(next) = next {
                (*sprite, *transform) = next;
            }
        }
        for parts in wanted {
            self.commands.spawn((parts, Anchor::TOP_LEFT, Pooled));
        }
    }
}
