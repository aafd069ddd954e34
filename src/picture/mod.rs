//! What a level looks like, as lists of tiles and sprites, and a painter that needs no GPU.
//!
//! The window, the editor and `kado render` execute one ordered list, from `draw_list`.

mod art;
mod backdrop;
mod between;
mod camera;
mod canvas;
mod captions;
mod colour;
mod draw_list;
mod effects;
mod export;
mod font;
mod geometry;
mod hero;
mod icon;
#[cfg(test)]
mod legibility;
mod presenter;
#[cfg(test)]
pub(crate) mod proof;
mod scarf;
mod scene;
mod terrain;
#[cfg(test)]
mod tests;
mod things;

pub(crate) use art::{Art, Sheet, decode_png, is_not_a_png};
pub(crate) use between::{Earlier, Lag};
pub(crate) use camera::Camera;
pub(crate) use canvas::Canvas;
pub(crate) use colour::Colour;
pub(crate) use draw_list::Draw;
pub(crate) use export::{Route, film, still};
pub(crate) use font::{Font, Forms, Style};
pub(crate) use geometry::{Point, Rect};
pub(crate) use hero::{Pose, hero_sprite};
pub(crate) use icon::Icon;
pub(crate) use presenter::Presenter;
pub(crate) use scarf::Dye;
pub(crate) use scene::{Depth, Opacity, Scene, Sprite};
pub(crate) use terrain::{Layer, TERRAIN_REACH, TileIndex, tiles_at};
pub(crate) use things::{enemy_sprite, sprites_of_glyph};

/// The canvas that the game is drawn on.
pub(crate) const SCREEN: Rect = Rect::new(0, 0, 320, 180);
