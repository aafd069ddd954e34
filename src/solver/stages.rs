//! The stages that a search has reached, and how their guesses compare.

use rustc_hash::FxHashMap;

use super::guide::{AimId, Cost, Facts, Guide};
use super::meter::Meter;
use super::sighting::Sighting;

const WORTH_OF_A_STAGE: Cost = Cost::tiles(10);
/// Leaves room below for all that can be gained.
const FIRST_BASE: Cost = Cost(1 << 31);

/// What has been achieved. States of different stages are never merged.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Stage {
    /// How many of the wanted items, from the first, are taken.
    pub collected: usize,
    pub facts: Facts,
}

pub(super) struct Entry {
    pub stage: Stage,
    pub aim: AimId,
    /// Added to its guesses, so that they go on falling from one stage to the next.
    pub base: Cost,
}

/// Numbered from 0, in the order in which they were reached.
pub(super) struct Stages {
    entries: Vec<Entry>,
    numbers: FxHashMap<Stage, u32>,
}

impl Stages {
    pub fn new(stage: Stage, aim: AimId) -> Self {
        Self {
            numbers: [(stage.clone(), 0)].into_iter().collect(),
            entries: vec![Entry { stage, aim, base: FIRST_BASE }],
        }
    }

    pub fn get(&self, number: u32) -> &Entry {
        &self.entries[number as usize]
    }

    /// The number of a stage, which has just been reached from another.
    pub fn enter(
        &mut self,
        stage: Stage,
        from: u32,
        seen: &Sighting,
        wanted: &[usize],
        guide: &mut Guide,
        meter: &mut Meter<'_>,
    ) -> u32 {
        if let Some(&known) = self.numbers.get(&stage) {
            return known;
        }
        let (spot, old) = (seen.spot(), &self.entries[from as usize]);
        let aim = guide.aim(wanted.get(stage.collected).copied(), &stage.facts, spot, meter);
        let was_meant = guide
            .guess(old.aim, seen, meter)
            .fact
            .is_some_and(|fact| stage.facts.has(fact) != old.stage.facts.has(fact));
        let is_progress = stage.collected > old.stage.collected
            || was_meant
            || (!guide.is_planned(aim) && stage.facts.count() > old.stage.facts.count());
        let mut base = old.base;
        if is_progress {
            let level_with_old =
                old.base + guide.left_at_best(old.aim, spot, meter) - guide.left_at_best(aim, spot, meter);
            base = base.min(level_with_old - WORTH_OF_A_STAGE) - guide.spoils(&old.stage.facts, &stage.facts);
        }
        self.numbers.insert(stage.clone(), self.entries.len() as u32);
        self.entries.push(Entry { stage, aim, base });
        self.entries.len() as u32 - 1
    }
}
