//! The player's choices.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::sim::Assists;

/// A share, from 0 to 10 tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "i64")]
pub(crate) struct Tenths(u8);

impl Tenths {
    pub const FULL: Self = Self(10);
    pub const HALF: Self = Self(5);

    pub const fn get(self) -> u8 {
        self.0
    }

    pub fn plus(self, step: i32) -> Self {
        Self::from(i64::from(self.0) + i64::from(step))
    }
}

impl From<i64> for Tenths {
    fn from(number: i64) -> Self {
        Self(number.clamp(0, 10) as u8)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// A language's code. Nothing, or one that has no folder, follows the system.
    pub language: Option<String>,
    pub music: Tenths,
    pub effects: Tenths,
    pub full_screen: bool,
    pub timer: bool,
    pub ghost: bool,
    pub rumble: bool,
    pub speed: Tenths,
    pub invincible: bool,
    pub endless_dashes: bool,
    /// No shaking, no flashing and no rumble.
    pub calm: bool,
    /// Time attack and long runs do not wait for their levels to be reached.
    pub open_challenges: bool,
    /// Of a Kado on the web, for the editor to make links with.
    pub address: Option<String>,
    /// For each action, two keys and a gamepad button by name. Empty until one is changed.
    pub controls: BTreeMap<String, Vec<String>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            music: Tenths(7),
            effects: Tenths(8),
            full_screen: false,
            timer: false,
            ghost: true,
            rumble: true,
            speed: Tenths::FULL,
            invincible: false,
            endless_dashes: false,
            calm: false,
            open_challenges: false,
            address: None,
            controls: BTreeMap::new(),
        }
    }
}

impl Stored for Settings {
    const VERSION: i64 = 1;
    const HAS_END_MARK: bool = false;
}

impl Settings {
    pub fn assists(&self) -> Assists {
        Assists { invincible: self.invincible, endless_dashes: self.endless_dashes }
    }

    pub fn game_speed(&self) -> Tenths {
        self.speed.max(Tenths::HALF)
    }

    /// Whether a time set now would be marked.
    pub fn is_assisted(&self) -> bool {
        self.assists() != Assists::default() || self.speed < Tenths::FULL
    }
}
