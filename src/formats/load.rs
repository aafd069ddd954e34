//! From a file, of any format, to a checked level and a report.

use std::path::Path;

use super::import::{Choice, Imported, TileCount, scaled};
use super::surroundings::{Nowhere, OnDisk, Surroundings};
use super::{Format, Project, file_of, ldtk, pyxel, share, tiled};
use crate::base::decoding;
use crate::base::finding::{Finding, Report, Severity};
use crate::base::phrase::{Phrase, phrase};
use crate::collision::Cell;
use crate::level::{Checked, Draft, Level, Reading, check, check_scaled, read_text};
use crate::platform::files;

impl Level {
    /// Reads a level file, or a share code that is given in place of its path.
    ///
    /// `world.ldtk/Cave` is one level of an LDtk project, and `world.ldtk` its first.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Report> {
        Checked::load(path.as_ref()).into_result()
    }

    /// Reads the contents of a `.level` file.
    pub fn parse(contents: impl AsRef<[u8]>) -> Result<Self, Report> {
        Checked::among(&Nowhere, Path::new("text.level"), contents.as_ref()).into_result()
    }
}

impl Checked {
    pub fn load(path: &Path) -> Self {
        match share::read_named(path) {
            Ok(text) if share::is_code(path) => Self::among(&Nowhere, &share::name_for(path), &text),
            Ok(bytes) => Self::from_bytes(path, &bytes),
            Err(report) => Self { level: None, report },
        }
    }

    /// The extension of `path` tells the format. A map's tileset files are read from beside it.
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Self {
        Self::among(&OnDisk, path, bytes)
    }

    pub fn among(surroundings: &dyn Surroundings, path: &Path, bytes: &[u8]) -> Self {
        let mut report = Report::new(path);
        let level = with_import(surroundings, path, bytes, &Choice::default(), &mut report, |imported, report| {
            checked(surroundings, path, imported, report)
        });
        Self { level: level.flatten(), report }
    }

    /// The same for one level of a project that is already parsed.
    pub fn in_project(surroundings: &dyn Surroundings, path: &Path, project: &Project) -> Self {
        let mut report = Report::new(path);
        let level =
            ldtk::with_level(project, surroundings, path, &Choice::default(), &mut report, |imported, report| {
                checked(surroundings, path, imported, report)
            });
        Self { level: level.flatten(), report }
    }
}

fn checked(
    surroundings: &dyn Surroundings,
    path: &Path,
    imported: Imported<'_>,
    report: &mut Report,
) -> Result<Option<Level>, Finding> {
    refuse_if_foreign(path, &imported)?;
    surroundings.offer(file_of(path)).check(&imported.draft, &*imported.origin, report);
    Ok(check(imported.draft, &*imported.origin, report))
}

impl Draft {
    /// Reads a level or a map of Kado's tiles, by the extension of `path`, without asking whether it can be played.
    /// For `.level` text it fails rather than drop anything.
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, Report> {
        let mut report = Report::new(path);
        let draft = with_import(&OnDisk, path, bytes, &Choice::default(), &mut report, |imported, _| {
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
        let draft = with_import(&OnDisk, path, bytes, choice, &mut report, |imported, report| {
            foreign_tiles.clone_from(&imported.foreign_tiles);
            if !choice.has_sets() {
                refuse_if_foreign(path, &imported)?;
            }
            let draft = scaled(imported.draft, choice.scale)?;
            let is_read = !report.has_errors();
            OnDisk.offer(file_of(path)).check(&draft, &*imported.origin, report);
            let is_within_limits = check_scaled(&draft, &*imported.origin, choice.scale, report);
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

/// Gives a file to the reader for its extension. With any other name, as a pipe has, it is text or a map.
fn with_import<T>(
    surroundings: &dyn Surroundings,
    path: &Path,
    bytes: &[u8],
    choice: &Choice,
    report: &mut Report,
    then: impl FnOnce(Imported<'_>, &mut Report) -> Result<T, Finding>,
) -> Option<T> {
    if Format::of(path) == Some(Format::Ldtk) {
        let project = Project::parse(bytes).map_err(|finding| *report = Report::of(file_of(path), finding)).ok()?;
        return ldtk::with_level(&project, surroundings, path, choice, report, then);
    }
    let result = (|| match Format::of_named(path) {
        _ if bytes.len() as u64 > files::MAX_FILE_BYTES => Err(files::too_large()),
        Some(Format::Pyxel) => then(pyxel::read(bytes, choice, report)?, report),
        None if let Some(fault) = not_a_level(path) => Err(Finding::error(fault)),
        format => {
            let text = decoding::decode(bytes)?;
            if matches!(format, Some(Format::Tiled(_))) || format.is_none() && starts_like_a_map(&text) {
                return then(tiled::read(&text, tiled::Linked::of(path, surroundings), choice, report)?, report);
            }
            // A chat program turns a long message into a file.
            let text = if share::is_message(&text) { share::Shared::read(&text)?.text.into() } else { text };
            let Reading { draft, lines } = read_text(&text, report)?;
            let origin = Box::new(lines);
            then(Imported { draft, origin, foreign_tiles: Vec::new(), is_foreign: false }, report)
        }
    })();
    result.map_err(|finding| report.add(finding)).ok()
}

fn not_a_level(path: &Path) -> Option<Phrase> {
    match files::extension(path).as_str() {
        "tsx" | "tsj" => Some(phrase!("fault-is-tileset")),
        "tx" | "tj" => Some(phrase!("fault-is-template")),
        "ldtkl" => Some(phrase!("fault-is-ldtk-level")),
        "zip" => Some(phrase!("fault-is-zip")),
        _ => None,
    }
}

/// No level starts so, because these are not built-in glyphs.
fn starts_like_a_map(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("<?xml") || text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

fn refuse_if_foreign(path: &Path, imported: &Imported<'_>) -> Result<(), Finding> {
    if !imported.is_foreign {
        return Ok(());
    }
    Err(match Format::of(path) {
        Some(Format::Ldtk) => {
            imported.origin.at_cell(Cell::default(), Finding::error(phrase!("fault-foreign-project")))
        }
        Some(Format::Pyxel) => Finding::error(phrase!("fault-foreign", example = "4-31:0-31,1:0")),
        _ => Finding::error(phrase!("fault-foreign", example = "1-40,52")),
    })
}
