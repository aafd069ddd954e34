//! From a file or a draft to a checked level and a report.

use std::fs;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use super::import::{Choice, Imported, TileCount, scaled};
use super::origin::{Lines, Origin};
use super::{Draft, Format, Header, Layout, Level, pyxel, reader, tiled};
use crate::collision::Cell;
use crate::files;
use crate::finding::{Finding, Report, Severity};
use crate::text;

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

    /// The extension of `path` tells the format. A map's tileset files are read from beside it.
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Self {
        let mut report = Report::new(path);
        let level = with_import(path, bytes, &Choice::default(), &mut report, |imported, report| {
            refuse_if_foreign(path, &imported)?;
            Ok(check(imported.draft, &*imported.origin, report))
        });
        Self { level: level.flatten(), report }
    }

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

impl Draft {
    /// Reads a level or a map of Kado's tiles, by the extension of `path`, without asking whether it can be played.
    /// For `.level` text it fails rather than drop anything.
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, Report> {
        let mut report = Report::new(path);
        let draft = with_import(path, bytes, &Choice::default(), &mut report, |imported, _| {
            refuse_if_foreign(path, &imported).map(|()| imported.draft)
        });
        draft.filter(|_| !report.has_errors()).ok_or(report)
    }
}

/// What came of reading any file in order to write it in another format.
#[derive(Debug)]
pub(crate) struct Converted {
    /// Present unless the report has errors. What only stops it from being played is a warning.
    pub draft: Option<Draft>,
    /// The tiles that the file uses and that are not Kado's own.
    pub foreign_tiles: Vec<TileCount>,
    pub report: Report,
}

impl Converted {
    pub fn from_bytes(path: &Path, bytes: &[u8], choice: &Choice) -> Self {
        let (mut report, mut foreign_tiles) = (Report::new(path), Vec::new());
        let draft = with_import(path, bytes, choice, &mut report, |imported, report| {
            foreign_tiles.clone_from(&imported.foreign_tiles);
            if !choice.has_sets() {
                refuse_if_foreign(path, &imported)?;
            }
            let draft = scaled(imported.draft, choice.scale)?;
            let is_read = !report.has_errors();
            let faults = &mut Faults { report, origin: &*imported.origin, scale: choice.scale };
            let is_within_limits = inspect(&draft, faults).is_some();
            Ok((is_read && is_within_limits).then_some(draft))
        });
        let draft = draft.flatten();
        if draft.is_some() {
            report.findings.iter_mut().for_each(|finding| finding.severity = Severity::Warning);
            report.warnings += std::mem::take(&mut report.errors);
        }
        Self { draft, foreign_tiles, report }
    }
}

/// Gives a file to the reader for its extension. Any other name is taken for `.level` text.
fn with_import<T>(
    path: &Path,
    bytes: &[u8],
    choice: &Choice,
    report: &mut Report,
    then: impl FnOnce(Imported<'_>, &mut Report) -> Result<T, Finding>,
) -> Option<T> {
    let result = (|| match Format::of(path) {
        _ if bytes.len() as u64 > files::MAX_FILE_BYTES => Err(files::too_large()),
        Some(Format::Pyxel) => then(pyxel::read(bytes, choice, report)?, report),
        Some(Format::Tiled(_)) => then(tiled::read(path, &text::decode(bytes)?, choice, report)?, report),
        None if matches!(files::extension(path).as_str(), "tsx" | "tsj") => {
            Err(Finding::error("this is a tileset, not a map").hint("a Tiled map's name ends in `.tmx` or `.tmj`"))
        }
        Some(Format::Text) | None => {
            let text = text::decode(bytes)?;
            let reader::Reading { draft, entry_lines, row_lines } = reader::read(&text, report)?;
            let origin = Box::new(Lines { entries: entry_lines, rows: row_lines });
            then(Imported { draft, origin, foreign_tiles: Vec::new(), is_foreign: false }, report)
        }
    })();
    result.map_err(|finding| report.add(finding)).ok()
}

fn refuse_if_foreign(path: &Path, imported: &Imported<'_>) -> Result<(), Finding> {
    if !imported.is_foreign {
        return Ok(());
    }
    let example = if Format::of(path) == Some(Format::Pyxel) { "4-31:0-31,1:0" } else { "1-40,52" };
    let message = "this map is not drawn with Kado's tiles: make a level of it with `kado convert IN OUT --solid SET`";
    Err(Finding::error(message).hint(format!("a set looks like {example}; without --solid, `convert` lists the tiles")))
}

fn check(draft: Draft, origin: &dyn Origin, report: &mut Report) -> Option<Level> {
    let (header, layout) = inspect(&draft, &mut Faults { report, origin, scale: NonZeroU32::MIN })?;
    (!report.has_errors()).then(|| Level::new(header, draft.grid, layout))
}

/// Reports every fault. It gives up only at a limit.
fn inspect(draft: &Draft, faults: &mut Faults<'_>) -> Option<(Header, Layout)> {
    let mut header = Header::default();
    for (index, (key, value)) in draft.entries().enumerate() {
        if let Err(finding) = header.apply(key, value) {
            faults.at_entry(index, finding);
        } else if draft.entries().take(index).any(|(earlier, _)| earlier == key) {
            faults.at_entry(index, Finding::warning(format!("`{key}` is set twice")).hint("the last value counts"));
        }
    }
    Some((header, Layout::of(&draft.grid, faults)?))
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

    pub fn error(&mut self, cell: Cell, message: &str, hint: &str) {
        self.at_cell(Severity::Error, cell, || Finding::error(message).hint(hint));
    }

    pub fn warning(&mut self, cell: Cell, message: &str, hint: &str) {
        self.at_cell(Severity::Warning, cell, || Finding::warning(message).hint(hint));
    }

    fn at_cell(&mut self, severity: Severity, cell: Cell, finding: impl FnOnce() -> Finding) {
        let unscaled = |index: i32| (index as u32 / self.scale) as i32;
        let cell = Cell::new(unscaled(cell.column), unscaled(cell.row));
        self.report.add_with(severity, || self.origin.at_cell(cell, finding()));
    }
}

/// The level files in a folder and the folders inside it, in order of name, with 2 before 10.
///
/// Files that differ only in extension are one level: the `.level` if there is one, or else the `.tmx`.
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
            } else if path.is_file() && matches!(Format::of(&path), Some(Format::Text | Format::Tiled(_))) {
                found.push(path);
            }
        }
    }
    if found.is_empty() {
        return Err(Report::of(
            folder,
            Finding::error("this folder holds no levels").hint("a level's name ends in `.level`, `.tmx` or `.tmj`"),
        ));
    }
    found.sort_by_cached_key(|path| (path.with_extension(""), Format::of(path)));
    found.dedup_by(|later, kept| {
        later.with_extension("") == kept.with_extension("") && Format::of(later) != Format::of(kept)
    });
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
