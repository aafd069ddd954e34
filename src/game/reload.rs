//! Notices when a level's file is saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use notify_debouncer_full::notify::{self, RecommendedWatcher, RecursiveMode};
use notify_debouncer_full::{DebounceEventResult, Debouncer, RecommendedCache, new_debouncer};

use crate::base::finding::Report;
use crate::level::{Checked, Level};
use crate::platform::files;

/// Long enough for an editor to finish a save that takes several steps.
const SETTLING_TIME: Duration = Duration::from_millis(80);

pub(super) struct Reloader {
    file: PathBuf,
    /// What the last look found. Other files in the folder wake the watcher too.
    contents: Option<Vec<u8>>,
    stirred: Arc<AtomicBool>,
    _watcher: Debouncer<RecommendedWatcher, RecommendedCache>,
}

impl Reloader {
    pub fn watching(file: &Path) -> notify::Result<Self> {
        let stirred = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&stirred);
        let mut watcher = new_debouncer(SETTLING_TIME, None, move |events: DebounceEventResult| {
            // Reading the file is an event too.
            if !events.is_ok_and(|events| events.iter().all(|event| event.kind.is_access())) {
                flag.store(true, Ordering::Relaxed);
            }
        })?;
        // The folder, because editors save by renaming. A link has a second one where it points.
        for path in [std::path::absolute(file), file.canonicalize()].into_iter().flatten() {
            watcher.watch(path.parent().unwrap_or(&path), RecursiveMode::NonRecursive)?;
        }
        Ok(Self { file: file.to_owned(), contents: files::read_ordinary(file).ok(), stirred, _watcher: watcher })
    }

    /// The level or its faults, if the file has changed since the last call.
    pub fn poll(&mut self) -> Option<Result<Level, Report>> {
        if !self.stirred.swap(false, Ordering::Relaxed) {
            return None;
        }
        let read = files::read_ordinary(&self.file);
        if read.as_ref().ok() == self.contents.as_ref() {
            return None;
        }
        self.contents = read.as_ref().ok().cloned();
        Some(read.and_then(|bytes| Checked::from_bytes(&self.file, &bytes).into_result()))
    }
}
