//! How long `kado solve` takes: on each kind of route, on levels that fool a search, and on the campaign.
//!
//! `KADO_OLD=PATH` runs another build of `kado` beside this one, on the levels that it can read.
//! Words after `--` choose among the parts: routes, fooling, campaign, cores and deadline.

#[path = "../tests/common/mod.rs"]
mod common;
#[allow(dead_code)]
#[path = "common/timing.rs"]
mod timing;

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, ExitCode};

use serde_json::Value;
use timing::{median, within};

const KADO: &str = env!("CARGO_BIN_EXE_kado");
const LEDGE: &str = "tests/levels/fooling/high-ledge.level";

/// Null, if the program cannot read the level. Without a number of cores it has them all.
fn solve(program: impl AsRef<OsStr>, level: &Path, flags: &[&str], cores: Option<u32>) -> Value {
    let mut command = Command::new(program);
    command.arg("solve").arg(level).args(flags).envs(cores.map(|cores| ("RAYON_NUM_THREADS", cores.to_string())));
    serde_json::from_slice(&command.output().unwrap().stdout).unwrap_or_default()
}

fn seconds(answer: &Value) -> f64 {
    answer["seconds"].as_f64().unwrap()
}

fn shown(answer: &Value) -> String {
    match answer["verdict"].as_str() {
        None => "-".to_owned(),
        Some("solved") => format!("{:.3}", seconds(answer)),
        Some(verdict) => format!("{verdict} {:.1}", seconds(answer)),
    }
}

/// Prints a table, and returns each level's name with its answers without and with `--all`.
fn table(folder: &str) -> Vec<(String, [Value; 2])> {
    println!("\n{folder:<30}{:>10}{:>14}{:>14}{:>14}{:>14}", "states", "seconds", "--all", "old", "old --all");
    let row = |file: std::path::PathBuf| {
        let both = |program: &OsStr| [&[][..], &["--all"]].map(|flags| solve(program, &file, flags, None));
        let (new, old) = (both(KADO.as_ref()), std::env::var_os("KADO_OLD").map(|old| both(&old)).unwrap_or_default());
        let name = file.file_stem().unwrap().display().to_string();
        let times: String = new.iter().chain(&old).map(|answer| format!("{:>14}", shown(answer))).collect();
        println!("{name:<30}{:>10}{times}", new[0]["states"].to_string());
        (name, new)
    };
    common::levels_in(folder).into_iter().map(row).collect()
}

fn is_quick(folder: &str) -> bool {
    let rows = table(folder);
    let limits = [("", 2.0), (" with --all", 5.0)].into_iter().enumerate().map(|(column, (how, limit))| {
        let times: Vec<_> = rows.iter().map(|(_, answers)| seconds(&answers[column])).collect();
        println!("median seconds{how}: {:.2}", median(times.clone()));
        within(&format!("most seconds{how}"), times.into_iter().fold(0.0, f64::max), limit)
    });
    (limits.filter(|&is_met| !is_met).count() == 0)
        & rows.iter().flat_map(|(_, answers)| answers).all(|answer| answer["verdict"] == "solved")
}

fn is_not_fooled() -> bool {
    let misses = table("tests/levels/fooling").into_iter().filter(|(name, [answer, _])| {
        let (limit, verdict) = match name.as_str() {
            "high-ledge" => (3.0, "unknown"),
            "keep" => (2.0, "solved"),
            _ => (1.0, "solved"),
        };
        !within(name, seconds(answer), limit) || answer["verdict"] != verdict
    });
    misses.count() == 0
}

fn uses_its_cores() -> bool {
    let (mut ticks, mut time) = (0.0, 0.0);
    for file in common::levels_in("levels") {
        let answer = solve(KADO, &file, &[], Some(1));
        (ticks, time) = (ticks + answer["simulated_ticks"].as_f64().unwrap(), time + seconds(&answer));
    }
    println!("\nticks a second in the campaign, on one core: {:.0}", ticks / time);
    let long = |cores| solve(KADO, &common::in_repository(LEDGE), &["--thorough", "--states", "300000"], Some(cores));
    let rounds: Vec<_> = (0..3).map(|_| [1, 2].map(long)).collect();
    assert!(rounds.iter().all(|[one, two]| one["simulated_ticks"] == two["simulated_ticks"]));
    let share = median(rounds.iter().map(|[one, two]| seconds(two) / seconds(one)).collect());
    println!("a long search is {:.2} times as fast on two cores", 1.0 / share);
    within("microseconds a tick", time * 1e6 / ticks, 1.0) & within("time on two cores, as a share", share, 1.0 / 1.6)
}

/// On the largest map there is, with floors, coins and enemies all over it, and the goal out of reach.
fn keeps_its_deadline() -> bool {
    let glyph = |column: usize, row: usize| match (column, row) {
        (2, 1022) => 'P',
        (4090, 1) => 'G',
        (_, 1023) => '#',
        (_, ..40) => '.',
        _ if row % 8 == 7 && column % 16 < 10 => '#',
        _ if row % 8 == 6 && column % 64 == 20 => 'O',
        _ if row % 8 == 6 && column % 64 == 36 => 'W',
        _ => '.',
    };
    let text: String =
        (0..1024).flat_map(|row| (0..4096).map(move |column| glyph(column, row)).chain(['\n'])).collect();
    let folder = common::Folder::new();
    let level = folder.write("huge.level", text);
    println!();
    let late = |budget: f64| seconds(&solve(KADO, &level, &["--seconds", &budget.to_string()], None)) - budget;
    within(
        "most seconds past --seconds",
        [0.0, 0.1, 0.3, 0.6, 1.0, 2.0, 5.0].map(late).into_iter().fold(0.0, f64::max),
        0.3,
    )
}

/// Says whether its targets are met.
type Part = fn() -> bool;

fn main() -> ExitCode {
    let chosen: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, Part); 5] = [
        ("routes", || is_quick("benches/levels")),
        ("fooling", is_not_fooled),
        ("campaign", || is_quick("levels")),
        ("cores", uses_its_cores),
        ("deadline", keeps_its_deadline),
    ];
    let is_chosen = |name: &str| chosen.is_empty() || chosen.iter().any(|word| word == name);
    let misses = parts.into_iter().filter(|&(name, part)| is_chosen(name) && !part()).count();
    if misses == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
