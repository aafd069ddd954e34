//! Draws each frame once on a small canvas.

use bevy::camera::{RenderTarget, ScalingMode};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::render::render_resource::TextureUsages;
use bevy::sprite::Anchor;
use bevy::window::WindowMode;

use super::enlarge::Shown;
use super::sprites::{Overlay, Sprites};
use super::textures::{SCENE_FORMAT, Textures, colour_of, image_of};
use super::tilemap::Terrain;
use super::{Clock, Game, Step};
use crate::base::time::Ticks;
use crate::picture::{self, Canvas, Draw, SCREEN};
use crate::platform::IS_BROWSER;

/// Distances towards the viewer. There is room for 25,600 sprites between two layers of tiles.
const BETWEEN_SPRITES: f32 = 1.0 / 128.0;
const BETWEEN_LAYERS: f32 = 200.0;
const NEAREST: f32 = 999.0;

/// Under a browser's loading bar an empty scene is drawn unseen, so that the first level need not compile its shaders.
pub(super) const WARMING_UP: Ticks = Ticks(12);

#[derive(Resource)]
struct Pictures {
    /// What the GPU draws a scene on.
    scene: Handle<Image>,
    /// The frame's own canvas: over the scene, or alone when there is none.
    overlay: Handle<Image>,
    uploaded: Canvas,
    has_scene: bool,
}

#[derive(Component)]
struct SceneCamera;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Textures>()
        .add_systems(Startup, spawn)
        .add_systems(Update, (present.run_if(may_look_different), update_window).chain().in_set(Step::Show));
}

/// In a browser it is the page that fills the screen, with its touch controls.
pub(super) fn mode(is_full_screen: bool) -> WindowMode {
    if is_full_screen && !IS_BROWSER {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

/// One unit is one pixel, and the origin is the top left corner.
fn pixels(size: Vec2) -> Projection {
    let scaling_mode = ScalingMode::Fixed { width: size.x, height: size.y };
    Projection::Orthographic(OrthographicProjection {
        scaling_mode,
        viewport_origin: Vec2::Y,
        ..OrthographicProjection::default_2d()
    })
}

fn spawn(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    let uploaded = Canvas::new(SCREEN.width, SCREEN.height);
    let overlay = images.add(image_of(&uploaded));
    let mut scene = Image::new_target_texture(SCREEN.width as u32, SCREEN.height as u32, SCENE_FORMAT, None);
    scene.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    let scene = images.add(scene);
    let clear_color = ClearColorConfig::Custom(colour_of(Draw::BLANK).into());
    let camera = (
        Camera2d,
        Camera { order: -1, clear_color, ..default() },
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    );
    let size = Vec2::new(SCREEN.width as f32, SCREEN.height as f32);
    commands.spawn((camera, SceneCamera, RenderTarget::Image(scene.clone().into()), pixels(size)));
    commands.spawn((
        Sprite::from_image(overlay.clone()),
        Overlay,
        Anchor::TOP_LEFT,
        Transform::from_xyz(0.0, 0.0, NEAREST),
    ));
    commands.insert_resource(Pictures { scene, overlay, uploaded, has_scene: false });
}

/// Only a scene moves between ticks.
fn may_look_different(clock: Res<Clock>, pictures: Res<Pictures>) -> bool {
    clock.timing().has_ticked || pictures.has_scene
}

/// How near the viewer each step lies. Layers keep their place from list to list, because the tilemap
/// files its meshes under it.
pub(super) fn with_distances(list: Vec<Draw>) -> impl Iterator<Item = (Draw, f32)> {
    list.into_iter().scan(0.0, |distance: &mut f32, draw| {
        *distance = match draw {
            Draw::Sprite(_) => *distance + BETWEEN_SPRITES,
            Draw::Tiles(_) => ((*distance / BETWEEN_LAYERS).floor() + 1.0) * BETWEEN_LAYERS,
        };
        Some((draw, *distance))
    })
}

fn present(
    game: NonSend<Game>,
    mut pictures: ResMut<Pictures>,
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
    mut sprites: ResMut<Sprites>,
    mut terrain: Terrain,
) {
    let shell = game.0.borrow();
    let frame = shell.draw();
    pictures.has_scene = frame.scene.is_some();
    sprites.clear();
    if let Some((scene, art)) = &frame.scene {
        let mut texture = |sheet, is_silhouette| textures.of(art, sheet, is_silhouette, &mut images);
        for (draw, distance) in with_distances(scene.draw_list()) {
            match draw {
                Draw::Sprite(sprite) => sprites.add(sprite.moved(-scene.view.x, -scene.view.y), distance, &mut texture),
                Draw::Tiles(_) => sprites.end_batch(),
            }
        }
        terrain.show(scene, texture(picture::Sheet::Tiles(scene.theme), false));
    }
    if frame.canvas != pictures.uploaded {
        // It fails only for a handle that is gone, and this one is held.
        let _ = images.insert(&pictures.overlay, image_of(&frame.canvas));
        pictures.uploaded = frame.canvas;
    }
}

fn update_window(
    (game, pictures): (NonSend<Game>, Res<Pictures>),
    mut shown: ResMut<Shown>,
    mut window: Single<&mut Window>,
    mut scene_camera: Single<&mut Camera, With<SceneCamera>>,
) {
    let wanted = mode(game.0.borrow().cx.settings().full_screen);
    if window.mode != wanted {
        window.mode = wanted;
    }
    if window.ime_enabled != game.0.borrow().takes_text() {
        window.ime_enabled ^= true;
        window.ime_position = window.size() / 2.0;
    }
    scene_camera.is_active = pictures.has_scene || (IS_BROWSER && game.0.borrow().cx.time < WARMING_UP);
    shown.0 = if pictures.has_scene { pictures.scene.clone() } else { pictures.overlay.clone() };
}
