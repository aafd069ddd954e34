//! A text, rows and buttons, worked by the mouse or the keyboard. Most dialogs are one.

mod browser;
mod field;
mod view;

use std::cell::{Cell, RefCell};

use bevy::input::keyboard::KeyCode;
use bevy::input::mouse::MouseButton;

pub(super) use browser::{Browser, Sought};
pub(super) use field::{Chip, Field, Row, Scale, around};

use crate::editor::view::{Grab, ScrollBar};
use crate::picture::{Point, Rect};
use crate::shell::context::Context;
use crate::shell::input::Control;
use crate::shell::input::signals::{Keystroke, Signal};

const ROWS_SHOWN: usize = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// By its message.
    Button(&'static str),
    Row(usize),
    Cancelled,
}

/// What stands under the rows.
pub(crate) enum Remark {
    Hint(String),
    /// It can be accepted all the same.
    Warning(String),
    /// What must be typed first. Nothing is wrong yet.
    Request(String),
    /// Why the form cannot be accepted.
    Refusal(String),
}

/// The part of a row or button that the mouse can be on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Whole,
    Entry,
    Step(i32),
    Chip(usize),
}

#[derive(Default)]
pub(crate) struct Form {
    pub title: String,
    pub text: String,
    pub rows: Vec<Row>,
    pub remark: Option<Remark>,
    /// The last one cancels.
    pub buttons: &'static [&'static str],
    /// Counts the rows and then the buttons.
    pub focus: usize,
    /// How many rows have scrolled out of sight.
    top: usize,
    /// So many rows stay at the top. A form that has any keeps its height, however many follow.
    head: usize,
    /// Where each part was last drawn, with its place in the order of focus. Later ones are in front.
    parts: RefCell<Vec<(Rect, usize, Part)>>,
    /// As it was last drawn, if there are more rows than show.
    bar: Cell<Option<ScrollBar>>,
    grab: Option<Grab>,
}

impl Form {
    pub fn new(title: String, text: String, rows: Vec<Row>, buttons: &'static [&'static str]) -> Self {
        Self { title, text, rows, buttons, ..Self::default() }
    }

    /// For a question where a hasty Enter must do no harm.
    pub fn on_last_button(self) -> Self {
        Self { focus: self.stops() - 1, ..self }
    }

    pub fn with_fixed_head(self) -> Self {
        Self { head: 1, ..self }
    }

    pub fn takes_text(&self) -> bool {
        self.rows.get(self.focus).is_some_and(|row| matches!(row.field, Field::Text(_) | Field::Name(..)))
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.remark, Some(Remark::Request(_) | Remark::Refusal(_)))
    }

    fn stops(&self) -> usize {
        self.rows.len() + self.buttons.len()
    }

    pub fn take(&mut self, signal: &Signal, pointer: Option<Point>, cx: &mut Context) -> Option<Answer> {
        if self.drag_bar(signal, pointer) {
            return None;
        }
        let under = |point: Point| self.parts.borrow().iter().rfind(|(area, ..)| area.contains(point)).copied();
        match (signal, pointer.and_then(|point| Some((point, under(point)?)))) {
            (Signal::Key(stroke), _) => return self.key(stroke, cx),
            (Signal::Wheel(notches), _) => {
                let last_top = self.rows.len().saturating_sub(ROWS_SHOWN);
                self.top = self.top.saturating_add_signed(-*notches as isize).min(last_top);
            }
            // Typing stays where it is, wherever the mouse drifts.
            (Signal::Move(_), Some((_, (_, stop, _)))) if !self.has_fields() => self.focus = stop,
            (Signal::Press(MouseButton::Left), Some((_, (_, stop, part)))) => {
                let had_focus = self.focus == stop;
                self.focus_on(stop);
                match (part, self.rows.get_mut(stop).map(|row| &mut row.field)) {
                    (Part::Step(by), Some(field)) => field.step(by),
                    (Part::Chip(index), Some(field)) => field.press_chip(index),
                    (Part::Entry, Some(field)) if had_focus => field.entry()?.take(signal, pointer, cx),
                    (_, None | Some(Field::Link(..))) => return Some(self.answer()),
                    _ => {}
                }
            }
            _ => self.rows.get_mut(self.focus)?.field.entry()?.take(signal, pointer, cx),
        }
        None
    }

    /// Says whether the scroll bar is held.
    fn drag_bar(&mut self, signal: &Signal, pointer: Option<Point>) -> bool {
        match (signal, pointer.zip(self.bar.get())) {
            (Signal::Press(MouseButton::Left), Some((point, bar))) if bar.track.contains(point) => {
                self.grab = Some(bar.grab(point))
            }
            (Signal::Key(_) | Signal::Release(Control::Mouse(MouseButton::Left)), _) => self.grab = None,
            _ => {}
        }
        if let Some((grab, point)) = self.grab.zip(pointer) {
            self.top = grab.offset_at(point) as usize;
        }
        self.grab.is_some()
    }

    fn has_fields(&self) -> bool {
        self.rows.iter().any(|row| !matches!(row.field, Field::Link(..)))
    }

    fn key(&mut self, stroke: &Keystroke, cx: &mut Context) -> Option<Answer> {
        let field = self.rows.get_mut(self.focus).map(|row| &mut row.field);
        let by = match (stroke.key, field.filter(|field| !matches!(field, Field::Link(..)))) {
            (KeyCode::Escape | KeyCode::Enter, _) | (KeyCode::Space, None) if stroke.is_repeat => return None,
            (KeyCode::Escape, _) => return Some(Answer::Cancelled),
            (KeyCode::Enter, _) | (KeyCode::Space, None) => return Some(self.answer()),
            (KeyCode::Tab, _) if stroke.shift => -1,
            (KeyCode::ArrowUp, _) | (KeyCode::ArrowLeft, None) => -1,
            (KeyCode::ArrowDown | KeyCode::Tab, _) | (KeyCode::ArrowRight, None) => 1,
            (_, field) => {
                let field = field?;
                if !field.press_key(stroke) {
                    field.entry()?.take(&Signal::Key(stroke.clone()), None, cx);
                }
                return None;
            }
        };
        self.focus_on(around(self.focus, by, self.stops()));
        None
    }

    fn focus_on(&mut self, stop: usize) {
        if let Some(row) = self.rows.get_mut(stop) {
            if let Some(most) = stop.checked_sub(self.head) {
                self.top = self.top.clamp((stop + 1).saturating_sub(ROWS_SHOWN), most);
            }
            if let Some(entry) = row.field.entry().filter(|_| stop != self.focus) {
                entry.select_all();
            }
        }
        self.focus = stop;
    }

    /// What accepting means where the focus is.
    fn answer(&self) -> Answer {
        match self.rows.get(self.focus) {
            Some(Row { field: Field::Link(..), .. }) => Answer::Row(self.focus),
            Some(_) => Answer::Button(self.buttons[0]),
            None if self.focus + 1 == self.stops() => Answer::Cancelled,
            None => Answer::Button(self.buttons[self.focus - self.rows.len()]),
        }
    }
}
