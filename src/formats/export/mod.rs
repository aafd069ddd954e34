//! What the writers of other editors' maps share: a picture of every kind, and things as rectangles.

pub(super) mod palette;
pub(super) mod rectangles;
pub(super) mod sheet;

use std::path::PathBuf;

pub(crate) struct Export {
    pub map: String,
    /// The files of its tileset that do not lie beside it yet. Maps of one theme share them.
    pub beside: Vec<(PathBuf, Vec<u8>)>,
}
