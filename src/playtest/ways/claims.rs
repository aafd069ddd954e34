//! Decides which arrivals are new enough to become nodes.

use rustc_hash::FxHashMap;

use super::arrival::Arrival;
use crate::collision::Aabb;
use crate::playtest::course::{Course, Deeds, Place, Spot, Stage};

/// With many keys and switches there is no end of stages, so each place is looked at in only so many.
const MOST_STAGES: usize = 48;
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
    /// Those that each part of the level has been seen in.
    stages: FxHashMap<Place, Vec<Stage>>,
    /// For each set of feats, the fewest hits that bosses have had left.
    fights: FxHashMap<Deeds, u32>,
    /// Something was turned away for [`MOST_STAGES`].
    pub has_overflowed: bool,
}

fn bare(spot: Spot) -> Spot {
    Spot { place: spot.place.stilled(), moment: 0, is_saved: false, may_close: false, is_spent: [false; 2], ..spot }
}

/// A station, or all the ways to be on one deck or to kick off one thing.
fn part(spot: Spot) -> Place {
    if matches!(spot.place, Place::Floor { .. }) { spot.place.stilled() } else { spot.group().place }
}

impl Claims {
    pub fn variants_of(&self, spot: Spot) -> u32 {
        self.variants.get(&spot.group()).copied().unwrap_or(0)
    }

    fn stages_at(&self, spot: Spot) -> &[Stage] {
        self.stages.get(&part(spot)).map_or(&[], Vec::as_slice)
    }

    /// Whether it has been seen in a stage that a hero there could not tell from this one.
    fn is_familiar(&self, course: &Course, spot: Spot, hero: Aabb) -> bool {
        let aspect = course.feats.aspect(spot.stage, hero);
        self.stages_at(spot).iter().any(|&other| course.feats.aspect(other, hero) == aspect)
    }

    /// Whether it is familiar from other stages alone.
    pub fn is_old_ground(&self, course: &Course, spot: Spot, hero: Aabb) -> bool {
        !self.stages_at(spot).contains(&spot.stage) && self.is_familiar(course, spot, hero)
    }

    /// Whether it has been seen, but not as it is in this stage.
    pub fn looks_new(&self, course: &Course, spot: Spot, hero: Aabb) -> bool {
        !self.stages_at(spot).is_empty() && !self.is_familiar(course, spot, hero)
    }

    /// A fight is not gone back over once the boss has taken a hit.
    pub fn is_outdone(&self, spot: Spot) -> bool {
        spot.moment != 0 && self.fights.get(&spot.stage.done).is_some_and(|&least| least < spot.stage.boss_hits_left)
    }

    pub fn is_open(&mut self, spot: Spot) -> bool {
        if self.is_outdone(spot) {
            return false;
        } else if let Some(&retries) = self.spots.get(&spot) {
            return retries > 0;
        }
        if spot.moment != 0 {
            let moments = self.moments.get(&bare(spot)).copied();
            let in_all = self.moments_in_all.get(&spot.stage).copied().unwrap_or(0);
            return moments.unwrap_or(0) < MOST_MOMENTS && in_all < MOST_MOMENTS_IN_ALL;
        }
        let stages = self.stages_at(spot);
        let is_full = spot.place != Place::Goal && stages.len() >= MOST_STAGES && !stages.contains(&spot.stage);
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
        if spot.moment != 0 {
            *self.moments.entry(bare(spot)).or_default() += 1;
            *self.moments_in_all.entry(spot.stage).or_default() += 1;
        } else if !self.stages_at(spot).contains(&spot.stage) {
            self.stages.entry(part(spot)).or_default().push(spot.stage);
        }
        let least = self.fights.entry(spot.stage.done).or_insert(u32::MAX);
        *least = spot.stage.boss_hits_left.min(*least);
        true
    }
}
