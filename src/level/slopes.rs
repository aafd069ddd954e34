//! Warns of slopes that float, or that do not join.

use super::check::Faults;
use super::{Glyph, Grid};
use crate::base::phrase::phrase;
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
    let is_solid = |cell: Cell| grid.get(cell).is_none_or(|glyph| glyph.role().tile() == Some(TileKind::Solid));
    let mut last_faulty = None;
    for (cell, (left, right)) in grid.iter().filter_map(|(cell, glyph)| Some((cell, edges(glyph.role().tile()?)?))) {
        // Half a gentle slope may end at a wall, but not in the air.
        let meets = |own: u8, side: Cell, edge: fn((u8, u8)) -> u8| match slope(side) {
            Some(other) => edge(other) == own,
            None => own != HALFWAY || is_solid(side),
        };
        let joins =
            meets(left, cell.offset(-1, 0), |other| other.1) && meets(right, cell.offset(1, 0), |other| other.0);
        let floats = !is_solid(cell.offset(0, 1));
        if (joins && !floats) || last_faulty.replace(cell) == Some(cell.offset(-1, 0)) {
            continue;
        }
        if floats {
            faults.warning(cell, phrase!("fault-slope-floats"));
        } else {
            faults.warning(cell, phrase!("fault-slope-gap"));
        }
    }
}
