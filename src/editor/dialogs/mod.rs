//! The editor's dialogs: what each one asks, and what its answers do.

mod field;
mod form;
mod form_view;
mod help;
mod properties;
mod resize;
mod settings;

use std::path::Path;

use super::Editor;
use super::actions::Exit;
use super::analysis::{About, Analysis, Note};
use super::command::Command;
use super::document::{Brush, Document};
use super::storage::LevelFile;
use super::view;
use crate::base::phrase::Phrase;
use crate::collision::Cell;
use crate::level::{Offer, Size, Thing};
use crate::picture::{Canvas, Rect};
use crate::shell::context::Context;
use crate::shell::input::signals::Signal;
use crate::shell::screen::Go;
use crate::shell::words::Words;
use crate::sound::Effect;
use field::{Field, Row};
use form::{Answer, Form, Remark};
use properties::Properties;

/// A longer list would help nobody. Every note is still marked at its tile.
const MOST_NOTES: usize = 300;

pub(super) struct Dialog {
    purpose: Purpose,
    form: Form,
}

enum Purpose {
    Close(Exit),
    /// With the closing that waits for the save.
    Overwrite(Option<Exit>),
    SaveFailed,
    Settings(Vec<settings::Setting>),
    Properties(Properties),
    Resize(Size),
    Notes(Vec<Note>),
    Help,
}

impl Dialog {
    fn new(purpose: Purpose, form: Form, words: &Words) -> Self {
        let mut dialog = Self { purpose, form };
        dialog.review(words);
        dialog
    }

    pub fn close(file: &Path, exit: Exit, words: &Words) -> Self {
        let text = words.fill("close-text", &[("file", &file.display())]);
        let form =
            Form::new(words.say("close-title"), text, Vec::new(), &["edit-save", "close-discard", "form-cancel"]);
        Self::new(Purpose::Close(exit), form, words)
    }

    pub fn overwrite(file: &LevelFile, then: Option<Exit>, words: &Words) -> Self {
        let id = if file.known.is_some() { "overwrite-changed" } else { "overwrite-appeared" };
        let text = words.fill(id, &[("file", &file.path().display())]);
        let form = Form::new(
            words.say("overwrite-title"),
            text,
            Vec::new(),
            &["overwrite-do", "overwrite-load", "form-cancel"],
        );
        Self::new(Purpose::Overwrite(then), form.on_last_button(), words)
    }

    pub fn save_failed(file: &Path, cause: &Phrase, words: &Words) -> Self {
        let text = words.fill("failed-text", &[("file", &file.display()), ("cause", &cause)]);
        Self::new(Purpose::SaveFailed, Form::new(words.say("failed-title"), text, Vec::new(), &["form-ok"]), words)
    }

    pub fn settings(document: &Document, file: &Path, offer: &Offer, words: &Words) -> Self {
        let (rows, keys) = settings::rows(document, file, offer, words);
        let form = Form::new(words.say("edit-settings"), String::new(), rows, &["form-ok", "form-cancel"]);
        Self::new(Purpose::Settings(keys), form, words)
    }

    /// For the thing in a cell, or else for the brush.
    pub fn properties(thing: Thing, cell: Option<Cell>, document: &Document, words: &Words) -> Self {
        let (properties, form) = Properties::open(thing, cell, document, words);
        Self::new(Purpose::Properties(properties), form, words)
    }

    pub fn resize(size: Size, words: &Words) -> Self {
        let form = Form::new(
            words.say("edit-resize"),
            words.say("resize-text"),
            resize::rows(words),
            &["form-ok", "form-cancel"],
        );
        Self::new(Purpose::Resize(size), form, words)
    }

    pub fn notes(analysis: &Analysis, words: &Words) -> Self {
        let notes: Vec<_> = analysis.notes.iter().take(MOST_NOTES).cloned().collect();
        let row = |note: &Note| Row {
            label: note.message(words),
            field: Field::Link(view::mark_of(note.kind).0, note.cell.map(view::place_of).unwrap_or_default()),
        };
        let text = view::verdict_of(analysis, words).text;
        let form = Form::new(words.say("edit-notes"), text, notes.iter().map(row).collect(), &["form-close"]);
        Self::new(Purpose::Notes(notes), form, words)
    }

    pub fn help() -> Self {
        Self { purpose: Purpose::Help, form: Form::default() }
    }

    pub fn name(&self) -> &'static str {
        match self.purpose {
            Purpose::Close(_) => "close",
            Purpose::Overwrite(_) => "overwrite",
            Purpose::SaveFailed => "save-failed",
            Purpose::Settings(_) => "settings",
            Purpose::Properties(_) => "properties",
            Purpose::Resize(_) => "resize",
            Purpose::Notes(_) => "notes",
            Purpose::Help => "help",
        }
    }

    pub fn takes_text(&self) -> bool {
        self.form.rows.get(self.form.focus).is_some_and(|row| matches!(row.field, Field::Text(_) | Field::Name(..)))
    }

    /// Brings the remark under the rows up to date.
    fn review(&mut self, words: &Words) {
        self.form.remark = match &self.purpose {
            Purpose::Settings(keys) => settings::remark(&self.form, keys, words),
            Purpose::Properties(properties) => properties.remark(&self.form, words),
            Purpose::Resize(size) => resize::remark(&self.form, *size, words),
            Purpose::Notes(notes) => notes.get(self.form.focus).map(|note| Remark::Hint(note.hint(words))),
            _ => None,
        };
    }

    pub fn draw(&self, editor: &Editor, cx: &Context, canvas: &mut Canvas) {
        if matches!(self.purpose, Purpose::Help) {
            return help::draw(cx, canvas);
        }
        let room = self.form.draw(cx, canvas);
        if let Purpose::Properties(properties) = &self.purpose {
            // Beside the title.
            editor.draw_thing(&properties.read(&self.form).0, Rect::new(room.x, room.y - 21, 16, 16), canvas);
        }
    }
}

impl Editor {
    pub(super) fn signal_dialog(&mut self, signal: &Signal, cx: &mut Context) -> Go {
        let Some(mut dialog) = self.dialog.take() else {
            return Go::Stay;
        };
        let answer = match dialog.purpose {
            Purpose::Help => help::is_dismissed_by(signal).then_some(Answer::Cancelled),
            _ => dialog.form.take(signal, self.controls.pointer, cx),
        };
        dialog.review(&cx.words);
        match answer {
            None => self.dialog = Some(dialog),
            Some(Answer::Cancelled) => cx.play(Effect::MenuBack),
            Some(_) if dialog.form.is_refused() => {
                cx.play(Effect::Wrong);
                self.dialog = Some(dialog);
            }
            Some(answer) => {
                cx.play(Effect::MenuAccept);
                return self.obey(&dialog, answer, cx);
            }
        }
        Go::Stay
    }

    fn obey(&mut self, dialog: &Dialog, answer: Answer, cx: &mut Context) -> Go {
        match (&dialog.purpose, answer) {
            (&Purpose::Close(exit), Answer::Button("edit-save")) => return self.save(Some(exit), cx),
            (&Purpose::Close(exit), Answer::Button("close-discard")) => {
                // With nothing left to save, the copy of unsaved work goes too.
                self.document.mark_saved();
                return exit.go();
            }
            (&Purpose::Overwrite(then), Answer::Button("overwrite-do")) => return self.overwrite(then, cx),
            (Purpose::Overwrite(_), Answer::Button("overwrite-load")) => self.reload(cx),
            (Purpose::Settings(keys), _) => settings::apply(&dialog.form, keys, &mut self.document),
            (Purpose::Properties(brush), _) if brush.cell.is_none() => {
                self.tools.dip(Brush::of(brush.read(&dialog.form).0))
            }
            (Purpose::Properties(chosen), _) => {
                chosen.apply(&dialog.form, answer == Answer::Button(properties::ALL_ALIKE), &mut self.document);
            }
            (Purpose::Resize(_), _) => {
                if let Some(margins) = resize::margins(&dialog.form) {
                    self.reshape(|document| document.resize(margins));
                }
            }
            (Purpose::Notes(notes), Answer::Row(row)) => match notes[row] {
                Note { cell: Some(cell), .. } => {
                    self.go_to(cell);
                    self.view.camera.centre_on(cell);
                    return self.show_finding(&notes[row], cx);
                }
                Note { about: About::Header, .. } => return self.perform(Command::Settings, cx),
                Note { about: About::Legend, ref detail, .. } => {
                    detail.chars().for_each(|own| self.document.forget(own))
                }
                Note { .. } => {}
            },
            _ => {}
        }
        Go::Stay
    }

    /// Before the window closes, what is typed into a form counts as unsaved work.
    pub(super) fn keep_what_is_typed(&mut self) {
        match &self.dialog {
            Some(Dialog { purpose: Purpose::Settings(keys), form }) => settings::apply(form, keys, &mut self.document),
            Some(Dialog { purpose: Purpose::Properties(chosen), form }) => {
                chosen.apply(form, false, &mut self.document)
            }
            _ => {}
        }
    }
}
