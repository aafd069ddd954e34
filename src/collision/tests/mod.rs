//! The geometry, as tests.

mod broad_phase;
mod mover;
mod oracle;
mod rotated;
mod shapes;
mod slopes;

use super::{Cell, TileGrid, TileKind};
use crate::level::{Glyph, Role};

/// Tiles from rows of glyphs, separated by spaces or line ends.
fn grid(rows: &str) -> TileGrid {
    let rows: Vec<_> = rows.split_whitespace().collect();
    let mut tiles = TileGrid::new(rows[0].len() as u16, rows.len() as u16);
    for (row, text) in (0..).zip(rows) {
        for (column, character) in (0..).zip(text.chars()) {
            let role = Glyph::from_character(character).unwrap().role();
            tiles.set(Cell::new(column, row), if let Role::Tile(kind) = role { kind } else { TileKind::Empty });
        }
    }
    tiles
}
