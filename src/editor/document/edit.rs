//! One reversible change to a draft. It holds what changed and no more.

use std::collections::BTreeMap;
use std::mem::swap;

use super::Margins;
use crate::collision::Cell;
use crate::level::{Draft, Glyph, Grid, HeaderLine};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Backward,
}

/// Neighbouring tiles of one row that changed in the same way.
#[derive(Clone, Copy)]
pub(super) struct Span {
    row: u16,
    column: u16,
    length: u16,
    before: Glyph,
    after: Glyph,
}

impl Span {
    /// The cell lies in a grid.
    pub fn of(cell: Cell, before: Glyph, after: Glyph) -> Self {
        Self { row: cell.row as u16, column: cell.column as u16, length: 1, before, after }
    }

    /// Joins the last span if it continues that.
    pub fn add_to(self, spans: &mut Vec<Self>) {
        match spans.last_mut() {
            Some(last)
                if (last.row, last.column + last.length) == (self.row, self.column)
                    && (last.before, last.after) == (self.before, self.after) =>
            {
                last.length += self.length
            }
            _ => spans.push(self),
        }
    }

    fn paint(self, grid: &mut Grid<Glyph>, glyph: Glyph) {
        for column in self.column..self.column + self.length {
            grid.set(Cell::new(column.into(), self.row.into()), glyph);
        }
    }
}

/// Whatever is not tiles is kept as its other version, and swapped in either direction.
pub(super) enum Edit {
    Tiles(Vec<Span>),
    /// The tiles that it cuts off were erased by the edit before it.
    Resize {
        margins: Margins,
        row_comments: BTreeMap<u16, String>,
    },
    Header(Vec<HeaderLine>),
    Everything(Box<Draft>),
}

impl Edit {
    pub fn apply(&mut self, draft: &mut Draft, direction: Direction) {
        match self {
            Self::Tiles(spans) if direction == Direction::Forward => {
                spans.iter().for_each(|span| span.paint(&mut draft.grid, span.after));
            }
            Self::Tiles(spans) => spans.iter().rev().for_each(|span| span.paint(&mut draft.grid, span.before)),
            Self::Resize { margins, row_comments } => {
                let margins = if direction == Direction::Forward { *margins } else { margins.reversed() };
                if let Ok(size) = margins.applied_to(draft.grid.size()) {
                    let old = |cell: Cell| draft.grid.get(cell.offset(-margins.left, -margins.top));
                    draft.grid = Grid::from_fn(size, |cell| old(cell).unwrap_or(Glyph::EMPTY));
                }
                swap(row_comments, &mut draft.row_comments);
            }
            Self::Header(header) => swap(header, &mut draft.header),
            Self::Everything(other) => swap(&mut **other, draft),
        }
    }
}
