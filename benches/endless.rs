//! Endless makes its next levels during play. This measures what that costs in frames, and who waits.
//!
//! ```sh
//! cargo bench --bench endless -- [waits | frames] [RUNS] [path/to/kado]
//! ```

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/window/harness.rs"]
mod harness;
#[allow(dead_code)]
#[path = "common/timing.rs"]
mod timing;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use common::{Folder, Run};
use harness::{Desktop, Game};
use kado::{Level, Replay};
use serde_json::Value;
use timing::{median, within};

/// Enough to reach the hardest.
const LEVELS: usize = 16;
/// These three are as in the game.
const AHEAD: usize = 6;
const SECONDS_BETWEEN_LEVELS: f64 = 110.0 / 60.0;
const FRAME_MS: f64 = 1000.0 / 60.0;
/// The player takes this share of the model player's time, and never dies.
const PACE: f64 = 0.5;

struct Made {
    level: Level,
    /// Of one core.
    seconds_to_make: f64,
    seconds_to_play: f64,
}

/// The processor time of the children that have ended. Waiting for a busy machine does not count.
fn children_seconds() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap();
    let fields = stat.rsplit_once(") ").unwrap().1.split(' ');
    fields.skip(13).take(2).map(|hundredths| hundredths.parse::<f64>().unwrap() / 100.0).sum()
}

/// On the one core that a machine with two can spare.
fn make(kado: &Path, seed: &str, leg: usize) -> Made {
    let (folder, before) = (Folder::new(), children_seconds());
    let (seed, difficulty) = (format!("endless/{seed}/{}", leg + 1), (2 + leg / 2).min(9).to_string());
    let arguments = ["generate", "--seed", &seed, "--difficulty", &difficulty, "--out", "a.level"];
    Run::of(folder.program(kado).args(arguments).env("RAYON_NUM_THREADS", "1")).exits(0);
    let ticks = Replay::load(folder.join("a.replay")).unwrap().buttons().count();
    let level = Level::load(folder.join("a.level")).unwrap();
    Made { level, seconds_to_make: children_seconds() - before, seconds_to_play: PACE * ticks as f64 / 60.0 }
}

/// For each level but the first, how long after it was wanted it was there. Early is less than 0.
fn lateness(run: &[Made]) -> Vec<f64> {
    let (mut ready, mut goals, mut late) = (0.0_f64, Vec::<f64>::new(), Vec::new());
    for (leg, made) in run.iter().enumerate() {
        ready = ready.max(leg.checked_sub(AHEAD + 1).map_or(0.0, |earlier| goals[earlier])) + made.seconds_to_make;
        let wanted = goals.last().map(|goal| goal + SECONDS_BETWEEN_LEVELS);
        late.extend(wanted.map(|wanted| ready - wanted));
        goals.push(ready.max(wanted.unwrap_or(0.0)) + made.seconds_to_play);
    }
    late
}

fn waits(kado: &Path, runs: usize) -> bool {
    let make_run = |run: usize| (0..LEVELS).map(|leg| make(kado, &format!("bench{run}"), leg)).collect::<Vec<_>>();
    let runs: Vec<_> = (0..runs).map(make_run).collect();
    let most = |values: &[f64]| values.iter().copied().fold(f64::MIN, f64::max);
    let costs: Vec<_> = runs.iter().flatten().map(|made| made.seconds_to_make).collect();
    let firsts: Vec<_> = runs.iter().map(|run| run[0].seconds_to_make).collect();
    let latest = most(&runs.iter().flat_map(|run| lateness(run)).collect::<Vec<_>>());
    println!(
        "{} levels on one core: median {:.1} s, slowest {:.1} s",
        costs.len(),
        median(costs.clone()),
        most(&costs)
    );
    println!("The first level: at most {:.1} s. The closest of the rest: {:.1} s early", most(&firsts), -latest);
    within("Seconds of waiting after the first level, at most", latest.max(0.0), 1.0)
}

/// Returns how many frames there were, and how many took too long. It restarts now and then, which loads a level.
fn watch(
    desktop: &Desktop,
    game: &mut Game<'_>,
    what: &str,
    goes_on: impl Fn(usize, &Value) -> bool,
) -> (usize, usize) {
    let (mut works, mut status, before) = (Vec::new(), game.status(), game.seconds_by_thread()["main"]);
    while goes_on(works.len(), &status) {
        if works.len() % 120 == 119 {
            desktop.xdotool(&["key", "t"]);
        }
        status = game.next_frame();
        works.push(status["work_ms"].as_f64().unwrap());
    }
    assert!(works.len() >= 60, "the levels were made before there was time to watch");
    let (frames, dropped) = (works.len(), works.iter().filter(|&&work| work > FRAME_MS).count());
    let own = (game.seconds_by_thread()["main"] - before) * 1e3 / frames as f64;
    println!("{what}: {dropped} of {frames} frames dropped, median {:.1} ms, {own:.1} ms of processor", median(works));
    (frames, dropped)
}

fn frames(kado: &Path) -> bool {
    let (desktop, first) = (Desktop::new(), make(kado, "bench0", 0).level.hash().to_string());
    let mut game = desktop.start_command(desktop.folder.program(kado).env("LANGUAGE", "en"));
    game.keys(&["Down", "Return", "Right", "Right", "Return", "Down", "Return"]);
    desktop.xdotool(&["type", "bench0"]);
    game.keys(&["Return", "Up", "Return"]);
    assert_eq!(game.until_screen("long-run")["level"], first, "the game asks for the levels that this does");
    desktop.xdotool(&["keydown", "Left"]);
    let (frames, dropped) =
        watch(&desktop, &mut game, "While levels are made", |_, status| status["made"] != AHEAD + 1);
    watch(&desktop, &mut game, "Once they are there", |frame, _| frame < frames);
    within("Frames dropped while levels are made", dropped as f64, 0.0)
}

fn main() -> ExitCode {
    let (mut kado, mut runs, mut only) = (PathBuf::from(common::KADO), 10, None);
    for argument in std::env::args().skip(1).filter(|argument| argument != "--bench") {
        match (argument.as_str(), argument.parse()) {
            ("waits" | "frames", _) => only = Some(argument),
            (_, Ok(number)) => runs = number,
            (path, _) => kado = fs::canonicalize(path).expect("the path of another kado"),
        }
    }
    let skips = |part: &str| only.as_ref().is_some_and(|only| only != part);
    let is_good = (skips("waits") || waits(&kado, runs)) & (skips("frames") || frames(&kado));
    if is_good { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
