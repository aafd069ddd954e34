//! From a draft to a checked level and a report.

use std::num::NonZeroU32;
use std::path::Path;

use rustc_hash::FxHashSet;

use super::origin::{Lines, Origin};
use super::{Draft, Glyph, Grid, Header, Kind, Layout, Legend, Level};
use crate::base::finding::{Finding, Report, Severity};
use crate::base::phrase::{Phrase, phrase};
use crate::collision::Cell;

/// What came of reading a level.
#[derive(Debug)]
pub(crate) struct Checked {
    /// Present unless the report has errors.
    pub level: Option<Level>,
    pub report: Report,
}

impl Checked {
    /// Checks a draft that has no text. A finding's line and column are its tile's, counted from 1.
    pub fn from_draft(path: &Path, draft: Draft) -> Self {
        let mut report = Report::new(path);
        let level = check(draft, &Lines::default(), &mut report);
        Self { level, report }
    }

    pub fn into_result(self) -> Result<Level, Report> {
        self.level.ok_or(self.report)
    }
}

impl Level {
    /// With another header and other tiles, if it can still be played so.
    pub(crate) fn altered(&self, header: Header, grid: Grid<Glyph>) -> Option<Self> {
        let (mut report, origin) = (Report::default(), Lines::default());
        let mut faults = Faults { report: &mut report, origin: &origin, scale: NonZeroU32::MIN };
        let layout = Layout::of(&grid, self.legend(), &mut faults)?;
        (!report.has_errors()).then(|| Self::new(header, grid, self.legend().clone(), layout))
    }
}

pub(crate) fn check(draft: Draft, origin: &dyn Origin, report: &mut Report) -> Option<Level> {
    let (header, legend, layout) = inspect(&draft, &mut Faults { report, origin, scale: NonZeroU32::MIN })?;
    (!report.has_errors()).then(|| Level::new(header, draft.grid, legend, layout))
}

/// Reports every fault of a draft that was enlarged by `scale`, and says whether it is within the limits.
pub(crate) fn check_scaled(draft: &Draft, origin: &dyn Origin, scale: NonZeroU32, report: &mut Report) -> bool {
    inspect(draft, &mut Faults { report, origin, scale }).is_some()
}

/// Reports every fault. It gives up only at a limit.
fn inspect(draft: &Draft, faults: &mut Faults<'_>) -> Option<(Header, Legend, Layout)> {
    let mut header = Header::default();
    for (index, (key, value)) in draft.entries().enumerate() {
        if let Err(finding) = header.apply(key, value) {
            faults.at_entry(index, finding);
        } else if draft.entries().take(index).any(|(earlier, _)| earlier == key) {
            faults.at_entry(index, Finding::warning(phrase!("fault-key-twice", key)));
        }
    }
    let legend = draft.legend();
    let layout = Layout::of(&draft.grid, &legend, faults)?;
    warn_of_unused_glyphs(draft, &legend, faults);
    warn_of_idle_gifts(&header, &layout, faults);
    Some((header, legend, layout))
}

fn warn_of_idle_gifts(header: &Header, layout: &Layout, faults: &mut Faults<'_>) {
    for gift in layout.all(Kind::Gift) {
        if let Some(given) = gift.thing.given_move().filter(|&given| !header.withheld.contains(given)) {
            faults.warning(gift.cell, phrase!("fault-idle-gift", name = given.name()));
        }
    }
}

fn warn_of_unused_glyphs(draft: &Draft, legend: &Legend, faults: &mut Faults<'_>) {
    // A line whose kind could not be read stands for nothing, and has its error already.
    let is_echo = |glyph: &Glyph| glyph.kind() == Kind::Empty && faults.report.has_errors();
    let mut unused: FxHashSet<_> = legend.entries().map(|(glyph, _)| glyph).filter(|glyph| !is_echo(glyph)).collect();
    for (_, glyph) in draft.grid.iter() {
        if unused.is_empty() {
            return;
        }
        unused.remove(&glyph);
    }
    for character in legend.entries().filter(|(glyph, _)| unused.contains(glyph)).map(|(glyph, _)| glyph.character()) {
        let finding = Finding::warning(phrase!("fault-unused-glyph", glyph = character));
        faults.report.add(faults.origin.at_definition(character, finding));
    }
}

/// Files findings about a draft under the places that the draft came from.
pub(super) struct Faults<'a> {
    report: &'a mut Report,
    origin: &'a dyn Origin,
    /// How many of the draft's tiles a side each of the file's became.
    scale: NonZeroU32,
}

impl Faults<'_> {
    fn at_entry(&mut self, index: usize, finding: Finding) {
        self.report.add_with(finding.severity, || self.origin.at_entry(index, finding));
    }

    pub fn error(&mut self, cell: Cell, fault: Phrase) {
        self.at_cell(Severity::Error, cell, || Finding::error(fault));
    }

    pub fn warning(&mut self, cell: Cell, fault: Phrase) {
        self.at_cell(Severity::Warning, cell, || Finding::warning(fault));
    }

    fn at_cell(&mut self, severity: Severity, cell: Cell, finding: impl FnOnce() -> Finding) {
        let unscaled = |index: i32| (index as u32 / self.scale) as i32;
        let cell = Cell::new(unscaled(cell.column), unscaled(cell.row));
        self.report.add_with(severity, || self.origin.at_cell(cell, finding()));
    }
}
