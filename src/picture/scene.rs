//! One view of a level: its terrain, and the sprites around it.

use super::{Art, Colour, Point, Rect, Sheet};
use crate::collision::Side;
use crate::level::{Glyph, Grid, Theme};

/// Where a sprite lies among the layers of tiles. Within one depth, later sprites are in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    /// Behind every tile.
    Backdrop,
    /// In front of back walls and decoration, and behind the ground.
    Props,
    /// In front of every tile.
    Front,
}

/// How many 255ths of what is behind it a sprite covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Opacity(pub u8);

impl Opacity {
    pub const FULL: Self = Self(u8::MAX);

    pub const fn of(self, colour: Colour) -> Colour {
        colour.faded(((colour.alpha() as u32 * self.0 as u32 + 127) / 255) as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sprite {
    pub sheet: Sheet,
    pub source: Rect,
    pub place: Rect,
    pub mirrored: bool,
    /// Paints its shape in one flat colour.
    pub silhouette: Option<Colour>,
    pub opacity: Opacity,
    pub depth: Depth,
}

impl Sprite {
    pub fn new(sheet: Sheet, source: Rect) -> Self {
        Self {
            sheet,
            source,
            place: source.at(Point::ZERO),
            mirrored: false,
            silhouette: None,
            opacity: Opacity::FULL,
            depth: Depth::Front,
        }
    }

    /// One frame of a sheet of square cells.
    pub fn cell(sheet: Sheet, side: i32, row: i32, column: i32) -> Self {
        Self::new(sheet, Rect::new(column * side, row * side, side, side))
    }

    pub fn whole(sheet: Sheet) -> Self {
        Self::new(sheet, Art::built_in().sheet(sheet).area())
    }

    pub fn flat(place: Rect, colour: Colour) -> Self {
        Self { place, ..Self::cell(Sheet::Dot, 1, 0, 0).in_colour(colour) }
    }

    pub fn at(self, corner: Point) -> Self {
        Self { place: self.place.at(corner), ..self }
    }

    pub fn centred_on(self, centre: Point) -> Self {
        Self { place: Rect::around(centre, self.place.width, self.place.height), ..self }
    }

    pub fn standing_on(self, foot: Point) -> Self {
        self.at(foot.offset(-self.place.width / 2, -self.place.height))
    }

    pub fn moved(self, x: i32, y: i32) -> Self {
        Self { place: self.place.moved(x, y), ..self }
    }

    /// Sheets face right.
    pub fn facing(self, side: Side) -> Self {
        Self { mirrored: side == Side::Left, ..self }
    }

    pub fn in_colour(self, colour: Colour) -> Self {
        Self { silhouette: Some(colour), ..self }
    }

    pub fn at_depth(self, depth: Depth) -> Self {
        Self { depth, ..self }
    }
}

pub(crate) struct Scene<'a> {
    pub grid: &'a Grid<Glyph>,
    pub theme: Theme,
    /// The part of the level that shows. It and the sprites are in the level's pixels.
    pub view: Rect,
    pub sprites: Vec<Sprite>,
}

impl<'a> Scene<'a> {
    /// The backdrop and the terrain, with nobody in it yet.
    pub fn new(grid: &'a Grid<Glyph>, theme: Theme, view: Rect) -> Self {
        Self { grid, theme, view, sprites: Vec::new() }
    }
}
