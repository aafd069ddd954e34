//! Saving, and every way of leaving a level: each asks first if work would be lost.

use std::path::{Path, PathBuf};

use super::analysis::Analyst;
use super::dialogs::Dialog;
use super::storage::{FileState, LevelFile, Recovery};
use super::ways_in::{own_folder, unused_files};
use super::{Editor, pack_view};
use crate::base::file_name::stem_for;
use crate::base::finding::Report;
use crate::base::phrase::Phrase;
use crate::formats::{MANIFEST, OnDisk, Surroundings, pack_above};
use crate::pack::Assets;
use crate::platform::files;
use crate::shell::context::Context;
use crate::shell::screen::Go;
use crate::sound::Effect;

/// Where leaving the level leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    Editor,
    Game,
    New,
    /// A level's file, or a pack's manifest.
    Open(PathBuf),
    Pack,
}

impl Editor {
    /// Asks first if it has no name, or if that would overwrite someone else's change.
    pub(super) fn save(&mut self, then: Option<Exit>, cx: &mut Context) -> Go {
        if self.is_unnamed {
            self.ask_for_name(then, cx);
        } else if self.file.look() == FileState::Changed {
            self.ask(Dialog::overwrite(&self.file, then, &cx.words), cx);
        } else {
            return self.overwrite(then, cx);
        }
        Go::Stay
    }

    pub(super) fn overwrite(&mut self, then: Option<Exit>, cx: &mut Context) -> Go {
        let is_new = self.file.known.is_none();
        match self.file.save(self.document.draft()) {
            Ok(()) => self.after_saving(is_new, then, cx),
            Err(cause) => {
                let path = self.file.path().to_owned();
                self.tell_not_saved(&path, &cause, cx)
            }
        }
    }

    pub(super) fn ask_for_name(&mut self, then: Option<Exit>, cx: &mut Context) {
        let own = self.file.path().file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let name = self.document.header().name.filter(|_| self.file.known.is_none());
        let stem = name.map_or_else(|| own.clone(), |name| stem_for(&name, &own));
        self.ask(Dialog::save_as(self.file.folder(), &stem, then, cx), cx);
    }

    /// Asks first if that would replace another level.
    pub(super) fn save_as(&mut self, path: &Path, then: Option<Exit>, cx: &mut Context) -> Go {
        if files::resolved(path) == self.file.path() {
            self.is_unnamed = false;
            self.save(then, cx)
        } else if files::exists(path) || Recovery::waits_for(&cx.home, path) {
            self.ask(Dialog::replace(path, then, &cx.words), cx);
            Go::Stay
        } else {
            self.move_to_file(path, then, cx)
        }
    }

    /// The old file stays as it is, and the work goes on in the new one.
    pub(super) fn move_to_file(&mut self, path: &Path, then: Option<Exit>, cx: &mut Context) -> Go {
        let (mut file, is_new) = (LevelFile::unread(path), !files::exists(path));
        if let Err(cause) = file.save(self.document.draft()) {
            return self.tell_not_saved(path, &cause, cx);
        }
        self.document.mark_saved();
        self.recovery.catch_up(&self.document, &self.file);
        self.recovery = Recovery::open(&cx.home, &file).0;
        // It may be in another pack now.
        self.offer = OnDisk.offer(path);
        self.assets = Assets::beside(path).unwrap_or_default();
        self.analyst = Analyst::new(self.offer.clone());
        self.view.repaint();
        (self.file, self.is_unnamed) = (file, false);
        self.after_saving(is_new, then, cx)
    }

    fn tell_not_saved(&mut self, path: &Path, cause: &Phrase, cx: &mut Context) -> Go {
        cx.play(Effect::Wrong);
        self.dialog = Some(Dialog::save_failed(path, cause, &cx.words));
        Go::Stay
    }

    fn after_saving(&mut self, is_new: bool, then: Option<Exit>, cx: &mut Context) -> Go {
        self.document.mark_saved();
        self.recovery.catch_up(&self.document, &self.file);
        cx.play(Effect::Correct);
        cx.notify(cx.words.fill("edit-saved-as", &[("file", &self.file.path().display())]));
        // A pack that lists its levels would not play it.
        let pack = self.pack(cx);
        let is_being_made = self.pack_below.as_ref() == Some(&pack) || pack == files::resolved(&own_folder(cx));
        if is_new && is_being_made {
            pack_view::enlist(&pack, self.file.path(), cx);
        }
        then.map_or(Go::Stay, |exit| self.leave_by(&exit, cx))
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

    pub(super) fn open_other(&mut self, path: PathBuf, cx: &mut Context) -> Go {
        if files::resolved(&path) == self.file.path() {
            self.reload(cx);
            return Go::Stay;
        }
        self.close(Exit::Open(path), cx)
    }

    pub(super) fn close(&mut self, exit: Exit, cx: &mut Context) -> Go {
        self.interrupt();
        // Once its file is gone, the editor has the only copy.
        if !self.document.is_unsaved() && self.file.look() != FileState::Gone {
            return self.leave_by(&exit, cx);
        }
        self.ask(Dialog::close(self.file.path(), exit, &cx.words), cx);
        Go::Stay
    }

    /// If what comes next cannot be opened, the work stays.
    pub(super) fn discard(&mut self, exit: &Exit, cx: &mut Context) -> Go {
        let go = self.leave_by(exit, cx);
        if !matches!(go, Go::Stay) {
            // With nothing left to save, the copy of unsaved work goes too.
            self.document.mark_saved();
        }
        go
    }

    fn leave_by(&self, exit: &Exit, cx: &mut Context) -> Go {
        match exit {
            Exit::Editor => Go::Back,
            Exit::Game => Go::Quit,
            Exit::Pack => self.go_to_pack(&self.pack(cx), cx),
            Exit::Open(path) if path.ends_with(MANIFEST) => self.go_to_pack(path.parent().unwrap_or(path), cx),
            Exit::Open(path) => self.give_way_to(Self::open(path, cx), cx),
            Exit::New => {
                let file = unused_files(self.file.folder()).find(|file| file != self.file.path()).unwrap_or_default();
                let opened = Self::open(&file, cx).map(|editor| Self { is_unnamed: true, ..editor });
                self.give_way_to(opened, cx)
            }
        }
    }

    fn give_way_to(&self, opened: Result<Self, Report>, cx: &mut Context) -> Go {
        match opened {
            Ok(editor) => Go::replace(Self { pack_below: self.pack_below.clone(), ..editor }),
            Err(report) => {
                cx.warn(cx.words.tell(&report.summary()));
                Go::Stay
            }
        }
    }

    fn go_to_pack(&self, folder: &Path, cx: &mut Context) -> Go {
        let is_below = self.pack_below == Some(files::resolved(folder));
        if is_below { Go::Back } else { Go::replace(pack_view::PackView::open(folder, cx)) }
    }

    /// The folder of the level's pack. For a loose level it is that of the player's own.
    fn pack(&self, cx: &Context) -> PathBuf {
        let below = self.pack_below.clone().filter(|pack| self.file.path().starts_with(pack));
        below.or_else(|| pack_above(self.file.path())).unwrap_or_else(|| files::resolved(&own_folder(cx)))
    }
}
