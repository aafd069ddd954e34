//! Draws the editor, and knows what is where: tools above, glyphs on the left, the verdict below.

mod arcs;
mod bars;
mod camera;
mod chart;
mod emblem;
mod links;
mod marks;
mod minimap;
mod options;
mod palette;
mod picture;
mod scroll_bar;
mod specimen;
mod toolbar;
mod tooltip;
mod zoom;

use std::cell::RefCell;

pub(super) use bars::{end_of, measure_of, place_of, state_of, verdict_of};
pub(super) use chart::Chart;
pub(super) use emblem::Emblem;
pub(super) use marks::mark_of;
pub(super) use minimap::Minimap;
#[cfg(test)]
pub(super) use options::place_of_option;
pub(super) use palette::{LIST as PALETTE_LIST, PITCH as PALETTE_ROW};
pub(super) use picture::Painter;
pub(super) use scroll_bar::{Grab, ScrollBar};
pub(super) use toolbar::{Face, place_of_menu};
pub(super) use tooltip::Tip;
pub(super) use zoom::Zoom;

use super::Editor;
use super::command::Command;
use super::document::{Grade, Revision};
use super::reach::Reach;
use super::swatch::Swatch;
use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::level::{Edition, Legend, Size, Thing};
use crate::picture::{Canvas, Colour, Point, Rect};
use crate::shell::context::Context;
use camera::Camera;

pub(super) const WHOLE: Rect = Rect::new(0, 0, 480, 270);
const TOOLBAR: Rect = Rect::new(0, 0, WHOLE.width, 18);
const FOOTER: Rect = Rect::new(0, WHOLE.height - 13, WHOLE.width, 13);
const PALETTE: Rect = Rect::new(0, TOOLBAR.bottom(), 96, FOOTER.y - TOOLBAR.bottom());
const VERDICT: Rect = Rect::new(PALETTE.right(), FOOTER.y - 15, WHOLE.width - PALETTE.width, 15);
/// Where the level shows.
pub(super) const STAGE: Rect = Rect::new(VERDICT.x, PALETTE.y, VERDICT.width, VERDICT.y - PALETTE.y);

/// Sprites move on this often, and only then is a level that is left alone painted again.
const ANIMATION_STEP: u32 = 8;

/// Something that the mouse can rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hotspot {
    Button(Command),
    Swatch(Swatch),
    Path,
    Bar(Bar),
    /// For the hills that their tool draws.
    Grade(Grade),
    Minimap,
}

/// What a scroll bar scrolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bar {
    Across,
    Down,
    Palette,
}

/// Everything but the scroll bars, with the palette scrolled so far. Earlier ones are in front.
pub(super) fn hotspots(legend: &Legend, scrolled: i32) -> impl Iterator<Item = (Hotspot, Rect)> + use<> {
    let others = [
        (Command::BrushProperties, palette::BRUSH_BUTTON),
        (Command::Notes, VERDICT),
        (Command::Upgrade, bars::UPGRADE),
    ];
    let buttons = toolbar::buttons().map(|(command, _, area)| (command, area)).chain(others);
    let swatches = palette::Layout::of(legend, scrolled).shown();
    buttons
        .map(|(command, area)| (Hotspot::Button(command), area))
        .chain(swatches.map(|(swatch, area)| (Hotspot::Swatch(swatch), area.within(PALETTE_LIST))))
        .chain([(Hotspot::Path, bars::PATH)])
}

impl Editor {
    fn palette(&self) -> palette::Layout {
        palette::Layout::of(self.document.legend(), self.view.scrolled)
    }

    fn hotspots(&self) -> impl Iterator<Item = (Hotspot, Rect)> {
        let shows = |spot| match spot {
            Hotspot::Button(command @ Command::BrushProperties) => self.can(command) && options::shows_brush(self),
            Hotspot::Button(command @ Command::Upgrade) => self.can(command),
            _ => true,
        };
        let bars = self.bars().map(|(which, bar)| (Hotspot::Bar(which), bar.track));
        let fixed = hotspots(self.document.legend(), self.view.scrolled).filter(move |&(spot, _)| shows(spot));
        let options = options::buttons(self).into_iter().map(|(spot, _, area)| (spot, area));
        fixed.chain(bars).chain(options).chain(self.minimap().map(|minimap| (Hotspot::Minimap, minimap.area)))
    }

    /// It keeps its place while it is dragged.
    pub(super) fn minimap(&self) -> Option<Minimap> {
        let free = || Minimap::of(self.view.camera, self.document.size()).filter(|_| self.view.shows_minimap);
        self.controls.steering.or_else(free)
    }

    pub(super) fn spot_at(&self, point: Point) -> Option<Hotspot> {
        self.hotspots().find(|(_, area)| area.contains(point)).map(|(spot, _)| spot)
    }

    fn bars(&self) -> impl Iterator<Item = (Bar, ScrollBar)> {
        [Bar::Across, Bar::Down, Bar::Palette].into_iter().filter_map(|which| Some((which, self.bar(which)?)))
    }

    /// Nothing, while all of it shows.
    pub(super) fn bar(&self, which: Bar) -> Option<ScrollBar> {
        match which {
            Bar::Across => self.view.camera.bar_across(),
            Bar::Down => self.view.camera.bar_down(),
            Bar::Palette => Some(self.palette().bar).filter(|bar| bar.whole > bar.shown),
        }
    }

    pub(super) fn offset(&self, which: Bar) -> i32 {
        self.bar(which).map_or(0, |bar| bar.offset)
    }

    pub(super) fn scroll_to(&mut self, which: Bar, offset: i32) {
        let by = offset - self.offset(which);
        match which {
            Bar::Across => self.view.camera.pan(Point::new(-by, 0)),
            Bar::Down => self.view.camera.pan(Point::new(0, -by)),
            Bar::Palette => self.view.scrolled = offset,
        }
    }

    pub(super) fn reveal_brush(&mut self) {
        self.view.scrolled = self.palette().revealing(Swatch::of(self.tools.brush(), self.document.legend()));
    }

    /// A thing as it would look in this level.
    pub(super) fn draw_thing(&self, thing: &Thing, area: Rect, canvas: &mut Canvas) {
        let sprites = specimen::specimen(thing, self.document.legend(), self.document.header().theme);
        specimen::fitted(sprites, area).into_iter().for_each(|sprite| canvas.sprite(&self.assets.art, sprite));
    }
}

/// All that the picture of the stage depends on.
type Moment = (Revision, Camera, Ticks);

pub(super) struct View {
    pub camera: Camera,
    pub shows_grid: bool,
    pub shows_routes: bool,
    pub shows_reach: bool,
    pub shows_minimap: bool,
    /// How far the palette is scrolled.
    scrolled: i32,
    links: RefCell<Option<(Revision, Vec<links::Group>)>>,
    reaches: RefCell<Option<(Edition, Vec<Reach>)>>,
    /// The stage as it was last painted.
    painted: RefCell<Option<(Moment, Canvas)>>,
    /// The same for the minimap.
    charted: RefCell<Option<(Revision, Canvas)>>,
}

impl View {
    pub fn new(level: Size, focus: Cell) -> Self {
        Self {
            camera: Camera::new(level, focus),
            shows_grid: true,
            shows_routes: true,
            shows_reach: false,
            shows_minimap: true,
            charted: RefCell::default(),
            reaches: RefCell::default(),
            scrolled: 0,
            links: RefCell::default(),
            painted: RefCell::default(),
        }
    }

    /// For when the art has changed.
    pub fn repaint(&mut self) {
        self.painted.take();
    }
}

pub(super) fn draw(editor: &Editor, cx: &Context, canvas: &mut Canvas) {
    let (Editor { document, view, .. }, camera) = (editor, editor.view.camera);
    let time = Ticks(if camera.is_close() { cx.time.0 / ANIMATION_STEP * ANIMATION_STEP } else { 0 });
    let painter = Painter {
        art: &editor.assets.art,
        legend: document.legend(),
        theme: document.header().theme,
        zoom: camera.zoom(),
        time,
        window: STAGE,
    };
    let (key, mut painted) = ((document.revision(), camera, time), view.painted.borrow_mut());
    painted.take_if(|(old, _)| *old != key);
    let (_, stage) = painted.get_or_insert_with(|| {
        let mut stage = Canvas::new(WHOLE.width, WHOLE.height);
        stage.clear(Colour::INK);
        painter.paint(&mut stage, document.grid(), camera.origin());
        for bar in [TOOLBAR, PALETTE, VERDICT] {
            stage.fill(bar, Colour::NIGHT);
        }
        stage.outline(STAGE.grown(1), Colour::SLATE);
        (key, stage)
    });
    canvas.clone_from(stage);
    canvas.clipped(STAGE, |canvas| marks::draw(editor, &painter, cx, canvas));
    editor.minimap().into_iter().for_each(|minimap| minimap.draw(editor, canvas));
    toolbar::draw(editor, cx, canvas);
    options::draw(editor, cx, canvas);
    palette::draw(editor, &painter, cx, canvas);
    for (which, bar) in editor.bars() {
        bar.draw(canvas, editor.hovers(Hotspot::Bar(which)) || editor.controls.is_scrolling(which));
    }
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
