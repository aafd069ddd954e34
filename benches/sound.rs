//! Measures how late an effect is heard, and counts underruns, on a private PulseAudio server.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/window/harness.rs"]
mod harness;
#[path = "../tests/window/pulse.rs"]
mod pulse;
#[allow(dead_code)]
#[path = "common/timing.rs"]
mod timing;

use std::process::ExitCode;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use harness::{Desktop, Game, PATIENCE};
use pulse::Pulse;
use timing::{median, within};

const MOST_MILLISECONDS: f64 = 30.0;

/// All that lies between the game and the speaker, as the server reckons it.
fn reported_milliseconds(pulse: &Pulse) -> f64 {
    let listed = pulse.list("sink-inputs");
    let microseconds = |field: &str| -> f64 {
        let (_, rest) = listed.split_once(field).expect("the game has a stream");
        rest.split_whitespace().next().unwrap().parse().unwrap()
    };
    (microseconds("Buffer Latency:") + microseconds("Sink Latency:")) / 1000.0
}

fn underruns(game: &mut Game<'_>) -> f64 {
    game.status()["sound"]["underruns"].as_f64().unwrap()
}

/// Half a minute of a campaign level, with its music and effects.
fn in_play(desktop: &Desktop, pulse: &Pulse) -> bool {
    let [level, replay] = ["level", "all.replay"].map(|end| {
        common::in_repository(&format!("tests/samples/rules-1/campaign/2-5-the-long-haul.{end}")).display().to_string()
    });
    let mut game =
        desktop.start_command(pulse.serve(&mut desktop.folder.command(&["replay", &level, &replay, "--watch"])));
    thread::sleep(Duration::from_secs(3));
    let before = underruns(&mut game);
    let reports = (0..60).map(|_| {
        thread::sleep(Duration::from_millis(500));
        reported_milliseconds(pulse)
    });
    let reports: Vec<_> = reports.collect();
    within("Milliseconds of sound queued, as PulseAudio reports it, median", median(reports.clone()), MOST_MILLISECONDS)
        & within("  at most", reports.into_iter().fold(0.0, f64::max), MOST_MILLISECONDS)
        & within("Underruns in 30 seconds of play", underruns(&mut game) - before, 0.0)
}

/// From the frame in which the hero leaves the ground until the server plays the jump.
fn jumping(desktop: &Desktop, pulse: &Pulse) -> bool {
    desktop.folder.write("a.level", format!("{}..P......G\n##########", ".\n".repeat(12)));
    desktop.folder.write("home/settings.toml", "version = 1\nmusic = 0\n");
    let mut game = desktop.start_command(pulse.serve(&mut desktop.folder.command(&["play", "a.level"])));
    let (peaks, (heard, sounds)) = (pulse.listen(), mpsc::channel());
    thread::spawn(move || peaks.filter(|&peak| peak > 100).try_for_each(|_| heard.send(Instant::now())));
    let ground = game.status()["y"].clone();
    let delays = (0..15).map(|_| {
        // Until the landing has died away.
        while sounds.recv_timeout(Duration::from_millis(900)).is_ok() {}
        game.status();
        let jumped = thread::scope(|scope| {
            scope.spawn(|| desktop.xdotool(&["key", "z"]));
            game.until("the hero jumps", |status| status["y"] != ground);
            Instant::now()
        });
        sounds.recv_timeout(PATIENCE).unwrap().saturating_duration_since(jumped).as_secs_f64() * 1000.0
    });
    within(
        "Milliseconds from a jump's tick to its sound on the server, median",
        median(delays.collect()),
        MOST_MILLISECONDS,
    )
}

fn main() -> ExitCode {
    let (desktop, mut pulse) = (Desktop::new(), Pulse::new());
    pulse.start();
    if in_play(&desktop, &pulse) & jumping(&desktop, &pulse) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
