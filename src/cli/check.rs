//! `kado check`.

use std::path::{Path, PathBuf};

use super::output::{Failure, Outcome, diagnose, print, print_json};
use crate::base::finding::{Finding, Report, Severity};
use crate::base::phrase::Phrase;
use crate::base::text::plain;
use crate::formats::MANIFEST;
use crate::level::Checked;
use crate::pack;
use crate::platform::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Level files, and packs: folders or zips
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// Print each finding as a line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct JsonFinding<'a> {
    file: &'a str,
    line: usize,
    column: usize,
    severity: Severity,
    message: &'a Phrase,
    hint: Option<Phrase>,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let (mut files, mut errors, mut warnings) = (0, 0, 0);
    for report in arguments.paths.iter().flat_map(|path| reports_on(path)) {
        (files, errors, warnings) = (files + 1, errors + report.errors, warnings + report.warnings);
        if arguments.json { print_findings(&report)? } else { diagnose(&report) }
    }
    if !arguments.json {
        let count = |number: usize, noun: &str| format!("{number} {noun}{}", if number == 1 { "" } else { "s" });
        print(format_args!(
            "{} checked: {}, {}",
            count(files, "file"),
            count(errors, "error"),
            count(warnings, "warning")
        ))?;
    }
    if errors == 0 { Ok(()) } else { Err(Failure::Explained) }
}

fn reports_on(path: &Path) -> Vec<Report> {
    if pack::is_pack(path) {
        pack::check(path)
    } else if path.ends_with(MANIFEST) && files::is_file(path) {
        pack::check(path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new(".")))
    } else {
        vec![Checked::load(path).report]
    }
}

fn print_findings(report: &Report) -> Outcome {
    for finding @ Finding { severity, place, message, .. } in &report.findings {
        let (line, column, severity) = (place.line, place.column, *severity);
        print_json(&JsonFinding { file: &report.file, line, column, severity, message, hint: finding.advice() })?;
    }
    if report.left_out() > 0 {
        diagnose(format_args!("{}: {} more findings are not shown\n", plain(&report.file), report.left_out()));
    }
    Ok(())
}
