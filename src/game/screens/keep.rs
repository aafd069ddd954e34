//! Keeps generated levels in a pack of the player's own, or opens them in the editor.

use std::path::PathBuf;

use serde_json::json;

use crate::base::finding::Report;
use crate::game::modes::{Made, Supply};
use crate::game::pack::KEPT_LEVELS;
use crate::pack::keep_level;
use crate::picture::Font;
use crate::shell::context::Context;
use crate::shell::packs;
use crate::shell::screen::{Destination, Frame, Go, Screen};
use crate::shell::ui::{Choice, Menu, Page, Row, Value};
use crate::sound::Effect;

const EDIT_COLUMN: usize = 1;

pub(super) fn warn_unwritten(report: &Report, cx: &mut Context) {
    cx.warn(cx.words.fill("store-not-written", &[("file", &report.file), ("cause", report.summary().gist())]));
}

pub(super) struct Keep {
    /// Each with whether it was kept just now.
    levels: Vec<(Made, bool)>,
    menu: Menu,
}

impl Keep {
    /// Offers the first `count` levels.
    pub fn new(supply: &Supply, count: usize) -> Self {
        let levels: Vec<_> = (0..count).map_while(|leg| Some((supply.get(leg)?, false))).collect();
        Self { menu: Menu::at(levels.len().saturating_sub(1)), levels }
    }

    /// An earlier copy that has been edited stays as it is.
    fn keep(&mut self, row: usize, cx: &mut Context) -> Option<PathBuf> {
        let (made, is_kept) = &mut self.levels[row];
        let name = made.level.name().unwrap_or_default();
        let kept = keep_level(&packs::folder(cx).join(KEPT_LEVELS), name, &made.text, None);
        *is_kept = kept.is_ok();
        kept.inspect_err(|report| warn_unwritten(report, cx)).ok()
    }
}

impl Screen for Keep {
    fn update(&mut self, cx: &mut Context) -> Go {
        match self.menu.update(cx, self.levels.len() + 1) {
            Some(Choice::Picked(row)) if row < self.levels.len() => {
                if let Some(path) = self.keep(row, cx).filter(|_| self.menu.column == EDIT_COLUMN) {
                    return Go::Open(Destination::Edit(path));
                }
            }
            Some(Choice::Picked(_) | Choice::Cancelled) => return Go::Back,
            Some(Choice::Nudged(_, step)) => {
                self.menu.column = usize::from(step > 0);
                cx.play(Effect::MenuMove);
            }
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let row = |(made, is_kept): &(Made, bool)| {
            let cells = [if *is_kept { "keep-kept" } else { "keep-keep" }, "keep-edit"].map(|id| cx.words.say(id));
            Row { label: Font::Large.shortened(&made.title(cx), 150), value: Value::Cells(cells.into()) }
        };
        let back = Row { label: cx.words.say("menu-back"), value: Value::Custom };
        Page::dialog(cx.words.say("keep-title"))
            .menu(&self.menu, self.levels.iter().map(row).chain([back]))
            .note(cx.words.say("keep-help"))
            .draw(cx, &mut frame.canvas);
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "keep", "kept": self.levels.iter().map(|(_, is_kept)| is_kept).collect::<Vec<_>>() })
    }
}
