//! `kado rate`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::output::{Failure, Outcome, cannot_write, diagnose, print_json, shown, write_file};
use crate::base::file_name::folded;
use crate::base::time::Ticks;
use crate::level::{Checked, Level};
use crate::pack::{self, Source};
use crate::platform::files;
use crate::playtest::{Flaw, FlawKind, Playtest, Rating};
use crate::replay::Replay;
use crate::solver::Verdict;

pub(super) const DEFAULT_TIME: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Level files, folders and zips
    #[arg(required = true)]
    levels: Vec<PathBuf>,
    /// Fail if there is any finding
    #[arg(long)]
    strict: bool,
    /// Stop after this long for each level [default: 60]
    #[arg(long, value_name = "N", value_parser = super::solve::seconds)]
    seconds: Option<Duration>,
    /// Do not look for the moves that a level needs, which takes about a third of the time
    #[arg(long)]
    no_needs: bool,
    /// Write a replay of each finding into this folder
    #[arg(long, value_name = "FOLDER")]
    replays: Option<PathBuf>,
    /// Write each level's easiest route into this folder, as NAME.steady.replay
    #[arg(long, value_name = "FOLDER")]
    routes: Option<PathBuf>,
}

#[derive(serde::Serialize)]
struct Answer<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    verdict: Verdict,
    difficulty: Option<f64>,
    deaths: Option<f64>,
    leaps: Vec<Leap>,
    needs: Option<&'a [&'static str]>,
    findings: Vec<Finding<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<String>,
    complete: bool,
    simulated_ticks: u64,
    seconds: f64,
}

#[derive(serde::Serialize)]
struct Leap {
    column: i32,
    row: i32,
    chance: f64,
    window: Ticks,
}

#[derive(serde::Serialize)]
struct Finding<'a> {
    kind: FlawKind,
    column: i32,
    row: i32,
    message: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    replay: Option<String>,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let is_several = super::levels::are_several(&arguments.levels);
    let (mut has_passed, mut stems) = (true, BTreeSet::new());
    for path in &arguments.levels {
        let levels = match levels_at(path) {
            Ok(levels) => levels,
            Err(failure) => {
                diagnose(&failure);
                has_passed = false;
                continue;
            }
        };
        for (file, Checked { level, report }) in levels {
            diagnose(&report);
            has_passed &= match level {
                Some(level) => rate_one(&level, &file, is_several, arguments, &mut stems)?,
                None => false,
            };
        }
    }
    if has_passed { Ok(()) } else { Err(Failure::Explained) }
}

fn levels_at(path: &Path) -> Outcome<Vec<(PathBuf, Checked)>> {
    if !pack::is_pack(path) {
        return Ok(vec![(crate::formats::share::name_for(path), Checked::load(path))]);
    }
    let source = Source::open(path)?;
    let names = source.levels();
    Ok(source.each_level(&names).map(|(name, checked)| (source.shown(name), checked)).collect())
}

/// For a picture, which does not show the needs.
pub(super) fn rate_watched(level: &Level, file: &Path, time: Duration) -> Rating {
    run_watched(&mut Playtest::new(level).without_needs(), file, time)
}

/// With a progress bar, which draws nothing unless standard error is a terminal.
fn run_watched(playtest: &mut Playtest, file: &Path, time: Duration) -> Rating {
    let style =
        ProgressStyle::with_template("{bar:30} {percent:>3}% {wide_msg}").unwrap_or(ProgressStyle::default_bar());
    let bar = ProgressBar::new(1000).with_style(style).with_message(format!("playing {}", shown(file)));
    bar.tick();
    let rating = playtest.run(Some(time), |share| bar.set_position((share * 1000.0) as u64));
    bar.finish_and_clear();
    rating
}

/// Says whether the level has passed.
fn rate_one(
    level: &Level,
    file: &Path,
    is_several: bool,
    arguments: &Arguments,
    stems: &mut BTreeSet<String>,
) -> Outcome<bool> {
    let (playtest, stem) = (Playtest::new(level), unused_stem(file, stems));
    let mut playtest = if arguments.no_needs { playtest.without_needs() } else { playtest };
    let rating = run_watched(&mut playtest, file, arguments.seconds.unwrap_or(DEFAULT_TIME));
    let route = arguments.routes.as_ref().and_then(|folder| Some((folder, playtest.steady_run()?)));
    let route = route.map(|(folder, run)| write_replay(&run, folder, &format!("{stem}.steady"))).transpose()?;
    let replays = arguments.replays.as_ref().map(|folder| write_replays(&rating, folder, &stem));
    let mut replays = replays.transpose()?.into_iter().flatten();
    let leaps = rating.leaps.iter().filter(|_| rating.difficulty.is_some());
    let findings = rating.findings.iter().map(|flaw| Finding {
        kind: flaw.kind,
        column: flaw.cell.column,
        row: flaw.cell.row,
        message: &flaw.message,
        replay: replays.next(),
    });
    print_json(&Answer {
        file: is_several.then(|| file.display().to_string()),
        verdict: rating.verdict,
        difficulty: rating.difficulty,
        deaths: rating.deaths,
        leaps: leaps
            .map(|leap| Leap { column: leap.cell.column, row: leap.cell.row, chance: leap.chance, window: leap.window })
            .collect(),
        needs: (!arguments.no_needs).then_some(&rating.needs[..]),
        findings: findings.collect(),
        route,
        complete: rating.complete,
        simulated_ticks: rating.simulated,
        seconds: rating.elapsed.as_millis() as f64 / 1000.0,
    })?;
    if rating.verdict != Verdict::Solved {
        diagnose(format_args!("{}: no way to the goal was found; `kado solve` says why\n", shown(file)));
    } else if !rating.complete {
        diagnose(format_args!("{}: not everything was looked at, so there may be more findings\n", shown(file)));
    }
    let lacks_route = arguments.routes.is_some() && rating.difficulty.is_none();
    if lacks_route {
        diagnose(format_args!("{}: the model player has found no route, so none was written\n", shown(file)));
    }
    for flaw in rating.findings.iter().filter(|_| arguments.strict) {
        let (kind, cell) = (flaw.kind.name(), flaw.cell);
        diagnose(format_args!(
            "{}: {kind} at column {}, row {}: {}\n",
            shown(file),
            cell.column,
            cell.row,
            flaw.message
        ));
    }
    Ok(rating.verdict == Verdict::Solved && !lacks_route && (rating.findings.is_empty() || !arguments.strict))
}

/// Two levels of one name, from two folders, must not write over each other's replays.
fn unused_stem(file: &Path, stems: &mut BTreeSet<String>) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let mut names = (1..).map(|number| if number == 1 { stem.to_string() } else { format!("{stem}-{number}") });
    names.find(|name| stems.insert(folded(name))).unwrap_or_default()
}

fn write_replays(rating: &Rating, folder: &Path, stem: &str) -> Outcome<Vec<String>> {
    files::create_folder(folder).map_err(|error| cannot_write(folder, &error))?;
    let write = |(number, flaw): (usize, &Flaw)| {
        write_replay(&flaw.replay, folder, &format!("{stem}.{number}-{}", flaw.kind.name()))
    };
    (1..).zip(&rating.findings).map(write).collect()
}

/// Gives the file's path.
fn write_replay(replay: &Replay, folder: &Path, name: &str) -> Outcome<String> {
    let path = folder.join(format!("{name}.replay"));
    files::create_folder(folder).map_err(|error| cannot_write(folder, &error))?;
    write_file(&path, replay.to_string().as_bytes()).map(|()| path.display().to_string())
}
