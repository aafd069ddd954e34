//! The GPU and the painter that needs none must draw the same picture.

use std::collections::BTreeSet;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::common::in_repository;
use crate::harness::{Desktop, Game, PATIENCE};

const SCALE: u32 = 3;
/// A driver may round a blend the other way.
const ROUNDING: u8 = 1;
/// The ghost is two blends, one over the other, so within its sprite the roundings can add up.
const GHOST_ROUNDING: u8 = 2 * ROUNDING;
const GHOST_SIZE: u32 = 16;

/// Running right wins, through a false wall. Above are all three layers of tiles, water, and props that
/// the ground overlaps.
fn level() -> String {
    let rows = [
        "....,,,,,,,,....O.O.O.....===.....,,,,,,,.......",
        "....,,,,,,,,......................,,,,,,,.......",
        "..#G#,,#C#,,.../##34...^^..W......,,#C#,,.......",
        "..#########...#################...#######.......",
        "................................................",
        "....................#~~~~#..XXX.................",
        "....................######..XXX.................",
        "............................XXX.................",
        "......P.....,,,,O,,,,....C..XXX.O.............G.",
    ];
    let rows: String = rows.map(|row| format!("{row}{}\n", ".".repeat(12))).concat();
    format!(
        "glyph X: false-wall\nglyph ~: water\n---\n{}{rows}{}",
        ".\n".repeat(12),
        format!("{}\n", "#".repeat(60)).repeat(3)
    )
}

/// Every fifth pixel of the tiles becomes translucent, which the built-in sheets never are.
fn repaint_tiles(desktop: &Desktop) {
    let mut sheet = image::open(in_repository("assets/themes/meadow/tiles.png")).unwrap().into_rgba8();
    sheet.pixels_mut().step_by(5).for_each(|pixel| pixel[3] = pixel[3].min(120));
    sheet.save(desktop.folder.write("pack/themes/meadow/tiles.png", "")).unwrap();
}

fn has_ghost(status: &Value) -> bool {
    status["faded"].to_string().contains("hero")
}

/// The first pixel of the window that is not as it was painted.
fn difference(desktop: &Desktop, painted: &image::RgbImage, has_ghost: bool) -> Option<String> {
    let (screen, mut ghost) = (desktop.screenshot(), None);
    painted.enumerate_pixels().find_map(|(x, y, wanted)| {
        let got = screen.get_pixel(x * SCALE + 1, y * SCALE + 1);
        let is_within = |most: u8| got.0.iter().zip(wanted.0).all(|(got, wanted)| got.abs_diff(wanted) <= most);
        let mut is_in_one_sprite = || {
            let (first_x, first_y) = *ghost.get_or_insert((x, y));
            x.abs_diff(first_x) < GHOST_SIZE && y.abs_diff(first_y) < GHOST_SIZE
        };
        let is_right = is_within(ROUNDING) || (has_ghost && is_within(GHOST_ROUNDING) && is_in_one_sprite());
        (!is_right).then(|| format!("at {x}, {y} the GPU drew {got:?} and the CPU {wanted:?}"))
    })
}

/// Compares each frame up to the first that passes, and gives their statuses.
fn compare_until(desktop: &Desktop, game: &mut Game<'_>, is_last: impl Fn(&[Value]) -> bool) -> Vec<Value> {
    let mut frames = Vec::new();
    while frames.is_empty() || !is_last(&frames) {
        let status = game.next_frame();
        assert!(status["painted"] == true && frames.len() < 2000, "{status}");
        let painted = image::open(desktop.folder.join("frame.png")).unwrap().into_rgb8();
        // The game holds the frame, but it may still be on its way to the screen.
        let deadline = Instant::now() + PATIENCE;
        while let Some(difference) = difference(desktop, &painted, has_ghost(&status)) {
            assert!(Instant::now() < deadline, "{difference}: {status}");
            thread::sleep(Duration::from_millis(20));
        }
        frames.push(status);
    }
    frames
}

#[test]
#[ignore = "needs Xvfb"]
fn every_frame_of_a_run_with_a_ghost_and_menus_is_the_same_from_the_gpu_and_the_cpu() {
    let desktop = Desktop::new();
    desktop.folder.write("pack/a.level", level());
    repaint_tiles(&desktop);
    let mut game = desktop.start(&["play", "pack"]);
    assert_eq!(game.keys(&["Return"])["screen"], "play");
    desktop.xdotool(&["keydown", "Right"]);
    game.until_screen("results");
    desktop.xdotool(&["keyup", "Right"]);
    game.keys(&["Return"]);
    drop(game);

    // At this rate, most frames fall between two ticks.
    let variables = [("KADO_STEP", "frame.png"), ("KADO_REFRESH", "144")];
    let mut game = desktop.start_command(desktop.folder.command(&["play", "pack"]).envs(variables));
    assert!(game.status()["lag"].is_u64());
    let start = game.keys(&["Return"]);
    let last = |frames: &[Value]| frames[frames.len() - 1].clone();
    game.until("the ghost runs", |status| has_ghost(status) && status["ticks"].as_u64() > start["ticks"].as_u64());
    desktop.xdotool(&["key", "Escape"]);
    let paused = compare_until(&desktop, &mut game, |frames| last(frames)["screen"] == "pause");
    assert!(has_ghost(&last(&paused)), "{}", last(&paused));

    game.keys(&["Escape"]);
    desktop.xdotool(&["keydown", "Left"]);
    compare_until(&desktop, &mut game, |frames| last(frames)["x"].as_i64() < start["x"].as_i64());
    desktop.xdotool(&["keyup", "Left", "keydown", "Right"]);
    let run = compare_until(&desktop, &mut game, |frames| last(frames)["screen"] == "results");
    let places: BTreeSet<_> = run.iter().map(|status| status["x"].as_i64()).collect();
    assert!(places.len() > 20, "{places:?}");
    assert!(run.iter().any(|status| status["faded"].to_string().contains("Tiles")), "the false wall never faded");
    // Behind the results, the hero cheers and the coins turn.
    compare_until(&desktop, &mut game, |frames| frames.len() == 30);
}
