//! Reads an export, asks, and merges it into the player's data in the background.

use std::path::{Path, PathBuf};

use serde_json::json;

use crate::base::finding::Report;
use crate::base::text::plain;
use crate::game::screens::refusal::Refusal;
use crate::platform::files;
use crate::platform::tasks::{Task, Urgency};
use crate::shell::context::Context;
use crate::shell::packs::at_most;
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{Choice, Menu, Page, Row};
use crate::store::Settings;
use crate::store::transfer::{EXTENSION, Import, Merged};

const TEXT_WIDTH: i32 = 240;

enum Phase {
    Reading(Task<Result<Import, Report>>),
    Asking(Import),
    Merging(Task<Merged>),
    Done(Merged),
}

pub(in crate::game::screens) struct Importing {
    name: String,
    phase: Phase,
    menu: Menu,
}

impl Importing {
    pub fn takes(file: &Path) -> bool {
        files::extension(file) == EXTENSION
    }

    pub fn new(file: PathBuf) -> Self {
        let name = plain(&file.file_name().unwrap_or_default().to_string_lossy());
        let phase = Phase::Reading(Task::start(Urgency::Awaited, async move |_| Import::read(&file).await));
        Self { name, phase, menu: Menu::default() }
    }

    fn rows(&self) -> &'static [&'static str] {
        match &self.phase {
            Phase::Reading(_) | Phase::Merging(_) => &["bundle-stop"],
            Phase::Asking(Import { settings: Some(_), .. }) => &["data-take-all", "data-take-records", "menu-back"],
            Phase::Asking(_) => &["data-take-all", "menu-back"],
            Phase::Done(_) => &["menu-back"],
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.menu) = (phase, Menu::default());
    }
}

fn merge(import: Import, takes_settings: bool, cx: &mut Context) -> Task<Merged> {
    if let Some(theirs) = import.settings.clone().filter(|_| takes_settings) {
        // These two belong to the machine more than to the player.
        cx.change_settings(|ours| {
            *ours =
                Settings { full_screen: ours.full_screen, address: ours.address.take().or(theirs.address), ..theirs }
        });
    }
    cx.finish_saving();
    cx.imports += 1;
    let home = cx.home.clone();
    Task::start(Urgency::Awaited, async move |_| import.merge_into(&home).await)
}

impl Screen for Importing {
    fn update(&mut self, cx: &mut Context) -> Go {
        let picked = match self.menu.update(cx, self.rows().len()) {
            Some(Choice::Picked(row)) if row + 1 < self.rows().len() => Some(self.rows()[row]),
            Some(Choice::Picked(_) | Choice::Cancelled) => return Go::Back,
            _ => None,
        };
        let next = match &mut self.phase {
            Phase::Reading(task) => match task.take().transpose() {
                Ok(import) => import.map(Phase::Asking),
                Err(report) => return Go::Present(Box::new(Refusal::new(report))),
            },
            Phase::Asking(import) => {
                picked.map(|row| Phase::Merging(merge(std::mem::take(import), row == "data-take-all", cx)))
            }
            Phase::Merging(task) => {
                task.take().inspect(|merged| cx.report(merged.trouble.clone().map_or(Ok(()), Err))).map(Phase::Done)
            }
            Phase::Done(_) => None,
        };
        next.into_iter().for_each(|phase| self.enter(phase));
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let page = Page::dialog(cx.words.say("data-import")).request(at_most(1, TEXT_WIDTH, &self.name));
        let page = match &self.phase {
            Phase::Reading(_) | Phase::Merging(_) => page.note(cx.words.say("data-working")),
            Phase::Asking(_) => page.note(cx.words.say("data-merge-note")),
            Phase::Done(Merged { changed, left_out, .. }) => {
                let page = page.note(cx.words.fill("data-imported", &[("count", changed)]));
                let lost = left_out.first().map(|first| {
                    let told = cx.words.fill("data-left-out", &[("count", &left_out.len())]);
                    format!("{told}\n{}", at_most(1, TEXT_WIDTH, &plain(first)))
                });
                lost.into_iter().fold(page, Page::request)
            }
        };
        page.menu(&self.menu, self.rows().iter().map(|id| Row::plain(cx.words.say(id)))).draw(cx, &mut frame.canvas);
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn gives_way(&self) -> bool {
        !matches!(self.phase, Phase::Merging(_))
    }

    fn status(&self) -> serde_json::Value {
        let (state, merged) = match &self.phase {
            Phase::Reading(_) | Phase::Merging(_) => ("working", None),
            Phase::Asking(_) => ("asking", None),
            Phase::Done(merged) => ("done", Some(merged)),
        };
        json!({
            "screen": "import", "state": state, "selected": self.rows()[self.menu.selected],
            "changed": merged.map(|merged| merged.changed), "left_out": merged.map(|merged| &merged.left_out),
        })
    }
}
