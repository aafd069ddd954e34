//! Warns of slopes that float, or that do not join.

use super::check::Faults;
use super::{Glyph, Grid};
use crate::collision::{Cell, TileKind};

/// How high a slope is at its left and right edges, in quarters of a tile.
fn edges(kind: TileKind) -> Option<(u8, u8)> {
    Some(match kind {
        TileKind::Rise => (0, 4),
        TileKind::Fall => (4, 0),
        TileKind::GentleRiseLow => (0, 2),
        TileKind::GentleRiseHigh => (2, 4),
        TileKind::GentleFallHigh => (4, 2),
        TileKind::GentleFallLow => (2, 0),
        _ => return None,
    })
}

/// One warning for each run of faulty tiles.
pub(super) fn check(grid: &Grid<Glyph>, faults: &mut Faults<'_>) {
    const HALFWAY: u8 = 2;
    let slope = |cell: Cell| grid.get(cell)?.role().tile().and_then(edges);
    let mut last_faulty = None;
    for (cell, (left, right)) in grid.iter().filter_map(|(cell, glyph)| Some((cell, edges(glyph.role().tile()?)?))) {
        let meets = |own: u8, other: Option<u8>| other.map_or(own != HALFWAY, |other| other == own);
        let joins = meets(left, slope(cell.offset(-1, 0)).map(|(_, right)| right))
            && meets(right, slope(cell.offset(1, 0)).map(|(left, _)| left));
        let floats = grid.get(cell.offset(0, 1)).is_some_and(|below| below.role().tile() != Some(TileKind::Solid));
        if (joins && !floats) || last_faulty.replace(cell) == Some(cell.offset(-1, 0)) {
            continue;
        }
        if floats {
            faults.warning(cell, "this slope floats", "put `#` under each of its tiles");
        } else {
            let hint = "each `/` or `\\` is one row further up or down, and gentle slopes come in pairs: `12` and `34`";
            faults.warning(cell, "this slope does not join the tile beside it", hint);
        }
    }
}
