//! Says why something cannot be opened or kept, until the player has read it.

use serde_json::json;

use crate::base::finding::Report;
use crate::shell::context::Context;
use crate::shell::packs::{at_most, explain};
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{Choice, Menu, Page, Row};
use crate::sound::Effect;

const TEXT_WIDTH: i32 = 240;

pub(super) struct Refusal {
    report: Report,
    has_sounded: bool,
    menu: Menu,
}

impl Refusal {
    pub fn new(report: Report) -> Self {
        Self { report, has_sounded: false, menu: Menu::default() }
    }

    /// Goes on, or says why not.
    pub fn or(go: Result<Go, Report>) -> Go {
        go.unwrap_or_else(|report| Go::push(Self::new(report)))
    }
}

impl Screen for Refusal {
    fn update(&mut self, cx: &mut Context) -> Go {
        if !std::mem::replace(&mut self.has_sounded, true) {
            cx.play(Effect::Wrong);
        }
        match self.menu.update(cx, 1) {
            Some(Choice::Picked(_) | Choice::Cancelled) => Go::Back,
            _ => Go::Stay,
        }
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let [place, fault, advice] = explain(&self.report, cx);
        let note = |text: String| (!text.is_empty()).then(|| at_most(3, TEXT_WIDTH, &text));
        let page = note(place).into_iter().fold(Page::dialog(cx.words.say("card-refused")), Page::note);
        let page = note(advice).into_iter().fold(page.request(at_most(4, TEXT_WIDTH, &fault)), Page::note);
        page.menu(&self.menu, [Row::plain(cx.words.say("menu-back"))]).draw(cx, &mut frame.canvas);
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "refusal", "fault": self.report.summary() })
    }
}
