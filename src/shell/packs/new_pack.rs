//! Asks for a title and an author, starts a pack among the player's own, and opens it in the editor.

use bevy::input::keyboard::KeyCode;
use serde_json::json;

use crate::base::file_name::stem_for;
use crate::pack::{Start, start};
use crate::picture::Rect;
use crate::platform::folders;
use crate::shell::context::Context;
use crate::shell::input::signals::{self, Signal};
use crate::shell::screen::{Destination, Frame, Go, Screen};
use crate::shell::ui::{self, Choice, Menu, Row, TextField, Value};

/// The first two have text fields.
const ROWS: [&str; 5] = ["new-pack-title", "new-pack-author", "new-pack-art", "new-pack-create", "menu-back"];
const ART: usize = 2;
const CREATE: usize = 3;
const WIDTH: i32 = 250;
const FIELD_WIDTH: i32 = 160;
const MOST_CHARACTERS: usize = 60;

pub(crate) struct NewPack {
    /// The title and the author.
    fields: [TextField; 2],
    has_art: bool,
    is_made: bool,
    menu: Menu,
}

impl NewPack {
    pub fn new(cx: &Context) -> Self {
        let field = |id| TextField::new("", &cx.words.say(id)).limited_to(MOST_CHARACTERS);
        let fields = ["new-pack-untitled", "new-pack-anonymous"].map(field);
        Self { fields, has_art: false, is_made: false, menu: Menu::default() }
    }

    /// Letters that work a menu are only letters here.
    fn type_on(&mut self, cx: &mut Context) -> Option<Choice> {
        let choice = cx.input.clicked().and_then(|_| self.menu.update(cx, ROWS.len()));
        for signal in signals::read(&cx.input) {
            let row = self.menu.selected;
            let Some(field) = self.fields.get_mut(row) else { break };
            let key = if let Signal::Key(stroke) = &signal { Some((stroke.key, stroke.shift)) } else { None };
            match key {
                Some((KeyCode::Escape, _)) => return Some(Choice::Cancelled),
                Some((KeyCode::ArrowUp, _) | (KeyCode::Tab, true)) => self.menu.selected = row.saturating_sub(1),
                Some((KeyCode::Enter, _)) if row + 1 == ART => self.menu.selected = CREATE,
                Some((KeyCode::ArrowDown | KeyCode::Tab | KeyCode::Enter, _)) => self.menu.selected = row + 1,
                _ => field.take(&signal, cx.input.pointer, cx),
            }
        }
        choice
    }

    fn create(&mut self, cx: &mut Context) -> Go {
        let ([title, author], packs) =
            (self.fields.each_ref().map(|field| field.shown().to_owned()), super::folder(cx));
        let folder = packs.join(folders::free_stem(&packs, &stem_for(&title, "pack"), ""));
        let made = start(&folder, &Start { title: Some(title), author: Some(author), has_art: self.has_art });
        self.is_made = made.inspect_err(|report| cx.warn(cx.words.tell(&report.summary()))).is_ok();
        if self.is_made { Go::Open(Destination::Edit(folder)) } else { Go::Stay }
    }
}

impl Screen for NewPack {
    fn update(&mut self, cx: &mut Context) -> Go {
        match if self.takes_text() { self.type_on(cx) } else { self.menu.update(cx, ROWS.len()) } {
            Some(Choice::Picked(ART) | Choice::Nudged(ART, _)) => self.has_art ^= true,
            Some(Choice::Picked(CREATE)) => return self.create(cx),
            Some(Choice::Picked(row)) if row < ART => {}
            Some(Choice::Picked(_) | Choice::Cancelled) => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn uncovered(&mut self, _: &mut Context) -> Go {
        if self.is_made { Go::Back } else { Go::Stay }
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        if frame.is_covered {
            return;
        }
        let row = |(index, id): (usize, &&str)| {
            let value = match index {
                ..ART => Value::Custom,
                ART => Value::Text(cx.words.say(if self.has_art { "new-pack-copies" } else { "new-pack-built-in" })),
                _ => Value::None,
            };
            Row { label: cx.words.say(id), value }
        };
        let (rows, canvas): (Vec<_>, _) = (ROWS.iter().enumerate().map(row).collect(), &mut frame.canvas);
        let room = ui::dialog(canvas, &cx.words.say("packs-new"), WIDTH, Menu::height(rows.len()));
        for ((row, place), field) in self.menu.draw(cx, canvas, room, &rows).into_iter().zip(&self.fields) {
            let area = Rect::new(place.right() - FIELD_WIDTH, place.y, FIELD_WIDTH, TextField::HEIGHT);
            field.draw(canvas, area, row == self.menu.selected, cx.time);
        }
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn takes_text(&self) -> bool {
        self.menu.selected < ART
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "new-pack", "selected": ROWS[self.menu.selected], "title": self.fields[0].shown() })
    }
}
