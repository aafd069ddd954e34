//! The collision lab and the overlay, with a real mouse and real keys.

use serde_json::Value;

use crate::harness::Desktop;

/// The lab is drawn at twice its size in a new window.
fn in_window(pixel: &Value) -> (i64, i64) {
    (2 * pixel[0].as_i64().unwrap(), 2 * pixel[1].as_i64().unwrap())
}

#[test]
#[ignore = "needs Xvfb"]
fn a_circle_is_dragged_from_a_miss_to_a_hit() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["lab"]);
    let before = game.until_screen("lab");
    assert_eq!(before["verdict"], "miss");
    // The stage's border, and an empty corner of it.
    let look = || [(200, 40), (480, 390)].map(|(x, y)| *desktop.screenshot().get_pixel(x, y));
    let (calm, red) = (look(), in_window(&before["red"]));

    let after = game.drag(in_window(&before["blue"]), (red.0 + 60, red.1 + 60));
    assert_eq!((&after["verdict"], in_window(&after["blue"])), (&"hit".into(), (red.0 + 60, red.1 + 60)));
    game.until("the border and the background change", |_| look().iter().zip(&calm).all(|(now, calm)| now != calm));
}

#[test]
#[ignore = "needs Xvfb"]
fn number_keys_choose_pages_and_escape_leaves() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&["lab"]);
    for page in (1..=8).rev() {
        assert_eq!(game.keys(&[&page.to_string()])["page"], page);
    }
    assert_eq!(game.keys(&["KP_5"])["page"], 5);
    desktop.xdotool(&["key", "Escape"]);
    assert!(game.exit_status().success());
}

#[test]
#[ignore = "needs Xvfb"]
fn the_overlay_pauses_steps_and_rewinds_a_watched_replay() {
    let desktop = Desktop::new();
    let level = format!("{}/tests/samples/rules-1/campaign/1-1-first-steps", env!("CARGO_MANIFEST_DIR"));
    let mut game = desktop.start(&["replay", &format!("{level}.level"), &format!("{level}.replay"), "--watch"]);
    let paused = game.keys(&["F3", "F7"]);
    assert_eq!(game.keys(&["F8", "F8"])["ticks"], paused["ticks"].as_u64().unwrap() + 2);
    assert_eq!(game.keys(&["F6", "F6"])["hash"], paused["hash"]);
}
