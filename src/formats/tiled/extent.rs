//! How far a map's tiles are moved, and how far an infinite map reaches.

use super::Gid;
use super::map::Patch;
use super::things::Stroke;
use super::tileset::Tilesets;
use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::formats::import::outline::{MapCell, Pixels, Span};
use crate::level::Size;

/// How far from its cell Tiled draws a tile of a layer.
pub(super) fn shift_of(patch: &Patch, tile: Gid, tilesets: &Tilesets, cell: Pixels) -> Pixels {
    // The offset of a tile that is not a cell in size is there to line its picture up with its cell.
    let tile = tilesets.find(tile).filter(|tile| tile.size() == Some(cell));
    patch.shift + tile.map_or(Pixels::default(), |tile| tile.set.shift)
}

/// The smallest rectangle that holds every tile and thing.
pub(super) fn crop(strokes: &[Stroke<'_>], tilesets: &Tilesets, cell: Pixels) -> Result<(MapCell, Size), Finding> {
    let span_of = |stroke: &Stroke<'_>| match stroke {
        Stroke::Tiles(patch) => {
            let run = |(start, length, tile): (MapCell, usize, Gid)| {
                let first = start.moved(shift_of(patch, tile, tilesets, cell).rounded_to(cell));
                Span { first, last: first.moved(MapCell { x: length as i64 - 1, y: 0 }) }
            };
            patch.runs().map(run).reduce(Span::union)
        }
        Stroke::Thing { cover, .. } => cover.cells().map(Span::of).reduce(Span::union),
    };
    let span = strokes.iter().filter_map(span_of).reduce(Span::union);
    let span @ Span { first, last } = span.ok_or_else(|| Finding::error(phrase!("fault-infinite-empty")))?;
    let (width, height) = span.width_and_height();
    let size = Size::checked(width, height).map_err(|finding| {
        finding.hint(phrase!("advice-reach", left = first.x, top = first.y, right = last.x, bottom = last.y))
    })?;
    Ok((first, size))
}
