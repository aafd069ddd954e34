//! A uniform grid that finds the few bodies worth an exact test.

use super::{Aabb, Units, Vector};

/// A body's number in a [`BroadPhase`], from 0 up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId(pub u32);

impl BodyId {
    /// As an index into a list of bodies.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Ends a cell's list, and marks a body that is in no cell.
const NONE: u32 = u32::MAX;
/// How many lists a search for pairs gathers before it walks them.
const WALKS_AT_ONCE: usize = 512;
/// A body longer than this many cells is filed apart, so that it does not widen every search.
const MOST_CELLS_SPANNED: i32 = 16;

#[derive(Clone, Copy, Debug)]
struct Entry {
    bounds: Aabb,
    cell: u32,
    next: u32,
}

/// Files each body under the one cell that holds its top left corner.
///
/// A search reaches up and left by the size of the largest body, so it misses nothing and finds
/// nothing twice. Cells are linked lists inside one array: moving a body allocates nothing.
#[derive(Clone, Debug)]
pub struct BroadPhase {
    /// A cell's side is 2 to this power, in units.
    shift: u32,
    columns: i32,
    rows: i32,
    /// The first body of each cell, and last of all the first oversized one.
    heads: Vec<u32>,
    entries: Vec<Entry>,
    largest: Vector,
}

impl BroadPhase {
    /// A grid over an area of `size`, with `cell_side` rounded up to a power of two.
    ///
    /// Bodies outside the area are filed under its edge cells, and are still found.
    pub fn new(size: Vector, cell_side: Units) -> Self {
        let shift = cell_side.max(Units::PIXEL).0.unsigned_abs().next_power_of_two().ilog2().min(30);
        let cells = |length: Units| ((length.0.max(1) - 1) >> shift) + 1;
        let (columns, rows) = (cells(size.x), cells(size.y));
        let heads = vec![NONE; columns as usize * rows as usize + 1];
        Self { shift, columns, rows, heads, entries: Vec::new(), largest: Vector::ZERO }
    }

    /// The side of a cell.
    pub fn cell_side(&self) -> Units {
        Units(1 << self.shift)
    }

    #[inline]
    fn column_and_row(&self, point: Vector) -> (i32, i32) {
        ((point.x.0 >> self.shift).clamp(0, self.columns - 1), (point.y.0 >> self.shift).clamp(0, self.rows - 1))
    }

    /// Adds a body, or moves it.
    #[inline]
    pub fn place(&mut self, id: BodyId, bounds: Aabb) {
        if id.index() >= self.entries.len() {
            self.entries.resize(id.index() + 1, Entry { bounds, cell: NONE, next: NONE });
        }
        let cell = if bounds.size.x.max(bounds.size.y).0 >> self.shift > MOST_CELLS_SPANNED {
            self.heads.len() as u32 - 1
        } else {
            self.largest = Vector::new(self.largest.x.max(bounds.size.x), self.largest.y.max(bounds.size.y));
            let (column, row) = self.column_and_row(bounds.min);
            (row * self.columns + column) as u32
        };
        self.entries[id.index()].bounds = bounds;
        if self.entries[id.index()].cell != cell {
            self.unlink(id);
            let next = std::mem::replace(&mut self.heads[cell as usize], id.0);
            self.entries[id.index()] = Entry { bounds, cell, next };
        }
    }

    fn unlink(&mut self, id: BodyId) {
        let Entry { cell, next, .. } = self.entries[id.index()];
        if cell == NONE {
            return;
        }
        let mut before = self.heads[cell as usize];
        if before == id.0 {
            self.heads[cell as usize] = next;
            return;
        }
        while self.entries[before as usize].next != id.0 {
            before = self.entries[before as usize].next;
        }
        self.entries[before as usize].next = next;
    }

    /// The column and row of the first and the last cell that a search of `area` reads.
    #[inline]
    pub(crate) fn searched_cells(&self, area: Aabb) -> [(i32, i32); 2] {
        [self.column_and_row(area.min - self.largest), self.column_and_row(area.min + area.size)]
    }

    /// Visits, once each, every body filed near enough to overlap `area`.
    #[inline]
    pub fn for_each_candidate(&self, area: Aabb, mut visit: impl FnMut(BodyId, Aabb)) {
        if self.entries.is_empty() {
            return;
        }
        let [(first_column, first_row), (last_column, last_row)] = self.searched_cells(area);
        let mut visit_list = |cell: usize| {
            let mut id = self.heads[cell];
            while let Some(entry) = self.entries.get(id as usize) {
                visit(BodyId(id), entry.bounds);
                id = entry.next;
            }
        };
        for row in first_row..last_row + 1 {
            for column in first_column..last_column + 1 {
                visit_list((row * self.columns + column) as usize);
            }
        }
        visit_list(self.heads.len() - 1);
    }

    /// Replaces the contents of `found` with the bodies that overlap `area`, in order of number.
    pub fn overlapping(&self, area: Aabb, found: &mut Vec<BodyId>) {
        found.clear();
        self.for_each_candidate(area, |id, bounds| {
            if bounds.overlaps(area) {
                found.push(id);
            }
        });
        found.sort_unstable();
    }

    /// Visits each candidate pair once, lower number first. Every overlapping pair is among them.
    pub fn for_each_pair(&self, mut visit: impl FnMut(BodyId, BodyId)) {
        // Which cells hold a body is beyond branch prediction in a large crowd. So each list to walk
        // is written down whether or not it is empty, and is only counted if it is not.
        let (mut walks, mut count) = ([(0, NONE); WALKS_AT_ONCE], 0);
        let oversized = self.heads[self.heads.len() - 1];
        for (id, entry) in (0..).zip(&self.entries).filter(|(_, entry)| entry.cell != NONE) {
            let mut note = |head: u32, is_searched: bool| {
                walks[count] = (id, head);
                count += usize::from(is_searched & (head != NONE));
                if count == WALKS_AT_ONCE {
                    self.walk(&mut walks[..std::mem::take(&mut count)], &mut visit);
                }
            };
            let [(left, top), (right, bottom)] = self.searched_cells(entry.bounds);
            // At least 2×2, so that the usual search always loops alike.
            for row in top..bottom.max(top + 1) + 1 {
                for column in left..right.max(left + 1) + 1 {
                    let head = self.heads[(row.min(bottom) * self.columns + column.min(right)) as usize];
                    note(head, (row <= bottom) & (column <= right));
                }
            }
            note(oversized, true);
        }
        self.walk(&mut walks[..count], &mut visit);
    }

    /// Pairs each body with the later ones in a list, given its head. All lists advance together.
    fn walk(&self, mut walks: &mut [(u32, u32)], visit: &mut impl FnMut(BodyId, BodyId)) {
        let mut pairs = [(0, 0); WALKS_AT_ONCE];
        while !walks.is_empty() {
            let (mut unfinished, mut found) = (0, 0);
            for index in 0..walks.len() {
                let (id, other) = walks[index];
                let next = self.entries[other as usize].next;
                (pairs[found], walks[unfinished]) = ((id, other), (id, next));
                found += usize::from(other > id);
                unfinished += usize::from(next != NONE);
            }
            pairs[..found].iter().for_each(|&(id, other)| visit(BodyId(id), BodyId(other)));
            walks = &mut walks[..unfinished];
        }
    }
}
