//! A map as one grid, which knows the layer or the object that each cell came from.

use std::collections::BTreeMap;

use super::outline::MapCell;
use super::source::{Offset, Source};
use crate::base::finding::Finding;
use crate::collision::Cell;
use crate::level::{Grid, Origin, Role, Size, Thing};

/// What a cell of a map holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::formats) struct Piece {
    pub thing: Thing,
    pub character: Option<char>,
}

impl From<Thing> for Piece {
    fn from(thing: Thing) -> Self {
        Self { thing, character: None }
    }
}

/// Which piece a cell holds, and which stroke put it there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Mark {
    pub piece: u16,
    pub stroke: u16,
}

pub(super) const BARE: Mark = Mark { piece: u16::MAX, stroke: 0 };

pub(in crate::formats) struct Flat {
    pub(super) marks: Grid<Mark>,
    pub(super) strokes: Vec<Offset>,
    /// All that the grid holds, in reading order, each with the first layer or object to hold it.
    pub pieces: Vec<(Piece, Offset)>,
    /// Where the grid's first tile lies in the map.
    pub corner: MapCell,
}

impl Flat {
    pub fn size(&self) -> Size {
        self.marks.size()
    }

    /// Its place in [`Flat::pieces`].
    pub fn piece_at(&self, cell: Cell) -> Option<usize> {
        self.marks.get(cell).filter(|&mark| mark != BARE).map(|mark| mark.piece.into())
    }

    fn painter_of(&self, cell: Cell) -> Option<Offset> {
        self.marks.get(cell).filter(|&mark| mark != BARE).map(|mark| self.strokes[usize::from(mark.stroke)])
    }

    /// Leaves out the pieces that were painted over.
    pub(super) fn take_pieces(&mut self, all: &[Piece]) {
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

/// Where the parts of a draft stand in a map.
pub(in crate::formats) struct MapOrigin<'a> {
    pub source: Source<'a>,
    pub map: Offset,
    /// The property of each header entry.
    pub entries: Vec<Offset>,
    /// The first object of each character.
    pub definitions: BTreeMap<char, Offset>,
    pub flat: Flat,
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
