//! What a pack looks and sounds like, and the words that it has in each language.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::Arc;

use super::source::{Source, tune_in};
use super::words::Translations;
use crate::base::finding::{Finding, Report, Severity};
use crate::base::phrase::phrase;
use crate::base::text::lines;
use crate::picture::{Art, Sheet, is_not_a_png};
use crate::platform::tasks::{pause, run_through};
use crate::sound::{Score, ScoreError, Tunes};

const MOST_THEMES: usize = 32;
const MOST_TUNES: usize = 128;
/// Enough for the longest score in UTF-16.
const MOST_SCORE_KIB: usize = 130;

/// Cloning it is cheap. The default is all built in.
#[derive(Clone)]
pub(crate) struct Assets {
    pub art: Art,
    pub tunes: Tunes,
    pub words: Arc<Translations>,
}

impl Default for Assets {
    fn default() -> Self {
        Self { art: Art::built_in().clone(), tunes: Tunes::default(), words: Arc::default() }
    }
}

impl Assets {
    /// Those of the pack that a level's file lies in.
    pub fn beside(level: &Path) -> Result<Self, Report> {
        Self::beside_with_warnings(level).map(|(assets, _)| assets)
    }

    /// Without a manifest, a file nearby that does not fit may be another program's, and is only warned of.
    pub fn beside_with_warnings(level: &Path) -> Result<(Self, Vec<Report>), Report> {
        if crate::formats::share::is_code(level) {
            return Ok(Default::default());
        }
        let (source, mut reports) = (Source::around(level)?, Vec::new());
        let assets = run_through(Self::read(&source, &super::manifest::language_of(&source), &mut reports));
        reports.retain(Report::has_errors);
        let is_damaged = |report: &Report| report.findings.iter().any(is_not_a_png);
        if let Some(fault) = reports.iter().find(|report| source.has_manifest() || is_damaged(report)) {
            return Err(fault.clone());
        }
        for report in &mut reports {
            report.warnings += std::mem::take(&mut report.errors);
            for finding in &mut report.findings {
                (finding.severity, finding.message) =
                    (Severity::Warning, phrase!("fault-left-out", fault = finding.message));
            }
        }
        Ok((assets, reports))
    }

    /// Leaves out what has faults, and adds a report for each file that it reads.
    pub(super) async fn read(source: &Source, language: &str, reports: &mut Vec<Report>) -> Self {
        let sheets: Vec<_> = source.names().filter_map(|name| Some((name, Sheet::at(name)?))).collect();
        let scores: Vec<_> = source.names().filter_map(|name| Some((name, tune_in(name)?))).collect();
        let themes: BTreeSet<_> = sheets.iter().filter_map(|(_, sheet)| sheet.theme()).collect();
        for (is_past, limit) in [
            (themes.len() > MOST_THEMES, phrase!("fault-pack-themes", most = MOST_THEMES)),
            (scores.len() > MOST_TUNES, phrase!("fault-pack-tunes", most = MOST_TUNES)),
        ] {
            if is_past {
                reports.push(Report::of(source.root(), Finding::error(limit)));
                return Self::default();
            }
        }
        let (mut repainted, mut tunes) = (Vec::new(), HashMap::new());
        for (name, sheet) in sheets {
            let decode =
                |png: Vec<u8>| sheet.repainted(&png).map_err(|finding| Report::of(&source.shown(name), finding));
            repainted.extend(
                noted(source, name, source.bytes(name).and_then(decode), reports).map(|canvas| (sheet, canvas)),
            );
            pause().await;
        }
        for (name, tune) in scores {
            tunes.extend(noted(source, name, read_score(source, name), reports).map(|score| (tune, Arc::new(score))));
            pause().await;
        }
        let words = Arc::new(Translations::read(source, language, reports).await);
        Self { art: Art::built_in().with(repainted), tunes: Tunes::new(tunes), words }
    }
}

/// Adds a file's report, which is empty if all went well.
pub(super) fn noted<T>(source: &Source, name: &str, read: Result<T, Report>, reports: &mut Vec<Report>) -> Option<T> {
    reports.push(read.as_ref().map_or_else(Report::clone, |_| Report::new(&source.shown(name))));
    read.ok()
}

fn read_score(source: &Source, name: &str) -> Result<Score, Report> {
    let text = source.text(name, MOST_SCORE_KIB)?;
    Score::parse(&text).map_err(|ScoreError { line, column, message }| {
        let finding = Finding::error(message);
        let placed = lines(&text).nth(line.saturating_sub(1)).map(|line| finding.clone().on_line(line, column));
        Report::of(&source.shown(name), placed.unwrap_or(finding))
    })
}
