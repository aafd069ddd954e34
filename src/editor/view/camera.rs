//! Which part of the level is on the stage, and how large.

use super::{STAGE, ScrollBar};
use crate::collision::Cell;
use crate::editor::document::Region;
use crate::level::Size;
use crate::picture::{Point, Rect};

/// Pixels a tile, in the game.
pub(super) const TILE: i32 = 8;
/// Pixels a tile, on the stage.
const ZOOMS: [i32; 5] = [1, 2, 4, TILE, 16];
/// How far past the level's edge the view goes, and how near to the stage's edge the cursor comes.
const MARGIN: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Camera {
    level: Size,
    zoom: i32,
    /// Where on the canvas the level's top left is.
    origin: Point,
}

impl Camera {
    pub fn new(level: Size, focus: Cell) -> Self {
        let mut camera = Self { level, zoom: TILE, origin: Point::ZERO };
        camera.centre_on(focus);
        camera
    }

    pub fn zoom(self) -> i32 {
        self.zoom
    }

    pub fn origin(self) -> Point {
        self.origin
    }

    /// Tiles are at least as large as in the game.
    pub fn is_close(self) -> bool {
        self.zoom >= TILE
    }

    pub fn cell_at(self, point: Point) -> Cell {
        let inside = point - self.origin;
        Cell::new(inside.x.div_euclid(self.zoom), inside.y.div_euclid(self.zoom))
    }

    pub fn area_of(self, region: Region) -> Rect {
        let (corner, size) =
            (self.origin.offset(region.first.column * self.zoom, region.first.row * self.zoom), region.size());
        Rect::new(corner.x, corner.y, i32::from(size.width) * self.zoom, i32::from(size.height) * self.zoom)
    }

    pub fn area_of_cell(self, cell: Cell) -> Rect {
        self.area_of(Region::of_cell(cell))
    }

    pub fn area_of_level(self) -> Rect {
        self.area_of(Region::whole(self.level))
    }

    /// Where a pixel of the level is on the canvas.
    pub fn place(self, pixel: Point) -> Point {
        self.origin.offset(pixel.x * self.zoom / TILE, pixel.y * self.zoom / TILE)
    }

    /// The cell itself, unless the view has left it behind.
    pub fn nearest_shown(self, cell: Cell) -> Cell {
        Region::between(self.cell_at(STAGE.corner()), self.cell_at(Point::new(STAGE.right() - 1, STAGE.bottom() - 1)))
            .nearest(cell)
    }

    /// What to zoom about: the cursor while it shows.
    pub fn focus(self, cursor: Cell) -> Point {
        Some(self.area_of_cell(cursor).centre()).filter(|&point| STAGE.contains(point)).unwrap_or(STAGE.centre())
    }

    /// Along an axis where the whole level fits, it stays in the middle.
    pub fn pan(&mut self, by: Point) {
        let settle = |wanted: i32, length: i32, start: i32, room: i32| match length <= room {
            true => start + (room - length) / 2,
            false => wanted.clamp(start + room - length - MARGIN, start + MARGIN),
        };
        let level = self.area_of_level().moved(by.x, by.y);
        self.origin = Point::new(
            settle(level.x, level.width, STAGE.x, STAGE.width),
            settle(level.y, level.height, STAGE.y, STAGE.height),
        );
    }

    /// Nothing, while the level's whole width shows.
    pub fn bar_across(self) -> Option<ScrollBar> {
        let (level, side) = (self.area_of_level().grown(MARGIN), ScrollBar::THICKNESS);
        let track = Rect::new(STAGE.x, STAGE.bottom() - side, STAGE.width, side);
        let bar = ScrollBar { track, whole: level.width, shown: STAGE.width, offset: STAGE.x - level.x };
        (self.area_of_level().width > STAGE.width).then_some(bar)
    }

    pub fn bar_down(self) -> Option<ScrollBar> {
        let (level, side) = (self.area_of_level().grown(MARGIN), ScrollBar::THICKNESS);
        let corner = self.bar_across().map_or(0, |_| side);
        let track = Rect::new(STAGE.right() - side, STAGE.y, side, STAGE.height - corner);
        let bar = ScrollBar { track, whole: level.height, shown: STAGE.height, offset: STAGE.y - level.y };
        (self.area_of_level().height > STAGE.height).then_some(bar)
    }

    pub fn set_level(&mut self, level: Size) {
        self.level = level;
        self.pan(Point::ZERO);
    }

    pub fn centre_on(&mut self, cell: Cell) {
        self.pan(STAGE.centre() - self.area_of_cell(cell).centre());
    }

    /// Pans no further than it must.
    pub fn reveal(&mut self, cell: Cell) {
        let (area, room) = (self.area_of_cell(cell), STAGE.grown(-MARGIN));
        let shift = |start: i32, end: i32| start.max(0) + end.min(0);
        self.pan(Point::new(
            shift(room.x - area.x, room.right() - area.right()),
            shift(room.y - area.y, room.bottom() - area.bottom()),
        ));
    }

    /// What is at `about` stays there.
    pub fn zoom_by(&mut self, steps: i32, about: Point) {
        let index = ZOOMS.iter().position(|&zoom| zoom == self.zoom).unwrap_or(0);
        self.set_zoom(ZOOMS[index.saturating_add_signed(steps as isize).min(ZOOMS.len() - 1)], about);
    }

    /// As large as the whole level fits, up to the game's own size.
    pub fn show_all(&mut self) {
        let fits = |zoom: i32| {
            let whole = Self { zoom, ..*self }.area_of_level();
            zoom <= TILE && whole.width <= STAGE.width && whole.height <= STAGE.height
        };
        self.set_zoom(ZOOMS.into_iter().rfind(|&zoom| fits(zoom)).unwrap_or(ZOOMS[0]), STAGE.centre());
    }

    fn set_zoom(&mut self, zoom: i32, about: Point) {
        let inside = about - self.origin;
        self.origin = about.offset(-inside.x * zoom / self.zoom, -inside.y * zoom / self.zoom);
        self.zoom = zoom;
        self.pan(Point::ZERO);
    }
}
