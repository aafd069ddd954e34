//! Merges layers of tiles, and the things over them, into one grid.

use rustc_hash::FxHashMap;

use super::flat::{BARE, Flat, Mark, Piece};
use super::outline::{Cover, MapCell};
use super::source::{Offset, Source};
use super::{Census, Choice, Chosen, TileCount};
use crate::base::finding::{Finding, Report, Severity};
use crate::base::phrase::phrase;
use crate::collision::Cell;
use crate::level::{Grid, Kind, MAX_HEADER_KEYS, Role, Size, Thing};

pub(in crate::formats) fn too_many() -> Finding {
    Finding::error(phrase!("fault-many-things", most = MAX_HEADER_KEYS))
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

/// Well above what a legend holds, since some are painted over and many need no line.
const MAX_PIECES: usize = 2 * MAX_HEADER_KEYS;

/// A stroke is a layer or a thing. Each goes over those before it, and there are at most 65,536.
pub(in crate::formats) struct Merger<'a> {
    source: &'a Source<'a>,
    report: &'a mut Report,
    pub census: Census<'a>,
    flat: Flat,
    /// Of each stroke.
    are_things: Vec<bool>,
    /// Terrain chosen by number, which wins over Kado's own tiles, and the stroke that has it.
    chosen: Grid<Option<(Chosen, u16)>>,
    pieces: Vec<Piece>,
    numbers: FxHashMap<Piece, u16>,
}

impl<'a> Merger<'a> {
    /// The grid's first tile is `corner` in the map.
    pub fn new(
        corner: MapCell,
        size: Size,
        choice: &'a Choice,
        source: &'a Source<'a>,
        report: &'a mut Report,
    ) -> Self {
        let flat = Flat { marks: Grid::filled(size, BARE), strokes: Vec::new(), pieces: Vec::new(), corner };
        let (census, chosen) = (Census::new(choice), Grid::filled(size, None));
        let (are_things, pieces, numbers) = Default::default();
        Self { source, report, census, flat, are_things, chosen, pieces, numbers }
    }

    fn begin(&mut self, offset: Offset, is_thing: bool) -> u16 {
        self.flat.strokes.push(offset);
        self.are_things.push(is_thing);
        (self.are_things.len() - 1) as u16
    }

    pub fn begin_layer(&mut self, offset: Offset) -> u16 {
        self.begin(offset, false)
    }

    /// Says whether the spot is inside the map.
    pub fn choose(&mut self, stroke: u16, spot: MapCell, chosen: Chosen) -> bool {
        let Some(cell) = self.in_grid(spot) else { return false };
        if self.chosen.get(cell).flatten().is_none_or(|other| chosen < other.0) {
            self.chosen.set(cell, Some((chosen, stroke)));
        }
        true
    }

    pub fn paint(&mut self, stroke: u16, thing: Thing, spots: impl Iterator<Item = MapCell>) -> Result<(), Finding> {
        let mark = Mark { piece: self.number(thing.into())?, stroke };
        for spot in spots {
            self.stack(spot, mark, false);
        }
        Ok(())
    }

    /// A thing is a stroke of its own, and is warned of once.
    pub fn place(&mut self, offset: Offset, piece: Piece, cover: &Cover) -> Result<(), Finding> {
        let (mark, mut has_warned) = (Mark { piece: self.number(piece)?, stroke: self.begin(offset, true) }, false);
        for spot in cover.cells() {
            has_warned |= self.stack(spot, mark, has_warned);
        }
        Ok(())
    }

    /// The grid, and how often each tile was counted.
    pub fn finish(mut self) -> Result<(Flat, Vec<TileCount>), Finding> {
        self.lay_chosen()?;
        self.flat.take_pieces(&self.pieces);
        Ok((self.flat, self.census.finish(self.report)))
    }

    fn number(&mut self, piece: Piece) -> Result<u16, Finding> {
        if let Some(&number) = self.numbers.get(&piece) {
            return Ok(number);
        }
        if self.pieces.len() == MAX_PIECES {
            return Err(too_many());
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

    fn lay_chosen(&mut self) -> Result<(), Finding> {
        let (mut last, mut warned) = (None, vec![false; self.are_things.len()]);
        for cell in self.flat.size().cells() {
            let Some((chosen, stroke)) = self.chosen.get(cell).flatten() else { continue };
            let kind = self.census.glyph(chosen).kind();
            let piece = match last {
                Some((same, piece)) if same == chosen => piece,
                _ => self.number(Thing::new(kind).into())?,
            };
            last = Some((chosen, piece));
            if let Some(below) = self.flat.marks.get(cell).filter(|&below| below != BARE)
                && self.are_things[usize::from(below.stroke)]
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

    pub fn warn(&mut self, stroke: u16, spot: MapCell, finding: impl FnOnce() -> Finding) {
        let offset = self.flat.strokes[usize::from(stroke)];
        self.report.add_with(Severity::Warning, || self.source.at(offset, spot.named_in(finding())));
    }
}
