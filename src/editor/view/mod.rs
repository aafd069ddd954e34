//! Draws the editor, and knows what is where: tools above, glyphs on the left, the verdict below.

mod bars;
mod camera;
mod marks;
mod palette;
mod picture;
mod scroll_bar;
mod specimen;
mod toolbar;
mod tooltip;

use std::cell::RefCell;

pub(super) use bars::{measure_of, place_of, state_of, verdict_of};
pub(super) use marks::mark_of;
pub(super) use palette::{name_of, next_glyph};
pub(super) use scroll_bar::{Grab, ScrollBar};

use super::Editor;
use super::command::Command;
use super::document::Revision;
use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::level::{Glyph, Size};
use crate::picture::{Canvas, Colour, Point, Rect};
use crate::shell::context::Context;
use camera::Camera;
use picture::Painter;

pub(super) const WHOLE: Rect = Rect::new(0, 0, 480, 270);
const TOOLBAR: Rect = Rect::new(0, 0, WHOLE.width, 18);
const FOOTER: Rect = Rect::new(0, WHOLE.height - 13, WHOLE.width, 13);
const PALETTE: Rect = Rect::new(0, TOOLBAR.bottom(), 91, FOOTER.y - TOOLBAR.bottom());
const VERDICT: Rect = Rect::new(PALETTE.right(), FOOTER.y - 15, WHOLE.width - PALETTE.width, 15);
/// Where the level shows.
pub(super) const STAGE: Rect = Rect::new(VERDICT.x, PALETTE.y, VERDICT.width, VERDICT.y - PALETTE.y);

/// Sprites move on this often, and only then is a level that is left alone painted again.
const ANIMATION_STEP: u32 = 8;

/// Something that the mouse can rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hotspot {
    Button(Command),
    Swatch(Glyph),
    Path,
    Bar(Bar),
}

/// What a scroll bar scrolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bar {
    Across,
    Down,
}

pub(super) fn hotspots() -> impl Iterator<Item = (Hotspot, Rect)> {
    let buttons = toolbar::buttons().map(|(command, _, area)| (Hotspot::Button(command), area));
    let swatches = palette::swatches().map(|(glyph, area)| (Hotspot::Swatch(glyph), area));
    buttons.chain(swatches).chain([(Hotspot::Button(Command::Notes), VERDICT), (Hotspot::Path, bars::PATH)])
}

impl Editor {
    pub(super) fn spot_at(&self, point: Point) -> Option<Hotspot> {
        let bars = self.view.bars().map(|(which, bar)| (Hotspot::Bar(which), bar.track));
        hotspots().chain(bars).find(|(_, area)| area.contains(point)).map(|(spot, _)| spot)
    }
}

/// All that the picture of the stage depends on.
type Moment = (Revision, Camera, Ticks);

pub(super) struct View {
    pub camera: Camera,
    pub shows_grid: bool,
    pub shows_routes: bool,
    /// The stage as it was last painted.
    painted: RefCell<Option<(Moment, Canvas)>>,
}

impl View {
    pub fn new(level: Size, focus: Cell) -> Self {
        Self { camera: Camera::new(level, focus), shows_grid: true, shows_routes: true, painted: RefCell::default() }
    }

    pub fn bars(&self) -> impl Iterator<Item = (Bar, ScrollBar)> + use<> {
        let bars = [(Bar::Across, self.camera.bar_across()), (Bar::Down, self.camera.bar_down())];
        bars.into_iter().filter_map(|(which, bar)| Some((which, bar?)))
    }

    pub fn bar(&self, which: Bar) -> Option<ScrollBar> {
        self.bars().find(|&(other, _)| other == which).map(|(_, bar)| bar)
    }

    pub fn scroll_to(&mut self, which: Bar, offset: i32) {
        let by = self.bar(which).map_or(0, |bar| offset - bar.offset);
        match which {
            Bar::Across => self.camera.pan(Point::new(-by, 0)),
            Bar::Down => self.camera.pan(Point::new(0, -by)),
        }
    }
}

pub(super) fn draw(editor: &Editor, cx: &Context, canvas: &mut Canvas) {
    let (Editor { document, view, .. }, camera) = (editor, editor.view.camera);
    let time = Ticks(if camera.is_close() { cx.time.0 / ANIMATION_STEP * ANIMATION_STEP } else { 0 });
    let painter = Painter { art: &editor.assets.art, theme: document.header().theme, zoom: camera.zoom(), time };
    let (key, mut painted) = ((document.revision(), camera, time), view.painted.borrow_mut());
    painted.take_if(|(old, _)| *old != key);
    let (_, stage) = painted.get_or_insert_with(|| {
        let mut stage = Canvas::new(WHOLE.width, WHOLE.height);
        stage.clear(Colour::INK);
        stage.clipped(STAGE, |stage| painter.paint(stage, document.grid(), camera.origin()));
        for bar in [TOOLBAR, PALETTE, VERDICT] {
            stage.fill(bar, Colour::NIGHT);
        }
        stage.outline(STAGE.grown(1), Colour::SLATE);
        (key, stage)
    });
    canvas.clone_from(stage);
    canvas.clipped(STAGE, |canvas| marks::draw(editor, &painter, cx, canvas));
    for (which, bar) in view.bars() {
        bar.draw(canvas, editor.hovers(Hotspot::Bar(which)) || editor.controls.is_scrolling(which));
    }
    toolbar::draw(editor, cx, canvas);
    palette::draw(editor, &painter, cx, canvas);
    bars::draw(editor, cx, canvas);
    tooltip::draw(editor, cx, canvas);
}

impl Editor {
    fn hovers(&self, spot: Hotspot) -> bool {
        self.controls.hover.is_some_and(|(hovered, _)| hovered == spot)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Plain,
    Hovered,
    Lit,
}

impl Look {
    pub fn of(is_lit: bool, is_hovered: bool) -> Self {
        match (is_lit, is_hovered) {
            (true, _) => Self::Lit,
            (false, true) => Self::Hovered,
            (false, false) => Self::Plain,
        }
    }
}

/// A button without its label. Its corners are rounded by a pixel.
pub(super) fn button_face(canvas: &mut Canvas, area: Rect, look: Look) {
    let (rim, face) = match look {
        Look::Plain => (Colour::DUSK, Colour::DUSK),
        Look::Hovered => (Colour::LILAC, Colour::SLATE),
        Look::Lit => (Colour::GOLD, Colour::SLATE),
    };
    canvas.fill(Rect::new(area.x + 1, area.y, area.width - 2, area.height), rim);
    canvas.fill(Rect::new(area.x, area.y + 1, area.width, area.height - 2), rim);
    canvas.fill(area.grown(-1), face);
}
