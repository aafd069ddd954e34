//! `kado pieces`.

use std::path::{Path, PathBuf};

use super::output::{Failure, Outcome, cannot_write, diagnose, print_json, shown, write_file};
use crate::base::time::Ticks;
use crate::formats::level_files_in;
use crate::generate::{Measure, PieceFile};
use crate::platform::files;
use crate::playtest::FlawKind;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Piece files, and folders of them
    #[arg(required = true)]
    pieces: Vec<PathBuf>,
    /// Write the figures into each piece's notes, with `?` for a form that is unfair
    #[arg(long)]
    write: bool,
    /// Rate only the forms whose figure is `?`
    #[arg(long)]
    new: bool,
    /// Also write each form into this folder, as a level to play
    #[arg(long, value_name = "FOLDER")]
    forms: Option<PathBuf>,
}

#[derive(serde::Serialize)]
struct Answer {
    file: String,
    line: usize,
    noted: Option<f64>,
    difficulty: Option<f64>,
    deaths: Option<f64>,
    ticks: Option<Ticks>,
    findings: Vec<Finding>,
    lost_gem: bool,
    simulated_ticks: u64,
}

#[derive(serde::Serialize)]
struct Finding {
    kind: FlawKind,
    column: i32,
    row: i32,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let mut has_passed = true;
    for path in &arguments.pieces {
        for path in if files::is_folder(path) { level_files_in(path)? } else { vec![path.clone()] } {
            match PieceFile::load(&path) {
                Ok(piece) => has_passed &= measure(&piece, &path, arguments)?,
                Err(report) => {
                    diagnose(report);
                    has_passed = false;
                }
            }
        }
    }
    if has_passed { Ok(()) } else { Err(Failure::Explained) }
}

/// Says whether every form is fair.
fn measure(piece: &PieceFile, path: &Path, arguments: &Arguments) -> Outcome<bool> {
    let mut measures = Vec::new();
    for (number, stage) in piece.stages.iter().enumerate() {
        if let Some(folder) = &arguments.forms {
            files::create_folder(folder).map_err(|error| cannot_write(folder, &error))?;
            let name = format!("{}.{number}.level", path.file_stem().unwrap_or_default().to_string_lossy());
            write_file(&folder.join(name), stage.draft.to_text().as_bytes())?;
        }
        let measure = (!arguments.new || stage.noted.is_none()).then(|| stage.measure());
        measure.iter().try_for_each(|measure| tell(measure, path, stage.line, stage.noted))?;
        measures.push(measure);
    }
    if arguments.write && measures.iter().any(Option::is_some) {
        write_file(path, piece.with_figures(&measures).as_bytes())?;
    }
    Ok(measures.iter().flatten().all(|measure| measure.figure().is_some()))
}

fn tell(Measure { rating, time, has_lost_gem }: &Measure, path: &Path, line: usize, noted: Option<f64>) -> Outcome {
    let findings = rating.findings.iter();
    print_json(&Answer {
        file: path.display().to_string(),
        line,
        noted,
        difficulty: rating.difficulty,
        deaths: rating.deaths,
        ticks: *time,
        findings: findings
            .map(|flaw| Finding { kind: flaw.kind, column: flaw.cell.column, row: flaw.cell.row })
            .collect(),
        lost_gem: *has_lost_gem,
        simulated_ticks: rating.simulated,
    })?;
    if rating.difficulty.is_none() {
        diagnose(format_args!("{}:{line}: the model player could not finish its playtest of this form\n", shown(path)));
    }
    if *has_lost_gem {
        diagnose(format_args!(
            "{}:{line}: no run was found that takes the gem; move it, or add `clear *`\n",
            shown(path)
        ));
    }
    for flaw in &rating.findings {
        let (kind, column, row) = (flaw.kind.name(), flaw.cell.column, flaw.cell.row);
        diagnose(format_args!("{}:{line}: {kind} at column {column}, row {row}: {}\n", shown(path), flaw.message));
    }
    Ok(())
}
