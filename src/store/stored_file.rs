//! Reads and writes one stored file, and never destroys what it cannot read.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::base::decoding;
use crate::base::phrase::Phrase;
use crate::base::text;
use crate::platform::files;

/// Far more than any save needs. It bounds the parser's memory.
const MOST_BYTES: usize = 8 << 20;

/// The contents of a stored file.
pub(crate) trait Stored: Default + Serialize + DeserializeOwned {
    const VERSION: i64;
    /// TOML that is cut short between two lines still parses, so such a file ends in `[end]`.
    const HAS_END_MARK: bool;

    fn to_text(&self) -> io::Result<String> {
        let (body, end) =
            (toml::to_string(self).map_err(io::Error::other)?, if Self::HAS_END_MARK { "\n[end]\n" } else { "" });
        Ok(format!("version = {}\n{body}{end}", Self::VERSION))
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, Flaw> {
        let text = decoding::decode(bytes).ok().filter(|_| bytes.len() <= MOST_BYTES).ok_or(Flaw::Damaged)?;
        let lines: Vec<_> = text::lines(&text).map(|line| line.text).collect();
        let version = lines[0].strip_prefix("version = ").and_then(|number| number.trim().parse().ok());
        // Whatever else a newer version changes, it is not taken for damage.
        if version > Some(Self::VERSION) {
            return Err(Flaw::Newer);
        }
        let table: toml::Table = lines.join("\n").parse().map_err(|_| Flaw::Damaged)?;
        match table.get("version").and_then(toml::Value::as_integer) {
            Some(version) if version > Self::VERSION => Err(Flaw::Newer),
            Some(1..) if !Self::HAS_END_MARK || table.contains_key("end") => {
                table.try_into().map_err(|_| Flaw::Damaged)
            }
            _ => Err(Flaw::Damaged),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Damaged,
    Newer,
}

/// Something about a stored file that the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// It was damaged. It is now at this path, and its last good copy is in use.
    Restored(PathBuf),
    /// The same, but there was no good copy.
    Lost(PathBuf),
    /// It is gone, and its last good copy is in use.
    Missing(PathBuf),
    Newer(PathBuf),
    Unreadable(PathBuf, Phrase),
    NotWritten(PathBuf, Phrase),
}

/// Counts a file's saves in the background. The file is behind while the two differ.
#[derive(Default)]
struct Turns {
    promised: AtomicU64,
    written: AtomicU64,
}

#[derive(Clone)]
pub(crate) struct StoredFile {
    path: PathBuf,
    /// Why the file must not be written over.
    hands_off: Option<Trouble>,
    turns: Arc<Turns>,
}

impl StoredFile {
    /// No file and no copy is a new player, and no trouble.
    pub fn open<T: Stored>(path: PathBuf) -> (Self, T, Option<Trouble>) {
        let mut stored_file = Self { path, hands_off: None, turns: Arc::default() };
        match stored_file.read() {
            Ok((value, trouble)) => (stored_file, value, trouble),
            Err(trouble) => {
                stored_file.hands_off = Some(trouble.clone());
                (stored_file, T::default(), Some(trouble))
            }
        }
    }

    fn read<T: Stored>(&self) -> Result<(T, Option<Trouble>), Trouble> {
        if !files::exists(&self.path) {
            return match Self::peek(&self.beside("backup")) {
                Ok(value) => Ok((value, Some(Trouble::Missing(self.path.clone())))),
                Err(Flaw::Newer) => Err(Trouble::Newer(self.beside("backup"))),
                Err(Flaw::Damaged) => Ok((T::default(), None)),
            };
        }
        let unreadable = |cause: Phrase| Trouble::Unreadable(self.path.clone(), cause);
        let bytes = files::read_ordinary(&self.path).map_err(|report| unreadable(report.summary()))?;
        match T::from_bytes(&bytes) {
            Ok(value) => Ok((value, None)),
            Err(Flaw::Newer) => Err(Trouble::Newer(self.path.clone())),
            Err(Flaw::Damaged) => {
                let backup = Self::peek(&self.beside("backup"));
                if matches!(backup, Err(Flaw::Newer)) {
                    return Err(Trouble::Newer(self.path.clone()));
                }
                let aside = (1..)
                    .map(|number| self.beside(&format!("damaged-{number}")))
                    .find(|path| !files::exists(path))
                    .unwrap_or_default();
                // A copy, not a move: a kill between the two steps must not look like a new player.
                files::write_atomically(&aside, &bytes).map_err(|error| unreadable(error.into()))?;
                let trouble = if backup.is_ok() { Trouble::Restored(aside) } else { Trouble::Lost(aside) };
                let value = backup.unwrap_or_default();
                let failure = self.save(&value).err();
                Ok((value, failure.or(Some(trouble))))
            }
        }
    }

    fn peek<T: Stored>(path: &Path) -> Result<T, Flaw> {
        files::read_ordinary(path).map_or(Err(Flaw::Damaged), |bytes| T::from_bytes(&bytes))
    }

    /// What the file holds now, which another running Kado may have changed.
    /// Nothing, while a promised save is still to come or has failed.
    pub fn reread<T: Stored>(&self) -> Option<T> {
        let is_behind = self.turns.written.load(Ordering::SeqCst) < self.turns.promised.load(Ordering::SeqCst);
        if is_behind { None } else { Self::peek(&self.path).ok() }
    }

    /// A save that can be done later, on any thread.
    pub(super) fn promise<T: Stored>(&self, value: T) -> impl FnOnce() -> Result<(), Trouble> + use<T> {
        let (file, turn) = (self.clone(), self.turns.promised.fetch_add(1, Ordering::SeqCst) + 1);
        move || file.save(&value).map(|()| file.turns.written.store(turn, Ordering::SeqCst))
    }

    /// Whether it is the backup of a stored file, or one that was set aside.
    pub(super) fn is_copy(path: &Path) -> bool {
        let end = files::extension(path);
        (end == "backup" || end.starts_with("damaged-")) && files::extension(&path.with_extension("")) == "toml"
    }

    fn beside(&self, suffix: &str) -> PathBuf {
        self.path.with_added_extension(suffix)
    }

    /// Writes the file, and then the copy that stands in if it is ever damaged.
    pub fn save<T: Stored>(&self, value: &T) -> Result<(), Trouble> {
        if let Some(trouble) = &self.hands_off {
            return Err(trouble.clone());
        }
        let text = value.to_text().map_err(|error| Trouble::NotWritten(self.path.clone(), error.into()))?;
        // A newer Kado may have saved here since this one started.
        if matches!(Self::peek::<T>(&self.path), Err(Flaw::Newer)) {
            return Err(Trouble::Newer(self.path.clone()));
        }
        Self::write(&self.path, text.as_bytes())?;
        Self::write(&self.beside("backup"), text.as_bytes())
    }

    /// Writes any file in the player's folder, making the folders above it.
    pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Trouble> {
        let made = path.parent().map_or(Ok(()), files::create_folder);
        made.and_then(|()| files::write_atomically(path, bytes))
            .map_err(|error| Trouble::NotWritten(path.to_owned(), error.into()))
    }
}
