//! How long the solver takes on one large level for each kind of route, and on the campaign.

#[path = "../tests/common/mod.rs"]
mod common;
#[allow(dead_code)]
#[path = "common/timing.rs"]
mod timing;

use std::process::ExitCode;

use kado::{Level, Search, Verdict, solve};
use timing::{median, within};

fn solve_all_in(folder: &str) -> bool {
    println!("\n{folder:<34}{:>9}{:>10}{:>10}", "seconds", "states", "--all");
    let (mut times, mut simulated, mut are_solved) = (Vec::new(), 0, true);
    for file in common::levels_in(folder) {
        let level = Level::load(&file).unwrap();
        let [plain, all] = [false, true].map(|all| {
            let mut search = Search::default();
            search.all = all;
            solve(&level, &search)
        });
        let (name, seconds) = (file.file_stem().unwrap().display().to_string(), plain.elapsed.as_secs_f64());
        let is_solved = plain.verdict == Verdict::Solved && all.verdict == Verdict::Solved;
        println!(
            "{name:<34}{seconds:>9.3}{:>10}{:>10.3}{}",
            plain.states,
            all.elapsed.as_secs_f64(),
            if is_solved { "" } else { "  UNSOLVED" }
        );
        times.push(seconds);
        (simulated, are_solved) = (simulated + plain.simulated, are_solved && is_solved);
    }
    println!("ticks simulated a second: {:.0} (the aim is 300000)", simulated as f64 / times.iter().sum::<f64>());
    let slowest = times.iter().copied().fold(0.0, f64::max);
    within("median seconds", median(times), 1.0) & within("most seconds", slowest, 10.0) & are_solved
}

fn main() -> ExitCode {
    if solve_all_in("benches/levels") & solve_all_in("levels") { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
