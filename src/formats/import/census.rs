//! Counts the tiles that a map uses, and finds the terrain that was chosen for each.

use std::collections::HashMap;

use super::{Choice, TileId};
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::level::{Glyph, Role};

const MAX_DIFFERENT_TILES: usize = 65_536;

/// How often a map uses one tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TileCount {
    pub tile: TileId,
    pub count: usize,
    /// Its tileset's name, or an IntGrid value's own, where it has one.
    pub tileset: String,
}

/// The terrain that was chosen for a tile. The lesser of two wins a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::formats) struct Chosen(u8);

pub(in crate::formats) struct Census<'a> {
    choice: &'a Choice,
    glyphs: [Glyph; 3],
    tiles: HashMap<TileId, (usize, Option<Chosen>)>,
}

impl<'a> Census<'a> {
    pub fn new(choice: &'a Choice) -> Self {
        Self { choice, glyphs: choice.kinds().map(|(_, kind, _)| Glyph::of(Role::Tile(kind))), tiles: HashMap::new() }
    }

    pub fn count(&mut self, tile: TileId, times: usize) -> Result<Option<Chosen>, Finding> {
        if let Some((count, chosen)) = self.tiles.get_mut(&tile) {
            *count += times;
            return Ok(*chosen);
        }
        if self.tiles.len() == MAX_DIFFERENT_TILES {
            return Err(Finding::error(phrase!("fault-many-tiles", most = MAX_DIFFERENT_TILES)));
        }
        let rank = self.choice.kinds().iter().position(|(_, _, sets)| sets.iter().any(|set| set.contains(tile)));
        let chosen = rank.map(|rank| Chosen(rank as u8));
        self.tiles.insert(tile, (times, chosen));
        Ok(chosen)
    }

    pub fn glyph(&self, chosen: Chosen) -> Glyph {
        self.glyphs[usize::from(chosen.0)]
    }

    /// Every tile, in order. A flag that matched none of them gets a warning.
    pub fn finish(self, report: &mut Report) -> Vec<TileCount> {
        for (flag, _, sets) in self.choice.kinds() {
            if !sets.is_empty() && !self.tiles.keys().any(|&tile| sets.iter().any(|set| set.contains(tile))) {
                report.add(Finding::warning(phrase!("fault-idle-set", flag)));
            }
        }
        let counts = self.tiles.into_iter().map(|(tile, (count, _))| TileCount { tile, count, tileset: String::new() });
        let mut counts: Vec<_> = counts.collect();
        counts.sort_unstable_by_key(|count| count.tile);
        counts
    }
}
