//! Saves only the settings that this game has changed, so that another running game keeps its own.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Saver, Settings, StoredFile};

pub(crate) struct SettingsFile {
    file: StoredFile,
    /// This game's settings as of its last write that succeeded.
    written: Arc<Mutex<Settings>>,
}

impl SettingsFile {
    pub fn new(file: StoredFile, read: Settings) -> Self {
        Self { file, written: Arc::new(Mutex::new(read)) }
    }

    pub fn save(&self, settings: Settings, saver: &mut Saver) {
        let (file, written) = (self.file.clone(), Arc::clone(&self.written));
        saver.run(move || {
            let mut written = written.lock().unwrap_or_else(PoisonError::into_inner);
            let merged = file.reread().and_then(|on_disk| with_changes(&on_disk, &written, &settings));
            file.save(merged.as_ref().unwrap_or(&settings))?;
            *written = settings;
            Ok(())
        });
    }
}

/// The controls count as one setting, since half of one layout may clash with half of another.
fn with_changes(on_disk: &Settings, before: &Settings, after: &Settings) -> Option<Settings> {
    let table = |settings| toml::Table::try_from(settings).ok();
    let (mut merged, before, after) = (table(on_disk)?, table(before)?, table(after)?);
    merged.retain(|key, _| before.get(key) == after.get(key));
    merged.extend(after.into_iter().filter(|(key, value)| before.get(key) != Some(value)));
    merged.try_into().ok()
}
