//! Files of every kind, to and from a level: Kado's own text, Tiled, LDtk, Pyxel and share codes.

mod export;
mod format;
mod import;
mod ldtk;
mod listing;
mod load;
mod pyxel;
pub(crate) mod share;
mod surroundings;
mod tiled;

pub(crate) use export::Export;
pub(crate) use format::{Format, Syntax};
pub(crate) use import::{Choice, TileCount, TileRanges};
pub(crate) use ldtk::{Project, file_of, is_project, starter_project};
pub(crate) use listing::{in_playing_order, is_level_file, level_files_in};
pub(crate) use load::Converted;
pub(crate) use surroundings::{DEEPEST, MANIFEST, OnDisk, Surroundings, pack_above};
