//! The game's screens, driven without a window.

mod campaign;
mod data;
mod gifts;
mod input;
mod modes;
mod one_thread;
mod packs;
mod progress;
mod projects;
mod retry;
mod rewards;
mod saving;
mod sharing;
mod show_me;
mod tour;

use crate::testing::rig::{CORRIDOR, Rig};
