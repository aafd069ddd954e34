//! The editor's dialogs, and what each one asks.

mod answers;
mod head_start;
mod help;
mod menu;
mod properties;
mod resize;
mod settings;
mod stamp_tray;

use std::path::{Path, PathBuf};

#[cfg(test)]
pub(super) use {menu::rows_of, stamp_tray::card_of};

use super::Editor;
use super::analysis::{Analysis, Note};
use super::command::Menu;
use super::document::{Clip, Document};
use super::filing::Exit;
use super::form::{Browser, Field, Form, Remark, Row, Sought};
use super::stamps::Stamp;
use super::storage::LevelFile;
use super::view::{self, Face};
use crate::base::phrase::Phrase;
use crate::collision::Cell;
use crate::level::{Level, Offer, Size, Thing};
use crate::picture::{Canvas, Rect};
use crate::shell::context::Context;
use crate::shell::ui::TextField;
use crate::shell::words::Words;
use crate::sim::HeadStart;
use help::Help;
use menu::OpenMenu;
use properties::Properties;
use stamp_tray::StampTray;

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
    Open(Browser),
    SaveAs(Browser, Option<Exit>),
    Replace(PathBuf, Option<Exit>),
    HeadStart(Cell, Vec<head_start::Asked>),
    KeepStamp(Clip),
    RemoveStamp(PathBuf),
    /// With the code that lacks the author's run, if the one that was copied has it.
    Code(Option<String>),
    /// These three are no forms.
    Help(Help),
    Menu(OpenMenu),
    Stamps(StampTray),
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
            field: Field::Link(
                Face::Icon(view::mark_of(note.kind).0),
                note.cell.map(view::place_of).unwrap_or_default(),
            ),
        };
        let text = view::verdict_of(analysis, words).text;
        let form = Form::new(words.say("edit-notes"), text, notes.iter().map(row).collect(), &["form-close"]);
        Self::new(Purpose::Notes(notes), form, words)
    }

    pub fn help() -> Self {
        Self { purpose: Purpose::Help(Help::default()), form: Form::default() }
    }

    pub fn menu(menu: Menu) -> Self {
        Self { purpose: Purpose::Menu(OpenMenu::new(menu)), form: Form::default() }
    }

    pub fn stamps(cx: &mut Context) -> Self {
        Self { purpose: Purpose::Stamps(StampTray::new(Stamp::all(cx))), form: Form::default() }
    }

    pub fn keep_stamp(piece: Clip, words: &Words) -> Self {
        let field = Field::Text(TextField::new(&words.say("stamps-unnamed"), ""));
        let rows = vec![Row { label: words.say("key-name"), field }];
        let form = Form::new(words.say("stamps-keep"), String::new(), rows, &["form-ok", "form-cancel"]);
        Self::new(Purpose::KeepStamp(piece), form, words)
    }

    fn remove_stamp(file: PathBuf, name: &str, words: &Words) -> Self {
        let text = words.fill("stamps-remove-text", &[("name", &name), ("file", &file)]);
        let form = Form::new(words.say("stamps-remove-title"), text, Vec::new(), &["stamps-remove", "form-cancel"]);
        Self::new(Purpose::RemoveStamp(file), form.on_last_button(), words)
    }

    pub fn open(folder: &Path, cx: &Context) -> Self {
        let (browser, form) = Browser::open(Sought::LevelOrManifest, "browse-open", folder, "", cx);
        Self::new(Purpose::Open(browser), form, &cx.words)
    }

    pub fn save_as(folder: &Path, name: &str, then: Option<Exit>, cx: &Context) -> Self {
        let (browser, form) = Browser::open(Sought::Name, "browse-save-as", folder, name, cx);
        Self::new(Purpose::SaveAs(browser, then), form, &cx.words)
    }

    pub fn replace(file: &Path, then: Option<Exit>, words: &Words) -> Self {
        let text = words.fill("overwrite-other", &[("file", &file)]);
        let form = Form::new(words.say("overwrite-title"), text, Vec::new(), &["overwrite-do", "form-cancel"]);
        Self::new(Purpose::Replace(file.to_owned(), then), form.on_last_button(), words)
    }

    /// Nothing, if the level has nothing to choose.
    pub fn head_start(level: &Level, from: Cell, last: &HeadStart, words: &Words) -> Option<Self> {
        let (rows, asked) = head_start::rows(level, last, words);
        let form = Form::new(words.say("edit-play-here"), words.say("start-text"), rows, &["edit-play", "form-cancel"]);
        (!asked.is_empty()).then(|| Self::new(Purpose::HeadStart(from, asked), form, words))
    }

    /// `bare` is on offer in place of a code that holds a run.
    pub fn code(title: &str, text: String, bare: Option<String>, words: &Words) -> Self {
        let buttons: &[_] = if bare.is_some() { &["code-without-run", "form-ok"] } else { &["form-ok"] };
        let form = Form::new(words.say(title), text, Vec::new(), buttons);
        Self::new(Purpose::Code(bare), form.on_last_button(), words)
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
            Purpose::Open(_) => "open",
            Purpose::SaveAs(..) => "save-as",
            Purpose::Replace(..) => "replace",
            Purpose::HeadStart(..) => "head-start",
            Purpose::KeepStamp(_) => "keep-stamp",
            Purpose::RemoveStamp(_) => "remove-stamp",
            Purpose::Code(_) => "code",
            Purpose::Help(_) => "help",
            Purpose::Menu(_) => "menu",
            Purpose::Stamps(_) => "stamps",
        }
    }

    pub fn takes_text(&self) -> bool {
        self.form.takes_text()
    }

    /// Brings the remark under the rows up to date.
    fn review(&mut self, words: &Words) {
        self.form.remark = match &self.purpose {
            Purpose::Settings(keys) => settings::remark(&self.form, keys, words),
            Purpose::Properties(properties) => properties.remark(&self.form, words),
            Purpose::Resize(size) => resize::remark(&self.form, *size, words),
            Purpose::Notes(notes) => notes.get(self.form.focus).map(|note| Remark::Hint(note.hint(words))),
            Purpose::Open(browser) | Purpose::SaveAs(browser, _) => Some(browser.remark(&self.form, words)),
            Purpose::HeadStart(_, asked) => Some(match head_start::read(&self.form, asked) {
                Some(_) => Remark::Hint(words.say("start-hint")),
                None => Remark::Refusal(words.say("start-bad-count")),
            }),
            Purpose::KeepStamp(_) => Some(Remark::Hint(words.say("stamps-keep-hint"))),
            _ => None,
        };
    }

    pub fn draw(&self, editor: &Editor, cx: &Context, canvas: &mut Canvas) {
        let room = match &self.purpose {
            Purpose::Help(help) => return help.draw(cx, canvas),
            Purpose::Menu(menu) => return menu.draw(editor, cx, canvas),
            Purpose::Stamps(tray) => return tray.draw(editor, cx, canvas),
            _ => self.form.draw(cx, canvas),
        };
        if let Purpose::Properties(properties) = &self.purpose {
            // Beside the title.
            editor.draw_thing(&properties.read(&self.form).0, Rect::new(room.x, room.y - 21, 16, 16), canvas);
        }
    }
}
