//! What the game, the editor and the lab stand on: a stack of screens, input, widgets and words.
//!
//! [`Shell`] is the whole program as plain data: events go in, and a frame comes out. The engine
//! connects it to Bevy, so every screen is tested without a display.

pub(crate) mod arrival;
pub(crate) mod context;
pub(crate) mod input;
pub(crate) mod outbox;
pub(crate) mod packs;
pub(crate) mod play;
pub(crate) mod screen;
mod stack;
pub(crate) mod title;
pub(crate) mod ui;
pub(crate) mod words;

pub(crate) use stack::Shell;
