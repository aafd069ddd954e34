//! `kado solve`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::ProgressBar;

use super::levels;
use super::output::{Failure, Outcome, diagnose, keep_apart, print_json, shown, write_file};
use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::formats::share;
use crate::level::{Glyph, Header, Level, Moves, Role};
use crate::solver::{Obstacle, Question, Search, Solution, Solving, Verdict};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Level files, folders and zips
    #[arg(required = true)]
    levels: Vec<PathBuf>,
    /// Write the replay here, if the level is solved. It takes a single level
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Take every coin and gem, or name those that could not be taken
    #[arg(long)]
    all: bool,
    /// Do without these moves, named as in a header: `bounce`, or `leap,chain`
    #[arg(long, value_name = "MOVES", value_parser = moves)]
    without: Vec<Moves>,
    /// Give up on a level after this long [default: 30, or no limit with --states]
    #[arg(long, value_name = "N", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Give up after this many states, which is the same on every machine
    #[arg(long, value_name = "N")]
    states: Option<u64>,
    /// Use the whole budget, even where the way on looks too high or too far
    #[arg(long)]
    thorough: bool,
    /// Spend the budget on shortening the route, with any input that the rules allow
    #[arg(long, conflicts_with = "all")]
    fastest: bool,
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|number| Duration::try_from_secs_f64(number).ok())
        .ok_or("expected a number of seconds, 0 or more")
}

fn moves(text: &str) -> Result<Moves, String> {
    let mut header = Header::default();
    match header.apply("without", text) {
        Ok(()) => Ok(header.withheld),
        Err(fault) => {
            Err(fault.advice().map_or_else(|| fault.message.to_string(), |hint| format!("{}: {hint}", fault.message)))
        }
    }
}

#[derive(serde::Serialize)]
struct Answer {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    verdict: Verdict,
    ticks: Option<Ticks>,
    states: u64,
    seconds: f64,
    simulated_ticks: u64,
    cause: Option<Obstacle>,
    reason: Option<&'static str>,
    furthest: Option<Tile>,
    missed: Vec<Missed>,
    untried: usize,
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
    let are_several = levels::are_several(&arguments.levels);
    if are_several && arguments.out.is_some() {
        return Err(Failure::Usage("--out takes the replay of a single level".to_owned()));
    }
    levels::judge_each(&arguments.levels, |level, file| {
        arguments.out.iter().try_for_each(|out| keep_apart(out, file))?;
        let solution = or_authors_run(search(level, arguments), level, file, arguments);
        arguments.out.iter().try_for_each(|out| write_replay(out, level, &solution, arguments))?;
        let answer = answer(&solution, are_several.then_some(file));
        print_json(&answer)?;
        explain(&answer, file);
        Ok(solution.verdict == Verdict::Solved)
    })
}

fn search(level: &Level, arguments: &Arguments) -> Solution {
    let time = arguments.seconds.or(Search::default().time.filter(|_| arguments.states.is_none()));
    let question = Question {
        search: Search { all: arguments.all, time, states: arguments.states },
        from: None,
        without: arguments.without.iter().copied().fold(Moves::default(), Moves::union),
        is_thorough: arguments.thorough,
        is_hurried: arguments.fastest,
    };
    // It draws nothing unless standard error is a terminal.
    let spinner = ProgressBar::new_spinner();
    let mut next_update = Duration::ZERO;
    let solution = Solving::new(level, question).finish(&mut |progress| {
        if progress.elapsed >= next_update {
            next_update = progress.elapsed + Duration::from_millis(100);
            let seconds = progress.elapsed.as_secs_f64();
            spinner.set_message(format!("searching: {} states in {seconds:.1} s", progress.states));
            spinner.tick();
        }
        true
    });
    spinner.finish_and_clear();
    solution
}

/// Where the search gives up, the run that a code carries still proves its level.
fn or_authors_run(solution: Solution, level: &Level, file: &Path, arguments: &Arguments) -> Solution {
    let is_open = solution.verdict == Verdict::Unknown && !arguments.all && arguments.without.is_empty();
    let given = arguments.levels.iter().find(|path| is_open && share::name_for(path) == file);
    let Some(run) = given.and_then(|path| share::authors_run(path, level)) else { return solution };
    diagnose(format_args!("{}: the search gave up, but its author's run finishes it\n", shown(file)));
    let ticks = Some(run.length());
    Solution { verdict: Verdict::Solved, replay: Some(run), ticks, obstacle: None, furthest: None, ..solution }
}

/// A move that was withheld may fire when the same buttons are pressed in the level as it is.
fn write_replay(out: &Path, level: &Level, solution: &Solution, arguments: &Arguments) -> Outcome {
    let Some(replay) = &solution.replay else {
        return Ok(());
    };
    if !arguments.without.is_empty()
        && !replay.play(level).is_ok_and(|end| end.is_finished() && end.tally().deaths == 0)
    {
        diagnose(format_args!(
            "warning: {} finishes the level only while those moves are withheld: add them to `without` in a copy of the level, and solve that\n",
            shown(out)
        ));
    }
    write_file(out, replay.to_string().as_bytes())
}

fn explain(answer: &Answer, file: &Path) {
    let Some(reason) = answer.reason else {
        return;
    };
    diagnose(format_args!("{}: {reason}\n", shown(file)));
    let places = answer.furthest.iter().map(|tile| ("furthest place".to_owned(), tile));
    for (what, Tile { column, row }) in
        places.chain(answer.missed.iter().take(20).map(|item| (format!("missed {}", item.kind), &item.tile)))
    {
        diagnose(format_args!("  {what}: column {column}, row {row}, counted from 0\n"));
    }
    if answer.untried > 0 {
        diagnose(format_args!("  not tried: {}\n", answer.untried));
    }
}

fn answer(solution: &Solution, file: Option<&Path>) -> Answer {
    let missed = solution
        .missed
        .iter()
        .map(|&(cell, kind)| Missed { kind: Glyph::of(Role::Item(kind)).name(), tile: cell.into() });
    Answer {
        file: file.map(|file| file.display().to_string()),
        verdict: solution.verdict,
        ticks: solution.ticks,
        states: solution.states,
        seconds: solution.elapsed.as_millis() as f64 / 1000.0,
        simulated_ticks: solution.simulated,
        cause: solution.obstacle,
        reason: solution.obstacle.map(Obstacle::explanation),
        furthest: solution.furthest.map(Tile::from),
        missed: missed.collect(),
        untried: solution.untried,
    }
}
