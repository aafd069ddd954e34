//! Carries out the pack view's actions.

use std::path::Path;

use super::action::Action;
use super::folder::{PackFolder, Write, bytes_of};
use super::outline::{self, LevelRow, Listing, Row};
use super::questions::Question;
use super::toml_text::TomlText;
use super::{PackView, changes};
use crate::base::file_name::stem_for;
use crate::base::phrase::{Phrase, phrase};
use crate::editor::Editor;
use crate::editor::ways_in::unused_files;
use crate::formats::{Format, MANIFEST};
use crate::level::Draft;
use crate::pack::Manifest;
use crate::platform::{files, folders};
use crate::shell::context::Context;
use crate::shell::packs::{Bundling, NewPack};
use crate::shell::screen::{Destination, Go};
use crate::sound::Effect;

/// Adds a new level to its pack's list, if the pack keeps one.
pub(crate) fn enlist(pack: &Path, level: &Path, cx: &mut Context) {
    if !files::is_file(&pack.join(MANIFEST)) {
        return;
    }
    let mut folder = PackFolder::open(pack);
    if let Ok(inside) = level.strip_prefix(&folder.path)
        && let Err(fault) = include(&mut folder, &inside.to_string_lossy().replace('\\', "/"), false)
    {
        cx.warn(cx.words.fill("shelf-not-listed", &[("fault", &fault)]));
    }
}

fn include(folder: &mut PackFolder, file: &str, joins: bool) -> Result<(), Phrase> {
    let is_left_out = |manifest: &&Manifest| manifest.entries.iter().all(|entry| entry.level.file != file);
    let Some(manifest) = folder.contents.as_ref().map(|contents| &contents.manifest).filter(is_left_out) else {
        return Ok(());
    };
    let text = folder.text("", "").and_then(|text| changes::add_level(&text, manifest, file));
    folder.write(folder.checked(&text.ok_or_else(|| phrase!("fault-by-hand"))?)?, joins)
}

impl PackView {
    pub(super) fn can(&self, action: Action) -> bool {
        let row = &self.rows[self.selected];
        let is_in = |level: &LevelRow| level.entry.is_some() || level.listing.is_some();
        let goes = |by: isize| match row {
            Row::Level(level) => {
                let order: Vec<_> = self.levels().filter(|(_, level)| is_in(level)).map(|(row, _)| row).collect();
                is_in(level) && if by < 0 { order.first() } else { order.last() } != Some(&self.selected)
            }
            Row::Card(card) => {
                let beside = self.selected.checked_add_signed(by).and_then(|row| self.rows.get(row));
                matches!(beside, Some(Row::Card(other)) if other.listing.list == card.listing.list)
            }
            _ => false,
        };
        match action {
            Action::Undo => self.folder.can_undo(),
            Action::Redo => self.folder.can_redo(),
            Action::Play | Action::Bundle => self.levels().any(|(_, level)| level.entry.is_some()),
            Action::Rename => matches!(row, Row::World(..)) || row.level().is_some_and(|level| level.header.is_some()),
            Action::Up => goes(-1),
            Action::Down => goes(1),
            Action::Remove => matches!(row, Row::Card(_)) || row.level().is_some_and(is_in),
            Action::Include => row.level().is_some_and(|level| !is_in(level)),
            Action::Problems => !self.problems.is_empty(),
            _ => true,
        }
    }

    pub(super) fn perform(&mut self, action: Action, cx: &mut Context) -> Go {
        if !self.can(action) {
            return Go::Stay;
        }
        cx.play(if action == Action::Close { Effect::MenuBack } else { Effect::MenuAccept });
        let outcome = match (action, &self.rows[self.selected]) {
            (Action::Close, _) => return Go::Back,
            (Action::NewPack, _) => return Go::push(NewPack::new(cx)),
            (Action::Bundle, _) => return Go::push(Bundling::new(&self.folder.path, cx)),
            (Action::Play, _) => {
                match self.problems.iter().any(|it| it.is_fault && it.about == super::problems::About::File) {
                    true => return self.perform(Action::Problems, cx),
                    false => return Go::Open(Destination::Play(self.folder.path.clone())),
                }
            }
            (Action::NewLevel, _) | (Action::Edit, Row::NewLevel) => {
                return self.edit(&unused_files(&self.folder.path).next().unwrap_or_default(), cx);
            }
            (Action::Edit, Row::Level(level)) => {
                // A level that is listed and gone starts anew.
                let file = self.folder.path.join(&level.file);
                let is_named = files::exists(&file) || !files::extension(&file).is_empty();
                return self.edit(&if is_named { file } else { file.with_added_extension("level") }, cx);
            }
            (Action::Undo, _) => self.folder.undo(),
            (Action::Redo, _) => self.folder.redo(),
            (Action::Up, _) => return self.shift(-1, cx),
            (Action::Down, _) => return self.shift(1, cx),
            (Action::Remove, Row::Card(card)) => {
                let card = card.listing.clone();
                self.change(cx, |text, _| changes::remove_card(&text, &card))
            }
            (Action::Remove, _) => {
                self.change_listing(cx, |text, listing| text.remove(&listing.list, listing.index)).inspect(|()| {
                    cx.notify(cx.words.say("shelf-taken-out"));
                })
            }
            (Action::Include, Row::Level(level)) => {
                let file = level.file.clone();
                let outcome = include(&mut self.folder, &file, false);
                self.conclude(outcome, cx);
                self.select_file(&file);
                return Go::Stay;
            }
            _ => {
                self.question = Question::of(action, self, cx);
                return Go::Stay;
            }
        };
        self.conclude(outcome, cx);
        Go::Stay
    }

    fn edit(&self, file: &Path, cx: &mut Context) -> Go {
        match Editor::open(file, cx) {
            Ok(editor) => Go::push(Editor { pack_below: Some(self.folder.path.clone()), ..editor }),
            Err(report) => {
                cx.warn(cx.words.tell(&report.summary()));
                Go::Stay
            }
        }
    }

    /// Shows the folder as it is now, and tells of a refusal. Says whether all went well.
    pub(super) fn conclude(&mut self, outcome: Result<(), Phrase>, cx: &mut Context) -> bool {
        self.refresh(cx);
        let tell = |fault: &Phrase| {
            cx.play(Effect::Wrong);
            cx.warn(cx.words.fill("shelf-refused", &[("fault", fault)]));
        };
        outcome.inspect_err(tell).is_ok()
    }

    pub(super) fn change(
        &mut self,
        cx: &Context,
        edit: impl FnOnce(TomlText, &Manifest) -> Option<TomlText>,
    ) -> Result<(), Phrase> {
        let none = Manifest::default();
        let text = self.text(cx).and_then(|text| edit(text, self.manifest().unwrap_or(&none)));
        self.folder.write(self.folder.checked(&text.ok_or_else(|| phrase!("fault-by-hand"))?)?, false)
    }

    /// Changes where the selected level is listed. A pack without a list gets one first.
    fn change_listing(
        &mut self,
        cx: &Context,
        edit: impl FnOnce(&TomlText, &Listing) -> Option<TomlText>,
    ) -> Result<(), Phrase> {
        let (listing, entry) =
            self.rows[self.selected].level().map(|it| (it.listing.clone(), it.entry)).unwrap_or_default();
        self.change(cx, |text, manifest| {
            let text = changes::listed(text, manifest)?;
            let listing = listing.or_else(|| Some(Listing { list: outline::lists(&text).pop()?.0, index: entry? }))?;
            edit(&text, &listing)
        })
    }

    fn shift(&mut self, by: isize, cx: &mut Context) -> Go {
        if let Row::Card(card) = &self.rows[self.selected] {
            let (one, index) = (card.listing.clone(), card.listing.index.saturating_add_signed(by));
            let outcome = self.change(cx, |text, _| text.swap(&one.place(), &Listing { index, ..one.clone() }.place()));
            if self.conclude(outcome, cx) {
                self.select(self.selected.saturating_add_signed(by));
            }
        } else if let Some(file) = self.rows[self.selected].level().map(|level| level.file.clone()) {
            let outcome = self.change_listing(cx, |text, listing| changes::move_level(text, listing, by));
            self.conclude(outcome, cx);
            self.select_file(&file);
        }
        Go::Stay
    }

    /// Its file keeps its name, so saves and the manifest still find it.
    pub(super) fn rename(&mut self, file: &str, names: &[(String, String)]) -> Result<(), Phrase> {
        let file = self.folder.path.join(file);
        if Format::of(&file) != Some(Format::Text) {
            return Err(phrase!("fault-edit-map"));
        }
        let before = files::read_ordinary(&file).map_err(|report| report.summary())?;
        let mut draft = Draft::from_bytes(&file, &before).map_err(|report| report.summary())?;
        names.iter().for_each(|(key, name)| draft.set_entry(key, name));
        self.folder.write(Write { file, before: Some(before), after: Some(draft.to_text().into_bytes()) }, false)
    }

    /// Copies a level into the pack, under a name that is free there. A map is copied as a level.
    pub(super) fn add_file(&mut self, path: &Path, cx: &mut Context) {
        let stem = stem_for(&path.file_stem().unwrap_or_default().to_string_lossy(), "level");
        let name = format!("{}.level", folders::free_stem(&self.folder.path, &stem, "level"));
        let draft = files::read_ordinary(path).and_then(|bytes| Draft::from_bytes(path, &bytes));
        let outcome = draft.map_err(|report| report.summary()).and_then(|draft| {
            let file = self.folder.path.join(&name);
            self.folder
                .write(Write { before: bytes_of(&file), file, after: Some(draft.to_text().into_bytes()) }, false)?;
            include(&mut self.folder, &name, true)
        });
        self.conclude(outcome, cx);
        self.select_file(&name);
    }
}
