//! The options and the assists.

use serde_json::json;

use super::controls::Controls;
use super::data::Data;
use crate::shell::context::Context;
use crate::shell::input::Rumble;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{Choice, Menu, Page, Row, Value};
use crate::sound::Effect;
use crate::store::{Settings, Tenths};

#[derive(Clone, Copy)]
enum Kind {
    Volume(fn(&mut Settings) -> &mut Tenths),
    Switch(fn(&mut Settings) -> &mut bool),
    Rumble,
    Speed,
    Language,
    Link(fn() -> Go),
}

const GENERAL: &[(&str, Kind)] = &[
    ("option-music", Kind::Volume(|settings| &mut settings.music)),
    ("option-effects", Kind::Volume(|settings| &mut settings.effects)),
    ("option-language", Kind::Language),
    ("option-full-screen", Kind::Switch(|settings| &mut settings.full_screen)),
    ("option-timer", Kind::Switch(|settings| &mut settings.timer)),
    ("option-ghost", Kind::Switch(|settings| &mut settings.ghost)),
    ("option-rumble", Kind::Rumble),
    ("option-controls", Kind::Link(|| Go::push(Controls::default()))),
    ("option-assists", Kind::Link(|| Go::push(Options::assists()))),
    ("option-data", Kind::Link(|| Go::push(Data::default()))),
    ("menu-back", Kind::Link(|| Go::Back)),
];

const ASSISTS: &[(&str, Kind)] = &[
    ("assist-speed", Kind::Speed),
    ("assist-invincible", Kind::Switch(|settings| &mut settings.invincible)),
    ("assist-dashes", Kind::Switch(|settings| &mut settings.endless_dashes)),
    ("assist-calm", Kind::Switch(|settings| &mut settings.calm)),
    ("assist-open", Kind::Switch(|settings| &mut settings.open_challenges)),
    ("menu-back", Kind::Link(|| Go::Back)),
];

pub(super) struct Options {
    title: &'static str,
    note: Option<&'static str>,
    rows: &'static [(&'static str, Kind)],
    menu: Menu,
}

impl Options {
    pub fn general() -> Self {
        Self { title: "title-options", note: None, rows: GENERAL, menu: Menu::default() }
    }

    pub fn assists() -> Self {
        Self { title: "option-assists", note: Some("assist-note"), rows: ASSISTS, menu: Menu::default() }
    }
}

impl Screen for Options {
    fn update(&mut self, cx: &mut Context) -> Go {
        // With no step, as from a click, a scale goes up and then round to its least.
        let (kind, step) = match self.menu.update(cx, self.rows.len()) {
            None => return Go::Stay,
            Some(Choice::Cancelled) => return Go::Back,
            Some(Choice::Picked(row)) => (self.rows[row].1, None),
            Some(Choice::Nudged(row, step)) => (self.rows[row].1, Some(step)),
        };
        let moved = |value: Tenths| value.plus(step.unwrap_or(if value == Tenths::FULL { -10 } else { 1 }));
        match kind {
            Kind::Link(go) => return if step.is_none() { go() } else { Go::Stay },
            Kind::Volume(volume) => cx.change_settings(|settings| *volume(settings) = moved(*volume(settings))),
            Kind::Switch(switch) => cx.change_settings(|settings| *switch(settings) ^= true),
            Kind::Rumble => {
                cx.change_settings(|settings| settings.rumble ^= true);
                cx.rumble(Rumble::Knock);
            }
            Kind::Speed => {
                cx.change_settings(|settings| settings.speed = moved(settings.game_speed()).max(Tenths::HALF))
            }
            Kind::Language => {
                let next = cx.words.language.after(step.unwrap_or(1));
                cx.change_settings(|settings| settings.language = Some(next.code().to_owned()));
            }
        }
        cx.play(Effect::MenuMove);
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        if frame.is_covered {
            return;
        }
        let settings = &mut cx.settings().clone();
        let on_or_off = |is_on| Value::Text(cx.words.say(if is_on { "option-on" } else { "option-off" }));
        let rows = self.rows.iter().map(|&(id, kind)| {
            let value = match kind {
                Kind::Volume(volume) => Value::Bar(*volume(settings)),
                Kind::Switch(switch) => on_or_off(*switch(settings)),
                Kind::Rumble => on_or_off(settings.rumble),
                Kind::Speed => Value::Text(format!("{}0%", settings.game_speed().get())),
                Kind::Language => Value::Text(cx.words.say("language-name")),
                Kind::Link(_) => Value::Custom,
            };
            Row { label: cx.words.say(id), value }
        });
        let mut page = Page::dialog(cx.words.say(self.title)).menu(&self.menu, rows);
        if let Some(id) = self.note {
            page = page.note(cx.words.say(id));
        }
        page.draw(cx, &mut frame.canvas);
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": if self.note.is_some() { "assists" } else { "options" }, "selected": self.rows[self.menu.selected].0 })
    }
}
