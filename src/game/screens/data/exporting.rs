//! Packs the player's data in the background, and hands over the file.

use std::path::PathBuf;

use serde_json::json;

use crate::base::finding::Report;
use crate::platform::clock;
use crate::platform::tasks::{Task, Urgency};
use crate::shell::context::Context;
use crate::shell::outbox;
use crate::shell::packs::{at_most, explain};
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{Choice, Menu, Page, Row};
use crate::store::transfer::{EXTENSION, export};

const TEXT_WIDTH: i32 = 240;

pub(super) struct Exporting {
    out: PathBuf,
    task: Task<Result<(), Report>>,
    outcome: Option<Result<(), Report>>,
    menu: Menu,
}

impl Exporting {
    /// It takes the place of an earlier export of the same day.
    pub fn new(cx: &mut Context) -> Self {
        cx.finish_saving();
        let out = outbox::folder(cx).join(format!("kado-{}.{EXTENSION}", clock::today()));
        let (home, file) = (cx.home.clone(), out.clone());
        let task = Task::start(Urgency::Awaited, async move |_| export(&home, &file).await);
        Self { out, task, outcome: None, menu: Menu::default() }
    }

    fn rows(&self) -> &'static [&'static str] {
        match self.outcome {
            None => &["bundle-stop"],
            Some(Ok(())) => &[outbox::HAND_OVER, "menu-back"],
            Some(Err(_)) => &["menu-back"],
        }
    }
}

impl Screen for Exporting {
    fn update(&mut self, cx: &mut Context) -> Go {
        match self.menu.update(cx, self.rows().len()) {
            Some(Choice::Picked(row)) if self.rows()[row] == outbox::HAND_OVER => outbox::hand_over(&self.out, cx),
            Some(Choice::Picked(_) | Choice::Cancelled) => return Go::Back,
            _ => {}
        }
        self.outcome = self.outcome.take().or_else(|| self.task.take());
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let page = Page::dialog(cx.words.say("data-export"));
        let page = match &self.outcome {
            None => page.note(cx.words.say("data-working")),
            Some(Ok(())) => {
                page.note(cx.words.say("data-exported")).request(at_most(3, TEXT_WIDTH, &outbox::name_of(&self.out)))
            }
            Some(Err(report)) => {
                let [place, fault, _] = explain(report, cx);
                page.note(cx.words.say("data-not-exported"))
                    .request(format!("{place}\n{}", at_most(3, TEXT_WIDTH, &fault)))
            }
        };
        page.menu(&self.menu, self.rows().iter().map(|id| Row::plain(cx.words.say(id)))).draw(cx, &mut frame.canvas);
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn status(&self) -> serde_json::Value {
        let state = self.outcome.as_ref().map_or("working", |done| if done.is_ok() { "written" } else { "refused" });
        json!({ "screen": "export", "state": state, "file": self.out.to_string_lossy() })
    }
}
