//! What commands share: results, diagnostics, written files and the exit status.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::base::finding::Report;
use crate::base::text::{json_line, plain};
use crate::level::{Checked, Level};
use crate::platform::files;

pub(super) type Outcome<T = ()> = Result<T, Failure>;

pub(super) enum Failure {
    /// Faults in a file.
    Input(Report),
    /// Anything else that stopped the command.
    Other(String),
    /// Arguments that do not go together.
    Usage(String),
    /// The command has said all that there is to say.
    Explained,
}

impl From<Report> for Failure {
    fn from(report: Report) -> Self {
        Self::Input(report)
    }
}

impl Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(report) => write!(out, "{report}"),
            Self::Other(message) | Self::Usage(message) => writeln!(out, "error: {message}"),
            Self::Explained => Ok(()),
        }
    }
}

impl Failure {
    pub fn status(&self) -> ExitCode {
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}

/// Writes to standard error. If that is closed there is nobody left to tell.
pub(super) fn diagnose(text: impl Display) {
    let _ = io::stderr().write_all(text.to_string().as_bytes());
}

/// Writes a line to standard output.
pub(super) fn print(line: impl Display) -> Outcome {
    writeln!(io::stdout().lock(), "{line}").map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::Explained,
        _ => Failure::Other(format!("cannot write to standard output: {error}")),
    })
}

pub(super) fn print_json(value: &impl serde::Serialize) -> Outcome {
    let json = serde_json::to_string(value).map_err(|error| Failure::Other(error.to_string()))?;
    print(json_line(&json))
}

pub(super) fn shown(path: &Path) -> String {
    plain(&path.display().to_string())
}

pub(super) fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::Other(format!("cannot write {}: {}", shown(path), plain(&error.to_string())))
}

pub(super) fn write_file(path: &Path, bytes: &[u8]) -> Outcome {
    files::write_atomically(path, bytes).map_err(|error| cannot_write(path, &error))
}

/// Refuses to write a result over a file that the command reads.
pub(super) fn keep_apart(output: &Path, input: &Path) -> Outcome {
    let input = crate::formats::file_of(input);
    if files::is_file(input) && files::is_same(output, input) {
        return Err(Failure::Usage(format!("{} is both an input and the output", shown(output))));
    }
    Ok(())
}

/// Reads a level and shows its warnings.
pub(super) fn load_level(path: &Path) -> Outcome<Level> {
    let Checked { level, report } = Checked::load(path);
    if level.is_some() {
        diagnose(&report);
    }
    level.ok_or(Failure::Input(report))
}

/// The art, tunes and words around a level. Says what it leaves out.
pub(super) fn load_assets(level: &Path) -> Outcome<crate::pack::Assets> {
    let (assets, warnings) = crate::pack::Assets::beside_with_warnings(level)?;
    warnings.iter().for_each(diagnose);
    Ok(assets)
}
