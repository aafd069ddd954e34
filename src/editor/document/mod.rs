//! The level being edited. Every change goes through here, so every change can be undone.

mod clip;
mod edit;
mod hills;
mod painting;
mod region;
mod resizing;
#[cfg(test)]
mod tests;
mod things;
mod turning;

use std::collections::BTreeSet;

pub(super) use clip::{Clip, Gaps};
pub(super) use hills::Grade;
pub(super) use region::Region;
pub(super) use resizing::{BadSize, Edges, Margins};
pub(super) use things::Brush;
pub(super) use turning::Turn;

use crate::collision::Cell;
use crate::level::{Draft, Glyph, Grid, Header, Legend, Size};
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
    /// The draft's, kept at hand.
    legend: Legend,
    revision: Revision,
    done: Vec<Step>,
    undone: Vec<Step>,
    /// The edits of the step that is being made.
    open: Vec<Edit>,
    /// The characters of the legend that this step may have left unused.
    touched: BTreeSet<char>,
    was_full: bool,
    /// The state that needs no saving.
    saved: Revision,
}

impl Document {
    pub fn new(draft: Draft) -> Self {
        let (revision, done, undone, open, touched, was_full, saved) = Default::default();
        Self { legend: draft.legend(), draft, revision, done, undone, open, touched, was_full, saved }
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
        if self.legend.defines(before.character()) {
            self.touched.insert(before.character());
        }
        let span = Span::of(cell, before, after);
        match self.open.last_mut() {
            Some(Edit::Tiles(spans)) => span.add_to(spans),
            _ => self.open.push(Edit::Tiles(vec![span])),
        }
    }

    /// Sets header keys. An empty value removes its key.
    pub fn set_entries<'a>(&mut self, entries: impl IntoIterator<Item = (&'a str, &'a str)>) {
        let mut changed = self.header_only();
        entries.into_iter().for_each(|(key, value)| changed.set_entry(key, value));
        self.set_header(changed.header);
    }

    /// Takes another version of the level, as one step.
    pub fn replace(&mut self, draft: Draft) {
        if draft != self.draft {
            self.start_from(draft);
            self.end_step();
        }
    }

    /// The same, as the first part of a step.
    pub fn start_from(&mut self, draft: Draft) {
        self.make(Edit::Everything(Box::new(draft)));
    }

    fn make(&mut self, mut edit: Edit) {
        edit.apply(&mut self.draft, Direction::Forward);
        self.open.push(edit);
        self.note_change();
    }

    fn note_change(&mut self) {
        self.legend = self.draft.legend();
        self.revision.0 += 1;
    }

    /// Makes one step of the changes since the last call. Without any, what can be redone stays.
    pub fn end_step(&mut self) {
        self.drop_unused_lines();
        // A line that came and went, with nothing painted, is no step.
        if let [Edit::Header(before), rest @ ..] = &self.open[..]
            && *before == self.draft.header
            && rest.iter().all(|edit| matches!(edit, Edit::Header(_)))
        {
            self.open.clear();
        }
        if !self.open.is_empty() {
            self.done.push(Step { edits: std::mem::take(&mut self.open), made: self.revision });
            self.undone.clear();
        }
    }

    /// Takes back the changes since the last step ended, and leaves no trace of them.
    pub fn abandon_step(&mut self) {
        self.touched.clear();
        if !self.open.is_empty() {
            self.open.drain(..).rev().for_each(|mut edit| edit.apply(&mut self.draft, Direction::Backward));
            self.note_change();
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
            self.note_change();
        }
    }

    pub fn redo(&mut self) {
        self.end_step();
        if let Some(mut step) = self.undone.pop() {
            step.edits.iter_mut().for_each(|edit| edit.apply(&mut self.draft, Direction::Forward));
            self.done.push(step);
            self.note_change();
        }
    }
}
