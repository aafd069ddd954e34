//! What the player has achieved in the campaign, or in one pack.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::base::time::Ticks;

const MOST_EARLIER_LAYOUTS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The key of the level that was entered last.
    pub last: Option<String>,
    /// The name of the scarf that is worn, unless it is the hero's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scarf: Option<String>,
    /// The names of those that the player has been told of.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub scarves: BTreeSet<String>,
    /// The levels that were entered. A key is never a place, so that levels can be added and reordered.
    pub levels: BTreeMap<String, Record>,
    /// Every level that the pack has had, played or not, by the same keys. Saves from before it lack it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub known: BTreeMap<String, Known>,
}

/// A level as it was last seen. It tells a level that was renamed from another that was there all along.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Known {
    pub file: String,
    pub hash: String,
    pub open: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub gone: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    /// The hash of the layout that the times were set on.
    pub hash: String,
    /// The most in one finished run.
    pub coins: u32,
    pub gems: u32,
    pub best: Option<Ticks>,
    pub best_assisted: Option<Ticks>,
    /// The named exits that were taken.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub exits: BTreeSet<String>,
    pub resume: Option<Resume>,
    /// The latest is last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<EarlierLayout>,
}

/// The times from before a level was edited.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct EarlierLayout {
    pub hash: String,
    pub best: Option<Ticks>,
    pub best_assisted: Option<Ticks>,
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
    /// On any layout.
    pub fn is_cleared(&self) -> bool {
        self.shown_time().is_some() || !self.earlier.is_empty()
    }

    /// The best time, and whether it was assisted. Any time without assists outranks those with.
    pub fn shown_time(&self) -> Option<(Ticks, bool)> {
        self.best.map(|time| (time, false)).or(self.best_assisted.map(|time| (time, true)))
    }

    /// The best time on the last layout before this one.
    pub fn earlier_time(&self) -> Option<Ticks> {
        self.earlier.last().and_then(|layout| layout.best.or(layout.best_assisted))
    }

    /// Takes in a finished run, and says whether it changed the time that is shown.
    pub fn finish(&mut self, time: Ticks, assisted: bool, coins: u32, gems: u32) -> bool {
        let before = self.shown_time();
        let best = if assisted { &mut self.best_assisted } else { &mut self.best };
        *best = Some(best.map_or(time, |best| best.min(time)));
        (self.coins, self.gems, self.resume) = (self.coins.max(coins), self.gems.max(gems), None);
        self.shown_time() != before
    }

    /// Puts the times aside if the level has been edited, and takes them back if the edit is undone.
    pub fn move_to_layout(&mut self, hash: &str) {
        if hash.is_empty() || self.hash == hash {
            return;
        }
        let old = std::mem::replace(&mut self.hash, hash.to_owned());
        if old.is_empty() {
            return;
        }
        let back = self.earlier.extract_if(.., |layout| layout.hash == hash).last().unwrap_or_default();
        if self.shown_time().is_some() {
            self.earlier.push(EarlierLayout { hash: old, best: self.best, best_assisted: self.best_assisted });
        }
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_EARLIER_LAYOUTS));
        (self.best, self.best_assisted, self.resume) = (back.best, back.best_assisted, None);
    }
}
