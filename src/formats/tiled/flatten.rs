//! Merges a map's layers into one grid of glyphs.

use super::Gid;
use super::map::{Map, MapCell, Patch};
use super::source::Source;
use super::tileset::Tilesets;
use crate::base::finding::{Finding, Report, Severity};
use crate::collision::Cell;
use crate::formats::import::{Census, Choice, Chosen, TileCount, TileId};
use crate::level::{Glyph, Grid, Role, Size};

pub(super) struct Flat {
    pub grid: Grid<Glyph>,
    /// Where the grid's first tile lies in the map.
    pub corner: MapCell,
    pub has_own_tiles: bool,
    pub foreign_tiles: Vec<TileCount>,
}

pub(super) fn flatten(
    map: &Map,
    tilesets: &Tilesets,
    choice: &Choice,
    source: &Source<'_>,
    report: &mut Report,
) -> Result<Flat, Finding> {
    // Only Kado's own tiles count as objects.
    let patches = map.patches.iter().filter(|patch| !patch.is_object || tilesets.glyph(Gid(patch.tiles[0])).is_some());
    let (corner, size) = match map.size {
        Some(size) => (MapCell::default(), size),
        None => crop(patches.clone()).map_err(|finding| source.at(map.offset, finding))?,
    };
    let (own, chosen) = (Grid::filled(size, Glyph::EMPTY), Grid::filled(size, None));
    let census = Census::new(choice);
    let mut merger = Merger { tilesets, source, report, census, corner, own, chosen, has_own_tiles: false };
    for patch in patches {
        merger.add(patch)?;
    }
    let Merger { census, own: mut grid, chosen, has_own_tiles, .. } = merger;
    for (cell, chosen) in chosen.iter().filter_map(|(cell, chosen)| Some((cell, chosen?))) {
        grid.set(cell, census.glyph(chosen));
    }

    let (foreign_tiles, stray) = foreign_among(census.finish(report), tilesets);
    let mut warn =
        |offset, message: String, hint: &str| report.add(source.at(offset, Finding::warning(message).hint(hint)));
    if let Some(tile) = stray {
        warn(
            map.offset,
            format!("tile {tile} is in none of the map's tilesets"),
            "a tileset was removed or has shrunk",
        );
    }
    if let Some(TileCount { tile, tileset, .. }) = foreign_tiles.first().filter(|_| has_own_tiles && !choice.has_sets())
    {
        let message = format!("tiles that are not Kado's are left out, such as tile {tile} of `{tileset}`");
        warn(map.offset, message, "`kado convert` with --solid SET makes terrain of them");
    }
    if let Some(offset) = map.template.filter(|_| has_own_tiles) {
        warn(offset, "objects made from templates are left out".to_owned(), "detach them from their templates");
    }
    Ok(Flat { grid, corner, has_own_tiles, foreign_tiles })
}

/// The tiles that are not Kado's, with their tilesets' names, and the first that has no tileset.
fn foreign_among(counts: Vec<TileCount>, tilesets: &Tilesets) -> (Vec<TileCount>, Option<TileId>) {
    let (mut foreign, mut stray) = (Vec::new(), None);
    for count in counts {
        if let TileId::Global(id) = count.tile
            && tilesets.glyph(Gid(id)).is_none()
        {
            let name = tilesets.name_of(Gid(id));
            stray = stray.or(name.is_none().then_some(count.tile));
            foreign.push(TileCount { tileset: name.unwrap_or_default().to_owned(), ..count });
        }
    }
    (foreign, stray)
}

/// The smallest rectangle that holds every tile.
fn crop<'a>(patches: impl Iterator<Item = &'a Patch>) -> Result<(MapCell, Size), Finding> {
    let (mut first, mut end) = (MapCell { x: i64::MAX, y: i64::MAX }, MapCell { x: i64::MIN, y: i64::MIN });
    patches.flat_map(Patch::runs).for_each(|(start, length, _)| {
        first = MapCell { x: first.x.min(start.x), y: first.y.min(start.y) };
        end = MapCell { x: end.x.max(start.x + length as i64), y: end.y.max(start.y + 1) };
    });
    if first.x > end.x {
        return Err(Finding::error("this infinite map holds no tiles"));
    }
    let size = Size::checked(end.x.abs_diff(first.x), end.y.abs_diff(first.y)).map_err(|finding| {
        finding.hint(format!("its tiles reach from {}, {} to {}, {}", first.x, first.y, end.x - 1, end.y - 1))
    })?;
    Ok((first, size))
}

struct Merger<'a, 'r> {
    tilesets: &'a Tilesets,
    source: &'a Source<'a>,
    report: &'r mut Report,
    census: Census<'a>,
    corner: MapCell,
    own: Grid<Glyph>,
    /// Terrain chosen by number, which wins over Kado's own tiles.
    chosen: Grid<Option<Chosen>>,
    has_own_tiles: bool,
}

impl Merger<'_, '_> {
    fn add(&mut self, patch: &Patch) -> Result<(), Finding> {
        let mut first_own = None;
        for (start, length, tile) in patch.runs() {
            let chosen = self.census.count(TileId::Global(tile.id()), length);
            let chosen = chosen.map_err(|finding| self.source.at(patch.offset, finding))?.filter(|_| !patch.is_object);
            let first = Cell::new((start.x - self.corner.x) as i32, (start.y - self.corner.y) as i32);
            let cells = (0..length as i32).map(|columns| first.offset(columns, 0));
            if let Some(chosen) = chosen {
                for cell in cells {
                    self.chosen
                        .set(cell, Some(self.chosen.get(cell).flatten().map_or(chosen, |other| other.min(chosen))));
                }
            } else if let Some(drawn) = self.tilesets.glyph(tile) {
                first_own.get_or_insert(start);
                let glyph = tile.flip(drawn).unwrap_or_else(|nearest| {
                    let hint = "slopes and one-way floors can only be flipped from left to right";
                    let (drawn, read) = (drawn.name(), nearest.name());
                    self.warn(patch, start, hint, || format!("`{drawn}` cannot lie this way, and is read as `{read}`"));
                    nearest
                });
                cells.for_each(|cell| self.stack(patch, cell, glyph));
            }
        }
        if let Some(spot) = first_own.filter(|_| patch.is_shifted) {
            self.warn(patch, spot, "set the offsets of the layer and its groups to 0", || {
                "this layer's offset is ignored, so its tiles are not where Tiled shows them".to_owned()
            });
        }
        self.has_own_tiles |= first_own.is_some();
        Ok(())
    }

    /// Puts a glyph over those of the layers below.
    fn stack(&mut self, patch: &Patch, cell: Cell, glyph: Glyph) {
        let weight = |glyph: Glyph| match glyph.role() {
            Role::Empty => 0,
            Role::BackWall => 1,
            _ => 2,
        };
        match self.own.get(cell) {
            None => self.warn(patch, self.corner.offset(cell), "move it, or resize the map", || {
                format!("this `{}` is outside the map, and is left out", glyph.name())
            }),
            Some(below) if below == glyph || weight(glyph) < weight(below) => {}
            Some(below) => {
                if weight(glyph) == weight(below) {
                    self.warn(patch, self.corner.offset(cell), "a cell holds one thing: erase one of them", || {
                        format!("`{}` replaces the `{}` below it", glyph.name(), below.name())
                    });
                }
                self.own.set(cell, glyph);
            }
        }
    }

    fn warn(&mut self, patch: &Patch, spot: MapCell, hint: &str, message: impl FnOnce() -> String) {
        let finding = || self.source.at(patch.offset, spot.named_in(Finding::warning(message()).hint(hint)));
        self.report.add_with(Severity::Warning, finding);
    }
}
