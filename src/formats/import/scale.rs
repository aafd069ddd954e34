//! Makes each tile of a draft a square of tiles.

use std::num::NonZeroU32;

use crate::base::finding::Finding;
use crate::collision::{Cell, TileKind};
use crate::level::{Draft, Glyph, Grid, Role, Size};

pub(in crate::formats) fn scaled(draft: Draft, scale: NonZeroU32) -> Result<Draft, Finding> {
    if scale == NonZeroU32::MIN {
        return Ok(draft);
    }
    let times = |length: u16| u64::from(length) * u64::from(scale.get());
    let size = Size::checked(times(draft.grid.size().width), times(draft.grid.size().height))
        .map_err(|finding| finding.hint(format!("that is with --scale {scale}: use a smaller one")))?;
    let side = scale.get().min(Size::MAX_SIDE as u32) as i32;
    let grid = Grid::from_fn(size, |cell| {
        let glyph = draft.grid.get(Cell::new(cell.column / side, cell.row / side)).unwrap_or_default();
        part_of(glyph, side, cell.column % side, side - 1 - cell.row % side)
    });
    let row_comments =
        draft.row_comments.into_iter().map(|(row, comments)| (times(row).min(u16::MAX.into()) as u16, comments));
    Ok(Draft { header: draft.header, grid, row_comments: row_comments.collect() })
}

/// One tile of an enlarged glyph, `across` from its left and `up` from its bottom.
fn part_of(glyph: Glyph, side: i32, across: i32, up: i32) -> Glyph {
    use TileKind::*;
    let back = side - 1 - across;
    // `run` is how far the tile lies from the slope's low end, and `pieces` climb one tile.
    let slope = |run: i32, pieces: &[TileKind]| {
        let length = pieces.len() as i32;
        match up - run / length {
            0 => Glyph::of(Role::Tile(pieces[(run % length) as usize])),
            ..0 => Glyph::of(Role::Tile(Solid)),
            _ => Glyph::EMPTY,
        }
    };
    match glyph.role() {
        Role::Tile(Rise) => slope(across, &[Rise]),
        Role::Tile(Fall) => slope(back, &[Fall]),
        Role::Tile(GentleRiseLow) => slope(across, &[GentleRiseLow, GentleRiseHigh]),
        Role::Tile(GentleRiseHigh) => slope(side + across, &[GentleRiseLow, GentleRiseHigh]),
        Role::Tile(GentleFallLow) => slope(back, &[GentleFallLow, GentleFallHigh]),
        Role::Tile(GentleFallHigh) => slope(side + back, &[GentleFallLow, GentleFallHigh]),
        role if role.stands_alone() && (across, up) != (side / 2, 0) => Glyph::EMPTY,
        _ => glyph,
    }
}
