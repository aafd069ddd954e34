//! The stamps as pictures to choose from.

use std::path::PathBuf;

use bevy::input::keyboard::KeyCode;

use crate::editor::Editor;
use crate::editor::document::{Clip, Region};
use crate::editor::stamps::Stamp;
use crate::editor::view::{Face, Look, Painter, Zoom, button_face};
use crate::picture::{Canvas, Colour, Font, Icon, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::input::signals::Signal;
use crate::shell::ui;

const COLUMNS: usize = 4;
const ON_A_PAGE: usize = 3 * COLUMNS;
/// What the dialog leaves for its contents.
const ROOM: Rect = Rect::new(14, 30, 452, 226);
const CARD: Rect = Rect::new(ROOM.x, ROOM.y, 110, 66);
const GAP: i32 = 4;

pub(super) struct StampTray {
    stamps: Vec<Stamp>,
    lit: usize,
}

pub(super) enum Picked {
    Nothing,
    Stamp(Clip),
    /// With its name.
    Removal(PathBuf, String),
}

pub(crate) fn card_of(index: usize) -> Rect {
    let (column, row) = ((index % COLUMNS) as i32, (index % ON_A_PAGE / COLUMNS) as i32);
    CARD.moved(column * (CARD.width + GAP), row * (CARD.height + GAP))
}

fn cross_of(card: Rect) -> Rect {
    Rect::new(card.right() - 14, card.y + 2, 12, 12)
}

/// The buttons for the page before and the page after.
fn arrows() -> [(Rect, Icon, isize); 2] {
    let right = Rect::new(ROOM.right() - 14, ROOM.bottom() - 14, 14, 14);
    [(right.moved(-46, 0), Icon::Left, -1), (right, Icon::Right, 1)]
}

impl StampTray {
    pub fn new(stamps: Vec<Stamp>) -> Self {
        Self { stamps, lit: 0 }
    }

    fn shown(&self) -> impl Iterator<Item = usize> + use<> {
        (self.lit / ON_A_PAGE * ON_A_PAGE..self.stamps.len()).take(ON_A_PAGE)
    }

    fn step(&mut self, by: isize) {
        self.lit = self.lit.saturating_add_signed(by).min(self.stamps.len().saturating_sub(1));
    }

    fn chosen(&self) -> Option<Picked> {
        Some(Picked::Stamp(self.stamps.get(self.lit)?.clip.clone()))
    }

    fn removal(&self) -> Option<Picked> {
        let stamp = self.stamps.get(self.lit)?;
        Some(Picked::Removal(stamp.file.clone()?, stamp.name.clone()))
    }

    pub fn take(&mut self, signal: &Signal, pointer: Option<Point>) -> Option<Picked> {
        let is_under = |area: Rect| pointer.is_some_and(|point| area.contains(point));
        let card = self.shown().find(|&index| is_under(card_of(index)));
        let arrow = arrows().into_iter().find(|&(area, ..)| is_under(area) && self.stamps.len() > ON_A_PAGE);
        match signal {
            Signal::Move(_) => self.lit = card.unwrap_or(self.lit),
            Signal::Wheel(notches) => self.step(-notches.signum() as isize * ON_A_PAGE as isize),
            Signal::Press(_) if let Some(card) = card => {
                self.lit = card;
                return self.removal().filter(|_| is_under(cross_of(card_of(card)))).or_else(|| self.chosen());
            }
            Signal::Press(_) if let Some((.., pages)) = arrow => self.step(pages * ON_A_PAGE as isize),
            Signal::Press(_) => return Some(Picked::Nothing),
            Signal::Key(stroke) => match stroke.key {
                KeyCode::ArrowLeft => self.step(-1),
                KeyCode::ArrowRight | KeyCode::Tab => self.step(1),
                KeyCode::ArrowUp => self.step(-(COLUMNS as isize)),
                KeyCode::ArrowDown => self.step(COLUMNS as isize),
                KeyCode::PageUp => self.step(-(ON_A_PAGE as isize)),
                KeyCode::PageDown => self.step(ON_A_PAGE as isize),
                _ if stroke.is_repeat => {}
                KeyCode::Enter | KeyCode::Space => return self.chosen(),
                KeyCode::Delete | KeyCode::Backspace => return self.removal(),
                KeyCode::Escape => return Some(Picked::Nothing),
                _ => {}
            },
            _ => {}
        }
        None
    }

    pub fn draw(&self, editor: &Editor, cx: &Context, canvas: &mut Canvas) {
        ui::dialog(canvas, &cx.words.say("edit-stamps"), ROOM.width, ROOM.height);
        let look = |area: Rect| Look::of(false, cx.input.pointer.is_some_and(|point| area.contains(point)));
        for index in self.shown() {
            let (Stamp { name, clip, file }, card) = (&self.stamps[index], card_of(index));
            button_face(canvas, card, Look::of(index == self.lit, false));
            let window = Rect { height: card.height - 14, ..card }.grown(-1);
            let zoom = Zoom::fitting(clip.tiles.size(), window);
            let whole = zoom.area_of(Region::whole(clip.tiles.size()));
            let (art, theme) = (&editor.assets.art, editor.document.header().theme);
            let painter = Painter { art, legend: &clip.legend, theme, zoom, time: cx.time, window };
            let corner = Rect::around(window.centre(), whole.width, whole.height).corner();
            canvas.clipped(window, |canvas| painter.paint_loose(canvas, &clip.tiles, corner));
            let style = Style::small(if index == self.lit { Colour::GOLD } else { Colour::MIST }).centred();
            canvas.text(card.foot().offset(0, -13), &Font::Small.shortened(name, card.width - 6), style);
            if file.is_some() {
                Face::Icon(Icon::Cross).draw(canvas, cross_of(card), "", look(cross_of(card)), true);
            }
        }
        let foot = Point::new(ROOM.x, ROOM.bottom() - 12);
        canvas.text(foot, &cx.words.say("stamps-foot"), Style::small(Colour::LILAC));
        if self.stamps.len() > ON_A_PAGE {
            arrows().into_iter().for_each(|(area, icon, _)| Face::Icon(icon).draw(canvas, area, "", look(area), true));
            let pages = format!("{}/{}", self.lit / ON_A_PAGE + 1, self.stamps.len().div_ceil(ON_A_PAGE));
            canvas.text(Point::new(ROOM.right() - 30, foot.y), &pages, Style::small(Colour::MIST).centred());
        }
    }
}
