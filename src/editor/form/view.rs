//! Draws a form, and notes where its parts are for the mouse.

use std::ops::Range;

use super::field::{Chip, Field};
use super::{Form, Part, ROWS_SHOWN, Remark};
use crate::editor::view::{Look, ScrollBar, button_face};
use crate::picture::{Canvas, Colour, Font, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::ui;

const WIDTH: i32 = Form::WIDTH;
const LABEL_WIDTH: i32 = 84;
const NAME_WIDTH: i32 = 64;
const CHIP_GAP: i32 = 2;
const ROW_HEIGHT: i32 = 15;
const FIELD_HEIGHT: i32 = ui::TextField::HEIGHT;
const REMARK_HEIGHT: i32 = 2 * Font::LINE_HEIGHT + 4;
const BUTTON_HEIGHT: i32 = 16;
/// However long a path is, the buttons stay on the screen.
const MOST_TEXT_LINES: usize = 12;

impl Form {
    pub const WIDTH: i32 = 330;

    /// Returns the room under the title.
    pub fn draw(&self, cx: &Context, canvas: &mut Canvas) -> Rect {
        self.parts.borrow_mut().clear();
        self.bar.set(None);
        let (lines, shown) = (Font::Small.wrap(&self.text, WIDTH), self.rows.len().min(ROWS_SHOWN));
        let lines = &lines[..lines.len().min(MOST_TEXT_LINES)];
        let text_height = lines.len() as i32 * Font::LINE_HEIGHT + if lines.is_empty() { 0 } else { 6 };
        let rows_height = if self.head > 0 { ROWS_SHOWN } else { shown } as i32 * ROW_HEIGHT;
        let remark_height = if shown > 0 { REMARK_HEIGHT } else { 0 };
        let height = text_height + rows_height + remark_height + BUTTON_HEIGHT;
        let room = ui::dialog(canvas, &self.title, WIDTH, height);
        let middle = |y| Point::new(room.centre().x, y);
        canvas.paragraph(middle(room.y), WIDTH, &lines.join("\n"), Style::small(Colour::MIST).centred());

        let list = Rect::new(room.x, room.y + text_height, WIDTH, rows_height);
        for (line, stop) in (0..).zip((0..self.head).chain(self.head + self.top..self.top + shown)) {
            self.draw_row(cx, canvas, stop, Rect { height: FIELD_HEIGHT, ..list.moved(0, line * ROW_HEIGHT) });
        }
        if self.rows.len() > shown {
            let track = Rect { x: list.right(), width: ScrollBar::THICKNESS - 1, ..list };
            let bar = ScrollBar { track, whole: self.rows.len() as i32, shown: shown as i32, offset: self.top as i32 };
            bar.draw(canvas, self.grab.is_some());
            self.bar.set(Some(bar));
        }
        if let Some(remark) = &self.remark {
            let (text, colour) = match remark {
                Remark::Hint(text) | Remark::Request(text) => (text, Colour::LILAC),
                Remark::Warning(text) => (text, Colour::LEMON),
                Remark::Refusal(text) => (text, Colour::PINK),
            };
            canvas.clipped(Rect { y: list.bottom(), height: REMARK_HEIGHT - 2, ..list }, |canvas| {
                canvas.paragraph(middle(list.bottom() + 1), WIDTH, text, Style::small(colour).centred());
            });
        }
        self.draw_buttons(cx, canvas, middle(room.bottom() - BUTTON_HEIGHT));
        room
    }

    /// Notes a part, and says whether the mouse is on it.
    fn place(&self, cx: &Context, area: Rect, stop: usize, part: Part) -> bool {
        self.parts.borrow_mut().push((area, stop, part));
        cx.input.pointer.is_some_and(|pointer| area.contains(pointer))
    }

    fn draw_buttons(&self, cx: &Context, canvas: &mut Canvas, middle: Point) {
        const GAP: i32 = 8;
        let labels: Vec<_> = self.buttons.iter().map(|id| cx.words.say(id)).collect();
        let width = labels.iter().map(|label| Font::Large.width(label) + 14).max().unwrap_or(0).max(60);
        let mut area =
            Rect::new(middle.x - ((width + GAP) * labels.len() as i32 - GAP) / 2, middle.y, width, BUTTON_HEIGHT);
        for (stop, label) in (self.rows.len()..).zip(labels) {
            let is_hovered = self.place(cx, area, stop, Part::Whole);
            button_face(canvas, area, Look::of(stop == self.focus, is_hovered));
            canvas.text(area.centre().offset(0, -6), &label, Style::large(Colour::WHITE).centred());
            area.x += width + GAP;
        }
    }

    fn draw_row(&self, cx: &Context, canvas: &mut Canvas, stop: usize, area: Rect) {
        let (row, has_focus) = (&self.rows[stop], stop == self.focus);
        let (style, text_at) =
            (Style::small(if has_focus { Colour::GOLD } else { Colour::MIST }), area.corner().offset(0, 1));
        let value = Rect { width: WIDTH - LABEL_WIDTH, ..area.moved(LABEL_WIDTH, 0) };
        let is_hovered = self.place(cx, area, stop, Part::Whole);
        match &row.field {
            Field::Link(face, end) => {
                canvas.fill(area, if has_focus || is_hovered { Colour::DUSK } else { Colour::CLEAR });
                let used = canvas.text(text_at.offset(WIDTH - 3, 0), end, Style::small(Colour::LILAC).right_aligned());
                let label = Font::Small.shortened(&row.label, WIDTH - used - 20);
                face.draw_picture(canvas, text_at.offset(7, 5));
                canvas.text(text_at.offset(14, 0), &label, style);
                return;
            }
            Field::Text(entry) => {
                self.place(cx, value, stop, Part::Entry);
                entry.draw(canvas, value, has_focus, cx.time);
            }
            Field::Number(entry, scale) => {
                let typed = Rect { width: 44, ..value.moved(FIELD_HEIGHT + 2, 0) };
                self.place(cx, typed, stop, Part::Entry);
                entry.draw(canvas, typed, has_focus, cx.time);
                self.draw_steps(cx, canvas, stop, typed, ["-", "+"]);
                canvas.text(
                    Point::new(typed.right() + FIELD_HEIGHT + 8, text_at.y),
                    &scale.caption,
                    Style::small(Colour::LILAC),
                );
            }
            Field::Name(entry, chips) => {
                let typed = if chips.is_empty() { value } else { Rect { width: NAME_WIDTH, ..value } };
                self.place(cx, typed, stop, Part::Entry);
                entry.draw(canvas, typed, has_focus, cx.time);
                let rest = Rect { width: value.width - NAME_WIDTH - 4, ..value.moved(NAME_WIDTH + 4, 0) };
                self.draw_chips(cx, canvas, stop, rest, chips, None);
            }
            Field::OneOf(chips) => self.draw_chips(cx, canvas, stop, value, chips, None),
            Field::AnyOf(chips, at) => self.draw_chips(cx, canvas, stop, value, chips, has_focus.then_some(*at)),
        }
        canvas.text(text_at, &Font::Small.shortened(&row.label, LABEL_WIDTH - 4), style);
    }

    /// A button on each side of an area.
    fn draw_steps(&self, cx: &Context, canvas: &mut Canvas, stop: usize, between: Rect, signs: [&str; 2]) {
        for (x, by, sign) in [(between.x - FIELD_HEIGHT - 2, -1, signs[0]), (between.right() + 2, 1, signs[1])] {
            let button = Rect::new(x, between.y, FIELD_HEIGHT, FIELD_HEIGHT);
            button_face(canvas, button, Look::of(false, self.place(cx, button, stop, Part::Step(by))));
            canvas.text(button.centre().offset(0, -5), sign, Style::large(Colour::WHITE).centred());
        }
    }

    /// If they do not all fit, the page that has the lit one shows, between two arrows.
    fn draw_chips(
        &self,
        cx: &Context,
        canvas: &mut Canvas,
        stop: usize,
        mut area: Rect,
        chips: &[Chip],
        at: Option<usize>,
    ) {
        let field = &self.rows[stop].field;
        let widths: Vec<_> = chips.iter().map(|chip| Font::Small.width(&chip.label) + 3 + CHIP_GAP).collect();
        if widths.iter().sum::<i32>() > area.width + CHIP_GAP {
            area = Rect { width: area.width - 2 * (FIELD_HEIGHT + 2), ..area.moved(FIELD_HEIGHT + 2, 0) };
            self.draw_steps(cx, canvas, stop, area, ["<", ">"]);
        }
        let wanted = at.or_else(|| chips.iter().position(|chip| field.is_lit(chip))).unwrap_or(0);
        let page = page_of(&widths, area.width + CHIP_GAP, wanted);
        let (spare, mut x) = (area.width + CHIP_GAP - widths[page.clone()].iter().sum::<i32>(), area.x);
        for (index, chip) in page.clone().zip(&chips[page.clone()]) {
            let place = Rect { x, width: widths[index] - CHIP_GAP + spare / page.len() as i32, ..area };
            button_face(canvas, place, Look::of(field.is_lit(chip), self.place(cx, place, stop, Part::Chip(index))));
            if at == Some(index) {
                canvas.outline(place.grown(1), Colour::WHITE);
            }
            let colour = if field.is_lit(chip) || chip.is_on { Colour::WHITE } else { Colour::LILAC };
            let label = Font::Small.shortened(&chip.label, place.width);
            canvas.text(place.centre().offset(0, -5), &label, Style::small(colour).centred());
            x = place.right() + CHIP_GAP;
        }
    }
}

/// Fills pages of one width in turn, and gives the one that `wanted` falls on.
fn page_of(widths: &[i32], room: i32, wanted: usize) -> Range<usize> {
    let (mut first, mut used) = (0, 0);
    for (index, width) in widths.iter().enumerate() {
        if index > first && used + width > room {
            if index > wanted {
                return first..index;
            }
            (first, used) = (index, 0);
        }
        used += width;
    }
    first..widths.len()
}
