//! Which levels are open, which story is told and which scarves are earned, given what the player has done.

use std::collections::BTreeSet;

use super::manifest::Needs;
use super::{Manifest, Moment, Story};

/// What the player has done in one level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    pub is_cleared: bool,
    /// What was once open stays open, whatever becomes of the manifest.
    pub was_open: bool,
    pub coins: u32,
    pub gems: u32,
    pub exits: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    /// A secret that has not been found.
    Hidden,
    Locked,
    /// Locked, with the way to it clear, so the player should be told what it takes.
    Barred,
    Open,
}

#[derive(Clone, Copy)]
struct Totals {
    coins: u32,
    gems: u32,
    cleared: u32,
}

impl Totals {
    fn of(standings: &[Standing]) -> Self {
        let cleared = standings.iter().filter(|standing| standing.is_cleared).count() as u32;
        let sum = |part: fn(&Standing) -> u32| standings.iter().map(part).fold(0, u32::saturating_add);
        Self { coins: sum(|standing| standing.coins), gems: sum(|standing| standing.gems), cleared }
    }
}

impl Needs {
    fn are_met(&self, standings: &[Standing], totals: Totals) -> bool {
        totals.coins >= self.coins
            && totals.gems >= self.gems
            && totals.cleared >= self.cleared
            && self.after.iter().all(|&level| standings[level].is_cleared)
            && self.exits.iter().all(|(level, exit)| standings[*level].exits.contains(exit))
    }
}

impl Manifest {
    /// One for each entry, as `standings` has.
    pub fn access(&self, standings: &[Standing]) -> Vec<Access> {
        let is_reached = |index: usize| standings[index].is_cleared || standings[index].was_open;
        // A level that is added behind the player locks nothing, and is open itself.
        let mut is_behind = vec![false; standings.len()];
        for (index, entry) in self.entries.iter().enumerate().rev() {
            if let Some(before) = entry.follows.filter(|_| is_reached(index) || is_behind[index]) {
                is_behind[before] = true;
            }
        }
        let (totals, mut access) = (Totals::of(standings), Vec::new());
        for (index, entry) in self.entries.iter().enumerate() {
            let is_its_turn = is_behind[index] || entry.follows.is_none_or(|before| standings[before].is_cleared);
            access.push(if is_reached(index) || (is_its_turn && entry.needs.are_met(standings, totals)) {
                Access::Open
            } else if !entry.needs.exits.iter().all(|(level, exit)| standings[*level].exits.contains(exit))
                || entry.from.is_some_and(|from| access[from] == Access::Hidden)
            {
                Access::Hidden
            } else if is_its_turn
                && entry
                    .from
                    .is_none_or(|from| access[from] == Access::Open && (standings[from].is_cleared || self.is_all_open))
            {
                Access::Barred
            } else {
                Access::Locked
            });
        }
        access
    }

    /// The first story for a moment whose needs are met. `exit` is the one that was just taken.
    pub fn story_at(&self, moment: Moment, exit: Option<&str>, standings: &[Standing]) -> Option<usize> {
        let totals = Totals::of(standings);
        let fits = |story: &Story| {
            story.exit.as_deref().is_none_or(|own| Some(own) == exit) && story.needs.are_met(standings, totals)
        };
        self.stories.iter().position(|story| story.moment == moment && fits(story))
    }

    /// The places of the scarves whose needs are met.
    pub fn scarves_earned(&self, standings: &[Standing]) -> Vec<usize> {
        let totals = Totals::of(standings);
        (0..self.scarves.len()).filter(|&scarf| self.scarves[scarf].needs.are_met(standings, totals)).collect()
    }

    /// The levels that a player who takes every gem and every exit still cannot open.
    pub(super) fn never_open(&self) -> Vec<usize> {
        let (mut standings, mut totals) = (vec![Standing::default(); self.entries.len()], Totals::of(&[]));
        loop {
            let before = totals.cleared;
            for (index, entry) in self.entries.iter().enumerate() {
                let is_its_turn =
                    !standings[index].is_cleared && entry.follows.is_none_or(|before| standings[before].is_cleared);
                if is_its_turn && entry.needs.are_met(&standings, totals) {
                    let level = &entry.level;
                    let (gems, exits) = (level.gems, level.exits.clone());
                    standings[index] = Standing { is_cleared: true, gems, exits, ..Standing::default() };
                    totals =
                        Totals { gems: totals.gems.saturating_add(level.gems), cleared: totals.cleared + 1, ..totals };
                }
            }
            if totals.cleared == before {
                return (0..standings.len()).filter(|&index| !standings[index].is_cleared).collect();
            }
        }
    }
}
