//! Growing and cropping a level on any side.

use std::collections::BTreeMap;

use super::edit::Edit;
use super::{Document, Region};
use crate::collision::Cell;
use crate::level::{Glyph, Size};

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
    /// Does nothing if the size would be a bad one.
    pub fn resize(&mut self, margins: Margins) {
        let old = self.size();
        let Some(new) = margins.applied_to(old).ok().filter(|_| margins != Margins::default()) else {
            return;
        };
        let kept = Region::at(Cell::new(-margins.left, -margins.top), new);
        old.cells().filter(|&cell| !kept.contains(cell)).for_each(|cell| self.set(cell, Glyph::EMPTY));
        // A comment outlives its row, at the nearest edge. One below the last row stays below the last row.
        let mut row_comments = BTreeMap::<u16, String>::new();
        for (&row, comments) in &self.draft.row_comments {
            let moved = (i32::from(row) + margins.top).clamp(0, new.height.into()) as u16;
            *row_comments.entry(if row >= old.height { new.height } else { moved }).or_default() += comments;
        }
        self.make(Edit::Resize { margins, row_comments });
    }
}
