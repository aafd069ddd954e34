//! A queue by cost, for costs that never fall. Most steps are small, so most pushes need no heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cost::Cost;

const RING: usize = 128;

pub(super) struct Buckets<T> {
    /// The cost of the bucket that is being emptied.
    now: Cost,
    /// A bucket for each cost from that one on.
    ring: Vec<Vec<T>>,
    in_ring: usize,
    beyond: BinaryHeap<Reverse<(Cost, T)>>,
}

impl<T: Ord> Buckets<T> {
    pub fn new(first: impl Iterator<Item = (Cost, T)>) -> Self {
        let ring = std::iter::repeat_with(Vec::new).take(RING).collect();
        Self { now: Cost::ZERO, ring, in_ring: 0, beyond: first.map(Reverse).collect() }
    }

    pub fn len(&self) -> usize {
        self.in_ring + self.beyond.len()
    }

    #[inline]
    pub fn push(&mut self, cost: Cost, value: T) {
        if ((cost - self.now).0 as usize) < RING {
            self.ring[cost.0 as usize % RING].push(value);
            self.in_ring += 1;
        } else {
            self.beyond.push(Reverse((cost, value)));
        }
    }

    /// One of the cheapest, if that costs less than `limit`. Of those that were waiting, the least comes first.
    #[inline]
    pub fn pop_below(&mut self, limit: Cost) -> Option<(Cost, T)> {
        while self.now < limit {
            if let Some(value) = self.ring[self.now.0 as usize % RING].pop() {
                self.in_ring -= 1;
                return Some((self.now, value));
            }
            self.now = if self.in_ring > 0 { self.now + Cost(1) } else { self.beyond.peek()?.0.0 };
            while self.beyond.peek().is_some_and(|next| next.0.0 <= self.now)
                && let Some(Reverse((_, value))) = self.beyond.pop()
            {
                self.push(self.now, value);
            }
            self.ring[self.now.0 as usize % RING].sort_unstable_by(|one, other| other.cmp(one));
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Dice;

    #[test]
    fn costs_come_out_as_from_a_heap() {
        let (mut dice, first) = (Dice::new(1), [Cost(0), Cost(5), Cost(900)]);
        let (mut buckets, mut heap) =
            (Buckets::new(first.into_iter().map(|cost| (cost, ()))), BinaryHeap::from(first.map(Reverse)));
        for round in 0.. {
            let Some(Reverse(least)) = heap.pop() else {
                return assert!(round > 2000 && buckets.pop_below(Cost::NO_WAY).is_none());
            };
            assert_eq!((buckets.pop_below(least), buckets.pop_below(least + Cost(1))), (None, Some((least, ()))));
            for _ in (0..2).filter(|_| round < 1000) {
                let most = dice.pick(&[3, 140, 2000]);
                let cost = least + Cost(dice.roll(0..most) as u32);
                buckets.push(cost, ());
                heap.push(Reverse(cost));
            }
        }
    }
}
