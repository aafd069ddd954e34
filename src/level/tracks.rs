//! Moving walls: a rectangle of `M` follows the line of `+` that touches it.

use super::check::Faults;
use super::{Glyph, Grid, Role};
use crate::collision::{Aabb, Cell, Units, Vector};

/// A moving wall and its path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Track {
    /// The wall where its glyphs are.
    pub home: Aabb,
    /// How far from home each tile of the path is. The first is home itself.
    pub stops: Vec<Vector>,
    /// The path ends at home, so the wall goes round and never back.
    pub is_loop: bool,
}

impl Track {
    pub fn length(&self) -> Units {
        Units::tiles(self.stops.len() as i32 - 1)
    }

    /// The wall after going `distance` along the path.
    pub fn wall_at(&self, distance: Units) -> Aabb {
        let last = self.stops.len() - 1;
        let index = (distance.tile() as usize).min(last);
        let (from, to) = (self.stops[index], self.stops[(index + 1).min(last)]);
        self.home.moved(from + (to - from) / Units::TILE.0 * distance.within_tile().0)
    }

    /// The box around every place that the wall visits.
    pub fn bounds(&self) -> Aabb {
        self.stops.iter().fold(self.home, |bounds, &stop| bounds.union(self.home.moved(stop)))
    }
}

/// Longer than this, a distance along the path would not fit its integer.
const MAX_TRACK_TILES: usize = 65_536;

/// Reads the wall made of `cells`, and marks the `+` tiles that it uses in `claimed`.
pub(super) fn trace(
    cells: &[Cell],
    grid: &Grid<Glyph>,
    claimed: &mut Grid<bool>,
    faults: &mut Faults<'_>,
) -> Option<Track> {
    let home = cells.iter().map(|&cell| Aabb::of_cell(cell)).reduce(Aabb::union)?;
    let is_track = |cell: Cell| grid.get(cell).is_some_and(|glyph| glyph.role() == Role::Track);
    let mut exits: Vec<(Cell, Cell)> = cells
        .iter()
        .flat_map(|&inside| inside.neighbours().map(|outside| (outside, inside)))
        .filter(|&(outside, _)| is_track(outside))
        .collect();
    exits.sort();
    let shared = exits.iter().any(|&(exit, _)| claimed.get(exit) == Some(true));
    for &(exit, _) in &exits {
        if claimed.get(exit) == Some(false) {
            claimed.flood(exit, true, is_track);
        }
    }
    let mut refuse = |cell: Cell, message: &str, hint: &str| {
        faults.error(cell, message, hint);
        None
    };
    if home.size.x.tile() * home.size.y.tile() != cells.len() as i32 {
        return refuse(cells[0], "this moving wall is not a rectangle", "touching `M` tiles are one wall");
    }
    let Some(&(first, anchor)) = exits.first() else {
        return refuse(cells[0], "this moving wall has no track", "draw its path with `+`, starting next to it");
    };
    if shared {
        return refuse(first, "two moving walls share this track", "leave a tile between a track and any other wall");
    }
    let mut path = vec![anchor, first];
    loop {
        let (before, here) = (path[path.len() - 2], path[path.len() - 1]);
        let mut onward = here.neighbours().into_iter().filter(|&next| next != before && is_track(next));
        match (onward.next(), onward.next()) {
            (None, _) => break,
            (Some(_), Some(_)) => {
                return refuse(here, "the track forks here", "a track is one line of `+`, one tile thick");
            }
            (Some(next), None) => path.push(next),
        }
        if path[1..].len() > MAX_TRACK_TILES {
            return refuse(first, "this track is past the limit of 65536 tiles", "split it between several walls");
        }
    }
    let is_loop = match exits[1..] {
        [] => false,
        [(last, mut inside)] if path.last() == Some(&last) => {
            // The way home leads through the wall's own tiles.
            path.push(inside);
            while inside != anchor {
                let columns = (anchor.column - inside.column).signum();
                inside = inside.offset(columns, if columns == 0 { (anchor.row - inside.row).signum() } else { 0 });
                path.push(inside);
            }
            true
        }
        [(extra, _), ..] => {
            return refuse(
                extra,
                "the track touches its wall here too",
                "let it touch at one end, or at both ends for a loop",
            );
        }
    };
    Some(Track { home, stops: path.iter().map(|cell| cell.origin() - anchor.origin()).collect(), is_loop })
}
