//! Real keyboard layouts and XKB options. Keys are pressed by their X11 numbers, and so by position.

use std::process::Command;

use x11rb::protocol::xkb::{ConnectionExt, Group, ID};

use crate::harness::{Desktop, Game};

/// xdotool would take a lone 9 for the digit.
const ESCAPE: &str = "09";
const US_W: &str = "25";
const US_S: &str = "39";
const BACKQUOTE: &str = "49";
const SHIFT: &str = "50";
const SPACE: &str = "65";
const CAPS_LOCK: &str = "66";

const LEVEL: &str = ".\n.\n.\n.\n..........P...................G.\n################################\n";

fn desktop_with(xkb: &[&str]) -> Desktop {
    let desktop = Desktop::new();
    // The server takes up xdotool's own keyboard, with its layout, at that keyboard's first key.
    desktop.xdotool(&["key", SHIFT]);
    let set = Command::new("setxkbmap").args(xkb).env("DISPLAY", &desktop.display).status();
    assert!(set.expect("install x11-xkb-utils").success());
    desktop.folder.write("a.level", LEVEL);
    desktop
}

fn switch_to_second_layout(desktop: &Desktop) {
    let (connection, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    connection.xkb_use_extension(1, 0).unwrap().reply().unwrap();
    let (keyboard, none) = (ID::USE_CORE_KBD.into(), 0u16.into());
    connection.xkb_latch_lock_state(keyboard, none, none, true, Group::M2, none, false, 0).unwrap().check().unwrap();
}

/// Presses the keys in order and lets them go.
fn chord(desktop: &Desktop, game: &mut Game<'_>, keys: &[&str]) -> serde_json::Value {
    keys.iter().for_each(|key| drop(desktop.xdotool(&["keydown", key])));
    keys.iter().rev().for_each(|key| drop(desktop.xdotool(&["keyup", key])));
    game.settle()
}

#[test]
#[ignore = "needs Xvfb"]
fn caps_lock_as_ctrl_saves_in_the_editor() {
    let desktop = desktop_with(&["us", "-option", "ctrl:nocaps"]);
    let mut game = desktop.start(&["edit", "a.level"]);
    assert_eq!(game.keys(&["Right", "Right", "space"])["unsaved"], true);
    assert_eq!(chord(&desktop, &mut game, &[CAPS_LOCK, US_S])["unsaved"], false);
    assert_ne!(desktop.folder.read_text("a.level"), LEVEL);
}

#[test]
#[ignore = "needs Xvfb"]
fn caps_lock_as_escape_pauses_and_escape_as_caps_lock_does_not() {
    let desktop = desktop_with(&["us", "-option", "caps:swapescape"]);
    let mut game = desktop.start(&["play", "a.level"]);
    assert_eq!(chord(&desktop, &mut game, &[ESCAPE])["screen"], "play");
    assert_eq!(chord(&desktop, &mut game, &[CAPS_LOCK])["screen"], "pause");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_editor_reads_the_active_layout_and_the_hero_moves_by_position() {
    // xdotool types by number in the first layout, and by name on the first key that has the name in
    // any layout. For M and Z that is the French one.
    let desktop = desktop_with(&["us,fr"]);
    let mut game = desktop.start(&["edit", "a.level"]);
    assert_eq!(chord(&desktop, &mut game, &[SHIFT, US_W])["brush"], "walker");
    assert_eq!(game.status()["jump_key"], "Z");
    switch_to_second_layout(&desktop);
    let status = game.keys(&["M"]);
    assert_eq!((&status["brush"], &status["jump_key"]), (&"moving-wall".into(), &"W".into()));
    drop(game);

    let mut game = desktop.start(&["play", "a.level"]);
    assert_eq!(game.status()["jump_key"], "W");
    desktop.xdotool(&["keydown", "z"]);
    game.until("the French Z, where a US keyboard has W, aims up", |status| status["held"] == "U");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dead_key_and_space_choose_a_brush_and_paint_nothing() {
    let desktop = desktop_with(&["de"]);
    let mut game = desktop.start_command(desktop.folder.command(&["edit", "a.level"]).env("LC_ALL", "C.UTF-8"));
    game.keys(&["Right", "Right"]);
    chord(&desktop, &mut game, &[BACKQUOTE]);
    let status = chord(&desktop, &mut game, &[SPACE]);
    assert_eq!((&status["brush"], &status["unsaved"]), (&"spikes-up".into(), &false.into()));
    assert_eq!(chord(&desktop, &mut game, &[SPACE])["unsaved"], true);
}

#[test]
#[ignore = "needs Xvfb"]
fn alt_and_enter_is_not_enter() {
    let desktop = desktop_with(&["us"]);
    let mut game = desktop.start(&[]);
    assert_eq!(game.keys(&["alt+Return"])["screen"], "title");
    let settings = desktop.folder.join("home/settings.toml");
    game.until("it is saved", |_| {
        std::fs::read_to_string(&settings).is_ok_and(|text| text.contains("full_screen = true"))
    });
}
