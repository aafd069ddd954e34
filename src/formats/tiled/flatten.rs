//! Merges a map's layers and objects into one grid.

use rustc_hash::FxHashMap;

use super::Gid;
use super::extent::{crop, shift_of};
use super::legend::{self, Piece};
use super::map::{Map, Patch};
use super::outline::{MapCell, Pixels};
use super::source::{Offset, Source};
use super::things::Stroke;
use super::tileset::Tilesets;
use crate::base::finding::{Finding, Report, Severity};
use crate::base::phrase::{Phrase, phrase};
use crate::collision::Cell;
use crate::formats::import::{Census, Choice, Chosen, TileCount, TileId};
use crate::level::{Grid, Kind, MAX_HEADER_KEYS, Role, Size, Thing};

/// Well above what a legend holds, since some are painted over and many need no line.
const MAX_PIECES: usize = 2 * MAX_HEADER_KEYS;

/// Which piece a cell holds, and which stroke put it there.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Mark {
    piece: u16,
    stroke: u16,
}

const BARE: Mark = Mark { piece: u16::MAX, stroke: 0 };

pub(super) struct Flat {
    marks: Grid<Mark>,
    strokes: Vec<Offset>,
    /// All that the grid holds, in reading order, each with the first layer or object to hold it.
    pub pieces: Vec<(Piece, Offset)>,
    /// Where the grid's first tile lies in the map.
    pub corner: MapCell,
    pub has_own_tiles: bool,
    pub foreign_tiles: Vec<TileCount>,
}

impl Flat {
    pub fn size(&self) -> Size {
        self.marks.size()
    }

    /// Its place in [`Flat::pieces`].
    pub fn piece_at(&self, cell: Cell) -> Option<usize> {
        self.marks.get(cell).filter(|&mark| mark != BARE).map(|mark| mark.piece.into())
    }

    pub fn painter_of(&self, cell: Cell) -> Option<Offset> {
        self.marks.get(cell).filter(|&mark| mark != BARE).map(|mark| self.strokes[usize::from(mark.stroke)])
    }

    /// Leaves out the pieces that were painted over.
    fn take_pieces(&mut self, all: &[Piece]) {
        let mut numbers = vec![None; all.len()];
        for cell in self.size().cells() {
            let Some(mark) = self.marks.get(cell).filter(|&mark| mark != BARE) else { continue };
            let piece = *numbers[usize::from(mark.piece)].get_or_insert_with(|| {
                self.pieces.push((all[usize::from(mark.piece)].clone(), self.strokes[usize::from(mark.stroke)]));
                self.pieces.len() as u16 - 1
            });
            self.marks.set(cell, Mark { piece, ..mark });
        }
    }
}

pub(super) fn flatten(
    map: &Map,
    strokes: &[Stroke<'_>],
    tilesets: &Tilesets,
    choice: &Choice,
    source: &Source<'_>,
    report: &mut Report,
) -> Result<Flat, Finding> {
    let (corner, size) = match map.size {
        Some(size) => (MapCell::default(), size),
        None => crop(strokes, tilesets, map.cell).map_err(|finding| source.at(map.offset, finding))?,
    };
    let offset_of = |stroke: &Stroke<'_>| match *stroke {
        Stroke::Tiles(&Patch { offset, .. }) | Stroke::Thing { offset, .. } => offset,
    };
    let flat = Flat {
        marks: Grid::filled(size, BARE),
        strokes: strokes.iter().map(offset_of).collect(),
        pieces: Vec::new(),
        corner,
        has_own_tiles: false,
        foreign_tiles: Vec::new(),
    };
    let (census, chosen) = (Census::new(choice), Grid::filled(size, None));
    let (pieces, numbers) = Default::default();
    let mut merger = Merger { tilesets, source, report, census, cell: map.cell, flat, chosen, pieces, numbers };
    for (number, stroke) in (0..=u16::MAX).zip(strokes) {
        merger.add(number, stroke).map_err(|finding| source.at(offset_of(stroke), finding))?;
    }
    merger.lay_chosen(strokes).map_err(|finding| source.at(map.offset, finding))?;
    let Merger { census, mut flat, pieces, .. } = merger;
    flat.take_pieces(&pieces);

    let (foreign_tiles, stray) = foreign_among(census.finish(report), tilesets);
    let mut warn = |fault: Phrase| report.add(source.at(map.offset, Finding::warning(fault)));
    if let Some(tile) = stray {
        warn(phrase!("fault-stray-tile", tile = tile.to_string()));
    }
    let left_out = foreign_tiles.first().filter(|_| flat.has_own_tiles && !choice.has_sets());
    if let Some(TileCount { tile, tileset, .. }) = left_out {
        let message = phrase!("fault-foreign-left-out", tile = tile.to_string(), tileset);
        warn(message);
    }
    Ok(Flat { foreign_tiles, ..flat })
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

/// What is lighter never replaces what is heavier.
fn weight(kind: Kind) -> u8 {
    match kind.role() {
        Role::Empty => 0,
        Role::BackWall => 1,
        Role::Medium => 2,
        _ => 3,
    }
}

struct Merger<'a, 'r> {
    tilesets: &'a Tilesets,
    source: &'a Source<'a>,
    report: &'r mut Report,
    census: Census<'a>,
    cell: Pixels,
    flat: Flat,
    /// Terrain chosen by number, which wins over Kado's own tiles, and the stroke that has it.
    chosen: Grid<Option<(Chosen, u16)>>,
    pieces: Vec<Piece>,
    numbers: FxHashMap<Piece, u16>,
}

impl Merger<'_, '_> {
    fn number(&mut self, piece: Piece) -> Result<u16, Finding> {
        if let Some(&number) = self.numbers.get(&piece) {
            return Ok(number);
        }
        if self.pieces.len() == MAX_PIECES {
            return Err(legend::too_many());
        }
        self.numbers.insert(piece.clone(), self.pieces.len() as u16);
        self.pieces.push(piece);
        Ok(self.pieces.len() as u16 - 1)
    }

    fn kind(&self, mark: Mark) -> Kind {
        self.pieces[usize::from(mark.piece)].thing.kind()
    }

    /// Nothing, if it is outside the map.
    fn in_grid(&self, spot: MapCell) -> Option<Cell> {
        let index = |along: i64, first: i64| i32::try_from(along - first).ok();
        let cell = Cell::new(index(spot.x, self.flat.corner.x)?, index(spot.y, self.flat.corner.y)?);
        self.flat.marks.get(cell).map(|_| cell)
    }

    fn add(&mut self, number: u16, stroke: &Stroke<'_>) -> Result<(), Finding> {
        match stroke {
            Stroke::Tiles(patch) => self.add_tiles(number, patch)?,
            Stroke::Thing { piece, cover, has_own_tile, .. } => {
                let (mark, mut has_warned) = (Mark { piece: self.number(piece.clone())?, stroke: number }, false);
                for spot in cover.cells() {
                    has_warned |= self.stack(spot, mark, has_warned);
                }
                self.flat.has_own_tiles |= has_own_tile;
            }
        }
        Ok(())
    }

    fn add_tiles(&mut self, stroke: u16, patch: &Patch) -> Result<(), Finding> {
        let (mut off_grid, mut lost) = (None, None);
        for (start, length, tile) in patch.runs() {
            let (chosen, own) = (self.census.count(TileId::Global(tile.id()), length)?, self.tilesets.own_thing(tile));
            if chosen.is_none() && own.is_none() {
                continue;
            }
            let shift = shift_of(patch, tile, self.tilesets, self.cell);
            let start = start.moved(shift.rounded_to(self.cell));
            off_grid = off_grid.or((shift.rounded_to(self.cell).corner(self.cell) != shift).then_some(start));
            let spots = (0..length as i64).map(|x| start.moved(MapCell { x, y: 0 }));
            if let Some(chosen) = chosen {
                for spot in spots {
                    match self.in_grid(spot) {
                        Some(cell) if self.chosen.get(cell).flatten().is_some_and(|other| other.0 <= chosen) => {}
                        Some(cell) => self.chosen.set(cell, Some((chosen, stroke))),
                        None => lost = lost.or(Some(spot)),
                    }
                }
            } else if let Some(drawn) = own {
                let (thing, misfit) = tile.flipped(drawn);
                misfit.into_iter().for_each(|finding| self.warn(stroke, start, || finding));
                let mark = Mark { piece: self.number(thing.into())?, stroke };
                for spot in spots {
                    self.stack(spot, mark, false);
                }
                self.flat.has_own_tiles = true;
            }
        }
        for (spot, message) in [(off_grid, phrase!("fault-between-cells")), (lost, phrase!("fault-tiles-outside"))] {
            let finding = || Finding::warning(message.clone());
            spot.into_iter().for_each(|spot| self.warn(stroke, spot, finding));
        }
        Ok(())
    }

    /// Puts a piece over those of the layers below. Says whether that calls for a warning.
    fn stack(&mut self, spot: MapCell, mark: Mark, is_quiet: bool) -> bool {
        let kind = self.kind(mark);
        let Some(cell) = self.in_grid(spot) else {
            let message = || phrase!("fault-outside", kind = kind.name());
            self.warn(mark.stroke, spot, || Finding::warning(message()));
            return true;
        };
        let below = self.flat.marks.get(cell).filter(|&below| below != BARE);
        if below.is_some_and(|below| weight(kind) < weight(self.kind(below))) {
            return false;
        }
        self.flat.marks.set(cell, mark);
        // A thing over the plain tile of its kind only gives it properties.
        let is_lost = |below: &Thing| below.kind() != kind || !below.values().is_empty();
        let lost = below.filter(|below| below.piece != mark.piece && weight(self.kind(*below)) == weight(kind));
        let Some(lost) = lost.filter(|lost| is_lost(&self.pieces[usize::from(lost.piece)].thing)) else { return false };
        if !is_quiet {
            self.warn_of_crowding(mark.stroke, spot, kind, self.kind(lost));
        }
        true
    }

    fn lay_chosen(&mut self, strokes: &[Stroke<'_>]) -> Result<(), Finding> {
        let (mut last, mut warned) = (None, vec![false; strokes.len()]);
        for cell in self.flat.size().cells() {
            let Some((chosen, stroke)) = self.chosen.get(cell).flatten() else { continue };
            let kind = self.census.glyph(chosen).kind();
            let piece = match last {
                Some((same, piece)) if same == chosen => piece,
                _ => self.number(Thing::new(kind).into())?,
            };
            last = Some((chosen, piece));
            if let Some(below) = self.flat.marks.get(cell).filter(|&below| below != BARE)
                && matches!(strokes[usize::from(below.stroke)], Stroke::Thing { .. })
                && weight(self.kind(below)) == weight(kind)
                && self.kind(below) != kind
                && !std::mem::replace(&mut warned[usize::from(below.stroke)], true)
            {
                self.warn_of_crowding(below.stroke, self.flat.corner.offset(cell), kind, self.kind(below));
            }
            self.flat.marks.set(cell, Mark { piece, stroke });
        }
        Ok(())
    }

    fn warn_of_crowding(&mut self, stroke: u16, spot: MapCell, kept: Kind, lost: Kind) {
        self.warn(stroke, spot, || Finding::warning(phrase!("fault-crowded", kept = kept.name(), lost = lost.name())));
    }

    fn warn(&mut self, stroke: u16, spot: MapCell, finding: impl FnOnce() -> Finding) {
        let offset = self.flat.strokes[usize::from(stroke)];
        self.report.add_with(Severity::Warning, || self.source.at(offset, spot.named_in(finding())));
    }
}
