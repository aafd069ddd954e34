//! Tests of the real window, with real key presses. They need Linux, `xvfb`, `xdotool` and a Vulkan driver:
//!
//! ```sh
//! cargo test --test window -- --ignored --test-threads 1
//! ```

#![cfg(all(target_os = "linux", feature = "game"))]

#[path = "../common/mod.rs"]
mod common;
mod editor;
mod harness;
mod keyboard;
mod lab;
mod painters;
mod play;
mod reload;
mod startup;
