//! Copies the canvas to the window, enlarged by a whole number, in a single pass.
//!
//! An ordinary camera would draw it as a sprite and then copy that. The second pass over every pixel
//! of the window is what keeps a software driver from 60 frames a second.

use bevy::core_pipeline::blit::{BlitPipeline, BlitPipelineKey};
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::camera::{CameraRenderGraph, ExtractedCamera};
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{PipelineCache, RenderPassDescriptor, SpecializedRenderPipelines};
use bevy::render::renderer::{RenderContext, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::ViewTarget;

use crate::picture::{self, Point};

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

fn copy_to_window(
    view: ViewQuery<(&ViewTarget, &ExtractedCamera)>,
    (shown, images): (Res<Shown>, Res<RenderAssets<GpuImage>>),
    (blit, pipelines): (Res<BlitPipeline>, Res<PipelineCache>),
    mut variants: ResMut<SpecializedRenderPipelines<BlitPipeline>>,
    mut context: RenderContext,
) {
    let (target, camera) = view.into_inner();
    let Some(window) = target.out_texture_color_attachment(Some(LinearRgba::BLACK)) else {
        return;
    };
    let source = images.get(&shown.0).map(|image| {
        (image.size_2d(), blit.create_bind_group(context.render_device(), &image.texture_view, &pipelines))
    });
    let descriptor = RenderPassDescriptor { label: Some("enlarge"), color_attachments: &[Some(window)], ..default() };
    let mut pass = context.command_encoder().begin_render_pass(&descriptor);
    if let Some((size, source)) = &source
        && let Some(target_format) = target.out_texture_view_format()
        && let key = (BlitPipelineKey { target_format, blend_state: None, samples: 1, source_space: None })
        && let Some(pipeline) = pipelines.get_render_pipeline(variants.specialize(&pipelines, &blit, key))
        && let Some(window) = camera.physical_target_size
    {
        let Fit { scale, corner } = Fit::of(picture::Rect::new(0, 0, size.x as i32, size.y as i32), window);
        let (corner, size) = (corner.as_vec2(), size.as_vec2() * scale as f32);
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
