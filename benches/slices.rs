//! How long one step of background work can hold a browser's frame. It runs on one core, and counts processor time.
//!
//! An argument picks one part: `campaign`, `generator` or `large`. `KADO_LEVELS` picks levels by the starts of
//! their names, and `KADO_SEEDS` says how many are generated.

#[allow(dead_code)]
#[path = "common/timing.rs"]
mod timing;

use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

use kado::{Generator, Level, Playtest, Request};
use timing::within;

/// A frame may be held for 50 ms. WebAssembly can take twice as long, and the frame has work of its own.
const LONGEST_MS: f64 = 20.0;

#[cfg(unix)]
fn thread_time() -> Duration {
    rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime).try_into().unwrap()
}

#[cfg(not(unix))]
fn thread_time() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap()
}

/// In milliseconds.
#[derive(Default)]
struct Steps(Vec<f64>);

impl Steps {
    fn take<T>(&mut self, step: impl FnOnce() -> T) -> T {
        let (began, outcome) = (thread_time(), step());
        self.0.push(thread_time().saturating_sub(began).as_secs_f64() * 1000.0);
        outcome
    }

    /// Returns the longest.
    fn report(mut self, name: &str) -> f64 {
        self.0.sort_by(f64::total_cmp);
        let [middle, most, all] = [50, 99, 100].map(|percent| self.0[(self.0.len() - 1) * percent / 100]);
        println!("{name:<30}{:>8}{middle:>11.1}{most:>9.1}{all:>9.1}", self.0.len());
        all
    }
}

/// Reads a level and playtests it as the game does, for so many slices at most.
fn rated(name: &str, text: &str, most: usize) -> f64 {
    let mut steps = Steps::default();
    let level = steps.take(|| Level::parse(text).unwrap());
    let mut playtest = steps.take(|| Playtest::new(&level).without_needs());
    while steps.0.len() < most && steps.take(|| playtest.advance(&mut || true)) {}
    steps.take(|| playtest.rating());
    steps.report(name)
}

fn campaign() -> bool {
    let wanted = env::var("KADO_LEVELS").unwrap_or_default();
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap().map(|file| file.unwrap().path());
    let mut files: Vec<_> = files.filter(|file| file.extension().is_some_and(|end| end == "level")).collect();
    files.sort();
    let named = files.iter().map(|file| (file.file_stem().unwrap().to_string_lossy(), file));
    let chosen = named.filter(|(name, _)| wanted.split(',').any(|start| name.starts_with(start)));
    let longest = chosen.map(|(name, file)| rated(&name, &fs::read_to_string(file).unwrap(), usize::MAX));
    within("longest step of a rating in ms", longest.reduce(f64::max).expect("no level has such a name"), LONGEST_MS)
}

fn generator() -> bool {
    let seeds = env::var("KADO_SEEDS").ok().and_then(|text| text.parse().ok()).unwrap_or(18u32).max(1);
    let longest = (0..seeds).map(|seed| {
        let (mut steps, difficulty) = (Steps::default(), (seed % 9 + 1) as u8);
        let mut generator = steps.take(|| Generator::new(&Request::new(&seed.to_string(), difficulty)));
        while steps.take(|| generator.advance()).is_none() {}
        steps.report(&format!("seed {seed}, difficulty {difficulty}"))
    });
    within("longest step of the generator in ms", longest.fold(0.0, f64::max), LONGEST_MS)
}

/// A pass over every tile is one step, so these have no target. The last is the largest allowed.
fn large() -> bool {
    for (width, height) in [(512, 64), (1024, 128), (4096, 1024)] {
        let (air, floor) = (".".repeat(width - 4), "#".repeat(width));
        let text = format!("rules: 2\n---\n{}.P{air}G.\n{floor}\n", format!("..{air}..\n").repeat(height - 2));
        rated(&format!("{width} by {height}, open"), &text, 300);
    }
    true
}

fn main() -> ExitCode {
    let wanted: Vec<_> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts = [("campaign", campaign as fn() -> bool), ("generator", generator), ("large", large)];
    let parts = parts.into_iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|one| one == name));
    println!("{:<30}{:>8}{:>11}{:>9}{:>9}", "level", "steps", "median ms", "99%", "longest");
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let missed = parts.filter(|&(_, part)| !one_core.install(part)).count();
    if missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
