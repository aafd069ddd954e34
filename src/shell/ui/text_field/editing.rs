//! What keys do to a text field.

use std::ops::Range;

use bevy::input::keyboard::KeyCode;
use unicode_segmentation::UnicodeSegmentation;

use super::TextField;
use crate::shell::context::Context;
use crate::shell::input::signals::Keystroke;

impl TextField {
    pub(super) fn selection(&self) -> Range<usize> {
        self.anchor.min(self.caret)..self.anchor.max(self.caret)
    }

    pub(super) fn key(&mut self, stroke: &Keystroke, cx: &mut Context) {
        let (selection, caret) = (self.selection(), self.caret);
        let (left, right) = match stroke.ctrl {
            true => (self.word_before(caret), self.word_after(caret)),
            false => (self.before(caret), self.after(caret)),
        };
        let collapses = !selection.is_empty() && !stroke.shift && !stroke.ctrl;
        match (stroke.key, stroke.letter.filter(|_| stroke.ctrl)) {
            (_, Some('A')) => self.select_all(),
            (_, Some(letter @ ('C' | 'X'))) if !selection.is_empty() => {
                if cx.copy(&self.text[selection.clone()]) && letter == 'X' {
                    self.replace(selection, "");
                }
            }
            (_, Some('Z')) if !stroke.shift => self.step_back(),
            (_, Some('Y' | 'Z')) => self.step_on(),
            (KeyCode::ArrowLeft, _) => self.move_caret(if collapses { selection.start } else { left }, stroke.shift),
            (KeyCode::ArrowRight, _) => self.move_caret(if collapses { selection.end } else { right }, stroke.shift),
            (KeyCode::Home, _) => self.move_caret(0, stroke.shift),
            (KeyCode::End, _) => self.move_caret(self.text.len(), stroke.shift),
            (KeyCode::Backspace | KeyCode::Delete, _) if !selection.is_empty() => self.replace(selection, ""),
            (KeyCode::Backspace, _) => self.replace(left..caret, ""),
            (KeyCode::Delete, _) => self.replace(caret..right, ""),
            _ if stroke.ctrl || stroke.text.is_empty() || stroke.text.contains(char::is_control) => {}
            _ => {
                let (steps, goes_on) = (self.done.len(), selection.is_empty() && self.typed_to == Some(caret));
                self.replace(selection, &stroke.text);
                self.done.truncate(if goes_on { steps } else { steps + 1 });
                self.typed_to = (stroke.text != " ").then_some(self.caret);
            }
        }
    }

    /// In place of the selection, on one line, and as much as there is room for.
    pub(super) fn paste(&mut self, text: &str) {
        let lines = text.split(char::is_control).filter(|line| !line.is_empty());
        let line = lines.take(self.most_characters).collect::<Vec<_>>().join(" ");
        if !line.is_empty() {
            self.replace(self.selection(), &line);
        }
    }

    fn replace(&mut self, doomed: Range<usize>, new: &str) {
        let length = |text: &str| text.chars().count();
        let mut room = self.most_characters.saturating_sub(length(&self.text) - length(&self.text[doomed.clone()]));
        let fits = |grapheme: &&str| room.checked_sub(length(grapheme)).map(|left| room = left).is_some();
        let new: String = new.graphemes(true).take_while(fits).collect();
        if !(doomed.is_empty() && new.is_empty()) {
            self.done.push(self.text.clone());
            self.undone.clear();
            self.text.replace_range(doomed.clone(), &new);
            self.move_caret(doomed.start + new.len(), false);
        }
    }

    fn step_back(&mut self) {
        if let Some(earlier) = self.done.pop() {
            self.undone.push(std::mem::replace(&mut self.text, earlier));
            self.move_caret(self.text.len(), false);
        }
    }

    fn step_on(&mut self) {
        if let Some(later) = self.undone.pop() {
            self.done.push(std::mem::replace(&mut self.text, later));
            self.move_caret(self.text.len(), false);
        }
    }

    fn move_caret(&mut self, offset: usize, selects: bool) {
        (self.caret, self.typed_to) = (self.settled(offset), None);
        self.anchor = if selects { self.anchor } else { self.caret };
    }

    /// Where each grapheme starts.
    fn boundaries(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.text.grapheme_indices(true).map(|(offset, _)| offset)
    }

    /// An edit can join what is on both sides of an offset, which then goes after the whole.
    pub(super) fn settled(&self, offset: usize) -> usize {
        self.boundaries().find(|&boundary| boundary >= offset).unwrap_or(self.text.len())
    }

    pub(super) fn before(&self, offset: usize) -> usize {
        self.boundaries().rfind(|&boundary| boundary < offset).unwrap_or(0)
    }

    fn after(&self, offset: usize) -> usize {
        self.settled(offset + 1)
    }

    fn words(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        self.text.unicode_word_indices().map(|(start, word)| (start, start + word.len()))
    }

    fn word_before(&self, offset: usize) -> usize {
        self.words().rfind(|&(start, _)| start < offset).map_or(0, |(start, _)| start)
    }

    fn word_after(&self, offset: usize) -> usize {
        self.words().find(|&(_, end)| end > offset).map_or(self.text.len(), |(_, end)| end)
    }

    pub(super) fn word_around(&self, offset: usize) -> (usize, usize) {
        self.words().find(|&(start, end)| (start..=end).contains(&offset)).unwrap_or((offset, offset))
    }
}
