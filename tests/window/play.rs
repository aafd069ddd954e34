//! Playing with real keys, and what reaches the screen.

use image::GenericImageView;

use crate::common::in_repository;
use crate::harness::Desktop;

pub const COIN_RUN: &str = ".\n.\n.\n.\n.\n.\n.\n.\n..P.....O..................................G.\n#############################################";

#[test]
#[ignore = "needs Xvfb"]
fn real_keys_move_the_hero_and_collect_a_coin() {
    play_for_a_coin(&Desktop::new());
}

/// Jumps, takes the coin and finishes. The recording must end the same.
pub fn play_for_a_coin(desktop: &Desktop) {
    desktop.folder.write("a.level", COIN_RUN);
    let mut game = desktop.start(&["play", "a.level", "--record", "run.replay"]);
    let start = game.status();
    desktop.xdotool(&["key", "z"]);
    game.until("the hero jumps", |status| status["y"].as_i64() < start["y"].as_i64());
    game.until("the hero lands", |status| status["y"] == start["y"]);
    desktop.xdotool(&["keydown", "Right"]);
    game.until("the coin is taken", |status| status["coins"] == 1);
    let end = game.until_screen("results");
    desktop.xdotool(&["keyup", "Right", "key", "Return"]);
    assert!(game.exit_status().success());
    let replayed = desktop.folder.kado(&["replay", "a.level", "run.replay"]).json();
    assert_eq!((&replayed["hash"], &replayed["coins"]), (&end["hash"], &1.into()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_key_that_is_released_in_another_window_does_not_stick() {
    let desktop = Desktop::new();
    desktop.folder.write("a.level", COIN_RUN);
    let mut game = desktop.start(&["play", "a.level"]);
    desktop.xdotool(&["keydown", "Left"]);
    game.until("left is held", |status| status["held"] == "L");
    let root = desktop.xdotool(&["search", "--maxdepth", "0", "--name", ""]);
    desktop.xdotool(&["windowfocus", &root]);
    game.until_screen("away");
    desktop.xdotool(&["keyup", "Left"]);
    game.focus();
    let resumed = game.keys(&["Return"]);
    assert_eq!((&resumed["screen"], &resumed["held"]), (&"play".into(), &"-".into()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_campaign_that_was_begun_opens_on_its_map_after_a_restart() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&[]);
    assert_eq!(game.keys(&["Return"])["screen"], "opening");
    assert_eq!(game.keys(&["Escape"])["cleared"], 0);
    assert_eq!(game.keys(&["Return"])["screen"], "play");
    game.keys(&["Escape", "Up", "Return", "Escape", "Escape"]);
    desktop.xdotool(&["key", "Return"]);
    assert!(game.exit_status().success());
    assert_eq!(desktop.start(&[]).keys(&["Return"])["screen"], "map");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_cleared_level_is_still_cleared_after_a_restart() {
    let desktop = Desktop::new();
    desktop.folder.write("pack/a.level", COIN_RUN);
    let mut game = desktop.start(&["play", "pack"]);
    assert_eq!(game.keys(&["Return"])["screen"], "play");
    desktop.xdotool(&["keydown", "Right"]);
    game.until_screen("results");
    desktop.xdotool(&["keyup", "Right"]);
    assert_eq!(game.keys(&["Return"])["cleared"], 1);
    desktop.xdotool(&["key", "Escape"]);
    assert!(game.exit_status().success());
    assert_eq!(desktop.start(&["play", "pack"]).status()["cleared"], 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn at_any_window_size_every_canvas_pixel_is_one_solid_square_of_the_palette() {
    let palette = std::fs::read_to_string(in_repository("assets/palette.hex")).unwrap();
    let palette: Vec<_> =
        palette.split_whitespace().map(|hex| u32::from_str_radix(hex, 16).unwrap().to_be_bytes()).collect();
    let desktop = Desktop::new();
    let mut game = desktop
        .start(&["play", in_repository("tests/samples/rules-1/campaign/1-1-first-steps.level").to_str().unwrap()]);
    for (width, height, scale) in [(960, 540, 3), (1001, 777, 3), (643, 361, 2), (1279, 799, 3), (333, 555, 1)] {
        desktop.xdotool(&[
            "windowsize",
            &game.window,
            &width.to_string(),
            &height.to_string(),
            "keydown",
            "Right",
            "sleep",
            "0.17",
            "keyup",
            "Right",
        ]);
        // Stopped, so that the screenshot cannot catch two frames at once.
        desktop.xdotool(&["windowfocus", &desktop.xdotool(&["search", "--maxdepth", "0", "--name", ""])]);
        game.until_screen("away");
        game.settle();
        let screen = desktop.screenshot();
        let canvas = screen.view((width - 320 * scale) / 2, (height - 180 * scale) / 2, 320 * scale, 180 * scale);
        for (x, y, pixel) in canvas.pixels() {
            assert_eq!(pixel, canvas.get_pixel(x / scale * scale, y / scale * scale), "{width}×{height} at {x}, {y}");
            assert!(palette.iter().any(|colour| colour[1..] == pixel.0), "{width}×{height}: {pixel:?} at {x}, {y}");
        }
        game.focus();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_draws_terrain_exactly_as_render_does() {
    let desktop = Desktop::new();
    let rows = [".".repeat(40) + "\n", "..P..../##34..===..,,,,,..^^..######..G.\n".to_owned(), "#".repeat(40) + "\n"];
    desktop
        .folder
        .write("a.level", format!("theme: works\n---\n{}{}{}", rows[0].repeat(16), rows[1], rows[2].repeat(5)));
    desktop.folder.kado(&["render", "a.level", "--out", "a.png"]).exits(0);
    let rendered = image::open(desktop.folder.join("a.png")).unwrap().into_rgb8();
    let mut game = desktop.start(&["play", "a.level"]);
    game.settle();
    let screen = desktop.screenshot();
    for (x, y, pixel) in rendered.enumerate_pixels().filter(|&(_, y, _)| y >= 17 * 8) {
        assert_eq!(screen.get_pixel(x * 3, y * 3), pixel, "at {x}, {y}");
    }
}
