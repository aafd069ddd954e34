//! Keeps a copy of unsaved work in the player's folder. The writing is done in the background.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};

use super::{Fingerprint, LevelFile};
use crate::base::digest::stable_hash;
use crate::base::time::Ticks;
use crate::editor::document::{Document, Revision};
use crate::level::Draft;
use crate::platform::files;
use crate::platform::tasks::Worker;
use crate::store::{StoredFile, Trouble};

/// From a change to its copy. Further changes do not put it off.
const DELAY: Ticks = Ticks(15);
/// The copy is a level file. Its first line is this comment, the fingerprint and the level's path.
const MARK: &str = "; unsaved from ";

pub(crate) struct Work {
    pub draft: Draft,
    /// The file that it started from.
    pub base: Option<Fingerprint>,
}

pub(crate) struct Recovery {
    /// Work to write, or nothing to remove the copy.
    writer: Worker<Option<Work>>,
    troubles: Receiver<Trouble>,
    /// What the copy holds. Nothing, if there is no copy.
    kept: Option<(Revision, Option<Fingerprint>)>,
    waited: Ticks,
}

impl Recovery {
    /// Also gives the work that an earlier editor left. A copy that cannot be read is set aside, at the path given.
    pub fn open(home: &Path, file: &LevelFile) -> (Self, Result<Option<Work>, PathBuf>) {
        let level = file.path().to_owned();
        let copy = copy_of(home, &level);
        let left = if files::exists(&copy) { read(&copy).map(Some).ok_or_else(|| set_aside(&copy)) } else { Ok(None) };

        let (outbox, troubles) = mpsc::channel();
        let writer = Worker::start(move |mut orders| {
            if let Some(Err(trouble)) = orders.pop().map(|last| carry_out(last, &copy, &level)) {
                let _ = outbox.send(trouble);
            }
        });
        let kept = left.as_ref().ok().and_then(Option::as_ref).map(|work| (Revision::default(), work.base));
        (Self { writer, troubles, kept, waited: Ticks::ZERO }, left)
    }

    /// Whether an editor has left unsaved work for a file.
    pub fn waits_for(home: &Path, level: &Path) -> bool {
        files::exists(&copy_of(home, &files::resolved(level)))
    }

    /// Call once a tick.
    pub fn follow(&mut self, document: &Document, file: &LevelFile) {
        if self.kept != wanted(document, file) {
            self.waited.count_up();
            if self.waited >= DELAY {
                self.catch_up(document, file);
            }
        }
    }

    /// Writes or removes the copy without the delay.
    pub fn catch_up(&mut self, document: &Document, file: &LevelFile) {
        let wanted = wanted(document, file);
        if self.kept != wanted {
            self.writer.give(wanted.map(|(_, base)| Work { draft: document.draft().clone(), base }));
        }
        (self.kept, self.waited) = (wanted, Ticks::ZERO);
    }

    /// Waits for the last order to be carried out.
    pub fn finish(&mut self) {
        self.writer.finish();
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.troubles.try_recv().ok()
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.finish();
    }
}

fn copy_of(home: &Path, level: &Path) -> PathBuf {
    let name = level.file_stem().unwrap_or_default().to_string_lossy();
    let readable: String = name.chars().filter(char::is_ascii_alphanumeric).take(32).collect();
    let hash = stable_hash(level.as_os_str().as_encoded_bytes());
    home.join("unsaved").join(format!("{readable}-{hash:016x}.level"))
}

fn wanted(document: &Document, file: &LevelFile) -> Option<(Revision, Option<Fingerprint>)> {
    document.is_unsaved().then(|| (document.revision(), file.known))
}

fn carry_out(order: Option<Work>, copy: &Path, level: &Path) -> Result<(), Trouble> {
    let Some(Work { draft, base }) = order else {
        return match files::remove(copy) {
            Err(error) if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                Err(Trouble::NotWritten(copy.to_owned(), error.into()))
            }
            _ => Ok(()),
        };
    };
    let base = base.map_or("nothing".to_owned(), |Fingerprint(hash)| format!("{hash:016x}"));
    StoredFile::write(copy, format!("{MARK}{base} {level:?}\n{}", draft.to_text()).as_bytes())
}

fn read(copy: &Path) -> Option<Work> {
    let text = String::from_utf8(files::read_ordinary(copy).ok()?).ok()?;
    let (first_line, level) = text.strip_prefix(MARK)?.split_once('\n')?;
    let base = u64::from_str_radix(first_line.split(' ').next()?, 16).ok().map(Fingerprint);
    let draft = Draft::from_bytes(copy, level.as_bytes()).ok().filter(|draft| draft.grid.size().height > 0)?;
    Some(Work { draft, base })
}

fn set_aside(copy: &Path) -> PathBuf {
    let mut names = (1..).map(|number| copy.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|path| !files::exists(path)).unwrap_or_default();
    if files::rename(copy, &aside).is_ok() { aside } else { copy.to_owned() }
}
