//! Everything that needs no window, in one binary, because each one links the engine.

#[path = "../common/mod.rs"]
mod common;

mod usage;
