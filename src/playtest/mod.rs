//! Says whether a level is fair, how hard it is, and where it goes wrong. `docs/playtest.md` explains how.

mod course;
mod flaws;
mod paint;
mod player;
mod rating;
mod route;
mod scale;
mod session;
mod show_me;
mod solving;
mod steady;
mod ways;

use std::time::Duration;

pub use rating::{Flaw, FlawKind, Leap, Rating};
pub(crate) use scale::strain_at;
pub(crate) use session::Milestone;
pub use session::Playtest;
#[cfg(feature = "game")]
pub(crate) use show_me::show_me;

use crate::level::Level;

/// Has the model player try a level. Unless `time` cuts it short, the result is the same on any machine.
///
/// ```
/// let level = kado::Level::parse("..........\n..........\n.P......G.\n##########")?;
/// let rating = kado::rate(&level, None);
/// assert_eq!((rating.difficulty, rating.findings.len()), (Some(1.0), 0));
/// # Ok::<(), kado::Report>(())
/// ```
pub fn rate(level: &Level, time: Option<Duration>) -> Rating {
    Playtest::new(level).run(time, |_| {})
}
