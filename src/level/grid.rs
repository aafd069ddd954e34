//! A rectangle of values, one for each tile, and the limits on its size.

use crate::base::finding::Finding;
use crate::base::phrase::{Phrase, phrase};
use crate::collision::{Aabb, Cell, Vector};

/// Columns and rows, within the limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Size {
    pub width: u16,
    pub height: u16,
}

impl Size {
    pub const MAX_SIDE: u64 = 4096;
    pub const MAX_TILES: u64 = 4_194_304;

    /// Refuses a size past the limits, before anything that large is allocated.
    pub fn checked(width: u64, height: u64) -> Result<Self, Finding> {
        let refuse = |fault: Phrase| Err(Finding::error(fault));
        if width > Self::MAX_SIDE && width > height {
            return refuse(phrase!("fault-level-wide", width, most = Self::MAX_SIDE));
        }
        if height > Self::MAX_SIDE {
            return refuse(phrase!("fault-level-tall", height, most = Self::MAX_SIDE));
        }
        if width * height > Self::MAX_TILES {
            return refuse(phrase!("fault-level-large", width, height, most = Self::MAX_TILES));
        }
        Ok(Self { width: width as u16, height: height as u16 })
    }

    pub fn bounds(self) -> Aabb {
        Aabb::new(Vector::ZERO, Cell::new(self.width.into(), self.height.into()).origin())
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..i32::from(self.height))
            .flat_map(move |row| (0..i32::from(self.width)).map(move |column| Cell::new(column, row)))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, values: vec![value; usize::from(size.width) * usize::from(size.height)] }
    }

    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(usize::from(size.width) * usize::from(size.height));
        values.extend(size.cells().map(value));
        Self { size, values }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let (column, row) = (usize::try_from(cell.column).ok()?, usize::try_from(cell.row).ok()?);
        let width = usize::from(self.size.width);
        (column < width && row < usize::from(self.size.height)).then(|| row * width + column)
    }

    /// Nothing, outside the grid.
    pub fn get(&self, cell: Cell) -> Option<T> {
        self.index(cell).map(|index| self.values[index])
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, cell: Cell, value: T) {
        if let Some(index) = self.index(cell) {
            self.values[index] = value;
        }
    }

    /// Every cell and its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, T)> + '_ {
        self.size.cells().zip(self.values.iter().copied())
    }

    /// The cells that join `start` edge to edge and pass `belongs`. It marks them in this grid.
    pub fn flood(&mut self, start: Cell, mark: T, belongs: impl Fn(Cell) -> bool) -> Vec<Cell>
    where
        T: PartialEq,
    {
        let mut cells = vec![start];
        self.set(start, mark);
        let mut next = 0;
        while let Some(&cell) = cells.get(next) {
            next += 1;
            for neighbour in cell.neighbours() {
                if self.get(neighbour).is_some_and(|value| value != mark) && belongs(neighbour) {
                    self.set(neighbour, mark);
                    cells.push(neighbour);
                }
            }
        }
        cells
    }
}
