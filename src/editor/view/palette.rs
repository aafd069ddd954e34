//! The swatches, in a list that scrolls, and under it the brush.

use super::picture::Painter;
use super::specimen::{fitted, specimen};
use super::{Hotspot, Look, PALETTE, ScrollBar, button_face};
use crate::editor::Editor;
use crate::editor::swatch::{self, Swatch};
use crate::level::{Legend, Role};
use crate::picture::{Canvas, Colour, Icon, Point, Rect, Style};
use crate::shell::context::Context;

const COLUMNS: i32 = 5;
/// From one swatch to the next. Their rims overlap.
pub(crate) const PITCH: i32 = 17;
const HEADING: i32 = 12;
const LEFT: i32 = PALETTE.x + 2;
pub(crate) const LIST: Rect = Rect { width: PALETTE.width - 1, height: PALETTE.height - 29, ..PALETTE };
pub(super) const BRUSH_BUTTON: Rect = Rect::new(LEFT, LIST.bottom() + 14, LIST.width - 4, 14);

/// Where everything is while the list is scrolled so far.
pub(super) struct Layout {
    headings: Vec<(&'static str, i32)>,
    swatches: Vec<(Swatch, Rect)>,
    pub bar: ScrollBar,
}

impl Layout {
    pub fn of(legend: &Legend, scrolled: i32) -> Self {
        let groups = swatch::groups(legend);
        let height = |swatches: &[Swatch]| HEADING + (swatches.len() as i32 + COLUMNS - 1) / COLUMNS * PITCH;
        let whole = groups.iter().map(|(_, swatches)| height(swatches)).sum::<i32>() + 1;
        let offset = scrolled.min(whole - LIST.height).max(0);
        let track = Rect { x: LIST.right() - ScrollBar::THICKNESS, width: ScrollBar::THICKNESS, ..LIST };
        let bar = ScrollBar { track, whole, shown: LIST.height, offset };
        let (mut layout, mut top) = (Self { headings: Vec::new(), swatches: Vec::new(), bar }, LIST.y - offset);
        for (heading, swatches) in groups {
            let first = Rect::new(LEFT, top + HEADING - 1, PITCH + 1, PITCH + 1);
            let places = (0..).map(|index| first.moved(index % COLUMNS * PITCH, index / COLUMNS * PITCH));
            layout.headings.push((heading, top));
            top += height(&swatches);
            layout.swatches.extend(swatches.into_iter().zip(places));
        }
        layout
    }

    /// Those that show, each with its whole area.
    pub fn shown(self) -> impl Iterator<Item = (Swatch, Rect)> {
        self.swatches.into_iter().filter(|(_, area)| area.within(LIST).height > 1)
    }

    /// The nearest offset at which a swatch shows, with the heading or the row on each side of it.
    pub fn revealing(&self, swatch: Swatch) -> i32 {
        let area = self.swatches.iter().find(|&&(other, _)| other == swatch).map(|(_, area)| area.grown(HEADING));
        self.bar.offset + area.map_or(0, |area| (area.y - LIST.y).min(0) + (area.bottom() - LIST.bottom()).max(0))
    }
}

pub(super) fn draw(editor: &Editor, painter: &Painter<'_>, cx: &Context, canvas: &mut Canvas) {
    let (legend, brush) = (editor.document.legend(), editor.tools.brush());
    let (layout, lit) = (editor.palette(), Swatch::of(brush, legend));
    canvas.clipped(LIST, |canvas| {
        for &(heading, top) in &layout.headings {
            canvas.text(Point::new(LEFT + 1, top), &cx.words.say(heading), Style::small(Colour::LILAC));
        }
        let look = |swatch| Look::of(swatch == lit, editor.hovers(Hotspot::Swatch(swatch)));
        let mut shown: Vec<_> = layout.shown().collect();
        shown.sort_by_key(|&(swatch, _)| look(swatch) as u8);
        for (swatch, area) in shown {
            match look(swatch) {
                Look::Plain => canvas.fill(area.grown(-1), Colour::SLATE),
                look => button_face(canvas, area, look),
            }
            let thing = if swatch == lit { brush.thing.clone() } else { swatch.brush(legend).thing };
            let sprites = fitted(specimen(&thing, legend, painter.theme), area.grown(-1));
            if thing.kind().role() == Role::Empty {
                canvas.icon(area.centre().offset(-4, -4), Icon::Cross);
            } else if sprites.is_empty() {
                let character = thing.kind().character().to_string();
                canvas.text(area.centre().offset(0, -5), &character, Style::large(Colour::WHITE).centred());
            }
            canvas.clipped(area.grown(-1), |canvas| {
                sprites.into_iter().for_each(|sprite| canvas.sprite(painter.art, sprite))
            });
        }
    });
    canvas.fill(Rect::new(LIST.x, LIST.bottom(), LIST.width, 1), Colour::SLATE);
}
