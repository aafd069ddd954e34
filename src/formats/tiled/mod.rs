//! Tiled maps, in XML and in JSON.
//!
//! Text becomes a tree ([`node`]), the tree a [`map`] of numbers, and its layers one grid ([`flatten`]).

mod data;
mod flatten;
mod gid;
mod json;
mod map;
mod node;
mod properties;
mod sheet;
mod source;
#[cfg(test)]
mod tests;
mod tileset;
mod write;
mod xml;

use std::path::Path;

pub(super) use gid::Gid;
pub(crate) use write::Export;

use super::import::{Choice, Imported};
use crate::base::finding::{Finding, Report};
use crate::collision::Cell;
use crate::level::Origin;
use crate::level::{Draft, Glyph, Grid, Role};
use map::{Map, MapCell};
use source::{Offset, Source};
use tileset::Tilesets;

/// Reads a map's text. `path` is where the map lies, which locates the tilesets that it names.
pub(super) fn read<'a>(
    path: &Path,
    text: &'a str,
    choice: &Choice,
    report: &mut Report,
) -> Result<Imported<'a>, Finding> {
    let source = Source::new(text);
    let mut map = node::parse(&source, |root| Map::read(root, &source))?;
    let tilesets = Tilesets::load(std::mem::take(&mut map.tilesets), path, &source, report)?;
    let flat = flatten::flatten(&map, &tilesets, choice, &source, report)?;
    let is_foreign = !flat.has_own_tiles && !flat.foreign_tiles.is_empty();
    let mut draft = Draft { grid: flat.grid, ..Draft::default() };
    let entries = properties::read(&map.properties, is_foreign, &mut draft, &source, report)?;
    let origin = Box::new(MapOrigin { source, map, entries, corner: flat.corner, grid: draft.grid.clone() });
    Ok(Imported { draft, origin, foreign_tiles: flat.foreign_tiles, is_foreign })
}

struct MapOrigin<'a> {
    source: Source<'a>,
    map: Map,
    /// The property of each header entry.
    entries: Vec<Offset>,
    /// Where the grid's first tile lies in the map.
    corner: MapCell,
    grid: Grid<Glyph>,
}

impl Origin for MapOrigin<'_> {
    fn at_entry(&self, index: usize, finding: Finding) -> Finding {
        self.source.at(self.entries.get(index).copied().unwrap_or(self.map.offset), finding)
    }

    fn at_cell(&self, cell: Cell, finding: Finding) -> Finding {
        let spot = self.corner.offset(cell);
        // What the whole level lacks is filed under its first tile, which is not to blame.
        let is_culprit = !matches!(self.grid.get(cell).map(Glyph::role), Some(Role::Tile(_) | Role::Empty) | None);
        match self.map.patches.iter().rfind(|patch| is_culprit && patch.has_tile_at(spot)) {
            Some(patch) => self.source.at(patch.offset, spot.named_in(finding)),
            None => self.source.at(self.map.offset, finding),
        }
    }
}
