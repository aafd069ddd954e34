//! Reads a tilemap from a Pyxel resource file.

mod archive;
mod resource;
#[cfg(test)]
mod tests;

use super::import::{Census, Choice, Imported, TileId};
use crate::base::decoding;
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::collision::Cell;
use crate::level::Lines;
use crate::level::{Draft, Edition, Glyph, Grid, Size};

/// Reads the bytes of a `.pyxres` file.
pub(super) fn read(bytes: &[u8], choice: &Choice, report: &mut Report) -> Result<Imported<'static>, Finding> {
    let unpacked = archive::unpack(bytes)?;
    let tilemap = resource::tilemap(&decoding::decode(&unpacked)?, choice.tilemap)?;
    let size = Size::checked(tilemap.width, tilemap.height)?;
    let (index, rows) = (choice.tilemap, tilemap.data.len());
    if size.width == 0 || tilemap.data.is_empty() || tilemap.data.iter().any(Vec::is_empty) {
        return Err(Finding::error(phrase!("fault-tilemap-empty", index)));
    }
    if rows > size.height.into() {
        return Err(Finding::error(phrase!("fault-tilemap-rows", index, rows, height = size.height)));
    }
    if let Some(row) = tilemap.data.iter().position(|row| row.len() > 2 * usize::from(size.width)) {
        return Err(Finding::error(phrase!("fault-tilemap-row", index, row, width = size.width)));
    }

    let (mut census, mut grid) = (Census::new(choice), Grid::filled(size, Glyph::EMPTY));
    for cell in size.cells() {
        if let Some(chosen) = census.count(tile_at(&tilemap.data, cell), 1)? {
            grid.set(cell, census.glyph(chosen));
        }
    }
    let mut draft = Draft { grid, ..Draft::default() };
    draft.set_entry("rules", Edition::NEWEST.name());
    Ok(Imported { draft, origin: Box::new(Lines::default()), foreign_tiles: census.finish(report), is_foreign: true })
}

/// Pyxel leaves out the repeats of a row's last number, and those of the last row.
fn tile_at(rows: &[Vec<u16>], cell: Cell) -> TileId {
    let numbers = &rows[(cell.row as usize).min(rows.len() - 1)];
    let number = |index: i32| numbers[(index as usize).min(numbers.len() - 1)];
    TileId::Bank { column: number(2 * cell.column), row: number(2 * cell.column + 1) }
}
