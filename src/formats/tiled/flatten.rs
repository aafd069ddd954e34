//! Merges a map's layers and objects into one grid.

use super::Gid;
use super::extent::{crop, shift_of};
use super::map::{Map, Patch};
use super::things::Stroke;
use super::tileset::Tilesets;
use crate::base::finding::{Finding, Report};
use crate::base::phrase::{Phrase, phrase};
use crate::formats::import::flat::Flat;
use crate::formats::import::merge::Merger;
use crate::formats::import::outline::{MapCell, Pixels};
use crate::formats::import::source::Source;
use crate::formats::import::{Choice, TileCount, TileId};

pub(super) struct Flattened {
    pub flat: Flat,
    pub has_own_tiles: bool,
    pub foreign_tiles: Vec<TileCount>,
}

pub(super) fn flatten(
    map: &Map,
    strokes: &[Stroke<'_>],
    tilesets: &Tilesets,
    choice: &Choice,
    source: &Source<'_>,
    report: &mut Report,
) -> Result<Flattened, Finding> {
    let (corner, size) = match map.size {
        Some(size) => (MapCell::default(), size),
        None => crop(strokes, tilesets, map.cell).map_err(|finding| source.at(map.offset, finding))?,
    };
    let (mut merger, mut has_own_tiles) = (Merger::new(corner, size, choice, source, report), false);
    for stroke in strokes {
        has_own_tiles |= match stroke {
            Stroke::Tiles(patch) => {
                add_tiles(&mut merger, patch, tilesets, map.cell).map_err(|finding| source.at(patch.offset, finding))?
            }
            Stroke::Thing { offset, piece, cover, has_own_tile } => {
                merger.place(*offset, piece.clone(), cover).map_err(|finding| source.at(*offset, finding))?;
                *has_own_tile
            }
        };
    }
    let (flat, counts) = merger.finish().map_err(|finding| source.at(map.offset, finding))?;

    let (foreign_tiles, stray) = foreign_among(counts, tilesets);
    let mut warn = |fault: Phrase| report.add(source.at(map.offset, Finding::warning(fault)));
    if let Some(tile) = stray {
        warn(phrase!("fault-stray-tile", tile = tile.to_string()));
    }
    let left_out = foreign_tiles.first().filter(|_| has_own_tiles && !choice.has_sets());
    if let Some(TileCount { tile, tileset, .. }) = left_out {
        warn(phrase!("fault-foreign-left-out", tile = tile.to_string(), tileset));
    }
    Ok(Flattened { flat, has_own_tiles, foreign_tiles })
}

/// The tiles that are not Kado's, with their tilesets' names, and the first that has no tileset.
fn foreign_among(counts: Vec<TileCount>, tilesets: &Tilesets) -> (Vec<TileCount>, Option<TileId>) {
    let (mut foreign, mut stray) = (Vec::new(), None);
    for count in counts {
        if let TileId::Global(id) = count.tile
            && tilesets.own_thing(Gid(id)).is_none()
        {
            let name = tilesets.name_of(Gid(id));
            stray = stray.or(name.is_none().then_some(count.tile));
            foreign.push(TileCount { tileset: name.unwrap_or_default().to_owned(), ..count });
        }
    }
    (foreign, stray)
}

/// Says whether any of them is Kado's own.
fn add_tiles(merger: &mut Merger<'_>, patch: &Patch, tilesets: &Tilesets, cell: Pixels) -> Result<bool, Finding> {
    let (stroke, mut off_grid, mut lost, mut has_own) = (merger.begin_layer(patch.offset), None, None, false);
    for (start, length, tile) in patch.runs() {
        let (chosen, own) = (merger.census.count(TileId::Global(tile.id()), length)?, tilesets.own_thing(tile));
        if chosen.is_none() && own.is_none() {
            continue;
        }
        let shift = shift_of(patch, tile, tilesets, cell);
        let start = start.moved(shift.rounded_to(cell));
        off_grid = off_grid.or((shift.rounded_to(cell).corner(cell) != shift).then_some(start));
        let spots = (0..length as i64).map(|x| start.moved(MapCell { x, y: 0 }));
        if let Some(chosen) = chosen {
            for spot in spots {
                if !merger.choose(stroke, spot, chosen) {
                    lost = lost.or(Some(spot));
                }
            }
        } else if let Some(drawn) = own {
            let (thing, misfit) = tile.flipped(drawn);
            misfit.into_iter().for_each(|finding| merger.warn(stroke, start, || finding));
            merger.paint(stroke, thing, spots)?;
            has_own = true;
        }
    }
    for (spot, message) in [(off_grid, phrase!("fault-between-cells")), (lost, phrase!("fault-tiles-outside"))] {
        let finding = || Finding::warning(message.clone());
        spot.into_iter().for_each(|spot| merger.warn(stroke, spot, finding));
    }
    Ok(has_own)
}
