//! What the player keeps between runs: settings and progress, as versioned TOML files.

mod claims;
#[cfg(feature = "game")]
mod daily;
mod language;
mod progress;
mod ratings;
mod saver;
mod settings;
mod settings_file;
mod stored_file;
#[cfg(test)]
mod tests;
mod times;
#[cfg(feature = "game")]
pub(crate) mod transfer;

pub(crate) use claims::Claimant;
#[cfg(feature = "game")]
pub(crate) use daily::{DailyLevels, History};
pub(crate) use language::Language;
pub(crate) use progress::{Progress, Record, Resume};
pub(crate) use ratings::Ratings;
pub(crate) use saver::Saver;
pub(crate) use settings::{Settings, Tenths};
pub(crate) use settings_file::SettingsFile;
pub(crate) use stored_file::{Stored, StoredFile, Trouble};
pub(crate) use times::{Deepest, Marks, Splits, Times};
