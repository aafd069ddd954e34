//! Notices when a file may have changed.
//!
//! It polls the path. The system's own notices follow a folder instead, and end when that is deleted or moved.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use notify_debouncer_full::notify::{self, PollWatcher, RecursiveMode};
use notify_debouncer_full::{Config, DebounceEventResult, Debouncer, NoCache, new_debouncer_opt};

use super::files;

const BETWEEN_LOOKS: Duration = Duration::from_millis(30);
/// Long enough for an editor to finish a save that takes several steps.
const SETTLING_TIME: Duration = Duration::from_millis(80);
/// Two saves can have one size and one time. Only a larger file than this is too dear to read at every look.
const MOST_BYTES_COMPARED: u64 = 64 << 10;

pub(crate) struct Watcher {
    stirred: Arc<AtomicBool>,
    _watcher: Debouncer<PollWatcher, NoCache>,
}

impl Watcher {
    pub fn of(file: &Path) -> io::Result<Self> {
        let stirred = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&stirred);
        // A missing file is an error at every look, and also one event.
        let stir = move |events: DebounceEventResult| {
            flag.fetch_or(events.is_ok(), Ordering::Relaxed);
        };
        let is_small = files::about(file)?.bytes <= MOST_BYTES_COMPARED;
        let looks = notify::Config::default().with_poll_interval(BETWEEN_LOOKS).with_compare_contents(is_small);
        let config = Config::default().with_timeout(SETTLING_TIME).with_notify_config(looks);
        let mut watcher = new_debouncer_opt(config, stir, NoCache).map_err(io::Error::other)?;
        watcher.watch(file, RecursiveMode::NonRecursive).map_err(io::Error::other)?;
        Ok(Self { stirred, _watcher: watcher })
    }

    /// Whether the file is worth reading again. It may well be the same.
    pub fn has_stirred(&mut self) -> bool {
        self.stirred.swap(false, Ordering::Relaxed)
    }
}
