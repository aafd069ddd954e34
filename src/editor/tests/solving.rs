//! Faults, the solver's verdict, and play tests.

use bevy::input::keyboard::KeyCode::*;
use bevy::input::mouse::MouseButton;
use serde_json::json;

use super::{ROOM, editing, pixels_of};
use crate::picture::Colour;
use crate::shell::input::Event;

#[test]
fn a_change_takes_the_verdict_and_route_away_at_once_and_brings_new_ones() {
    let mut rig = editing(Some(&format!("theme: works\n---\n{ROOM}")));
    assert_eq!(rig.verdict()["verdict"], "solved");
    let with_route = pixels_of(&rig, Colour::LIME);
    rig.paint(&[(4, 0), (4, 3)]);
    assert_eq!(rig.status()["verdict"], "checking");
    assert!(pixels_of(&rig, Colour::LIME) + 20 < with_route);
    let walled = rig.verdict();
    assert_eq!((&walled["verdict"], &walled["notes"]), (&json!("unreachable"), &json!([["note-goal", [6, 3]]])));
    rig.ctrl(KeyZ);
    assert_eq!(rig.verdict()["verdict"], "solved");
}

#[test]
fn items_out_of_reach_and_the_place_where_the_solver_got_stuck_are_marked() {
    let mut rig = editing(Some("O#.....#*\n##.....##\n.........\n.P..O..G.\n#########"));
    let status = rig.verdict();
    assert_eq!(
        (&status["verdict"], &status["notes"]),
        (&json!("solved"), &json!([["note-coin", [0, 0]], ["note-gem", [8, 0]]]))
    );

    let status = editing(Some("without: jump, dash\n---\n.......\n.....G.\n.P..###\n#######")).verdict();
    assert_eq!((&status["verdict"], &status["notes"]), (&json!("unknown"), &json!([["note-stuck", [3, 2]]])));
}

#[test]
fn a_level_with_faults_lists_them_in_place_of_playing_and_still_saves() {
    let mut rig = editing(Some(&format!("nmae: a\n---\n{ROOM}")));
    rig.paint(&[(1, 2)]);
    rig.drag(MouseButton::Right, &[(6, 3)]);
    let notes = json!([["note-no-goal", null], ["note-no-room", [1, 3]], ["note-unknown-key", null]]);
    assert_eq!(rig.verdict()["notes"], notes);
    rig.tap(&[Enter]);
    assert_eq!(rig.status()["dialog"], "notes");
    rig.tap(&[ArrowDown, Enter]);
    assert_eq!(rig.status()["cursor"], json!([1, 3]));
    assert_eq!(rig.saved(), "nmae: a\n---\n........\n........\n.#......\n.P......\n########\n");
    rig.tap(&[KeyL, ArrowDown, ArrowDown, Enter]);
    assert_eq!(rig.status()["dialog"], "settings");
}

#[test]
fn one_key_plays_from_the_cursor_and_the_run_comes_back_as_a_trail() {
    let mut rig = editing(None);
    let before = pixels_of(&rig, Colour::PINK);
    rig.send(Event::Pointer(rig.tile((20, 20))));
    rig.tap(&[KeyP]);
    assert_eq!((&rig.status()["x"], &rig.status()["y"]), (&json!(158), &json!(140)));
    rig.down(ArrowRight);
    rig.until(|status| status["screen"] == "editor" && status["settled"] == true);
    assert!(pixels_of(&rig, Colour::PINK) > before + 100);
    assert_eq!(rig.status()["unsaved"], false);
}
