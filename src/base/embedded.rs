//! The files that are built into the binary, so that it runs from any folder.

use include_dir::{Dir, File, include_dir};

static ASSETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets");
pub(crate) static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// A file under `assets/`. A missing one is empty, and fails where it is parsed.
pub(crate) fn asset(path: &str) -> &'static [u8] {
    ASSETS.get_file(path).map_or(&[], |file| file.contents())
}

pub(crate) fn asset_text(path: &str) -> &'static str {
    str::from_utf8(asset(path)).unwrap_or_default()
}

pub(crate) fn asset_folder(folder: &str) -> Option<&'static Dir<'static>> {
    ASSETS.get_dir(folder)
}

/// The files in a folder under `assets/`.
pub(crate) fn assets_in(folder: &str) -> impl Iterator<Item = &'static File<'static>> + use<> {
    ASSETS.get_dir(folder).into_iter().flat_map(Dir::files)
}

/// The names of the folders in a folder under `assets/`.
pub(crate) fn folders_in(folder: &str) -> impl Iterator<Item = &'static str> + use<> {
    ASSETS.get_dir(folder).into_iter().flat_map(Dir::dirs).filter_map(|folder| folder.path().file_name()?.to_str())
}

/// The names of the folders in a folder under `assets/`.
pub(crate) fn asset_folders_in(folder: &str) -> impl Iterator<Item = &'static str> + use<> {
    ASSETS.get_dir(folder).into_iter().flat_map(Dir::dirs).filter_map(|dir| dir.path().file_name()?.to_str())
}
