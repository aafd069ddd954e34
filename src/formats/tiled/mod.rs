//! Tiled maps, in XML and in JSON.
//!
//! Text becomes a tree ([`node`]), and the tree a [`map`] of numbers. Its objects become [`things`], all its layers
//! one grid ([`flatten`]), and what lies in that grid gets its characters ([`legend`]).
//! The other way, a draft is sorted into tiles and objects ([`arrange`]), which are written with a [`palette`].

mod arrange;
mod data;
mod export;
mod extent;
mod flatten;
mod gid;
mod header;
mod json;
mod legend;
mod linked;
mod map;
mod node;
mod object;
mod outline;
mod palette;
mod property;
mod sheet;
mod source;
mod template;
#[cfg(test)]
mod tests;
mod things;
mod tileset;
mod write;
mod xml;

use std::collections::BTreeMap;

pub(crate) use export::Export;
pub(super) use gid::Gid;
pub(super) use linked::Linked;

use super::import::{Choice, Imported};
use crate::base::finding::{Finding, Report};
use crate::collision::Cell;
use crate::level::{Draft, Glyph, Grid, Origin, Role};
use flatten::Flat;
use map::Map;
use source::{Offset, Source};
use tileset::Tilesets;

/// Reads a map's text, and the files that it names.
pub(super) fn read<'a>(
    text: &'a str,
    mut linked: Linked<'_>,
    choice: &Choice,
    report: &mut Report,
) -> Result<Imported<'a>, Finding> {
    let source = Source::new(text);
    let mut map = node::parse(&source, |root| Map::read(root, &source))?;
    let tilesets = Tilesets::load(std::mem::take(&mut map.tilesets), &mut linked, &source, report)?;
    let (strokes, remarks) = things::strokes_of(&map, &tilesets, &mut linked, &source, report)?;
    let flat = flatten::flatten(&map, &strokes, &tilesets, choice, &source, report)?;
    let is_foreign = !flat.has_own_tiles && !flat.foreign_tiles.is_empty();
    remarks.into_iter().for_each(|remark| remark.tell(is_foreign, &source, report));

    let is_new = choice.has_sets() && !flat.foreign_tiles.is_empty();
    let mut draft = Draft::default();
    let restored = header::read(&map, is_foreign, is_new, &mut draft, &source, report)?;
    let glyphs = legend::settle(&mut draft, &restored.unused, &flat.pieces, &source)?;
    let glyph_at = |cell| flat.piece_at(cell).map_or(Glyph::EMPTY, |piece| glyphs[piece]);
    draft.grid = Grid::from_fn(flat.size(), glyph_at);

    let unused = restored.unused.chars().map(|character| (character, restored.record));
    let used = glyphs.iter().zip(&flat.pieces).map(|(glyph, &(_, offset))| (glyph.character(), offset));
    let (definitions, foreign_tiles) = (unused.chain(used).collect(), flat.foreign_tiles.clone());
    let origin = Box::new(MapOrigin { source, map: map.offset, entries: restored.entries, definitions, flat });
    Ok(Imported { draft, origin, foreign_tiles, is_foreign })
}

struct MapOrigin<'a> {
    source: Source<'a>,
    map: Offset,
    /// The property of each header entry.
    entries: Vec<Offset>,
    /// The first object of each character.
    definitions: BTreeMap<char, Offset>,
    flat: Flat,
}

impl Origin for MapOrigin<'_> {
    fn at_entry(&self, index: usize, finding: Finding) -> Finding {
        self.source.at(self.entries.get(index).copied().unwrap_or(self.map), finding)
    }

    fn at_definition(&self, character: char, finding: Finding) -> Finding {
        self.source.at(self.definitions.get(&character).copied().unwrap_or(self.map), finding)
    }

    fn at_cell(&self, cell: Cell, finding: Finding) -> Finding {
        let role = self.flat.piece_at(cell).map(|piece| self.flat.pieces[piece].0.thing.kind().role());
        // What the whole level lacks is filed under its first tile, which is not to blame.
        if cell == Cell::default() && matches!(role, Some(Role::Tile(_) | Role::Empty) | None) {
            return self.source.at(self.map, finding);
        }
        self.source.at(self.flat.painter_of(cell).unwrap_or(self.map), self.flat.corner.offset(cell).named_in(finding))
    }
}
