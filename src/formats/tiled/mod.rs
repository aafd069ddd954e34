//! Tiled maps, in XML and in JSON.
//!
//! Text becomes a tree ([`node`]), and the tree a [`map`] of numbers. Its objects become [`things`], all its layers
//! one grid ([`flatten`]), and what lies in that grid gets its characters ([`legend`]).
//! The other way, a draft is sorted into tiles and objects ([`arrange`]), which are written with a palette.

mod arrange;
mod data;
mod export;
mod extent;
mod flatten;
mod gid;
mod header;
mod legend;
mod linked;
mod map;
mod node;
mod object;
mod property;
mod template;
#[cfg(test)]
mod tests;
mod things;
mod tileset;
mod write;
mod xml;

pub(super) use gid::Gid;
pub(super) use linked::Linked;

use super::import::flat::MapOrigin;
use super::import::source::Source;
use super::import::{Choice, Imported};
use crate::base::finding::{Finding, Report};
use crate::level::{Draft, Glyph, Grid};
use flatten::Flattened;
use map::Map;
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
    let Flattened { flat, has_own_tiles, foreign_tiles } =
        flatten::flatten(&map, &strokes, &tilesets, choice, &source, report)?;
    let is_foreign = !has_own_tiles && !foreign_tiles.is_empty();
    remarks.into_iter().for_each(|remark| remark.tell(is_foreign, &source, report));

    let is_new = choice.has_sets() && !foreign_tiles.is_empty();
    let mut draft = Draft::default();
    let restored = header::read(&map, is_foreign, is_new, &mut draft, &source, report)?;
    let glyphs = legend::settle(&mut draft, &restored.unused, &flat.pieces, &source)?;
    let glyph_at = |cell| flat.piece_at(cell).map_or(Glyph::EMPTY, |piece| glyphs[piece]);
    draft.grid = Grid::from_fn(flat.size(), glyph_at);

    let unused = restored.unused.chars().map(|character| (character, restored.record));
    let used = glyphs.iter().zip(&flat.pieces).map(|(glyph, &(_, offset))| (glyph.character(), offset));
    let definitions = unused.chain(used).collect();
    let origin = Box::new(MapOrigin { source, map: map.offset, entries: restored.entries, definitions, flat });
    Ok(Imported { draft, origin, foreign_tiles, is_foreign })
}
