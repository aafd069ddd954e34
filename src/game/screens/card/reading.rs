//! Waits for what came to be read. A short code or a small zip may hold the largest of levels.

use serde_json::json;

use super::Card;
use super::face::Face;
use super::unwrapping::{Parcel, Unwrapper};
use crate::base::finding::Report;
use crate::base::text::plain;
use crate::base::time::Ticks;
use crate::game::rater::Difficulty;
use crate::game::screens::gauges;
use crate::game::screens::refusal::Refusal;
use crate::picture::Font;
use crate::platform::tasks::{Task, Urgency, pause};
use crate::shell::arrival::Arrival;
use crate::shell::context::Context;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{Choice, Menu, Page, Row};

/// Most things are read sooner, and a dialog would only flash.
const UNSEEN: Ticks = Ticks(12);
const TITLE_WIDTH: i32 = 220;

pub(super) struct Reading {
    title: String,
    task: Task<Result<(Parcel, Face), Report>>,
    waited: Ticks,
    menu: Menu,
}

impl Reading {
    pub fn new(arrival: Arrival, cx: &Context) -> Self {
        let title = match &arrival {
            Arrival::Text(_) => cx.words.say("card-of-level"),
            Arrival::File(path) => plain(&path.file_name().unwrap_or_default().to_string_lossy()),
        };
        let unwrapper = Unwrapper::new(cx);
        let task = Task::start(Urgency::Awaited, async move |_| {
            let parcel = unwrapper.unwrap(arrival).await?;
            pause().await;
            let face = Face::of(&parcel);
            Ok((parcel, face))
        });
        Self { title, task, waited: Ticks::ZERO, menu: Menu::default() }
    }
}

impl Screen for Reading {
    fn update(&mut self, cx: &mut Context) -> Go {
        self.waited.count_up();
        if let Some(Choice::Picked(_) | Choice::Cancelled) = self.menu.update(cx, 1) {
            return Go::Back;
        }
        match self.task.take() {
            Some(Ok((parcel, face))) => Go::Present(Box::new(Card::new(parcel.opened(cx), face, cx))),
            Some(Err(report)) => Go::Present(Box::new(Refusal::new(report))),
            None => Go::Stay,
        }
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        if self.waited > UNSEEN {
            Page::dialog(Font::Large.shortened(&self.title, TITLE_WIDTH))
                .custom(4, |canvas, strip| gauges::meter(cx, canvas, strip, Difficulty::Awaited))
                .menu(&self.menu, [Row::plain(cx.words.say("bundle-stop"))])
                .draw(cx, &mut frame.canvas);
        }
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "reading", "reading": true })
    }
}
