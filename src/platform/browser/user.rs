//! What the browser knows of the player, and how files pass between the two.

use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::*;

use crate::base::finding::Report;
use crate::platform::files;

#[wasm_bindgen(raw_module = "./exchange.js")]
extern "C" {
    #[wasm_bindgen(js_name = download)]
    fn download_bytes(name: &str, bytes: &[u8]);
    /// Opens the browser's own dialog. The file comes as if it had been dropped.
    #[wasm_bindgen(js_name = askForFile)]
    pub(crate) fn ask_for_file();
    /// Of the page itself, without its `#`.
    #[wasm_bindgen(js_name = address)]
    pub(crate) fn own_address() -> Option<String>;
}

/// Nothing else is in the storage.
pub(crate) fn data_folder() -> Result<PathBuf, String> {
    Ok("/".into())
}

/// Tags such as `ja-JP`, the most wanted first.
pub(crate) fn locales() -> impl Iterator<Item = String> {
    sys_locale::get_locales()
}

pub(crate) fn download(file: &Path) -> Result<(), Report> {
    download_bytes(&file.file_name().unwrap_or_default().to_string_lossy(), &files::read(file)?);
    Ok(())
}
