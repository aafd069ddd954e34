//! Decides which arrivals are new enough to become nodes.

use rustc_hash::FxHashMap;

use super::arrival::Arrival;
use crate::playtest::course::{Place, Spot, Stage};

/// With many keys and switches there is no end of stages, so each place is looked at in only so many.
const MOST_STAGES: u32 = 24;
/// How many nodes may go over old ground in a new stage.
const MOST_REVISITS: u32 = 1000;
/// Of a fight between two hits: at one place, and in all.
const MOST_MOMENTS: u32 = 8;
const MOST_MOMENTS_IN_ALL: u32 = 70;
/// How often a spot is tried again because the hero could not rest there.
const MOST_RETRIES: u32 = 4;

#[derive(Default)]
pub(super) struct Claims {
    /// The retries that are left, which are none once the hero can rest there.
    spots: FxHashMap<Spot, u32>,
    /// How many moments have been claimed of a spot with none.
    moments: FxHashMap<Spot, u32>,
    moments_in_all: FxHashMap<Stage, u32>,
    variants: FxHashMap<Spot, u32>,
    stages: FxHashMap<Place, u32>,
    /// For each set of feats, the fewest hits that bosses have had left.
    fights: FxHashMap<u64, u32>,
    revisits: u32,
    /// Something was turned away for [`MOST_STAGES`] or [`MOST_REVISITS`].
    pub has_overflowed: bool,
}

fn bare(spot: Spot) -> Spot {
    Spot { place: spot.place.stilled(), moment: 0, is_saved: false, may_close: false, is_spent: [false; 2], ..spot }
}

impl Claims {
    pub fn variants_of(&self, spot: Spot) -> u32 {
        self.variants.get(&spot.group()).copied().unwrap_or(0)
    }

    pub fn stages_at(&self, place: Place) -> u32 {
        self.stages.get(&place.stilled()).copied().unwrap_or(0)
    }

    pub fn allows_revisit(&mut self) -> bool {
        self.revisits += 1;
        self.has_overflowed |= self.revisits > MOST_REVISITS;
        self.revisits <= MOST_REVISITS
    }

    /// A fight is not gone back over once the boss has taken a hit.
    pub fn is_outdone(&self, spot: Spot) -> bool {
        spot.moment != 0 && self.fights.get(&spot.stage.feats).is_some_and(|&least| least < spot.stage.boss_hits_left)
    }

    pub fn is_open(&mut self, spot: Spot) -> bool {
        if self.is_outdone(spot) {
            return false;
        } else if let Some(&retries) = self.spots.get(&spot) {
            return retries > 0;
        }
        let moments = self.moments.get(&bare(spot)).copied();
        if spot.moment != 0 {
            let in_all = self.moments_in_all.get(&spot.stage).copied().unwrap_or(0);
            return moments.unwrap_or(0) < MOST_MOMENTS && in_all < MOST_MOMENTS_IN_ALL;
        }
        let is_full = moments.is_none() && spot.place != Place::Goal && self.stages_at(spot.place) >= MOST_STAGES;
        self.has_overflowed |= is_full;
        !is_full
    }

    pub fn claim(&mut self, arrival: &Arrival) -> bool {
        let spot = arrival.spot;
        if !self.is_open(spot) {
            return false;
        } else if let Some(retries) = self.spots.get_mut(&spot).filter(|_| arrival.is_pressed) {
            *retries -= 1;
            return false;
        }
        self.spots.insert(spot, if arrival.is_pressed { MOST_RETRIES } else { 0 });
        *self.variants.entry(spot.group()).or_default() += 1;
        let moments = self.moments.entry(bare(spot)).or_default();
        *moments += 1;
        if spot.moment != 0 {
            *self.moments_in_all.entry(spot.stage).or_default() += 1;
        } else if *moments == 1 {
            *self.stages.entry(spot.place.stilled()).or_default() += 1;
        }
        let least = self.fights.entry(spot.stage.feats).or_insert(u32::MAX);
        *least = spot.stage.boss_hits_left.min(*least);
        true
    }
}
