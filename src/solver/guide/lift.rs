//! The guide's whole idea of physics: a foothold gives so much lift, and flying uses it up.

use std::ops::{Add, Sub};

use crate::collision::Units;
use crate::level::{Move, Moves};
use crate::sim::Hero;

/// In tiles flown sideways. Rising a tile takes two, and gliding down takes none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::solver) struct Lift(pub u8);

impl Lift {
    pub const SIDEWAYS: Self = Self(1);
    pub const JUMP: Self = Self::to_rise(4).plus(1);
    const DASH: Self = Self(12);
    /// The guide does not tell needs beyond this apart.
    pub const MOST: Self = Self(56);

    pub const fn to_rise(tiles: i32) -> Self {
        Self(if tiles < 20 { tiles as u8 * 2 } else { 40 })
    }

    pub const fn plus(self, tiles: u8) -> Self {
        Self(self.0.saturating_add(tiles))
    }

    pub const fn quarter(self) -> Self {
        Self(self.0 / 4)
    }

    pub fn of_jump(withheld: Moves) -> Self {
        if withheld.contains(Move::Jump) { Self(1) } else { Self::JUMP }
    }

    pub fn of_dash(withheld: Moves) -> Self {
        if withheld.contains(Move::Dash) { Self(0) } else { Self::DASH }
    }

    pub fn of_ground(withheld: Moves) -> Self {
        Self::of_jump(withheld) + Self::of_dash(withheld)
    }

    /// What the hero has in hand, judged kindly.
    pub fn of(hero: &Hero, withheld: Moves) -> Self {
        const RUNNING: Units = Units(384);
        /// The square of a speed upwards that lasts for half a tile.
        const HALF_TILE: i64 = 76 * Units::TILE.0 as i64;
        let (player, flow) = (&hero.player, &hero.flow);
        let is_dashing = player.dashing.is_running() || flow.aiming.is_running();
        let rise = match (is_dashing, flow.is_launched) {
            (false, _) => -hero.velocity.y,
            (true, true) => -flow.before_dash.y,
            (true, false) => Units::ZERO,
        };
        let flight = rise.max(Units::ZERO).squared() / HALF_TILE
            + i64::from(player.dashing.0 + flow.gliding.0)
            + player.jump_age.map_or(0, |age| 5 - i64::from(age.0.min(10)) / 2);
        let speed = if is_dashing { 0 } else { (hero.velocity.x.abs() - RUNNING).0.max(0) / 96 };
        let jump = if hero.grounded || player.coyote.is_running() { Self::of_jump(withheld) } else { Self(0) };
        let dash = if hero.grounded || !player.dash_used { Self::of_dash(withheld) } else { Self(0) };
        (Self(flight.min(60) as u8).max(jump) + dash).plus(2 + speed as u8)
    }
}

impl Add for Lift {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        self.plus(other.0)
    }
}

impl Sub for Lift {
    type Output = Self;
    /// Never below nothing.
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}
