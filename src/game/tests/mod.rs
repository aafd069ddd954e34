//! The game's screens, driven without a window.

mod input;
mod packs;
mod progress;
mod retry;
mod saving;
mod tour;

use crate::testing::rig::{CORRIDOR, Rig};
