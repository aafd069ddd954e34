//! Faults and warnings about a file, and how they are shown.

use std::fmt;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::base::phrase::{Phrase, phrase};
use crate::base::text::{Line, Place, plain};

/// How many findings of each severity a report keeps. The rest are counted.
const MOST_KEPT: usize = 100;
/// How much of a line a finding keeps: a little more than the widest level.
const LONGEST_SHOWN_LINE: usize = 4200;

/// Whether a finding stops the file from being used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Severity {
    Warning,
    Error,
}

/// One thing that is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub severity: Severity,
    /// The start of the file, for a finding about all of it.
    pub place: Place,
    pub message: Phrase,
    /// In place of the message's own. [`Finding::advice`] gives whichever counts.
    pub hint: Option<Phrase>,
    pub source_line: Option<String>,
}

impl Finding {
    pub fn error(message: impl Into<Phrase>) -> Self {
        let place = Place { line: 1, column: 1 };
        Self { severity: Severity::Error, place, message: message.into(), hint: None, source_line: None }
    }

    pub fn warning(message: impl Into<Phrase>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }

    pub fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    pub fn on_line(self, line: Line<'_>, column: usize) -> Self {
        let shown: String = line.text.chars().take(LONGEST_SHOWN_LINE).collect();
        Self { source_line: Some(plain(&shown)), ..self.at(Place { line: line.number, column }) }
    }

    /// Points at `part`, a slice of the line.
    pub fn on_part(self, line: Line<'_>, part: &str) -> Self {
        self.on_line(line, line.place_of(part).column)
    }

    /// Points at a byte of a text whose lines end in line feeds.
    pub fn at_byte(self, text: &str, byte: usize) -> Self {
        let before = &text[..text.floor_char_boundary(byte)];
        let start = before.rfind('\n').map_or(0, |end| end + 1);
        let line = Line { number: before.matches('\n').count() + 1, text: text[start..].lines().next().unwrap_or("") };
        self.on_line(line, before[start..].chars().count() + 1)
    }

    pub fn hint(self, hint: impl Into<Phrase>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// What to do about it.
    pub fn advice(&self) -> Option<Phrase> {
        self.hint.clone().or_else(|| self.message.hint())
    }

    /// Puts its message inside another.
    pub fn within(self, outer: impl FnOnce(Phrase) -> Phrase) -> Self {
        Self { message: outer(self.message), ..self }
    }

    fn render(&self, file: &str) -> String {
        let level = match self.severity {
            Severity::Warning => Level::WARNING,
            Severity::Error => Level::ERROR,
        };
        let mut group = Group::with_title(level.primary_title(plain(&self.message.to_string())));
        // The extra space lets a finding point just past the end of its line.
        let source = self.source_line.as_ref().map(|line| format!("{line} ")).unwrap_or_default();
        group = match source.char_indices().nth(self.place.column.saturating_sub(1)) {
            Some((start, character)) => group.element(
                Snippet::source(&source)
                    .path(file)
                    .line_start(self.place.line)
                    .annotation(AnnotationKind::Primary.span(start..start + character.len_utf8())),
            ),
            None => group.element(Origin::path(file).line(self.place.line).char_column(self.place.column)),
        };
        if let Some(hint) = self.advice() {
            group = group.element(Level::HELP.with_name("hint").message(plain(&hint.to_string())));
        }
        Renderer::plain().render(&[group])
    }
}

/// Everything that is wrong with one file. It prints each finding with its line and a hint.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub(crate) file: String,
    pub(crate) findings: Vec<Finding>,
    pub(crate) errors: usize,
    pub(crate) warnings: usize,
}

impl Report {
    pub(crate) fn new(file: &Path) -> Self {
        Self { file: file.display().to_string(), ..Self::default() }
    }

    /// A report of one finding.
    pub(crate) fn of(file: &Path, finding: Finding) -> Self {
        let mut report = Self::new(file);
        report.add(finding);
        report
    }

    pub(crate) fn add(&mut self, finding: Finding) {
        self.add_with(finding.severity, || finding);
    }

    /// Builds the finding only if it will be kept, so that a million faults cost little.
    pub(crate) fn add_with(&mut self, severity: Severity, finding: impl FnOnce() -> Finding) {
        let count = match severity {
            Severity::Warning => &mut self.warnings,
            Severity::Error => &mut self.errors,
        };
        *count += 1;
        if *count <= MOST_KEPT {
            let finding = finding();
            let index = self.findings.partition_point(|kept| kept.place <= finding.place);
            self.findings.insert(index, finding);
        }
    }

    /// Whether anything stops the file from being used.
    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// The first error on one line, for where there is no room for more.
    pub(crate) fn summary(&self) -> Phrase {
        let first = self.findings.iter().min_by_key(|finding| finding.severity != Severity::Error);
        let Some(Finding { place, message, .. }) = first else { return phrase!("fault-none", file = self.file) };
        phrase!("fault-with-place", file = self.file, line = place.line, column = place.column, fault = message)
    }

    /// How many findings were counted but not kept.
    pub(crate) fn left_out(&self) -> usize {
        self.errors + self.warnings - self.findings.len()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = plain(&self.file);
        for finding in &self.findings {
            writeln!(out, "{}\n", finding.render(&file))?;
        }
        match self.left_out() {
            0 => Ok(()),
            more => writeln!(out, "{file}: {more} more findings are not shown"),
        }
    }
}

impl std::error::Error for Report {}
