//! The level being edited. Every change goes through here, so every change can be undone.

mod edit;
mod painting;
mod region;
mod resizing;
#[cfg(test)]
mod tests;

pub(super) use region::Region;
pub(super) use resizing::{BadSize, Margins};

use crate::collision::Cell;
use crate::level::{Draft, Glyph, Grid, Header, Size};
use edit::{Direction, Edit, Span};

/// Goes up with every change, undoing included, so it tells whether a result is still current.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Revision(pub u64);

/// What one undo takes back.
struct Step {
    edits: Vec<Edit>,
    /// When it was first made, which names the state that it leads to.
    made: Revision,
}

pub(super) struct Document {
    draft: Draft,
    revision: Revision,
    done: Vec<Step>,
    undone: Vec<Step>,
    /// The edits of the step that is being made.
    open: Vec<Edit>,
    /// The state that needs no saving.
    saved: Revision,
}

impl Document {
    pub fn new(draft: Draft) -> Self {
        let (revision, done, undone, open, saved) = Default::default();
        Self { draft, revision, done, undone, open, saved }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn grid(&self) -> &Grid<Glyph> {
        &self.draft.grid
    }

    pub fn size(&self) -> Size {
        self.draft.grid.size()
    }

    /// The header, with the default in place of any bad value.
    pub fn header(&self) -> Header {
        let mut header = Header::default();
        for (key, value) in self.draft.entries().filter(|(key, _)| Header::KEYS.contains(key)) {
            let _ = header.apply(key, value);
        }
        header
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    fn state(&self) -> Revision {
        self.done.last().map(|step| step.made).unwrap_or_default()
    }

    pub fn is_unsaved(&self) -> bool {
        !self.open.is_empty() || self.state() != self.saved
    }

    pub fn mark_saved(&mut self) {
        self.end_step();
        self.saved = self.state();
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, cell: Cell, after: Glyph) {
        let Some(before) = self.draft.grid.get(cell).filter(|&before| before != after) else {
            return;
        };
        self.draft.grid.set(cell, after);
        self.revision.0 += 1;
        let span = Span::of(cell, before, after);
        match self.open.last_mut() {
            Some(Edit::Tiles(spans)) => span.add_to(spans),
            _ => self.open.push(Edit::Tiles(vec![span])),
        }
    }

    /// Sets header keys. An empty value removes its key.
    pub fn set_entries<'a>(&mut self, entries: impl IntoIterator<Item = (&'a str, &'a str)>) {
        let mut changed = Draft { header: self.draft.header.clone(), ..Draft::default() };
        entries.into_iter().for_each(|(key, value)| changed.set_entry(key, value));
        if changed.header != self.draft.header {
            self.make(Edit::Header(changed.header));
        }
    }

    /// Takes another version of the level, as one step.
    pub fn replace(&mut self, draft: Draft) {
        if draft != self.draft {
            self.make(Edit::Everything(Box::new(draft)));
            self.end_step();
        }
    }

    fn make(&mut self, mut edit: Edit) {
        edit.apply(&mut self.draft, Direction::Forward);
        self.open.push(edit);
        self.revision.0 += 1;
    }

    /// Makes one step of the changes since the last call. Without any, what can be redone stays.
    pub fn end_step(&mut self) {
        if !self.open.is_empty() {
            self.done.push(Step { edits: std::mem::take(&mut self.open), made: self.revision });
            self.undone.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_step();
        if let Some(mut step) = self.done.pop() {
            step.edits.iter_mut().rev().for_each(|edit| edit.apply(&mut self.draft, Direction::Backward));
            self.undone.push(step);
            self.revision.0 += 1;
        }
    }

    pub fn redo(&mut self) {
        self.end_step();
        if let Some(mut step) = self.undone.pop() {
            step.edits.iter_mut().for_each(|edit| edit.apply(&mut self.draft, Direction::Forward));
            self.done.push(step);
            self.revision.0 += 1;
        }
    }
}
