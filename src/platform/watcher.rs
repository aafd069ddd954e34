//! Notices when a file may have changed.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use notify_debouncer_full::notify::{RecommendedWatcher, RecursiveMode};
use notify_debouncer_full::{DebounceEventResult, Debouncer, RecommendedCache, new_debouncer};

/// Long enough for an editor to finish a save that takes several steps.
const SETTLING_TIME: Duration = Duration::from_millis(80);

pub(crate) struct Watcher {
    stirred: Arc<AtomicBool>,
    _watcher: Debouncer<RecommendedWatcher, RecommendedCache>,
}

impl Watcher {
    pub fn of(file: &Path) -> io::Result<Self> {
        let stirred = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&stirred);
        let mut watcher = new_debouncer(SETTLING_TIME, None, move |events: DebounceEventResult| {
            // Reading the file is an event too.
            if !events.is_ok_and(|events| events.iter().all(|event| event.kind.is_access())) {
                flag.store(true, Ordering::Relaxed);
            }
        })
        .map_err(io::Error::other)?;
        // The folder, because editors save by renaming. A link has a second one where it points.
        for path in [std::path::absolute(file), file.canonicalize()].into_iter().flatten() {
            watcher.watch(path.parent().unwrap_or(&path), RecursiveMode::NonRecursive).map_err(io::Error::other)?;
        }
        Ok(Self { stirred, _watcher: watcher })
    }

    /// Whether the file is worth reading again. It may well be the same.
    pub fn has_stirred(&mut self) -> bool {
        self.stirred.swap(false, Ordering::Relaxed)
    }
}
