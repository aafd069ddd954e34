//! What is neither playing nor making.

use serde_json::json;

use super::credits::Credits;
use crate::game::pack::Pack;
use crate::shell::context::Context;
use crate::shell::screen::{Destination, Frame, Go, Screen};
use crate::shell::ui::{Choice, Menu, Page, Row};

type Entry = (&'static str, fn(&Pack) -> Go);

const ENTRIES: &[Entry] = &[
    ("title-lab", |_| Go::Open(Destination::Lab)),
    ("title-credits", |campaign| Go::push(Credits::new(campaign.clone()))),
    ("menu-back", |_| Go::Back),
];

pub(super) struct Extras {
    campaign: Pack,
    menu: Menu,
}

impl Extras {
    pub fn new(campaign: Pack) -> Self {
        Self { campaign, menu: Menu::default() }
    }
}

impl Screen for Extras {
    fn update(&mut self, cx: &mut Context) -> Go {
        match self.menu.update(cx, ENTRIES.len()) {
            Some(Choice::Picked(row)) => ENTRIES[row].1(&self.campaign),
            Some(Choice::Cancelled) => Go::Back,
            _ => Go::Stay,
        }
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let rows = ENTRIES.iter().map(|(id, _)| Row::plain(cx.words.say(id)));
        Page::dialog(cx.words.say("title-extras")).menu(&self.menu, rows).draw(cx, &mut frame.canvas);
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "extras", "selected": ENTRIES[self.menu.selected].0 })
    }
}
