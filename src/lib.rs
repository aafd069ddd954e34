//! Kado: a retro tile-based platformer, with a solver that proves a level can be beaten.
//!
//! Data flows one way: a file becomes a [`Level`], a [`Sim`] plays it tick by tick, and picture
//! and sound only read the result. A [`Replay`] is the buttons of one run, and [`solve`] searches
//! for one. [`rate`] says how hard and how fair a level is, and [`generate()`] makes one.
//! [`collision`] is the geometry beneath it all, and can be used alone.
//!
//! ```
//! let level = kado::Level::parse("..........\n..........\n.P..#...G.\n##########")?;
//! let replay = kado::solve(&level, &kado::Search::default()).replay.expect("one jump does it");
//! assert!(replay.play(&level)?.is_finished());
//! # Ok::<(), kado::Report>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]
// The window is the only user of much that the other modules offer, and the command line of much else.
#![cfg_attr(any(not(feature = "game"), target_arch = "wasm32"), allow(unused))]

mod base;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
pub mod collision;
#[cfg(feature = "game")]
mod editor;
#[cfg(feature = "game")]
mod engine;
mod formats;
#[cfg(any(fuzzing, test))]
pub mod fuzzing;
#[cfg(feature = "game")]
mod game;
mod generate;
#[cfg(feature = "game")]
mod lab;
mod level;
mod pack;
mod picture;
mod platform;
mod playtest;
mod replay;
#[cfg(feature = "game")]
mod shell;
mod sim;
mod solver;
mod sound;
mod store;
#[cfg(test)]
mod testing;

pub use base::digest::Digest;
pub use base::finding::Report;
pub use base::time::Ticks;
#[cfg(not(target_arch = "wasm32"))]
pub use cli::run_command_line;
pub use generate::{Generated, Generator, Request, generate};
pub use level::Level;
pub use playtest::{Flaw, FlawKind, Leap, Playtest, Rating, rate};
pub use replay::Replay;
pub use sim::{Assists, Buttons, Hero, Sim, Snapshot, Tally};
pub use solver::{Search, Solution, Verdict, solve};

#[cfg(doctest)]
#[doc = include_str!("../docs/collision.md")]
struct CollisionPage;
