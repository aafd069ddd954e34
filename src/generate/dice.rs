//! Chance that is the same on every machine.

use std::hash::Hash;
use std::ops::RangeInclusive;

use crate::base::digest::stable_hash;
use crate::collision::Cell;

#[derive(Clone, Copy, Debug)]
pub(super) struct Dice(u64);

impl Dice {
    pub fn new(seed: impl Hash) -> Self {
        Self(stable_hash(seed))
    }

    /// Dice of their own for one purpose, so that more throws there change nothing elsewhere.
    pub fn fork(self, purpose: impl Hash) -> Self {
        Self::new((self.0, purpose))
    }

    pub fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        *self = self.fork(0u8);
        let sides = (range.end() - range.start() + 1).max(1);
        range.start() + ((self.0 >> 16) % sides as u64) as i32
    }

    pub fn one_in(&mut self, sides: i32) -> bool {
        self.roll(1..=sides) == 1
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.roll(0..=choices.len() as i32 - 1) as usize)
    }

    /// A rolling line from 0 to `height`, with a new aim every `period` steps.
    pub fn wave(self, at: i32, period: i32, height: i32) -> i32 {
        let post = |offset: i32| self.fork(at.div_euclid(period) + offset).roll(0..=FINE);
        scaled(eased(post(0), post(1), at, period), height)
    }

    /// The same over a plane.
    pub fn cloud(self, cell: Cell, period: i32, height: i32) -> i32 {
        let band = |offset: i32| self.fork(cell.row.div_euclid(period) + offset).wave(cell.column, period, FINE);
        scaled(eased(band(0), band(1), cell.row, period), height)
    }
}

const FINE: i32 = 1023;

fn eased(from: i32, to: i32, at: i32, period: i32) -> i32 {
    let along = at.rem_euclid(period);
    from + (to - from) * along * along * (3 * period - 2 * along) / period.pow(3)
}

fn scaled(fine: i32, height: i32) -> i32 {
    fine * (height + 1) / (FINE + 1)
}
