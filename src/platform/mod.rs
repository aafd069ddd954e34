//! The one seam to the system. Only this folder and the engine name a file system, a thread or a clock.
//!
//! It hands out no open file and no thread, so that a browser's storage and frames can stand behind it.

#[cfg(target_arch = "wasm32")]
pub(crate) mod browser;
#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
pub(crate) mod clipboard;
pub(crate) mod clock;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod console;
pub(crate) mod cores;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
pub(crate) mod files;
pub(crate) mod folders;
#[cfg(not(target_arch = "wasm32"))]
mod reserved;
pub(crate) mod tasks;
#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
pub(crate) mod user;
#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
pub(crate) mod watcher;
#[cfg(not(target_arch = "wasm32"))]
mod writing;

#[cfg(target_arch = "wasm32")]
pub(crate) use browser::{clipboard, disk, user, watcher};

pub(crate) const IS_BROWSER: bool = cfg!(target_arch = "wasm32");
