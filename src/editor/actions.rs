//! Carries out commands. Those about files are in `filing`, and those about playing in `play_test`.

use super::Editor;
use super::analysis::{self, Note};
use super::command::Command;
use super::dialogs::Dialog;
use super::document::{Clip, Document, Region, Turn};
use super::filing::Exit;
use super::finding_replay::FindingReplay;
use super::tools::Shortfall;
use super::view::measure_of;
use crate::collision::Cell;
use crate::level::{Edition, Size};
use crate::shell::context::Context;
use crate::shell::screen::Go;
use crate::sound::Effect;

impl Editor {
    /// The message that says why a command can do nothing now.
    fn obstacle_to(&self, command: Command) -> Option<&'static str> {
        use Command::*;
        let (is_blocked, why) = match command {
            Undo => (!self.document.can_undo(), "edit-no-undo"),
            Redo => (!self.document.can_redo(), "edit-no-redo"),
            Cut => (self.tools.selection().is_none(), "edit-select-first"),
            Copy | Mirror | UpsideDown | TurnLeft | TurnRight | KeepStamp => {
                (self.tools.piece_size().is_none(), "edit-select-first")
            }
            BrushProperties => (self.tools.brush().thing.kind().properties().is_empty(), "edit-plain-brush"),
            Upgrade => (self.document.header().rules >= Edition::NEWEST, "edit-newest"),
            _ => return None,
        };
        is_blocked.then_some(why)
    }

    pub(super) fn can(&self, command: Command) -> bool {
        self.obstacle_to(command).is_none()
    }

    /// Nothing, unless the command turns something on and off.
    pub(super) fn is_on(&self, command: Command) -> Option<bool> {
        match command {
            Command::ToggleGrid => Some(self.view.shows_grid),
            Command::ToggleRoutes => Some(self.view.shows_routes),
            Command::ToggleReach => Some(self.view.shows_reach),
            Command::ToggleMinimap => Some(self.view.shows_minimap),
            _ => None,
        }
    }

    pub(super) fn perform(&mut self, command: Command, cx: &mut Context) -> Go {
        self.interrupt();
        if let Some(why) = self.obstacle_to(command) {
            cx.notify(cx.words.say(why));
            return Go::Stay;
        }
        let focus = self.view.camera.focus(self.tools.cursor());
        match command {
            Command::Menu(menu) => self.ask(Dialog::menu(menu), cx),
            Command::New => return self.close(Exit::New, cx),
            Command::Open => self.ask(Dialog::open(self.file.folder(), cx), cx),
            Command::Save => return self.save(None, cx),
            Command::SaveAs => self.ask_for_name(None, cx),
            Command::Pack => return self.close(Exit::Pack, cx),
            Command::CopyCode => self.copy_code(cx),
            Command::Play => return self.play(None, cx),
            Command::Close => return self.close(Exit::Editor, cx),
            Command::Undo => self.reshape(Document::undo),
            Command::Redo => self.reshape(Document::redo),
            Command::Use(tool) => self.tools.take_up(tool),
            Command::Stamps => self.ask(Dialog::stamps(cx), cx),
            Command::KeepStamp => {
                if let Some(piece) = self.tools.piece(&self.document) {
                    self.ask(Dialog::keep_stamp(piece, &cx.words), cx);
                }
            }
            Command::SelectAll => self.tools.select_all(&self.document),
            Command::Cut => {
                self.copy(cx);
                self.tools.erase_selection(&mut self.document);
            }
            Command::Copy => self.copy(cx),
            Command::Paste => cx.input.ask_paste(),
            Command::Mirror => self.turn(Turn::MIRROR, cx),
            Command::UpsideDown => self.turn(Turn::UPSIDE_DOWN, cx),
            Command::TurnLeft => self.turn(Turn::LEFT, cx),
            Command::TurnRight => self.turn(Turn::RIGHT, cx),
            Command::ZoomOut => self.view.camera.zoom_by(-1, focus),
            Command::ZoomIn => self.view.camera.zoom_by(1, focus),
            Command::ShowAll => self.view.camera.show_all(),
            Command::ToggleGrid => self.view.shows_grid ^= true,
            Command::ToggleRoutes => self.view.shows_routes ^= true,
            Command::ToggleReach => self.view.shows_reach ^= true,
            Command::ToggleMinimap => self.view.shows_minimap ^= true,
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

    fn copy(&mut self, cx: &mut Context) {
        if let Some(piece) = self.tools.piece(&self.document)
            && cx.copy(&piece.to_draft().to_text())
        {
            cx.notify(cx.words.fill("edit-copied", &[("size", &measure_of(piece.tiles.size()))]));
        }
    }

    /// Takes the clipboard's text in hand, as tiles.
    pub(super) fn paste(&mut self, text: &str, cx: &mut Context) {
        self.interrupt();
        match Clip::read(text, self.document.legend()) {
            Ok(clip) if clip.tiles.size().cells().next().is_none() => cx.notify(cx.words.say("edit-nothing-to-paste")),
            Ok(clip) => {
                let (size, level) = (clip.tiles.size(), self.document.size());
                if size.width > level.width || size.height > level.height {
                    cx.notify(cx.words.fill("edit-paste-large", &[("size", &measure_of(size))]));
                }
                self.tools.start_pasting(clip);
            }
            Err(report) => {
                cx.play(Effect::Wrong);
                if let Some(fault) = report.findings.first() {
                    let (line, fault) = (fault.place.line, &fault.message);
                    cx.notify(cx.words.fill("edit-paste-refused", &[("line", &line), ("fault", fault)]));
                }
            }
        }
    }

    fn turn(&mut self, by: Turn, cx: &mut Context) {
        let size = self.document.size();
        cx.play(Effect::MenuMove);
        match self.tools.turn(&mut self.document, by) {
            Some(Shortfall::NoRoom) => cx.notify(cx.words.say("edit-turn-no-room")),
            Some(Shortfall::Slopes(count)) => cx.notify(cx.words.fill("edit-turn-slopes", &[("count", &count)])),
            None => {}
        }
        self.follow_size(size);
    }

    /// Opens the form of the thing that is drawn over a cell.
    pub(super) fn choose(&mut self, cell: Cell, cx: &mut Context) {
        self.interrupt();
        match self.document.thing_over(cell).and_then(|cell| Some((cell, self.document.thing_at(cell)?))) {
            Some((cell, thing)) => self.ask(Dialog::properties(thing, Some(cell), &self.document, &cx.words), cx),
            None => cx.notify(cx.words.say("edit-no-properties")),
        }
    }

    pub(super) fn ask(&mut self, dialog: Dialog, cx: &mut Context) {
        cx.play(Effect::MenuAccept);
        self.dialog = Some(dialog);
    }

    /// Makes a change after which the level may have another size.
    pub(super) fn reshape(&mut self, change: impl FnOnce(&mut Document)) {
        let size = self.document.size();
        change(&mut self.document);
        self.document.end_step();
        self.tools.deselect();
        self.follow_size(size);
    }

    fn follow_size(&mut self, before: Size) {
        if self.document.size() != before {
            self.trial.borrow_mut().trail = Default::default();
            self.view.camera.set_level(self.document.size());
            let cursor = Region::whole(self.document.size()).nearest(self.tools.cursor());
            self.tools.move_to(&mut self.document, cursor);
        }
    }

    /// Plays a note's replay, if it has one.
    pub(super) fn show_finding(&self, note: &Note, cx: &Context) -> Go {
        let screen = note.replay.as_ref().zip(note.cell).and_then(|(replay, cell)| {
            let level = analysis::check(self.document.draft().clone(), &self.offer).0?;
            Some(FindingReplay::new(&level, self.assets.art.clone(), replay, cell, note.message(&cx.words)))
        });
        screen.map_or(Go::Stay, Go::push)
    }
}
