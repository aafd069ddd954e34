//! Carries out commands: editing, saving, playing and closing.

use std::rc::Rc;

use super::Editor;
use super::analysis::{self, Note};
use super::command::Command;
use super::dialogs::Dialog;
use super::document::{Document, Region};
use super::finding_replay::FindingReplay;
use super::play_test::PlayTest;
use super::storage::FileState;
use crate::collision::Cell;
use crate::level::Edition;
use crate::shell::context::Context;
use crate::shell::screen::Go;
use crate::sound::Effect;

/// How far closing goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    Editor,
    Game,
}

impl Exit {
    pub fn go(self) -> Go {
        match self {
            Self::Editor => Go::Back,
            Self::Game => Go::Quit,
        }
    }
}

impl Editor {
    pub(super) fn can(&self, command: Command) -> bool {
        match command {
            Command::Undo => self.document.can_undo(),
            Command::Redo => self.document.can_redo(),
            Command::Cut | Command::Copy => self.tools.selection().is_some(),
            Command::Paste => self.tools.can_paste(),
            Command::BrushProperties => !self.tools.brush().thing.kind().properties().is_empty(),
            Command::Upgrade => self.document.header().rules < Edition::NEWEST,
            _ => true,
        }
    }

    pub(super) fn perform(&mut self, command: Command, cx: &mut Context) -> Go {
        self.interrupt();
        let focus = self.view.camera.focus(self.tools.cursor());
        match command {
            Command::Cut | Command::Copy | Command::Paste if !self.can(command) => {
                cx.notify(cx.words.say("edit-select-first"));
            }
            Command::BrushProperties if !self.can(command) => cx.notify(cx.words.say("edit-plain-brush")),
            Command::Upgrade if !self.can(command) => cx.notify(cx.words.say("edit-newest")),
            Command::Save => return self.save(None, cx),
            Command::Play => return self.play(None, cx),
            Command::Close => return self.close(Exit::Editor, cx),
            Command::Undo => self.reshape(Document::undo),
            Command::Redo => self.reshape(Document::redo),
            Command::Use(tool) => self.tools.take_up(tool),
            Command::SelectAll => self.tools.select_all(&self.document),
            Command::Cut => {
                self.tools.copy(&self.document);
                self.tools.erase_selection(&mut self.document);
            }
            Command::Copy => {
                self.tools.copy(&self.document);
                cx.notify(cx.words.say("edit-copied"));
            }
            Command::Paste => self.tools.start_pasting(),
            Command::ZoomOut => self.view.camera.zoom_by(-1, focus),
            Command::ZoomIn => self.view.camera.zoom_by(1, focus),
            Command::ShowAll => self.view.camera.show_all(),
            Command::ToggleGrid => self.view.shows_grid ^= true,
            Command::ToggleRoutes => self.view.shows_routes ^= true,
            Command::ToggleReach => self.view.shows_reach ^= true,
            Command::Resize => self.ask(Dialog::resize(self.document.size(), &cx.words), cx),
            Command::Settings => {
                self.ask(Dialog::settings(&self.document, self.file.path(), &self.offer, &cx.words), cx)
            }
            Command::BrushProperties => {
                self.ask(Dialog::properties(self.tools.brush().thing.clone(), None, &self.document, &cx.words), cx);
            }
            Command::Upgrade => {
                self.document.set_entries([("rules", Edition::NEWEST.name())]);
                self.document.end_step();
                cx.notify(cx.words.fill("edit-upgraded", &[("rules", &Edition::NEWEST.name())]));
            }
            Command::Notes => self.ask(Dialog::notes(self.analyst.of(&self.document), &cx.words), cx),
            Command::Help => self.ask(Dialog::help(), cx),
        }
        Go::Stay
    }

    /// Opens the form of the thing that is drawn over a cell.
    pub(super) fn choose(&mut self, cell: Cell, cx: &mut Context) {
        self.interrupt();
        match self.document.thing_over(cell).and_then(|cell| Some((cell, self.document.thing_at(cell)?))) {
            Some((cell, thing)) => self.ask(Dialog::properties(thing, Some(cell), &self.document, &cx.words), cx),
            None => cx.notify(cx.words.say("edit-no-properties")),
        }
    }

    fn ask(&mut self, dialog: Dialog, cx: &mut Context) {
        cx.play(Effect::MenuAccept);
        self.dialog = Some(dialog);
    }

    /// Makes a change after which the level may have another size.
    pub(super) fn reshape(&mut self, change: impl FnOnce(&mut Document)) {
        let size = self.document.size();
        change(&mut self.document);
        self.document.end_step();
        self.tools.let_go();
        if self.document.size() != size {
            self.trail.take();
            self.view.camera.set_level(self.document.size());
            let cursor = Region::whole(self.document.size()).nearest(self.tools.cursor());
            self.tools.move_to(&mut self.document, cursor);
        }
    }

    /// Asks first if that would overwrite someone else's change.
    pub(super) fn save(&mut self, then: Option<Exit>, cx: &mut Context) -> Go {
        if self.file.look() == FileState::Changed {
            self.ask(Dialog::overwrite(&self.file, then, &cx.words), cx);
            return Go::Stay;
        }
        self.overwrite(then, cx)
    }

    pub(super) fn overwrite(&mut self, then: Option<Exit>, cx: &mut Context) -> Go {
        if let Err(cause) = self.file.save(self.document.draft()) {
            cx.play(Effect::Wrong);
            self.dialog = Some(Dialog::save_failed(self.file.path(), &cause, &cx.words));
            return Go::Stay;
        }
        self.document.mark_saved();
        self.recovery.catch_up(&self.document, &self.file);
        cx.play(Effect::Correct);
        cx.notify(cx.words.fill("edit-saved-as", &[("file", &self.file.path().display())]));
        then.map_or(Go::Stay, Exit::go)
    }

    /// Takes what the file holds now. Undo brings the editor's version back.
    pub(super) fn reload(&mut self, cx: &mut Context) {
        match self.file.reload() {
            Ok(draft) => {
                self.reshape(|document| document.replace(draft));
                self.document.mark_saved();
                cx.notify(cx.words.say("edit-reloaded"));
            }
            Err(report) => cx.warn(cx.words.tell(&report.summary())),
        }
    }

    pub(super) fn close(&mut self, exit: Exit, cx: &mut Context) -> Go {
        self.interrupt();
        // Once its file is gone, the editor has the only copy.
        if !self.document.is_unsaved() && self.file.look() != FileState::Gone {
            return exit.go();
        }
        self.ask(Dialog::close(self.file.path(), exit, &cx.words), cx);
        Go::Stay
    }

    /// Plays a note's replay, if it has one.
    pub(super) fn show_finding(&self, note: &Note, cx: &Context) -> Go {
        let screen = note.replay.as_ref().zip(note.cell).and_then(|(replay, cell)| {
            let level = analysis::check(self.document.draft().clone(), &self.offer).0?;
            Some(FindingReplay::new(&level, self.assets.art.clone(), replay, cell, note.message(&cx.words)))
        });
        screen.map_or(Go::Stay, Go::push)
    }

    /// From a tile, or else from the start.
    pub(super) fn play(&mut self, from: Option<Cell>, cx: &mut Context) -> Go {
        self.interrupt();
        let (level, found) = analysis::check(self.document.draft().clone(), &self.offer);
        let Some(level) = level else {
            self.ask(Dialog::notes(&found, &cx.words), cx);
            return Go::Stay;
        };
        let from = from.map(|cell| Region::whole(self.document.size()).nearest(cell));
        let Some(test) = PlayTest::new(&level, &self.assets.art, from, Rc::clone(&self.trail)) else {
            cx.notify(cx.words.say("edit-no-room"));
            return Go::Stay;
        };
        self.view.shows_routes = true;
        Go::push(test)
    }
}
