//! What the player keeps between runs: settings and progress, as versioned TOML files.

mod keeper;
mod progress;
mod settings;
#[cfg(test)]
mod tests;

pub(crate) use keeper::{Keeper, Stored, Trouble};
pub(crate) use progress::{Progress, Record, Resume};
pub(crate) use settings::{Language, Settings, Tenths};
