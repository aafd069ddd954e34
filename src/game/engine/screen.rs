//! Draws each frame once on a small canvas, and shows that enlarged by a whole number.

use bevy::camera::visibility::RenderLayers;
use bevy::camera::{RenderTarget, ScalingMode};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::sprite::Anchor;
use bevy::window::WindowMode;

use super::sprites::{Pool, Z};
use super::textures::{Textures, image_of};
use super::tilemap::Terrain;
use super::{Clock, Game, Step};
use crate::picture::{self, Canvas, Colour, Point, SCREEN};

const WINDOW_LAYER: RenderLayers = RenderLayers::layer(1);

/// Where a canvas lies in a window, in the window's physical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fit {
    scale: i32,
    corner: IVec2,
}

impl Fit {
    pub fn of(canvas: picture::Rect, window: UVec2) -> Self {
        let (canvas, window) = (IVec2::new(canvas.width, canvas.height), window.as_ivec2());
        let scale = (window / canvas).min_element().max(1);
        Self { scale, corner: (window - canvas * scale) / 2 }
    }

    pub fn to_canvas(self, pixel: Vec2) -> Point {
        let point = (pixel.floor().as_ivec2() - self.corner).div_euclid(IVec2::splat(self.scale));
        Point::new(point.x, point.y)
    }
}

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

#[derive(Component)]
struct Enlargement;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Textures>().add_systems(Startup, spawn).add_systems(
        Update,
        (present.run_if(|clock: Res<Clock>| clock.timing().has_ticked), enlarge).chain().in_set(Step::Show),
    );
}

pub(super) fn mode(is_full_screen: bool) -> WindowMode {
    if is_full_screen { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { WindowMode::Windowed }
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
    let scene = images.add(Image::new_target_texture(
        SCREEN.width as u32,
        SCREEN.height as u32,
        TextureFormat::Rgba8UnormSrgb,
        None,
    ));
    let camera = |order, colour| {
        (
            Camera2d,
            Camera { order, clear_color: ClearColorConfig::Custom(colour), ..default() },
            Msaa::Off,
            Tonemapping::None,
            DebandDither::Disabled,
        )
    };
    let size = Vec2::new(SCREEN.width as f32, SCREEN.height as f32);
    commands.spawn((
        camera(-1, super::textures::colour_of(Colour::INK)),
        SceneCamera,
        RenderTarget::Image(scene.clone().into()),
        pixels(size),
    ));
    commands.spawn((Sprite::from_image(overlay.clone()), Anchor::TOP_LEFT, Transform::from_xyz(0.0, 0.0, Z::OVERLAY)));
    commands.spawn((camera(0, Color::BLACK), WINDOW_LAYER));
    commands.spawn((Sprite::from_image(overlay.clone()), Anchor::TOP_LEFT, Enlargement, WINDOW_LAYER));
    commands.insert_resource(Pictures { scene, overlay, uploaded, has_scene: false });
}

fn present(
    game: NonSend<Game>,
    mut pictures: ResMut<Pictures>,
    mut textures: ResMut<Textures>,
    mut images: ResMut<Assets<Image>>,
    mut pool: Pool,
    mut terrain: Terrain,
) {
    let shell = game.0.borrow();
    let frame = shell.draw();
    pictures.has_scene = frame.scene.is_some();
    if let Some((scene, art)) = &frame.scene {
        let mut texture = |sheet, is_silhouette| textures.of(art, sheet, is_silhouette, &mut images);
        terrain.show(scene, texture(picture::Sheet::Tiles(scene.theme), false));
        pool.show(scene, texture);
    }
    if frame.canvas != pictures.uploaded {
        // It fails only for a handle that is gone, and this one is held.
        let _ = images.insert(&pictures.overlay, image_of(&frame.canvas));
        pictures.uploaded = frame.canvas;
    }
}

fn enlarge(
    (game, pictures): (NonSend<Game>, Res<Pictures>),
    mut window: Single<&mut Window>,
    mut scene_camera: Single<&mut Camera, With<SceneCamera>>,
    mut projection: Single<&mut Projection, Without<SceneCamera>>,
    enlargement: Single<(&mut Sprite, &mut Transform), With<Enlargement>>,
) {
    let wanted = mode(game.0.borrow().cx.settings().full_screen);
    if window.mode != wanted {
        window.mode = wanted;
    }
    if window.ime_enabled != game.0.borrow().takes_text() {
        window.ime_enabled ^= true;
        window.ime_position = window.size() / 2.0;
    }
    scene_camera.is_active = pictures.has_scene;
    let (mut sprite, mut transform) = enlargement.into_inner();
    sprite.image = if pictures.has_scene { pictures.scene.clone() } else { pictures.overlay.clone() };
    let (area, size) = (pictures.uploaded.area(), window.physical_size().max(UVec2::ONE));
    let Fit { scale, corner } = Fit::of(area, size);
    sprite.custom_size = Some((IVec2::new(area.width, area.height) * scale).as_vec2());
    transform.translation = Vec3::new(corner.x as f32, -corner.y as f32, 0.0);
    **projection = pixels(size.as_vec2());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_canvas_is_scaled_by_the_largest_whole_number_that_fits_and_lies_on_whole_pixels() {
        let fits = [(960, 540), (1001, 777), (959, 2000), (100, 100)]
            .map(|(width, height)| Fit::of(SCREEN, UVec2::new(width, height)));
        let expected = [(3, 0, 0), (3, 20, 118), (2, 159, 820), (1, -110, -40)];
        assert_eq!(fits, expected.map(|(scale, x, y)| Fit { scale, corner: IVec2::new(x, y) }));
        assert_eq!(
            [(19.9, 118.0), (22.9, 121.0)].map(|(x, y)| fits[1].to_canvas(Vec2::new(x, y))),
            [Point::new(-1, 0), Point::new(0, 1)]
        );
    }
}
