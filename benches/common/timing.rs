//! Times rivals in turns within one run, so that a ratio between them survives a noisy machine.

use std::time::{Duration, Instant};

pub fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

pub fn median<T: Copy + PartialOrd>(mut values: Vec<T>) -> T {
    values.sort_by(|a, b| a.partial_cmp(b).unwrap());
    values[values.len() / 2]
}

/// The median time of each of `rivals`, over so many rounds of one turn each.
pub fn in_turns(rounds: usize, rivals: usize, mut turn: impl FnMut(usize) -> Duration) -> Vec<Duration> {
    let rounds: Vec<Vec<_>> = (0..rounds).map(|_| (0..rivals).map(&mut turn).collect()).collect();
    (0..rivals).map(|rival| median(rounds.iter().map(|round| round[rival]).collect())).collect()
}

/// Prints a figure beside its limit, and says whether it is within it.
pub fn within(what: &str, figure: f64, limit: f64) -> bool {
    println!("{what}: {figure:.2} (at most {limit}){}", if figure <= limit { "" } else { "  MISSED" });
    figure <= limit
}
