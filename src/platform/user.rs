//! What the system knows of the player.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

/// The folder for saves, settings and packs.
pub(crate) fn data_folder() -> Result<PathBuf, String> {
    match env::var_os("KADO_HOME").filter(|folder| !folder.is_empty()) {
        Some(folder) => Ok(folder.into()),
        None => etcetera::base_strategy::choose_native_strategy()
            .map(|folders| folders.data_dir().join("kado"))
            .map_err(|_| "cannot find your home folder: set KADO_HOME to a folder for saves".to_owned()),
    }
}

/// Tags such as `ja-JP`, the most wanted first.
pub(crate) fn locales() -> impl Iterator<Item = String> {
    sys_locale::get_locales()
}

/// Where a browser usually leaves files.
pub(crate) fn downloads() -> Option<PathBuf> {
    Some(env::home_dir()?.join("Downloads"))
}

/// Only a game in a browser has an address.
pub(crate) fn own_address() -> Option<String> {
    None
}
