//! `kado check`.

use std::path::{Path, PathBuf};

use super::output::{Failure, Outcome, diagnose, print, print_json};
use crate::base::finding::{Finding, Report, Severity};
use crate::base::text::plain;
use crate::formats::level_files_in;
use crate::level::Checked;
use crate::platform::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Level files, and folders to search for them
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
    message: &'a str,
    hint: Option<&'a str>,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let (mut files, mut errors, mut warnings) = (0, 0, 0);
    for file in arguments.paths.iter().flat_map(|path| files_at(path)) {
        let report = file.map_or_else(|report| report, |file| Checked::load(&file).report);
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

fn files_at(path: &Path) -> Vec<Result<PathBuf, Report>> {
    match files::is_folder(path).then(|| level_files_in(path)) {
        None => vec![Ok(path.to_owned())],
        Some(Ok(files)) => files.into_iter().map(Ok).collect(),
        Some(Err(report)) => vec![Err(report)],
    }
}

fn print_findings(report: &Report) -> Outcome {
    for Finding { severity, place, message, hint, .. } in &report.findings {
        let (line, column, severity) = (place.line, place.column, *severity);
        print_json(&JsonFinding { file: &report.file, line, column, severity, message, hint: hint.as_deref() })?;
    }
    if report.left_out() > 0 {
        diagnose(format_args!("{}: {} more findings are not shown\n", plain(&report.file), report.left_out()));
    }
    Ok(())
}
