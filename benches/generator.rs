//! Generates levels of every difficulty, has each rated afresh, and says how good, how quick and how alike they are.
//!
//! `KADO_SEEDS` asks for fewer than 300. `KADO_KEEP=FOLDER` keeps the levels.

#[allow(dead_code)]
#[path = "common/timing.rs"]
mod timing;

use std::collections::BTreeSet;
use std::process::ExitCode;
use std::time::Instant;
use std::{env, fs};

use kado::{Generated, Generator, Level, Playtest, Request, Verdict};
use timing::{median, within};

struct Sample {
    asked: u8,
    rated: f64,
    is_solved: bool,
    is_fair: bool,
    play_seconds: f64,
    candidates: u32,
    cost: Cost,
    /// As `orbs/low-bridge.2`.
    forms: BTreeSet<String>,
}

/// In seconds.
struct Cost {
    elapsed: f64,
    processor: f64,
    slices: Vec<f64>,
}

/// Of all threads. Only Linux says, and elsewhere it is 0.
fn processor_seconds() -> f64 {
    let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lines = threads.filter_map(|thread| fs::read_to_string(thread.path().join("schedstat")).ok());
    lines.filter_map(|line| line.split(' ').next()?.parse::<f64>().ok()).sum::<f64>() / 1e9
}

fn timed(request: &Request) -> (Generated, Cost) {
    let (mut generator, began, mut marks) = (Generator::new(request), Instant::now(), vec![processor_seconds()]);
    loop {
        let made = generator.advance();
        marks.push(processor_seconds());
        if let Some(made) = made {
            let slices: Vec<_> = marks.windows(2).map(|pair| pair[1] - pair[0]).collect();
            return (made, Cost { elapsed: began.elapsed().as_secs_f64(), processor: slices.iter().sum(), slices });
        }
    }
}

fn sample(seed: usize) -> Sample {
    let asked = (seed % 9 + 1) as u8;
    let (made, cost) = timed(&Request::new(&seed.to_string(), asked));
    if let Some(folder) = env::var_os("KADO_KEEP") {
        fs::write(std::path::Path::new(&folder).join(format!("{seed}.level")), &made.text).unwrap();
    }
    let level = Level::parse(&made.text).unwrap();
    let (rating, run) = (Playtest::new(&level).without_needs().run(None, |_| {}), made.replay.play(&level).unwrap());
    let forms = made.text.lines().find_map(|line| line.strip_prefix("; Pieces: ")).unwrap();
    let (rated, candidates) = (rating.difficulty.unwrap_or(f64::NAN), made.candidates);
    eprintln!("seed {seed}: asked {asked}, rated {rated:.1}, candidate {candidates}, {:.2} s", cost.processor);
    Sample {
        asked,
        rated,
        is_solved: rating.verdict == Verdict::Solved && run.is_finished(),
        is_fair: rating.findings.is_empty() && rating.complete,
        play_seconds: made.replay.buttons().count() as f64 / 60.0,
        candidates,
        cost,
        forms: forms.split(' ').map(str::to_owned).collect(),
    }
}

/// The least, the median, the 95th percentile and the most.
fn spread(values: impl Iterator<Item = f64>) -> String {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    [0, 50, 95, 100].map(|percent| format!("{:>8.2}", values[(values.len() - 1) * percent / 100])).concat()
}

/// For each pair of levels, how much of the shorter is in the other, in percent.
fn shares(levels: &[BTreeSet<&str>]) -> impl Iterator<Item = f64> {
    let pairs = (0..levels.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    pairs.map(|(one, other)| {
        let (one, other) = (&levels[one], &levels[other]);
        100.0 * one.intersection(other).count() as f64 / one.len().min(other.len()) as f64
    })
}

fn report_likeness(samples: &[Sample]) {
    let forms: Vec<BTreeSet<_>> = samples.iter().map(|one| one.forms.iter().map(String::as_str).collect()).collect();
    let pieces: Vec<BTreeSet<_>> =
        forms.iter().map(|forms| forms.iter().filter_map(|form| Some(form.rsplit_once('.')?.0)).collect()).collect();
    for (what, levels) in [("pieces", &pieces), ("forms", &forms)] {
        let mean = shares(levels).sum::<f64>() / shares(levels).count() as f64;
        let used = levels.iter().flatten().collect::<BTreeSet<_>>().len();
        println!("{:<28}{}  (mean {mean:.1}, {used} used)", format!("% of {what} shared"), spread(shares(levels)));
    }
}

fn main() -> ExitCode {
    let seeds = env::var("KADO_SEEDS").ok().and_then(|text| text.parse().ok()).unwrap_or(300).max(9);
    let samples: Vec<_> = (0..seeds).map(sample).collect();
    let row = |what: &str, figure: fn(&Sample) -> f64| println!("{what:<28}{}", spread(samples.iter().map(figure)));
    println!("{:<28}{:>8}{:>8}{:>8}{:>8}", format!("{seeds} seeds"), "least", "median", "95%", "most");
    for asked in 1..=9 {
        let ratings = samples.iter().filter(|one| one.asked == asked).map(|one| one.rated);
        println!("{:<28}{}", format!("rating, asked for {asked}"), spread(ratings));
    }
    row("seconds of play", |one| one.play_seconds);
    row("candidates", |one| one.candidates.into());
    row("seconds to make", |one| one.cost.elapsed);
    row("processor seconds to make", |one| one.cost.processor);
    let slices = samples.iter().flat_map(|one| &one.cost.slices);
    println!("{:<28}{}", "processor ms in a slice", spread(slices.map(|seconds| seconds * 1000.0)));
    report_likeness(&samples);
    let none = |what: &str, is_bad: fn(&Sample) -> bool| {
        within(what, samples.iter().filter(|one| is_bad(one)).count() as f64, 0.0)
    };
    let has_passed = none("not solved", |one| !one.is_solved)
        & none("with a finding, or not all looked at", |one| !one.is_fair)
        & none("off by more than 1", |one| !(-1.01..=1.01).contains(&(one.rated - f64::from(one.asked))))
        & none("not 30 to 90 seconds long", |one| !(30.0..=90.0).contains(&one.play_seconds))
        & within("median seconds to make", median(samples.iter().map(|one| one.cost.elapsed).collect()), 5.0);
    if has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
