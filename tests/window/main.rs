//! Tests of the real window, with real key presses. They need Linux, `xvfb`, `xdotool`, a Vulkan driver,
//! Weston and PulseAudio:
//!
//! ```sh
//! cargo test --test window -- --ignored --test-threads 1
//! ```

#![cfg(all(target_os = "linux", feature = "game"))]

mod closing;
#[path = "../common/mod.rs"]
mod common;
mod editor;
mod harness;
mod keyboard;
mod lab;
mod painters;
mod play;
mod pulse;
mod reload;
mod sizes;
mod sound;
mod startup;
mod tutorial;
mod wayland;
