//! Copies the canvas to the window, enlarged by a whole number, in a single pass.
//!
//! An ordinary camera would draw it as a sprite and then copy that. The second pass over every pixel
//! of the window is what keeps a software driver from 60 frames a second.

use bevy::camera::CompositingSpace;
use bevy::core_pipeline::blit::{BlitPipeline, BlitPipelineKey};
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::camera::{CameraRenderGraph, ExtractedCamera};
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    BindGroup, PipelineCache, RenderPassDescriptor, SpecializedRenderPipelines, Texture, TextureDescriptor,
    TextureUsages,
};
use bevy::render::renderer::{RenderContext, RenderDevice, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::ViewTarget;

use crate::picture::{self, Point};
use crate::platform::IS_BROWSER;

/// Where a canvas lies in a window, in the window's physical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fit {
    canvas: IVec2,
    corner: IVec2,
    size: IVec2,
}

impl Fit {
    /// Some desktops make a window smaller than it allows. The canvas then shrinks, and is not cropped.
    pub fn of(canvas: picture::Rect, window: UVec2) -> Self {
        let (canvas, window) = (IVec2::new(canvas.width, canvas.height), window.as_ivec2().max(IVec2::ONE));
        let size = match (window / canvas).min_element() {
            0 => window.min(window.yx() * canvas / canvas.yx()).max(IVec2::ONE),
            scale => canvas * scale,
        };
        Self { canvas, corner: (window - size) / 2, size }
    }

    pub fn to_canvas(self, pixel: Vec2) -> Point {
        let middle = (pixel.floor().as_ivec2() - self.corner) * 2 + 1;
        let point = (middle * self.canvas).div_euclid(self.size * 2);
        Point::new(point.x, point.y)
    }
}

/// The image that the window shows.
#[derive(Resource, ExtractResource, Clone, Default)]
pub(super) struct Shown(pub Handle<Image>);

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Enlarge;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>().add_plugins(ExtractResourcePlugin::<Shown>::default()).add_systems(Startup, spawn);
    app.sub_app_mut(RenderApp).add_systems(Enlarge, copy_to_window);
}

fn spawn(mut commands: Commands) {
    commands.spawn((
        Camera2d,
        CameraRenderGraph::new(Enlarge),
        Msaa::Off,
        bevy::camera::visibility::RenderLayers::none(),
    ));
}

/// A copy of the shown image that calls its bytes sRGB. Sampling it undoes what writing to the window does.
struct Source {
    texture: Texture,
    binding: BindGroup,
}

impl Source {
    fn like(image: &GpuImage, blit: &BlitPipeline, pipelines: &PipelineCache, device: &RenderDevice) -> Self {
        let texture = device.create_texture(&TextureDescriptor {
            format: image.texture_descriptor.format.add_srgb_suffix(),
            usage: TextureUsages::COPY_DST | TextureUsages::TEXTURE_BINDING,
            ..image.texture_descriptor.clone()
        });
        Self { binding: blit.create_bind_group(device, &texture.create_view(&default()), pipelines), texture }
    }
}

fn copy_to_window(
    view: ViewQuery<(&ViewTarget, &ExtractedCamera)>,
    (shown, images): (Res<Shown>, Res<RenderAssets<GpuImage>>),
    (blit, pipelines): (Res<BlitPipeline>, Res<PipelineCache>),
    mut variants: ResMut<SpecializedRenderPipelines<BlitPipeline>>,
    mut kept: Local<Option<Source>>,
    mut context: RenderContext,
) {
    let (target, camera) = view.into_inner();
    let Some(window) = target.out_texture_color_attachment(Some(LinearRgba::BLACK)) else {
        return;
    };
    let source = images.get(&shown.0).map(|image| {
        // WebGL2 refuses that copy, so there the shader converts.
        if IS_BROWSER {
            return (image.size_2d(), blit.create_bind_group(context.render_device(), &image.texture_view, &pipelines));
        }
        let size = image.texture.size();
        let fitting = kept.take().filter(|source| source.texture.size() == size);
        let source =
            kept.insert(fitting.unwrap_or_else(|| Source::like(image, &blit, &pipelines, context.render_device())));
        context.command_encoder().copy_texture_to_texture(
            image.texture.as_image_copy(),
            source.texture.as_image_copy(),
            size,
        );
        (image.size_2d(), source.binding.clone())
    });
    let source_space = IS_BROWSER.then_some(CompositingSpace::Srgb);
    let descriptor = RenderPassDescriptor { label: Some("enlarge"), color_attachments: &[Some(window)], ..default() };
    let mut pass = context.command_encoder().begin_render_pass(&descriptor);
    if let Some((size, source)) = &source
        && let Some(target_format) = target.out_texture_view_format()
        && let key = (BlitPipelineKey { target_format, blend_state: None, samples: 1, source_space })
        && let Some(pipeline) = pipelines.get_render_pipeline(variants.specialize(&pipelines, &blit, key))
        && let Some(window) = camera.physical_target_size
    {
        let Fit { corner, size, .. } = Fit::of(picture::Rect::new(0, 0, size.x as i32, size.y as i32), window);
        let (corner, size) = (corner.as_vec2(), size.as_vec2());
        pass.set_viewport(corner.x, corner.y, size.x, size.y, 0.0, 1.0);
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, source, &[]);
        pass.draw(0..3, 0..1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::SCREEN;

    #[test]
    fn the_canvas_is_scaled_by_the_largest_whole_number_that_fits_and_lies_on_whole_pixels() {
        let fits = [(960, 540), (1001, 777), (959, 2000), (320, 180)]
            .map(|(width, height)| Fit::of(SCREEN, UVec2::new(width, height)));
        let expected = [(3, 0, 0), (3, 20, 118), (2, 159, 820), (1, 0, 0)];
        let canvas = IVec2::new(SCREEN.width, SCREEN.height);
        assert_eq!(fits, expected.map(|(scale, x, y)| Fit { canvas, corner: IVec2::new(x, y), size: canvas * scale }));
        assert_eq!(
            [(19.9, 118.0), (22.9, 121.0)].map(|(x, y)| fits[1].to_canvas(Vec2::new(x, y))),
            [Point::new(-1, 0), Point::new(0, 1)]
        );
    }

    #[test]
    fn a_window_that_is_too_small_shows_all_of_the_canvas_and_the_mouse_reaches_its_far_corner() {
        let canvas = picture::Rect::new(0, 0, 480, 270);
        for (width, height) in [(320, 180), (479, 900), (900, 269), (160, 160), (1, 1)] {
            let Fit { corner, size, .. } = Fit::of(canvas, UVec2::new(width, height));
            let spare = UVec2::new(width, height).as_ivec2() - size;
            assert_eq!((spare.min_element(), corner), (0, spare / 2), "{width}×{height}");
            assert!((size.x * 270 - size.y * 480).abs() < 480, "{width}×{height} is stretched to {size}");
        }
        assert_eq!(Fit::of(canvas, UVec2::new(320, 200)).to_canvas(Vec2::new(319.0, 189.0)), Point::new(479, 269));
    }
}
