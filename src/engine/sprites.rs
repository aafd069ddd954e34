//! Hands a scene's sprites straight to Bevy's sprite renderer.
//!
//! An entity for each would cost more than a frame for a screen full of water. Here, a row of sprites
//! with one sheet and one tint is a single item for the renderer to sort and draw.

use std::ops::Range;

use bevy::prelude::*;
use bevy::render::{Extract, RenderApp};
use bevy::sprite_render::{
    ExtractedSlice, ExtractedSlices, ExtractedSprite, ExtractedSpriteKind, ExtractedSprites, SpriteSystems,
};

use super::textures::colour_of;
use crate::picture::{self, Colour, Sheet};

/// The one sprite that is an entity. The others show wherever it does.
#[derive(Component)]
pub(super) struct Overlay;

/// What all the sprites of a batch share.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Look {
    sheet: Sheet,
    is_silhouette: bool,
    tint: Colour,
    mirrored: bool,
}

struct Batch {
    look: Look,
    image: AssetId<Image>,
    /// Towards the viewer.
    distance: f32,
    parts: Range<usize>,
}

#[derive(Resource, Default)]
pub(super) struct Sprites {
    batches: Vec<Batch>,
    /// Each sprite's source, and its place on the screen.
    parts: Vec<[picture::Rect; 2]>,
    is_batch_open: bool,
}

impl Sprites {
    pub fn clear(&mut self) {
        self.batches.clear();
        self.parts.clear();
    }

    /// In front of those that were added before it.
    pub fn add(&mut self, sprite: picture::Sprite, distance: f32, texture: impl FnOnce(Sheet, bool) -> Handle<Image>) {
        let picture::Sprite { sheet, mirrored, silhouette, opacity, .. } = sprite;
        let tint = opacity.of(silhouette.unwrap_or(Colour::hex(0xffffff)));
        let (look, index) = (Look { sheet, is_silhouette: silhouette.is_some(), tint, mirrored }, self.parts.len());
        self.parts.push([sprite.source, sprite.place]);
        match self.batches.last_mut().filter(|batch| self.is_batch_open && batch.look == look) {
            Some(batch) => batch.parts.end += 1,
            None => {
                let image = texture(sheet, look.is_silhouette).id();
                self.batches.push(Batch { look, image, distance, parts: index..index + 1 });
            }
        }
        self.is_batch_open = true;
    }

    /// Something else comes between the last sprite and the next.
    pub fn end_batch(&mut self) {
        self.is_batch_open = false;
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sprites>();
    app.sub_app_mut(RenderApp).add_systems(ExtractSchedule, extract.after(SpriteSystems::ExtractSprites));
}

fn extract(
    sprites: Extract<Res<Sprites>>,
    overlay: Extract<Query<Entity, With<Overlay>>>,
    (mut extracted, mut slices): (ResMut<ExtractedSprites>, ResMut<ExtractedSlices>),
    mut commands: Commands,
    // The renderer tells its items apart by entity.
    mut names: Local<Vec<Entity>>,
) {
    let Ok(main_entity) = overlay.single() else {
        return;
    };
    while names.len() < sprites.batches.len() {
        names.push(commands.spawn_empty().id());
    }
    let first = slices.slices.len();
    slices.slices.extend(sprites.parts.iter().map(|[source, place]| {
        let point = |x: i32, y: i32| Vec2::new(x as f32, y as f32);
        let size = point(place.width, place.height);
        ExtractedSlice {
            // Of its middle, with Y pointing up.
            offset: Vec2::new(place.x as f32 + size.x / 2.0, -place.y as f32 - size.y / 2.0),
            rect: Rect { min: point(source.x, source.y), max: point(source.right(), source.bottom()) },
            size,
        }
    }));
    extracted.sprites.extend(sprites.batches.iter().zip(&*names).map(|(batch, &render_entity)| ExtractedSprite {
        main_entity,
        render_entity,
        transform: GlobalTransform::from_xyz(0.0, 0.0, batch.distance),
        color: colour_of(batch.look.tint),
        image_handle_id: batch.image,
        flip_x: batch.look.mirrored,
        flip_y: false,
        kind: ExtractedSpriteKind::Slices { indices: first + batch.parts.start..first + batch.parts.end },
    }));
}
