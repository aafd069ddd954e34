//! One line of text that can be typed into.

use bevy::input::keyboard::KeyCode;
use unicode_segmentation::UnicodeSegmentation;

use crate::editor::signals::Keystroke;
use crate::picture::{Canvas, Colour, Font, Point, Rect, Style};

/// Typing stops here. A longer value from a file is kept.
const MOST_CHARACTERS: usize = 600;
const PADDING: i32 = 4;

#[derive(Default)]
pub(super) struct Entry {
    text: String,
    /// A byte offset, between two graphemes.
    caret: usize,
    /// All of it is selected, so typing replaces it.
    is_selected: bool,
    /// What an input method shows at the caret until it is settled.
    pub composing: String,
    /// Shows while it is empty.
    placeholder: String,
}

impl Entry {
    pub fn new(text: &str, placeholder: &str) -> Self {
        let mut entry = Self { placeholder: placeholder.to_owned(), ..Self::default() };
        entry.set(text);
        entry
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
        self.select_all();
    }

    pub fn select_all(&mut self) {
        (self.caret, self.is_selected) = (self.text.len(), !self.text.is_empty());
        self.composing.clear();
    }

    pub fn type_key(&mut self, stroke: &Keystroke) {
        let before = self.boundaries().rfind(|&offset| offset < self.caret).unwrap_or(0);
        let after = self.boundaries().find(|&offset| offset > self.caret).unwrap_or(self.text.len());
        let (doomed, typed) = match stroke.key {
            _ if stroke.ctrl && stroke.letter == Some('A') => return self.select_all(),
            KeyCode::ArrowLeft => return self.put_caret(if self.is_selected { 0 } else { before }),
            KeyCode::ArrowRight => return self.put_caret(after),
            KeyCode::Home => return self.put_caret(0),
            KeyCode::End => return self.put_caret(self.text.len()),
            KeyCode::Backspace => (before..self.caret, ""),
            KeyCode::Delete => (self.caret..after, ""),
            _ if stroke.ctrl || stroke.text.is_empty() => return,
            _ => (self.caret..self.caret, stroke.text.as_str()),
        };
        let doomed = if self.is_selected { 0..self.text.len() } else { doomed };
        let length = |text: &str| text.chars().count();
        if typed.is_empty()
            || length(&self.text) - length(&self.text[doomed.clone()]) + length(typed) <= MOST_CHARACTERS
        {
            self.text.replace_range(doomed.clone(), typed);
            self.put_caret(doomed.start + typed.len());
        }
    }

    /// Where each grapheme starts.
    fn boundaries(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.text.grapheme_indices(true).map(|(offset, _)| offset)
    }

    /// An edit can join what is on both sides of the caret, which then goes after the whole.
    fn put_caret(&mut self, caret: usize) {
        let caret = self.boundaries().find(|&offset| offset >= caret).unwrap_or(self.text.len());
        (self.caret, self.is_selected) = (caret, false);
    }

    /// For a click this many pixels into a box of this width.
    pub fn click(&mut self, x: i32, width: i32) {
        let (first, mut pen) = (self.first_shown(width), PADDING);
        let hit = self.text[first..].grapheme_indices(true).find(|&(_, grapheme)| {
            let advance = Font::Small.width(grapheme);
            pen += advance;
            pen - advance / 2 > x
        });
        self.put_caret(hit.map_or(self.text.len(), |(offset, _)| first + offset));
    }

    /// Where the text must start for the caret to show.
    fn first_shown(&self, width: i32) -> usize {
        let mut room = width - 2 * PADDING - Font::Small.width(&self.composing);
        let fitting = self.text[..self.caret].grapheme_indices(true).rev().take_while(|&(_, grapheme)| {
            room -= Font::Small.width(grapheme);
            room >= 0
        });
        fitting.last().map_or(self.caret, |(offset, _)| offset)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, has_focus: bool, shows_caret: bool) {
        canvas.fill(area, Colour::INK);
        canvas.outline(area, if has_focus { Colour::GOLD } else { Colour::SLATE });
        let first = if has_focus { self.first_shown(area.width) } else { 0 };
        let caret = if has_focus { self.caret } else { 0 };
        let (left, right) =
            (&self.text[first..caret], Font::Small.shortened(&self.text[caret..], area.width - PADDING));
        canvas.clipped(area.grown(-1), |canvas| {
            let mut pen = Point::new(area.x + PADDING, area.y + 1);
            if self.text.is_empty() && self.composing.is_empty() {
                canvas.text(pen, &self.placeholder, Style::small(Colour::VIOLET));
            }
            if has_focus && self.is_selected {
                canvas.fill(Rect::new(pen.x - 1, pen.y + 1, Font::Small.width(left) + 1, 9), Colour::VIOLET);
            }
            pen.x += canvas.text(pen, left, Style::small(Colour::WHITE));
            let composed = canvas.text(pen, &self.composing, Style::small(Colour::LEMON));
            canvas.fill(Rect::new(pen.x, pen.y + 10, composed, 1), Colour::LEMON);
            pen.x += composed;
            canvas.text(pen, &right, Style::small(Colour::WHITE));
            if has_focus && shows_caret {
                canvas.fill(Rect::new(pen.x - 1, pen.y + 1, 1, 9), Colour::GOLD);
            }
        });
    }
}
