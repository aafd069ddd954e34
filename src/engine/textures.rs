//! The sheets that are on the GPU.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages};

use crate::picture::{Art, Canvas, Colour, Sheet};
use crate::platform::IS_BROWSER;

/// Holds sRGB bytes without saying so. The GPU then mixes the bytes as they stand, as the CPU does.
const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
/// Bevy gives a camera of that format a second view in sRGB, which WebGL2 cannot. Ten bits hold the same bytes.
pub(super) const SCENE_FORMAT: TextureFormat = if IS_BROWSER { TextureFormat::Rgb10a2Unorm } else { FORMAT };

/// One for each sheet and its silhouette. A pack's sheet takes the place of the built-in one.
#[derive(Resource, Default)]
pub(super) struct Textures(HashMap<(Sheet, bool), (Arc<Canvas>, Handle<Image>)>);

impl Textures {
    pub fn of(&mut self, art: &Art, sheet: Sheet, is_silhouette: bool, images: &mut Assets<Image>) -> Handle<Image> {
        let canvas = art.sheet(sheet);
        if let Some((known, handle)) = self.0.get_mut(&(sheet, is_silhouette))
            && (Arc::ptr_eq(known, canvas) || known == canvas)
        {
            *known = Arc::clone(canvas);
            return handle.clone();
        }
        let mut image = image_of(canvas);
        if is_silhouette {
            // White, so that the sprite's tint is the whole of its colour.
            let pixels = image.data.iter_mut().flat_map(|data| data.as_chunks_mut::<4>().0);
            pixels.filter(|pixel| pixel[3] > 0).for_each(|pixel| *pixel = [u8::MAX; 4]);
        }
        let handle = images.add(image);
        self.0.insert((sheet, is_silhouette), (Arc::clone(canvas), handle.clone()));
        handle
    }
}

pub(super) fn image_of(canvas: &Canvas) -> Image {
    let size =
        Extent3d { width: canvas.area().width as u32, height: canvas.area().height as u32, depth_or_array_layers: 1 };
    let mut image =
        Image::new(size, TextureDimension::D2, canvas.bytes().to_vec(), FORMAT, RenderAssetUsages::default());
    // The tilemap copies a sheet into an array of tiles, and a canvas is copied to be enlarged.
    image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    image
}

/// Called linear so that nothing converts it: see [`FORMAT`].
pub(super) fn colour_of(colour: Colour) -> LinearRgba {
    LinearRgba::from_u8_array(colour.0)
}
