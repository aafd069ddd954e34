//! How much knocking it takes to get a ball or a bomb to its target, round whatever is in the way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::cost::Cost;
use crate::collision::{Aabb, Vector};
use crate::solver::space::{Room, Space, Spot};

/// A ball is not taken to get further than this.
const RANGE: Cost = Cost::tiles(260);
const MOST_SPOTS: usize = 6000;
/// For a ball that has left the range.
pub(super) const ASTRAY: Cost = Cost::tiles(300);

pub(super) struct Rolling(FxHashMap<Spot, Cost>);

impl Rolling {
    /// To anywhere that overlaps an area.
    pub fn to(area: Aabb, space: &Space) -> Self {
        let ends = area.cells().take(MOST_SPOTS).flat_map(Spot::around);
        let mut waiting: BinaryHeap<_> = ends.map(|spot| Reverse((Cost::ZERO, spot))).collect();
        let mut costs = FxHashMap::default();
        while let Some(Reverse((cost, spot))) =
            waiting.pop().filter(|next| next.0.0 < RANGE && costs.len() < MOST_SPOTS)
        {
            if space.room(spot) == Room::Walled || costs.contains_key(&spot) {
                continue;
            }
            costs.insert(spot, cost);
            let toll = if space.room(spot) == Room::Door && cost > Cost::ZERO { Cost::tiles(10) } else { Cost::ZERO };
            // It falls by itself, and is hard to get up.
            let steps = [1, 2, 14, 2].map(|tiles| cost + toll + Cost::tiles(tiles));
            waiting.extend(steps.into_iter().zip(spot.neighbours()).map(Reverse));
        }
        Self(costs)
    }

    pub fn from(&self, centre: Vector) -> Option<Cost> {
        self.0.get(&Spot::of(Aabb::new(centre, Vector::ZERO).grown(Vector::px(6, 6)))).copied()
    }
}
