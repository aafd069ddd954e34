//! The level's file, and the copy of unsaved work that outlives a kill.

mod recovery;
mod starter;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub(super) use recovery::Recovery;

use crate::base::digest::stable_hash;
use crate::base::finding::{Finding, Report};
use crate::base::phrase::{Phrase, phrase};
use crate::base::time::Ticks;
use crate::formats::Format;
use crate::level::Draft;
use crate::platform::files;
use crate::store::{StoredFile, Trouble};

/// Tells one content of a file from another. Times of change are too coarse, and a touch is no change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    fn of(bytes: &[u8]) -> Self {
        Self(stable_hash(bytes))
    }
}

/// How often the file is read again, to see whether something else has changed it.
const LOOK_TIME: Ticks = Ticks(30);

/// What the file holds, beside what the editor last read or wrote.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileState {
    /// No level yet: it is missing, or has no rows.
    New,
    Same,
    Changed,
    Gone,
}

pub(super) struct LevelFile {
    /// Absolute, with links followed.
    path: PathBuf,
    /// The content that the work started from. Nothing, if there was no file.
    pub known: Option<Fingerprint>,
    /// The work started from the starter level.
    is_new: bool,
    /// At the last look.
    state: FileState,
    since_look: Ticks,
}

impl LevelFile {
    /// A missing file gives a small level to start from.
    pub fn open(path: &Path) -> Result<(Self, Draft), Report> {
        let refuse = |fault: Phrase| Report::of(path, Finding::error(fault));
        match Format::of(path) {
            Some(Format::Text) => {}
            Some(_) => return Err(refuse(phrase!("fault-edit-map"))),
            None => return Err(refuse(phrase!("fault-edit-other"))),
        }
        let mut file = Self::unread(path);
        let draft = file.read(path)?;
        Ok((file, draft))
    }

    /// For saving to, whatever it holds.
    pub fn unread(path: &Path) -> Self {
        Self { path: files::resolved(path), known: None, is_new: true, state: FileState::New, since_look: Ticks::ZERO }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Reads it again, and takes that as what the work starts from.
    pub fn reload(&mut self) -> Result<Draft, Report> {
        self.read(&self.path.clone())
    }

    /// Faults are reported under `path`, which may be the name as it was typed.
    fn read(&mut self, path: &Path) -> Result<Draft, Report> {
        let is_missing = files::about(path).is_err_and(|error| error.kind() == ErrorKind::NotFound);
        let bytes = (!is_missing).then(|| files::read_ordinary(path)).transpose()?;
        let draft = bytes.as_ref().map(|bytes| Draft::from_bytes(path, bytes)).transpose()?.unwrap_or_default();
        (self.known, self.is_new) = (bytes.as_deref().map(Fingerprint::of), draft.grid.size().height == 0);
        self.state = self.unchanged();
        Ok(if self.is_new { starter::level(draft) } else { draft })
    }

    fn unchanged(&self) -> FileState {
        if self.is_new { FileState::New } else { FileState::Same }
    }

    pub fn state(&self) -> FileState {
        self.state
    }

    /// Compares the file with what the editor knows of it, now.
    pub fn look(&mut self) -> FileState {
        self.since_look = Ticks::ZERO;
        self.state = if !files::is_file(&self.path) {
            if self.is_new { FileState::New } else { FileState::Gone }
        } else if files::read(&self.path).is_ok_and(|bytes| Some(Fingerprint::of(&bytes)) == self.known) {
            self.unchanged()
        } else {
            FileState::Changed
        };
        self.state
    }

    /// Call once a tick. Says whether something else has just changed the file.
    pub fn follow(&mut self) -> bool {
        self.since_look.count_up();
        let before = self.state;
        self.since_look >= LOOK_TIME && self.look() == FileState::Changed && before != FileState::Changed
    }

    /// A failure gives its cause.
    pub fn save(&mut self, draft: &Draft) -> Result<(), Phrase> {
        // Replacing a file by renaming would ignore its own permissions.
        if files::about(&self.path).is_ok_and(|file| file.is_read_only) {
            return Err(io::Error::from(ErrorKind::PermissionDenied).into());
        }
        let text = draft.to_text();
        if text.len() as u64 > files::MAX_FILE_BYTES {
            return Err(files::too_large().message);
        }
        if let Err(trouble) = StoredFile::write(&self.path, text.as_bytes()) {
            return Err(if let Trouble::NotWritten(_, cause) = trouble {
                cause
            } else {
                io::Error::other(format!("{trouble:?}")).into()
            });
        }
        self.known = Some(Fingerprint::of(text.as_bytes()));
        (self.is_new, self.state) = (false, FileState::Same);
        Ok(())
    }
}
