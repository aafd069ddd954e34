//! Growing and cropping a level on any side.

use std::collections::BTreeMap;

use super::edit::Edit;
use super::hills::edges_of;
use super::{Document, Region};
use crate::collision::Cell;
use crate::level::{Glyph, Grid, Kind, Role, Size, Thing};

/// Tiles to add on each side. A negative number cuts them off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Margins {
    pub left: i32,
    pub right: i32,
    pub top: i32,
    pub bottom: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadSize {
    NothingLeft,
    PastLimit,
}

/// What new tiles hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edges {
    /// The terrain of the nearest edge goes on. Things are not repeated.
    Extended,
    Empty,
}

impl Margins {
    pub(super) fn reversed(self) -> Self {
        Self { left: -self.left, right: -self.right, top: -self.top, bottom: -self.bottom }
    }

    pub fn applied_to(self, size: Size) -> Result<Size, BadSize> {
        let length = |old: u16, before: i32, after: i32| {
            let new = i64::from(old) + i64::from(before) + i64::from(after);
            u64::try_from(new).ok().filter(|&new| new > 0).ok_or(BadSize::NothingLeft)
        };
        Size::checked(length(size.width, self.left, self.right)?, length(size.height, self.top, self.bottom)?)
            .map_err(|_| BadSize::PastLimit)
    }
}

impl Document {
    /// What a cell would hold if the level reached it.
    pub fn beyond(&self, cell: Cell, edges: Edges) -> Glyph {
        let edge = Region::whole(self.size()).nearest(cell);
        let (glyph, across, down) =
            (self.grid().get(edge).unwrap_or_default(), cell.column - edge.column, cell.row - edge.row);
        let goes_on = match (glyph.kind(), glyph.role()) {
            _ if cell == edge => true,
            _ if edges == Edges::Empty => false,
            (Kind::SpikesUp | Kind::SpikesDown | Kind::OneWay, _) => down == 0,
            (Kind::SpikesLeft | Kind::SpikesRight, _) => across == 0,
            (Kind::Belt, _) if down == 0 => true,
            (Kind::Solid | Kind::Ice, _) | (_, Role::BackWall | Role::Medium) => true,
            (kind, _) => {
                // Past a slope the ground goes on level with its end.
                let is_ground = |heights: [i32; 2]| down > 0 || (down == 0 && heights[usize::from(across > 0)] > 0);
                let ground = || self.legend.glyph_of(&Thing::new(Kind::Solid));
                return edges_of(kind).filter(|&heights| is_ground(heights)).and_then(|_| ground()).unwrap_or_default();
            }
        };
        if goes_on { glyph } else { Glyph::EMPTY }
    }

    /// Does nothing if the size would be a bad one.
    pub fn resize(&mut self, margins: Margins, edges: Edges) {
        let old = self.size();
        let Some(new) = margins.applied_to(old).ok().filter(|_| margins != Margins::default()) else {
            return;
        };
        let kept = Region::at(Cell::new(-margins.left, -margins.top), new);
        let tiles = Grid::from_fn(new, |cell| self.beyond(cell.offset(-margins.left, -margins.top), edges));
        old.cells().filter(|&cell| !kept.contains(cell)).for_each(|cell| self.set(cell, Glyph::EMPTY));
        // A comment outlives its row, at the nearest edge. One below the last row stays below the last row.
        let mut row_comments = BTreeMap::<u16, String>::new();
        for (&row, comments) in &self.draft.row_comments {
            let moved = (i32::from(row) + margins.top).clamp(0, new.height.into()) as u16;
            *row_comments.entry(if row >= old.height { new.height } else { moved }).or_default() += comments;
        }
        self.make(Edit::Resize { margins, row_comments });
        self.put_back(&tiles, Cell::default());
    }
}
