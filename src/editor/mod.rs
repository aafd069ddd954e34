//! The level editor. `docs/editor.md` is its manual.
//!
//! Input becomes `signals`, which `controls` hands to `tools`, `dialogs` or `actions`. Only `document`
//! changes the level. `analysis` and `storage` follow its revisions, and `view` draws all of it.

mod actions;
mod analysis;
mod command;
mod controls;
mod dialogs;
mod document;
mod filing;
mod finding_replay;
mod fit;
mod form;
mod names;
mod pack_view;
mod play_test;
mod reach;
mod share;
mod stamps;
mod status;
mod storage;
mod swatch;
#[cfg(test)]
mod tests;
mod tools;
mod view;
mod ways_in;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub(crate) use ways_in::{on_draft, on_path, open, or_own_levels, own_levels};

use crate::base::finding::Report;
use crate::formats::{OnDisk, Surroundings};
use crate::level::Offer;
use crate::pack::Assets;
use crate::picture::Rect;
use crate::shell::context::Context;
use crate::shell::screen::{Frame, Go, Screen};
use crate::sim::HeadStart;
use analysis::Analyst;
use controls::Controls;
use dialogs::Dialog;
use document::Document;
use filing::Exit;
use play_test::Trial;
use storage::{LevelFile, Recovery};
use tools::Tools;
use view::View;

struct Editor {
    document: Document,
    file: LevelFile,
    recovery: Recovery,
    analyst: Analyst,
    tools: Tools,
    controls: Controls,
    view: View,
    dialog: Option<Dialog>,
    assets: Assets,
    /// The themes and tunes of the level's pack.
    offer: Offer,
    /// Play tests write it as they go.
    trial: Rc<RefCell<Trial>>,
    /// As it was last chosen for playing from the cursor.
    head_start: HeadStart,
    /// The file's name is only a stand-in, so saving asks for one.
    is_unnamed: bool,
    /// The folder whose pack view opened the editor.
    pack_below: Option<PathBuf>,
}

impl Editor {
    pub fn open(path: &Path, cx: &mut Context) -> Result<Self, Report> {
        let (mut file, draft) = LevelFile::open(path)?;
        let (assets, mut document) = (Assets::beside(path)?, Document::new(draft));
        let (recovery, left) = Recovery::open(&cx.home, &file);
        match left {
            // As a step of its own, so that undo leads to what the file holds.
            Ok(Some(work)) if work.draft != *document.draft() => {
                let has_changed = file.known.is_some() && file.known != work.base;
                cx.warn(cx.words.say(if has_changed { "edit-restored-changed" } else { "edit-restored" }));
                document.replace(work.draft);
                file.known = file.known.and(work.base);
                file.look();
            }
            Err(aside) => cx.warn(cx.words.fill("edit-restore-failed", &[("file", &aside.display())])),
            Ok(_) if file.known.is_none() => cx.notify(cx.words.say("edit-welcome")),
            Ok(_) => {}
        }
        let (start, offer) = (document.start(), OnDisk.offer(path));
        Ok(Self {
            view: View::new(document.size(), start),
            tools: Tools::new(start),
            analyst: Analyst::new(offer.clone()),
            controls: Controls::default(),
            dialog: None,
            trial: Rc::default(),
            head_start: HeadStart::default(),
            is_unnamed: false,
            pack_below: None,
            document,
            file,
            recovery,
            offer,
            assets,
        })
    }
}

impl Screen for Editor {
    fn assets(&self) -> Option<&Assets> {
        Some(&self.assets)
    }

    fn update(&mut self, cx: &mut Context) -> Go {
        let go = self.take_input(cx);
        if self.document.take_refusal() {
            cx.warn(cx.words.say("edit-header-full"));
        }
        if self.file.follow() {
            cx.warn(cx.words.say("edit-changed-elsewhere"));
        }
        self.analyst.follow(&self.document);
        self.recovery.follow(&self.document, &self.file);
        cx.report(self.recovery.trouble().map_or(Ok(()), Err));
        if !matches!(go, Go::Stay) || cx.input.is_interrupted() {
            // No tick will come here for a while, or in a hidden tab perhaps ever.
            self.recovery.catch_up(&self.document, &self.file);
        }
        go
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        view::draw(self, cx, &mut frame.canvas);
        if let Some(dialog) = &self.dialog {
            dialog.draw(self, cx, &mut frame.canvas);
        }
    }

    fn area(&self) -> Rect {
        view::WHOLE
    }

    fn takes_text(&self) -> bool {
        self.dialog.as_ref().is_some_and(Dialog::takes_text)
    }

    fn takes_paste(&self) -> bool {
        true
    }

    fn may_close(&mut self, cx: &mut Context) -> bool {
        self.keep_what_is_typed();
        !matches!(self.close(Exit::Game, cx), Go::Stay)
    }

    fn leave(&mut self, cx: &mut Context) {
        self.keep_what_is_typed();
        self.recovery.catch_up(&self.document, &self.file);
        self.recovery.finish();
        cx.report(self.recovery.trouble().map_or(Ok(()), Err));
    }

    fn status(&self) -> serde_json::Value {
        status::of(self)
    }
}
