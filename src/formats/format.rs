//! The kinds of file that hold a level, told apart by extension.

use std::path::Path;

use crate::platform::files;

/// In order of preference, when a folder has one level in several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Format {
    Text,
    Tiled(Syntax),
    Ldtk,
    Pyxel,
}

/// How a Tiled map or tileset is spelt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Syntax {
    Xml,
    Json,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        match files::extension(super::file_of(path)).as_str() {
            "level" => Some(Self::Text),
            "tmx" => Some(Self::Tiled(Syntax::Xml)),
            "tmj" => Some(Self::Tiled(Syntax::Json)),
            "ldtk" => Some(Self::Ldtk),
            "pyxres" => Some(Self::Pyxel),
            _ => None,
        }
    }

    /// For a file that the user names. Tiled also saves `.xml` and `.json`, but in a folder those could be anything.
    pub fn of_named(path: &Path) -> Option<Self> {
        match files::extension(path).as_str() {
            "xml" => Some(Self::Tiled(Syntax::Xml)),
            "json" => Some(Self::Tiled(Syntax::Json)),
            _ => Self::of(path),
        }
    }
}
