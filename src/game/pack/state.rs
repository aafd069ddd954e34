//! A save, matched to the levels of a pack as it now is.

use std::sync::LazyLock;

use crate::pack::{Access, Entry, Manifest, Standing};
use crate::store::{Claimant, Progress, Record};

/// Each list has an item for each entry.
#[derive(Default)]
pub(super) struct State {
    pub progress: Progress,
    pub keys: Vec<String>,
    /// As last read: a level may be edited while its pack is open.
    pub hashes: Vec<String>,
    pub access: Vec<Access>,
}

impl State {
    pub fn record(&self, index: usize) -> &Record {
        static UNPLAYED: LazyLock<Record> = LazyLock::new(Record::default);
        self.progress.levels.get(&self.keys[index]).unwrap_or(&UNPLAYED)
    }

    /// Matches the save's records to the levels.
    pub fn claim(&mut self, manifest: &Manifest) {
        let opened = self.progress.opened_in(&manifest.old_order);
        let levels = manifest.entries.iter().zip(&self.hashes);
        let levels: Vec<_> =
            levels.map(|(entry, hash)| Claimant { file: &entry.level.file, hash, was: &entry.was }).collect();
        self.keys = self.progress.claim(&levels);
        for (key, known) in &mut self.progress.known {
            known.open |= opened.contains(&key.as_str());
        }
        self.unlock(manifest);
    }

    pub fn unlock(&mut self, manifest: &Manifest) {
        self.access = manifest.access(&self.standings(manifest));
        for (key, access) in self.keys.iter().zip(&self.access) {
            self.progress.known.get_mut(key).into_iter().for_each(|known| known.open = *access == Access::Open);
        }
    }

    pub fn standings(&self, manifest: &Manifest) -> Vec<Standing> {
        let standing = |(index, entry): (usize, &Entry)| {
            let (record, key) = (self.record(index), &self.keys[index]);
            let was_open =
                self.progress.levels.contains_key(key) || self.progress.known.get(key).is_some_and(|known| known.open);
            Standing {
                is_cleared: record.is_cleared(),
                was_open,
                coins: record.coins.min(entry.level.coins),
                gems: record.gems.min(entry.level.gems),
                exits: record.exits.clone(),
            }
        };
        manifest.entries.iter().enumerate().map(standing).collect()
    }
}
