//! The unit of every guess.

use std::ops::{Add, Div, Mul, Sub};

use super::lift::Lift;
use crate::collision::Vector;

/// A guessed distance, in easy pixels. Sums and differences stop at the ends of its range.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::solver) struct Cost(pub u32);

impl Cost {
    pub const ZERO: Self = Self(0);
    pub const NO_WAY: Self = Self(u32::MAX);

    pub const fn tiles(tiles: u32) -> Self {
        Self(tiles * 8)
    }

    /// Across and then up or down, through anything.
    pub fn of(way: Vector) -> Self {
        Self((way.x.abs() + way.y.abs()).pixel() as u32)
    }

    /// For a flight that wants this much more lift than there is. A little may be found somehow.
    pub fn of_lacking(lift: Lift) -> Self {
        Self::tiles(u32::from(lift.0) * (u32::from(lift.0) + 3))
    }
}

impl Add for Cost {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Cost {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u32> for Cost {
    type Output = Self;
    #[inline]
    fn mul(self, times: u32) -> Self {
        Self(self.0.saturating_mul(times))
    }
}

impl Div<u32> for Cost {
    type Output = Self;
    #[inline]
    fn div(self, parts: u32) -> Self {
        Self(self.0 / parts)
    }
}
