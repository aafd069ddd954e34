//! Asks for one line of text.

use bevy::input::keyboard::KeyCode;
use serde_json::json;

use crate::shell::context::Context;
use crate::shell::input::signals::{self, Signal};
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{Choice, Menu, Page, Row, TextField};
use crate::sound::Effect;

const ROWS: [&str; 2] = ["data-ok", "menu-back"];

/// Acts on the text, or gives the message that says what is wrong with it.
type Taker = fn(&str, &mut Context) -> Result<Go, &'static str>;

pub(super) struct Prompt {
    title: &'static str,
    note: &'static str,
    complaint: Option<&'static str>,
    field: TextField,
    take: Taker,
    menu: Menu,
}

impl Prompt {
    pub fn new(title: &'static str, note: &'static str, text: &str, take: Taker) -> Self {
        Self { title, note, complaint: None, field: TextField::new(text, ""), take, menu: Menu::default() }
    }

    /// Letters that work a menu are only letters here.
    fn type_on(&mut self, cx: &mut Context) -> Option<Choice> {
        let mut choice = cx.input.clicked().and_then(|_| self.menu.update(cx, ROWS.len()));
        for signal in signals::read(&cx.input) {
            match if let Signal::Key(stroke) = &signal { Some(stroke.key) } else { None } {
                Some(KeyCode::Escape) => choice = Some(Choice::Cancelled),
                Some(KeyCode::Enter) => choice = Some(Choice::Picked(self.menu.selected)),
                Some(KeyCode::ArrowUp | KeyCode::ArrowDown | KeyCode::Tab) => self.menu.selected ^= 1,
                _ => self.field.take(&signal, cx.input.pointer, cx),
            }
        }
        choice
    }
}

impl Screen for Prompt {
    fn update(&mut self, cx: &mut Context) -> Go {
        match self.type_on(cx) {
            Some(Choice::Picked(0)) => (self.take)(self.field.text().trim(), cx).unwrap_or_else(|complaint| {
                self.complaint = Some(complaint);
                cx.play(Effect::Wrong);
                Go::Stay
            }),
            Some(Choice::Picked(_) | Choice::Cancelled) => Go::Back,
            _ => Go::Stay,
        }
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let page = Page::dialog(cx.words.say(self.title))
            .note(cx.words.say(self.note))
            .custom(TextField::HEIGHT, |canvas, strip| self.field.draw(canvas, strip, true, cx.time));
        let page = self.complaint.map(|id| cx.words.say(id)).into_iter().fold(page, Page::request);
        page.menu(&self.menu, ROWS.map(|id| Row::plain(cx.words.say(id)))).draw(cx, &mut frame.canvas);
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "prompt", "title": self.title, "text": self.field.text(), "complaint": self.complaint })
    }
}
