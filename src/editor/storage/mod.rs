//! The level's file, and the copy of unsaved work that outlives a kill.

mod recovery;
mod starter;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub(super) use recovery::Recovery;

use crate::base::digest::stable_hash;
use crate::base::finding::{Finding, Report};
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

pub(super) struct LevelFile {
    /// Absolute, with links followed.
    path: PathBuf,
    /// The content that the work started from. Nothing, if there was no file.
    pub known: Option<Fingerprint>,
}

impl LevelFile {
    /// A missing file gives a small level to start from.
    pub fn open(path: &Path) -> Result<(Self, Draft), Report> {
        let refuse = |hint| Report::of(path, Finding::error("the editor opens only `.level` files").hint(hint));
        match Format::of(path) {
            Some(Format::Text) => {}
            Some(_) => return Err(refuse("make one from this map with `kado convert IN OUT.level`")),
            None => return Err(refuse("end the name in `.level`; `kado convert` makes one from a Tiled or Pyxel map")),
        }
        let (known, draft) = read(path)?;
        Ok((Self { path: files::resolved(path), known }, draft))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Reads it again, and takes that as what the work starts from.
    pub fn reload(&mut self) -> Result<Draft, Report> {
        let (known, draft) = read(&self.path)?;
        self.known = known;
        Ok(draft)
    }

    /// Whether saving would destroy something that the editor has not seen.
    pub fn has_changed(&self) -> bool {
        files::is_file(&self.path)
            && !files::read(&self.path).is_ok_and(|bytes| Some(Fingerprint::of(&bytes)) == self.known)
    }

    /// A failure gives its cause.
    pub fn save(&mut self, draft: &Draft) -> Result<(), String> {
        // Replacing a file by renaming would ignore its own permissions.
        if files::about(&self.path).is_ok_and(|file| file.is_read_only) {
            return Err(io::Error::from(ErrorKind::PermissionDenied).to_string());
        }
        let text = draft.to_text();
        if text.len() as u64 > files::MAX_FILE_BYTES {
            return Err(files::too_large().message);
        }
        if let Err(trouble) = StoredFile::write(&self.path, text.as_bytes()) {
            return Err(if let Trouble::NotWritten(_, cause) = trouble { cause } else { format!("{trouble:?}") });
        }
        self.known = Some(Fingerprint::of(text.as_bytes()));
        Ok(())
    }
}

fn read(path: &Path) -> Result<(Option<Fingerprint>, Draft), Report> {
    if files::about(path).is_err_and(|error| error.kind() == ErrorKind::NotFound) {
        return Ok((None, starter::level()));
    }
    let bytes = files::read_ordinary(path)?;
    let mut draft = Draft::from_bytes(path, &bytes)?;
    if draft.grid.size().height == 0 {
        draft.grid = starter::level().grid;
    }
    Ok((Some(Fingerprint::of(&bytes)), draft))
}
