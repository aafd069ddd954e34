//! The one seam to the system. Only this folder and the engine name a file system, a thread or a clock.
//!
//! It hands out no open file and no thread, so that a browser's storage and frames can stand behind it.

#[cfg(feature = "game")]
pub(crate) mod clipboard;
pub(crate) mod clock;
pub(crate) mod cores;
pub(crate) mod files;
pub(crate) mod folders;
pub(crate) mod tasks;
#[cfg(feature = "game")]
pub(crate) mod user;
#[cfg(feature = "game")]
pub(crate) mod watcher;
mod writing;
