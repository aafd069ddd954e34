//! Which part of the level is on the stage, and how large.

use super::zoom::Zoom;
use super::{STAGE, ScrollBar};
use crate::collision::Cell;
use crate::editor::document::Region;
use crate::level::Size;
use crate::picture::{Point, Rect};

/// How far past the level's edge the view goes, and how near to the stage's edge the cursor comes.
const MARGIN: i32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Camera {
    level: Size,
    zoom: Zoom,
    /// Where on the canvas the level's top left is.
    origin: Point,
}

impl Camera {
    pub fn new(level: Size, focus: Cell) -> Self {
        let mut camera = Self { level, zoom: Zoom::FULL, origin: Point::ZERO };
        camera.centre_on(focus);
        camera
    }

    pub fn zoom(self) -> Zoom {
        self.zoom
    }

    pub fn origin(self) -> Point {
        self.origin
    }

    /// Tiles are at least as large as in the game.
    pub fn is_close(self) -> bool {
        self.zoom >= Zoom::FULL
    }

    pub fn cell_at(self, point: Point) -> Cell {
        self.zoom.cell_at(point - self.origin)
    }

    pub fn area_of(self, region: Region) -> Rect {
        self.zoom.area_of(region).moved(self.origin.x, self.origin.y)
    }

    pub fn area_of_cell(self, cell: Cell) -> Rect {
        self.area_of(Region::of_cell(cell))
    }

    pub fn area_of_level(self) -> Rect {
        self.area_of(Region::whole(self.level))
    }

    /// Where a pixel of the level is on the canvas.
    pub fn place(self, pixel: Point) -> Point {
        self.origin.offset(self.zoom.of_pixels(pixel.x), self.zoom.of_pixels(pixel.y))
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
        self.set_zoom(self.zoom.stepped(steps, Zoom::fitting(self.level, STAGE)), about);
    }

    /// As large as the whole level fits, up to the game's own size.
    pub fn show_all(&mut self) {
        self.set_zoom(Zoom::fitting(self.level, STAGE), STAGE.centre());
    }

    fn set_zoom(&mut self, zoom: Zoom, about: Point) {
        let inside = about - self.origin;
        self.origin = about.offset(-self.zoom.rescaled(inside.x, zoom), -self.zoom.rescaled(inside.y, zoom));
        self.zoom = zoom;
        self.pan(Point::ZERO);
    }
}
