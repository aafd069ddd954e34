//! What the player keeps between runs: settings and progress, as versioned TOML files.

mod claims;
mod language;
mod progress;
mod saver;
mod settings;
mod settings_file;
mod stored_file;
#[cfg(test)]
mod tests;

pub(crate) use claims::Claimant;
pub(crate) use language::Language;
pub(crate) use progress::{Progress, Record, Resume};
pub(crate) use saver::Saver;
pub(crate) use settings::{Settings, Tenths};
pub(crate) use settings_file::SettingsFile;
pub(crate) use stored_file::{Stored, StoredFile, Trouble};
