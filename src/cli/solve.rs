//! `kado solve`.

use std::path::PathBuf;
use std::time::Duration;

use indicatif::ProgressBar;

use super::output::{Failure, Outcome, diagnose, keep_apart, load_level, print_json, shown, write_file};
use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::level::{Glyph, Role};
use crate::solver::{Obstacle, Search, Solution, Verdict, solve_watched};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The level to solve
    level: PathBuf,
    /// Write the replay here, if the level is solved
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Take every coin and gem, or name those that could not be taken
    #[arg(long)]
    all: bool,
    /// Give up after this long [default: 30, or no limit with --states]
    #[arg(long, value_name = "N", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Give up after this many states, which is the same on every machine
    #[arg(long, value_name = "N")]
    states: Option<u64>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|number| Duration::try_from_secs_f64(number).ok())
        .ok_or("expected a number of seconds, 0 or more")
}

#[derive(serde::Serialize)]
struct Answer {
    verdict: Verdict,
    ticks: Option<Ticks>,
    states: u64,
    seconds: f64,
    simulated_ticks: u64,
    cause: Option<Obstacle>,
    reason: Option<&'static str>,
    furthest: Option<Tile>,
    missed: Vec<Missed>,
}

#[derive(serde::Serialize)]
struct Tile {
    column: i32,
    row: i32,
}

impl From<Cell> for Tile {
    fn from(Cell { column, row }: Cell) -> Self {
        Self { column, row }
    }
}

#[derive(serde::Serialize)]
struct Missed {
    kind: &'static str,
    #[serde(flatten)]
    tile: Tile,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let level = load_level(&arguments.level)?;
    arguments.out.iter().try_for_each(|out| keep_apart(out, &arguments.level))?;
    let time = arguments.seconds.or(Search::default().time.filter(|_| arguments.states.is_none()));
    // It draws nothing unless standard error is a terminal.
    let spinner = ProgressBar::new_spinner();
    let mut next_update = Duration::ZERO;
    let solution =
        solve_watched(&level, &Search { all: arguments.all, time, states: arguments.states }, &mut |progress| {
            if progress.elapsed >= next_update {
                next_update = progress.elapsed + Duration::from_millis(100);
                spinner.set_message(format!(
                    "searching: {} states in {:.1} s",
                    progress.states,
                    progress.elapsed.as_secs_f64()
                ));
                spinner.tick();
            }
            true
        });
    spinner.finish_and_clear();

    if let (Some(out), Some(replay)) = (&arguments.out, &solution.replay) {
        write_file(out, replay.to_string().as_bytes())?;
    }
    let answer = answer(&solution);
    print_json(&answer)?;
    let Some(reason) = answer.reason else {
        return Ok(());
    };
    diagnose(format_args!("{}: {reason}\n", shown(&arguments.level)));
    let places = answer.furthest.iter().map(|tile| ("furthest place".to_owned(), tile));
    for (what, Tile { column, row }) in
        places.chain(answer.missed.iter().take(20).map(|item| (format!("missed {}", item.kind), &item.tile)))
    {
        diagnose(format_args!("  {what}: column {column}, row {row}, counted from 0\n"));
    }
    Err(Failure::Explained)
}

fn answer(solution: &Solution) -> Answer {
    let missed = solution
        .missed
        .iter()
        .map(|&(cell, kind)| Missed { kind: Glyph::of(Role::Item(kind)).name(), tile: cell.into() });
    Answer {
        verdict: solution.verdict,
        ticks: solution.ticks,
        states: solution.states,
        seconds: solution.elapsed.as_millis() as f64 / 1000.0,
        simulated_ticks: solution.simulated,
        cause: solution.obstacle,
        reason: solution.obstacle.map(Obstacle::explanation),
        furthest: solution.furthest.map(Tile::from),
        missed: missed.collect(),
    }
}
