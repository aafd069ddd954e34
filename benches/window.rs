//! Times the real window at 960×540 under Xvfb: start-up, frames, memory, reloading and a huge map.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/window/harness.rs"]
mod harness;
#[allow(dead_code)]
#[path = "common/timing.rs"]
mod timing;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use harness::{Desktop, Game};
use timing::{median, time, within};

struct Frames {
    a_second: f64,
    /// In milliseconds.
    median_work: f64,
    most_work: f64,
    megabytes: f64,
}

/// Watches the frames for 8 seconds, calling `act` with each one's number.
fn watch(game: &mut Game<'_>, what: &str, mut act: impl FnMut(usize)) -> Frames {
    (0..60).for_each(|_| drop(game.status()));
    let (start, mut works) = (Instant::now(), Vec::new());
    while start.elapsed() < Duration::from_secs(8) {
        act(works.len());
        works.push(game.next_frame()["work_ms"].as_f64().unwrap());
    }
    let (a_second, most_work) =
        (works.len() as f64 / start.elapsed().as_secs_f64(), works.iter().copied().fold(0.0, f64::max));
    let frames = Frames { a_second, most_work, median_work: median(works), megabytes: game.megabytes("VmHWM") };
    println!(
        "{what}: {:.1} frames a second, {:.1} ms a frame, {:.1} at most, {:.0} MB",
        frames.a_second, frames.median_work, frames.most_work, frames.megabytes
    );
    frames
}

/// A map with something drawn in every tile, and a corridor to run along.
fn full_map(width: usize, height: usize) -> String {
    let glyph = |column: usize, row: usize| match (column, height - row) {
        (3, 5) => 'P',
        (0, 7) => 'G',
        (_, 5..=7) => ',',
        (_, 4 | 8) => '#',
        _ if (column / 3 + row / 2).is_multiple_of(3) => ',',
        _ => '#',
    };
    (0..height).flat_map(|row| (0..width).map(move |column| glyph(column, row)).chain(['\n'])).collect()
}

fn campaign(desktop: &Desktop) -> bool {
    ["1-5-hill-and-hollow", "2-4-piston-alley", "3-5-top-of-the-sky"].into_iter().fold(true, |is_good, name| {
        let [level, replay] = ["level", "all.replay"]
            .map(|end| common::in_repository(&format!("levels/{name}.{end}")).display().to_string());
        let frames = watch(&mut desktop.start(&["replay", &level, &replay, "--watch"]), name, |_| {});
        is_good
            & within("  frames a second short of 60", (60.0 - frames.a_second).max(0.0), 0.5)
            & within("  MB", frames.megabytes, 300.0)
    })
}

fn huge_map(desktop: &Desktop) -> bool {
    let [small, huge] = [(40, 22), (1000, 1000)].map(|(width, height)| {
        desktop.folder.write("map.level", full_map(width, height));
        let mut game = desktop.start(&["play", "map.level"]);
        desktop.xdotool(&["keydown", "Right"]);
        let frames = watch(&mut game, &format!("Running in {width}×{height} tiles"), |_| {});
        desktop.xdotool(&["keyup", "Right"]);
        frames
    });
    let mut editor = desktop.start(&["edit", "map.level"]);
    watch(&mut editor, "Drawing in the editor on 1000×1000 tiles", |frame| {
        if frame % 30 == 0 {
            let y = (140 + frame / 30 * 16).to_string();
            desktop.xdotool(&["mousemove", "300", &y, "mousedown", "3", "mousemove", "700", &y, "mouseup", "3"]);
        }
    });
    within("1000×1000 against one screen, frame time", huge.median_work / small.median_work, 1.5)
        & within("1000×1000 against one screen, memory", huge.megabytes / small.megabytes, 1.5)
}

fn reloading(desktop: &Desktop) -> bool {
    desktop.folder.write("saved.level", full_map(200, 40));
    let mut game = desktop.start(&["play", "saved.level"]);
    let delays = (201..221).map(|width| {
        let (text, before) = (full_map(width, 40), game.status());
        time(|| {
            desktop.folder.write("saved.level", text);
            game.until("the save shows", |status| status["level"] != before["level"]);
        })
    });
    within("Seconds from a save to the screen, slowest of 20", delays.max().unwrap().as_secs_f64(), 0.5)
}

fn main() -> ExitCode {
    let desktop = Desktop::new();
    println!("From launch to the title: {:?}", median((0..5).map(|_| desktop.start(&[]).start_time).collect()));
    if campaign(&desktop) & huge_map(&desktop) & reloading(&desktop) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
