//! A level being played, as the game and the editor both show it.

mod cues;
pub(crate) mod demonstration;
pub(crate) mod hud;
pub(crate) mod inspector;
mod keys;
pub(crate) mod run;
mod speech;
