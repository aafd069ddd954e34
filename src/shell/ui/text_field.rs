//! One line of text that can be typed into, selected, copied and pasted.

mod editing;
#[cfg(test)]
mod tests;

use std::cell::Cell;

use bevy::input::mouse::MouseButton;
use unicode_segmentation::UnicodeSegmentation;

use crate::base::time::Ticks;
use crate::picture::{Canvas, Colour, Font, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::input::Control;
use crate::shell::input::signals::Signal;

const MOST_CHARACTERS: usize = 600;
const PADDING: i32 = 4;
/// A second click this soon selects a word.
const DOUBLE_CLICK: Ticks = Ticks(20);

#[derive(Default)]
pub(crate) struct TextField {
    text: String,
    /// Byte offsets, between graphemes. What lies between the two is selected.
    anchor: usize,
    caret: usize,
    /// Typing stops here. A longer value from a file is kept.
    most_characters: usize,
    /// What an input method shows at the caret until it is settled.
    composing: String,
    /// Shows while it is empty.
    placeholder: String,
    /// Earlier texts, and those that were undone.
    done: Vec<String>,
    undone: Vec<String>,
    /// Where the last letter was typed, so that a word is one step to undo.
    typed_to: Option<usize>,
    /// Where it was last drawn, and the offset of the first grapheme that showed.
    drawn: Cell<(Rect, usize)>,
    is_dragging: bool,
    last_click: Option<(Ticks, usize)>,
}

impl TextField {
    /// Fits a line of the small font.
    pub const HEIGHT: i32 = 13;

    /// With all of the text selected, so that typing replaces it.
    pub fn new(text: &str, placeholder: &str) -> Self {
        let mut field =
            Self { placeholder: placeholder.to_owned(), most_characters: MOST_CHARACTERS, ..Self::default() };
        field.set(text);
        field
    }

    pub fn limited_to(self, most_characters: usize) -> Self {
        Self { most_characters, ..self }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text, or the placeholder that stands for it.
    pub fn shown(&self) -> &str {
        if self.text.is_empty() { &self.placeholder } else { &self.text }
    }

    pub fn set(&mut self, text: &str) {
        text.clone_into(&mut self.text);
        self.drawn.get_mut().1 = 0;
        self.select_all();
    }

    pub fn select_all(&mut self) {
        (self.anchor, self.caret, self.typed_to) = (0, self.text.len(), None);
        self.composing.clear();
    }

    /// It leaves Enter and Esc alone.
    pub fn take(&mut self, signal: &Signal, pointer: Option<Point>, cx: &mut Context) {
        match (signal, pointer) {
            (Signal::Key(stroke), _) => self.key(stroke, cx),
            (Signal::Pasted(text), _) => self.paste(text),
            (Signal::Composing(text), _) => self.composing.clone_from(text),
            (Signal::Press(MouseButton::Left), Some(point)) if self.drawn.get().0.contains(point) => {
                self.click(point, cx.time)
            }
            (&Signal::Move(point), _) if self.is_dragging => self.caret = self.offset_at(point),
            (Signal::Release(Control::Mouse(MouseButton::Left)), _) => self.is_dragging = false,
            _ => {}
        }
    }

    fn click(&mut self, point: Point, now: Ticks) {
        let offset = self.offset_at(point);
        let is_second = self.last_click.is_some_and(|(then, at)| at == offset && now <= then + DOUBLE_CLICK);
        (self.anchor, self.caret) = if is_second { self.word_around(offset) } else { (offset, offset) };
        (self.is_dragging, self.last_click) = (!is_second, Some((now, offset)));
    }

    /// Left of the box it is one grapheme back, so that a drag scrolls.
    fn offset_at(&self, point: Point) -> usize {
        let (area, first) = self.drawn.get();
        let (first, mut pen) = (self.settled(first), area.x + PADDING);
        if point.x < area.x {
            return self.before(first);
        }
        let hit = self.text[first..].grapheme_indices(true).find(|&(_, grapheme)| {
            let advance = Font::Small.width(grapheme);
            pen += advance;
            pen - advance / 2 > point.x
        });
        hit.map_or(self.text.len(), |(offset, _)| first + offset)
    }

    /// Where the text starts: as it last did, unless the caret would not show or the box would have room to spare.
    fn first_shown(&self, width: i32) -> usize {
        let earliest_for = |end: usize| {
            let mut room = width - 2 * PADDING - Font::Small.width(&self.composing);
            let fitting = self.text[..end].grapheme_indices(true).rev().take_while(|&(_, grapheme)| {
                room -= Font::Small.width(grapheme);
                room >= 0
            });
            fitting.last().map_or(end, |(offset, _)| offset)
        };
        let last = self.settled(self.drawn.get().1).min(earliest_for(self.text.len()));
        last.clamp(earliest_for(self.caret), self.caret)
    }

    /// `time` makes the caret blink.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, has_focus: bool, time: Ticks) {
        canvas.fill(area, Colour::INK);
        canvas.outline(area, if has_focus { Colour::GOLD } else { Colour::SLATE });
        let (first, caret) = if has_focus { (self.first_shown(area.width), self.caret) } else { (0, 0) };
        self.drawn.set((area, first));
        canvas.clipped(area.grown(-1), |canvas| {
            let mut pen = Point::new(area.x + PADDING, area.centre().y - 5);
            if self.text.is_empty() && self.composing.is_empty() {
                canvas.text(pen, &self.placeholder, Style::small(Colour::VIOLET));
            }
            let selection = self.selection();
            if has_focus && !selection.is_empty() {
                let [left, right] = [selection.start, selection.end]
                    .map(|offset| Font::Small.width(&self.text[first..offset.max(first)]));
                canvas.fill(Rect::new(pen.x + left - 1, pen.y + 1, right - left + 1, 9), Colour::VIOLET);
            }
            pen.x += canvas.text(pen, &self.text[first..caret], Style::small(Colour::WHITE));
            let composed = canvas.text(pen, &self.composing, Style::small(Colour::LEMON));
            canvas.fill(Rect::new(pen.x, pen.y + 10, composed, 1), Colour::LEMON);
            pen.x += composed;
            let rest = Font::Small.shortened(&self.text[caret..], area.right() - pen.x - 1);
            canvas.text(pen, &rest, Style::small(Colour::WHITE));
            if has_focus && time.0 % 60 < 40 {
                canvas.fill(Rect::new(pen.x - 1, pen.y + 1, 1, 9), Colour::GOLD);
            }
        });
    }
}
