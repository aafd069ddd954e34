//! A rectangle of tiles.

use crate::collision::Cell;
use crate::level::Size;

/// Both corners are inside it, so it is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub first: Cell,
    pub last: Cell,
}

impl Region {
    /// From any two opposite corners.
    pub fn between(one: Cell, other: Cell) -> Self {
        Self {
            first: Cell::new(one.column.min(other.column), one.row.min(other.row)),
            last: Cell::new(one.column.max(other.column), one.row.max(other.row)),
        }
    }

    pub fn of_cell(cell: Cell) -> Self {
        Self { first: cell, last: cell }
    }

    pub fn at(first: Cell, size: Size) -> Self {
        Self { first, last: first.offset(i32::from(size.width) - 1, i32::from(size.height) - 1) }
    }

    pub fn whole(size: Size) -> Self {
        Self::at(Cell::default(), size)
    }

    /// Grown until it holds a cell.
    pub fn with(self, cell: Cell) -> Self {
        Self { first: Self::between(self.first, cell).first, last: Self::between(self.last, cell).last }
    }

    pub fn size(self) -> Size {
        let length = |first: i32, last: i32| (last - first + 1) as u16;
        Size { width: length(self.first.column, self.last.column), height: length(self.first.row, self.last.row) }
    }

    /// Its cell that is nearest to another.
    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::new(cell.column.clamp(self.first.column, self.last.column), cell.row.clamp(self.first.row, self.last.row))
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    /// The part that lies in a grid.
    pub fn within(self, size: Size) -> Option<Self> {
        let whole = Self::whole(size);
        let part = Self { first: whole.nearest(self.first), last: whole.nearest(self.last) };
        self.contains(part.first).then_some(part)
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.size().cells().map(move |cell| cell.offset(self.first.column, self.first.row))
    }
}
