//! How often the playtest is right about generated levels, and how long it takes.
//!
//! An argument picks one part: `campaign`, `growth`, `faults` or `ladders`.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/common/sketch/mod.rs"]
mod sketch;
#[allow(dead_code)]
#[path = "common/timing.rs"]
mod timing;

use std::process::ExitCode;
use std::time::Instant;

use kado::{Level, Playtest, Rating, Verdict, rate};
use sketch::faults::{KINDS, plant};
use sketch::proof::shows;
use sketch::{Sketch, ladders};
use timing::{in_turns, median, within};

/// `KADO_SEEDS` asks for fewer, for a quick look.
fn seeds(usual: u64) -> u64 {
    std::env::var("KADO_SEEDS").ok().and_then(|text| text.parse().ok()).unwrap_or(usual)
}

/// `KADO_LEVELS` picks some by the starts of their names, such as `1-1-,2-2-`.
fn levels() -> Vec<(String, String)> {
    let wanted = std::env::var("KADO_LEVELS").unwrap_or_default();
    let all = common::levels_in("levels").into_iter();
    let all =
        all.map(|file| (file.file_stem().unwrap().display().to_string(), std::fs::read_to_string(&file).unwrap()));
    all.filter(|(name, _)| wanted.split(',').any(|start| name.starts_with(start))).collect()
}

fn rate_quickly(level: &Level) -> Rating {
    Playtest::new(level).without_needs().run(None, |_| {})
}

fn campaign() -> bool {
    println!("{:<30}{:>11}{:>9}{:>12}{:>15}", "level", "difficulty", "seconds", "ticks", "after an edit");
    let (mut times, mut edits, mut are_complete) = (Vec::new(), Vec::new(), true);
    for (name, text) in levels() {
        let mut playtest = Playtest::new(&Level::parse(&text).unwrap());
        let rating = playtest.run(None, |_| {});
        // More ground under the last row is off any route.
        let (edited, began) = (Level::parse(format!("{}\n###\n", text.trim_end())).unwrap(), Instant::now());
        let is_kept = playtest.after_edit(&edited).rating().difficulty == rating.difficulty;
        let (seconds, edit) = (rating.elapsed.as_secs_f64(), began.elapsed().as_secs_f64());
        let figure = rating.difficulty.unwrap_or(f64::NAN);
        let is_complete = rating.verdict == Verdict::Solved && rating.complete && is_kept;
        let note = if is_complete { "" } else { "  INCOMPLETE" };
        println!("{name:<30}{figure:>11.1}{seconds:>9.2}{:>12}{edit:>15.3}{note}", rating.simulated);
        times.push(seconds);
        edits.push(edit);
        are_complete &= is_complete;
    }
    let most = |times: &[f64]| times.iter().copied().fold(0.0, f64::max);
    within("most seconds", most(&times), 20.0)
        & within("median seconds", median(times), 5.0)
        & within("most seconds to the verdict after an edit", most(&edits), 0.5)
        & peak_megabytes().is_none_or(|peak| within("peak memory in MB", peak, 1000.0))
        & are_complete
}

/// Only Linux says.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().strip_suffix(" kB")?;
    Some(kilobytes.parse::<f64>().ok()? / 1000.0)
}

fn growth() -> bool {
    let levels = [3, 30].map(|stretches| ladders::journey(stretches).level());
    let mut ticks = [0; 2];
    let times = in_turns(3, 2, |size| {
        let rating = rate(&levels[size], None);
        assert!(rating.complete && rating.difficulty.is_some());
        ticks[size] = rating.simulated;
        rating.elapsed
    });
    println!("3 and 30 stretches: {times:.2?}, and {ticks:?} ticks");
    within("ten times the length, in times as long", times[1].div_duration_f64(times[0]), 15.0)
}

fn faults() -> bool {
    let (mut is_met, seeds) = (true, seeds(200));
    for kind in KINDS {
        let (mut missed, mut false_alarms, mut not_shown) = (Vec::new(), Vec::new(), Vec::new());
        for seed in 0..seeds {
            let (faulty, twin) = (plant(kind, seed, true), plant(kind, seed, false));
            let level = faulty.sketch.level();
            let (findings, sound) = (rate_quickly(&level).findings, rate_quickly(&twin.sketch.level()));
            missed.extend((!findings.iter().any(|flaw| faulty.is(kind, flaw))).then_some(seed));
            not_shown.extend((!findings.iter().all(|flaw| shows(&level, flaw))).then_some(seed));
            false_alarms.extend((sound.verdict != Verdict::Solved || !sound.findings.is_empty()).then_some(seed));
        }
        println!("{kind:?}, {seeds} seeds: missed {missed:?}, false alarms {false_alarms:?}, not shown {not_shown:?}");
        let percent = |some: &[u64]| 100.0 * some.len() as f64 / seeds as f64;
        is_met &= within("  % missed", percent(&missed), 5.0)
            & within("  % of twins with any finding", percent(&false_alarms), 2.0)
            & not_shown.is_empty();
    }
    is_met
}

type Ladder = fn(u64) -> Vec<Sketch>;

fn ladders() -> bool {
    let all: [(&str, Ladder); 6] = [
        ("wider gaps", ladders::wider_gaps),
        ("wider gaps, with the dash", ladders::wider_gaps_with_the_dash),
        ("smaller landings", ladders::smaller_landings),
        ("longer chains", ladders::longer_chains),
        ("fewer checkpoints", ladders::fewer_checkpoints),
        ("fewer ways round", ladders::fewer_ways_round),
    ];
    let (figure, seeds) = (|level: Level| rate_quickly(&level).difficulty.unwrap_or(f64::NAN), seeds(20));
    let report = |name: &str, figures: &dyn Fn(u64) -> Vec<f64>, is_right: fn(&f64, &f64) -> bool| {
        let all: Vec<_> = (0..seeds).map(|seed| (seed, figures(seed))).collect();
        let wrong: Vec<_> = all.iter().filter(|(_, figures)| !figures.is_sorted_by(is_right)).collect();
        println!("{name}, {seeds} seeds, such as {:?}: wrong {wrong:?}", all[0].1);
        wrong.is_empty()
    };
    let mut is_met = true;
    for (name, ladder) in all {
        is_met &= report(name, &|seed| ladder(seed).iter().map(Sketch::level).map(figure).collect(), f64::lt);
    }
    let mirrored = |seed| [Sketch::level, Sketch::mirrored].map(|of| figure(of(&ladders::padded(seed, 0)))).to_vec();
    let padded = |seed| [0, 7, 100].map(|padding| figure(ladders::padded(seed, padding).level())).to_vec();
    is_met & report("a mirror image", &mirrored, f64::eq) & report("flat padding", &padded, f64::eq)
}

fn main() -> ExitCode {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts = [("campaign", campaign as fn() -> bool), ("growth", growth), ("faults", faults), ("ladders", ladders)];
    let parts = parts.into_iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|one| one == name));
    let missed = parts.filter(|(_, part)| !part()).count();
    if missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
