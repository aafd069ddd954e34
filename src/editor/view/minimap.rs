//! The whole level in a corner of the stage, with a frame around the part that shows.

use super::camera::Camera;
use super::zoom::Zoom;
use super::{Chart, Hotspot, STAGE, ScrollBar};
use crate::collision::Cell;
use crate::editor::Editor;
use crate::editor::document::Region;
use crate::level::Size;
use crate::picture::{Canvas, Colour, Point, Rect};

/// The most that it covers: as a strip for a long level, or upright for a tall one.
const ROOMS: [Rect; 2] = [Rect::new(0, 0, 128, 36), Rect::new(0, 0, 60, 72)];
const GAP: i32 = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Minimap {
    pub area: Rect,
    zoom: Zoom,
}

impl Minimap {
    /// Nothing, while the whole level shows.
    pub(super) fn of(camera: Camera, size: Size) -> Option<Self> {
        let level = camera.area_of_level();
        let (is_wide, is_tall) = (level.width > STAGE.width, level.height > STAGE.height);
        let zoom = ROOMS.map(|room| Zoom::fitting(size, room)).into_iter().max().filter(|_| is_wide || is_tall)?;
        let whole = zoom.area_of(Region::whole(size));
        let right = STAGE.right() - ScrollBar::THICKNESS - GAP - whole.width;
        // The level's own corner cannot be panned out from under it, so there it makes way.
        let makes_way = level.right() <= STAGE.right() && level.y >= STAGE.y && level.right() > right;
        let corner = match (makes_way, is_wide) {
            (false, _) => Point::new(right, STAGE.y + GAP),
            (true, true) => Point::new(STAGE.x + GAP, STAGE.y + GAP),
            (true, false) => Point::new(right, STAGE.bottom() - GAP - whole.height),
        };
        Some(Self { area: whole.at(corner), zoom })
    }

    pub fn cell_at(self, point: Point) -> Cell {
        self.zoom.cell_at(point - self.area.corner())
    }

    pub(super) fn draw(self, editor: &Editor, canvas: &mut Canvas) {
        let (document, camera, mut charted) = (&editor.document, editor.view.camera, editor.view.charted.borrow_mut());
        charted.take_if(|(revision, _)| *revision != document.revision());
        let (_, picture) = charted.get_or_insert_with(|| {
            let mut picture = Canvas::new(self.area.width, self.area.height);
            let (area, glyph_at) = (picture.area(), |cell| document.grid().get(cell));
            let chart = Chart { size: document.size(), glyph_at: &glyph_at, legend: document.legend() };
            chart.paint(&mut picture, area, Point::ZERO, self.zoom, super::chart::Detail::Ends);
            (document.revision(), picture)
        });
        let is_lit = editor.hovers(Hotspot::Minimap) || editor.controls.steering.is_some();
        canvas.fill(self.area.grown(2), Colour::INK);
        canvas.outline(self.area.grown(1), if is_lit { Colour::MIST } else { Colour::VIOLET });
        canvas.paste(picture, picture.area(), self.area);
        let corners = [STAGE.corner(), Point::new(STAGE.right() - 1, STAGE.bottom() - 1)].map(|at| camera.cell_at(at));
        let shown = self.zoom.area_of(Region::between(corners[0], corners[1])).moved(self.area.x, self.area.y);
        canvas.fill(shown.within(self.area), Colour::WHITE.faded(30));
        canvas.outline(shown.within(self.area).grown(1), Colour::GOLD);
    }
}
