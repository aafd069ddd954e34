//! From a file or a draft to a checked level and a report.

use std::fs;
use std::path::{Path, PathBuf};

use super::reader::{self, Reading};
use super::{Draft, Header, Layout, Level};
use crate::collision::Cell;
use crate::files;
use crate::finding::{Finding, Place, Report, Severity};
use crate::text::{self, Line};

/// The extensions of files that can be played.
const LEVEL_EXTENSIONS: [&str; 1] = ["level"];

/// What came of reading a level.
#[derive(Debug)]
pub(crate) struct Checked {
    /// Present unless the report has errors.
    pub level: Option<Level>,
    pub report: Report,
}

impl Checked {
    pub fn load(path: &Path) -> Self {
        match files::read(path) {
            Ok(bytes) => Self::from_bytes(path, &bytes),
            Err(report) => Self { level: None, report },
        }
    }

    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Self {
        let mut report = Report::new(path);
        let level = with_reading(bytes, &mut report, |reading, report| {
            check(
                reading.draft,
                &mut Faults { report, entry_lines: &reading.entry_lines, row_lines: &reading.row_lines },
            )
        });
        Self { level: level.flatten(), report }
    }

    /// Checks a draft that has no text. A finding's line and column are its tile's, counted from 1.
    pub fn from_draft(path: &Path, draft: Draft) -> Self {
        let mut report = Report::new(path);
        let level = check(draft, &mut Faults { report: &mut report, entry_lines: &[], row_lines: &[] });
        Self { level, report }
    }

    pub fn into_result(self) -> Result<Level, Report> {
        self.level.ok_or(self.report)
    }
}

impl Draft {
    /// Reads `.level` text without asking whether it can be played. It fails rather than drop anything.
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, Report> {
        let mut report = Report::new(path);
        with_reading(bytes, &mut report, |reading, _| reading.draft).filter(|_| !report.has_errors()).ok_or(report)
    }
}

fn with_reading<T>(bytes: &[u8], report: &mut Report, then: impl FnOnce(Reading<'_>, &mut Report) -> T) -> Option<T> {
    let text = if bytes.len() as u64 > files::MAX_FILE_BYTES { Err(files::too_large()) } else { text::decode(bytes) };
    let result = text.and_then(|text| Ok(then(reader::read(&text, report)?, report)));
    result.map_err(|finding| report.add(finding)).ok()
}

fn check(draft: Draft, faults: &mut Faults<'_>) -> Option<Level> {
    let mut header = Header::default();
    for (index, (key, value)) in draft.entries().enumerate() {
        if let Err(finding) = header.apply(key, value) {
            faults.at_entry(index, finding);
        } else if draft.entries().take(index).any(|(earlier, _)| earlier == key) {
            faults.at_entry(index, Finding::warning(format!("`{key}` is set twice")).hint("the last value counts"));
        }
    }
    let layout = Layout::of(&draft.grid, faults)?;
    (!faults.report.has_errors()).then(|| Level::new(header, draft.grid, layout))
}

/// Files findings about a draft under the lines that the draft came from.
pub(super) struct Faults<'a> {
    report: &'a mut Report,
    entry_lines: &'a [Line<'a>],
    row_lines: &'a [Line<'a>],
}

impl Faults<'_> {
    fn at_entry(&mut self, index: usize, finding: Finding) {
        let placed = match self.entry_lines.get(index).and_then(|&line| Some((line, line.key_and_value()?))) {
            Some((line, (_, value))) if finding.severity == Severity::Error => finding.on_part(line, value),
            Some((line, (key, _))) => finding.on_part(line, key),
            None => finding,
        };
        self.report.add(placed);
    }

    pub fn error(&mut self, cell: Cell, message: &str, hint: &str) {
        self.at_cell(Severity::Error, cell, || Finding::error(message).hint(hint));
    }

    pub fn warning(&mut self, cell: Cell, message: &str, hint: &str) {
        self.at_cell(Severity::Warning, cell, || Finding::warning(message).hint(hint));
    }

    fn at_cell(&mut self, severity: Severity, cell: Cell, finding: impl FnOnce() -> Finding) {
        let (row, column) = (cell.row as usize, cell.column as usize + 1);
        self.report.add_with(severity, || match self.row_lines.get(row) {
            Some(&line) => finding().on_line(line, column),
            None => finding().at(Place { line: row + 1, column }),
        });
    }
}

/// The level files in a folder and the folders inside it, in order of name, with 2 before 10.
pub(crate) fn level_files_in(folder: &Path) -> Result<Vec<PathBuf>, Report> {
    let mut found = Vec::new();
    let mut folders = vec![folder.to_owned()];
    while let Some(folder) = folders.pop() {
        let unreadable = |error| Report::of(&folder, files::unreadable(&error));
        for entry in fs::read_dir(&folder).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let path = entry.path();
            // Hidden files are editors' and archivers' leavings. Links to folders could loop.
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            }
            if entry.file_type().map_err(unreadable)?.is_dir() {
                folders.push(path);
            } else if path.is_file() && LEVEL_EXTENSIONS.contains(&files::extension(&path).as_str()) {
                found.push(path);
            }
        }
    }
    if found.is_empty() {
        return Err(Report::of(
            folder,
            Finding::error("this folder holds no levels").hint("a level's name ends in `.level`"),
        ));
    }
    found.sort_by_cached_key(|path| (natural_key(&path.to_string_lossy()), path.clone()));
    Ok(found)
}

/// Splits a name into runs of digits and of other things. A longer number sorts later.
fn natural_key(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| match run.first() {
        Some(first) if first.is_ascii_digit() => {
            let digits: Vec<u8> = run.iter().copied().skip_while(|&digit| digit == b'0').collect();
            (digits.len(), digits)
        }
        _ => (usize::MAX, run.to_ascii_lowercase()),
    })
    .collect()
}
