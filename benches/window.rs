//! Times the real window at 960×540 under Xvfb: start-up, frames, memory, reloading and a huge map.
//!
//! Given the path of another `kado`, it compares the processor time of the two instead, in turns:
//!
//! ```sh
//! cargo bench --bench window -- path/to/kado
//! ```

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/window/harness.rs"]
mod harness;
#[path = "../tests/window/pulse.rs"]
mod pulse;
#[allow(dead_code)]
#[path = "common/timing.rs"]
mod timing;

use std::collections::BTreeMap;
use std::path::Path;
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
        let [level, replay] = ["level", "all.replay"].map(|end| {
            common::in_repository(&format!("tests/samples/rules-1/campaign/{name}.{end}")).display().to_string()
        });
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

/// In the editor on a campaign level: edits in the corner of the view, and drawing while the playtest is at work.
fn live_playtest(desktop: &Desktop) -> bool {
    let level = common::in_repository("tests/samples/rules-1/campaign/1-5-hill-and-hollow.level");
    desktop.folder.write("live.level", std::fs::read(level).unwrap());
    let mut editor = desktop.start(&["edit", "live.level"]);
    let frames = watch(&mut editor, "The editor while the playtest runs", |_| {});
    editor.until("the level is rated", |status| status["verdict"] == "solved");
    let delays = (0..9).map(|edit| {
        let x = (300 + edit * 16).to_string();
        desktop.xdotool(&["mousemove", &x, "44", "click", "1"]);
        editor.until("the edit is seen", |status| status["verdict"] == "checking");
        time(|| drop(editor.until("the figures are back", |status| status["difficulty"].is_number())))
    });
    within("Seconds to the verdict after an edit off the route, slowest of 9", delays.max().unwrap().as_secs_f64(), 0.5)
        & within("  frames a second short of 60", (60.0 - frames.a_second).max(0.0), 0.5)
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

/// Milliseconds of processor time in a frame, by thread. Waiting for a busy machine does not count.
fn work_by_thread(game: &mut Game<'_>) -> BTreeMap<String, f64> {
    const FRAMES: u32 = 240;
    (0..30).for_each(|_| drop(game.status()));
    let before = game.seconds_by_thread();
    (0..FRAMES).for_each(|_| drop(game.next_frame()));
    let mut work = game.seconds_by_thread();
    work.iter_mut()
        .for_each(|(name, time)| *time = (*time - before.get(name).unwrap_or(&0.0)) * 1e3 / f64::from(FRAMES));
    work.insert("all".to_owned(), work.values().sum());
    work
}

fn water(desktop: &Desktop) -> bool {
    let [dry, wet] = [".", "~"].map(|fill| {
        let rows = format!("#{}#\n", fill.repeat(60)).repeat(30);
        desktop
            .folder
            .write("pool.level", format!("glyph ~: water\n---\n{rows}#.P{}G#\n{}", fill.repeat(57), "#".repeat(62)));
        work_by_thread(&mut desktop.start(&["play", "pool.level"]))["all"]
    });
    println!("An empty screen: {dry:.1} ms of processor a frame. Full of water: {wet:.1}");
    within("A screen of water against an empty one", wet / dry, 1.5)
}

fn side_by_side(desktop: &Desktop, other: &Path) -> bool {
    const ROUNDS: usize = 3;
    let builds = [("this", Path::new(common::KADO)), ("other", other)];
    // An older build would spin on the harness's silent device.
    let mut pulse = pulse::Pulse::new();
    pulse.start();
    // Frozen files, which every release can play.
    let [level, replay] = ["level", "all.replay"].map(|end| {
        common::in_repository(&format!("tests/samples/rules-1/campaign/2-4-piston-alley.{end}")).display().to_string()
    });
    desktop.folder.write("map.level", full_map(200, 40));
    let scenes: [(_, &[&str]); 3] =
        [("The title", &[]), ("Play", &["replay", &level, &replay, "--watch"]), ("The editor", &["edit", "map.level"])];
    scenes.into_iter().fold(true, |is_good, (scene, arguments)| {
        let turn = |(_, binary): (_, &Path)| {
            let mut game = desktop.start_command(pulse.serve(desktop.folder.program(binary).args(arguments)));
            (game.start_time, game.start_work, work_by_thread(&mut game))
        };
        let rounds: Vec<_> = (0..ROUNDS).map(|_| builds.map(turn)).collect();
        let [this, other] = [0, 1].map(|build| {
            let turns = || rounds.iter().map(|round| &round[build]);
            let work = |name: &str| median(turns().map(|turn| turn.2.get(name).copied().unwrap_or(0.0)).collect());
            let threads = rounds[0][build].2.keys().filter(|name| work(name) >= 0.05);
            println!(
                "{scene}, {} build: starts in {:.2?} ({:.2} s of processor); ms a frame: {}",
                builds[build].0,
                median(turns().map(|turn| turn.0).collect()),
                median(turns().map(|turn| turn.1).collect()),
                threads.map(|name| format!("{name} {:.2}", work(name))).collect::<Vec<_>>().join(", ")
            );
            work("all")
        });
        is_good & within("  this build against the other", this / other, 1.1)
    })
}

fn main() -> ExitCode {
    let desktop = Desktop::new();
    let is_good = match std::env::args_os().skip(1).find(|argument| argument != "--bench") {
        Some(other) => side_by_side(&desktop, &std::fs::canonicalize(other).expect("the path of another kado")),
        None => {
            let starts = (0..5).map(|_| desktop.start(&[]).start_time);
            println!("From launch to the title: {:?}", median(starts.collect()));
            water(&desktop) & campaign(&desktop) & huge_map(&desktop) & reloading(&desktop) & live_playtest(&desktop)
        }
    };
    if is_good { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
