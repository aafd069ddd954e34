//! What the player has achieved in the campaign, or in one pack.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::base::time::Ticks;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The level that was entered last.
    pub last: Option<String>,
    /// By name, never by place, so that levels can be added and reordered.
    pub levels: BTreeMap<String, Record>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    /// The level's hash when it was last played. It finds the record again if the file is renamed.
    pub hash: String,
    /// The most in one finished run.
    pub coins: u32,
    pub gems: u32,
    pub best: Option<Ticks>,
    pub best_assisted: Option<Ticks>,
    pub resume: Option<Resume>,
}

/// An unfinished run, kept as its inputs up to a checkpoint. Playing them again restores everything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Resume {
    pub assisted: bool,
    /// Replays that follow on from each other: a new one starts whenever the assists change.
    pub inputs: Vec<String>,
}

impl Stored for Progress {
    const VERSION: i64 = 1;
    const HAS_END_MARK: bool = true;
}

impl Record {
    pub fn is_cleared(&self) -> bool {
        self.shown_time().is_some()
    }

    /// The best time, and whether it was assisted. Any time without assists outranks those with.
    pub fn shown_time(&self) -> Option<(Ticks, bool)> {
        self.best.map(|time| (time, false)).or(self.best_assisted.map(|time| (time, true)))
    }

    /// Takes in a finished run, and says whether it changed the time that is shown.
    pub fn finish(&mut self, time: Ticks, assisted: bool, coins: u32, gems: u32) -> bool {
        let before = self.shown_time();
        let best = if assisted { &mut self.best_assisted } else { &mut self.best };
        *best = Some(best.map_or(time, |best| best.min(time)));
        (self.coins, self.gems, self.resume) = (self.coins.max(coins), self.gems.max(gems), None);
        self.shown_time() != before
    }
}

impl Progress {
    /// Moves each record whose level now goes by another name. `levels` holds names and hashes.
    pub fn follow_renames(&mut self, levels: &[(&str, String)]) {
        let mut moved = Vec::new();
        for (name, hash) in levels.iter().filter(|(_, hash)| !hash.is_empty()) {
            let is_stray = |(old, record): &(&String, &Record)| {
                record.hash == *hash && !levels.contains(&(old.as_str(), hash.clone()))
            };
            if self.levels.get(*name).is_none_or(|record| record.hash != *hash)
                && let Some(old) = self.levels.iter().find(is_stray).map(|(old, _)| old.clone())
            {
                moved.extend(self.levels.remove(&old).map(|record| (*name, record)));
            }
        }
        for (name, record) in moved {
            // The level that had this name may come back, so its record is kept.
            if let Some(displaced) = self.levels.insert(name.to_owned(), record) {
                self.levels.insert(format!("{name} {}", displaced.hash), displaced);
            }
        }
    }
}
