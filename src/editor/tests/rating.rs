//! The playtest, live in the editor.

use bevy::input::keyboard::KeyCode::*;
use serde_json::json;

use super::{editing, pixels_of};
use crate::picture::Colour;
use crate::shell::input::Event;
use crate::store::Language;
use crate::testing::rig::Rig;

/// A gap of 6 over a pit that has no way out.
fn with_a_trap() -> String {
    let pit = "############......############\n".repeat(8);
    format!(
        "rules: 2\nwithout: dash, wall-jump\n---\n{}..P........................G..\n{pit}{}",
        ".\n".repeat(9),
        "#".repeat(30)
    )
}

fn rest_on(rig: &mut Rig, tile: (i32, i32)) {
    rig.send(Event::Pointer(rig.tile(tile)));
    rig.wait(40);
}

#[test]
fn a_trap_is_listed_and_choosing_it_plays_the_fall_and_spikes_mend_it() {
    for language in Language::of_tools() {
        let mut rig = editing(Some(&with_a_trap()));
        rig.shell.cx.change_settings(|settings| settings.language = Some(language.code().to_owned()));
        let status = rig.verdict();
        assert_eq!(json!([status["verdict"], status["notes"][0][0]]), json!(["solved", "note-trap"]));
        assert!(status["difficulty"].is_number());
        rig.shoot("editor-trap");
        rig.tap(&[KeyL]);
        rig.shoot("editor-trap-listed");
        rig.tap(&[Enter]);
        assert_eq!(rig.screen(), "finding");
        rig.until(|status| status["over"] == true);
        assert_eq!(json!([rig.status()["y"], rig.status()["deaths"]]), json!([18 * 8 - 12, 0]));
        rig.shoot("editor-finding");
        rig.tap(&[Escape]);
        assert_eq!(rig.status()["cursor"], status["notes"][0][1]);

        rig.dip(crate::level::Kind::SpikesUp);
        rig.paint(&[(12, 17), (17, 17)]);
        assert_eq!(rig.verdict()["notes"], json!([]));
    }
}

#[test]
fn the_cursor_on_a_leap_tells_of_it() {
    let mut rig = editing(Some(&with_a_trap()));
    rig.verdict();
    rest_on(&mut rig, (25, 1));
    let bare = pixels_of(&rig, Colour::NIGHT);
    let tells = (4..9).any(|row| {
        rest_on(&mut rig, (14, row));
        pixels_of(&rig, Colour::NIGHT) > bare + 1000
    });
    assert!(tells);
    rig.shoot("editor-leap");
}

#[test]
fn the_reach_of_each_move_that_the_level_allows_follows_the_cursor() {
    let shown = |header: &str| {
        let mut rig = editing(Some(&format!(
            "theme: works\n{header}---\n{}.P{}G.\n{}",
            ".\n".repeat(18),
            ".".repeat(40),
            "#".repeat(44)
        )));
        rest_on(&mut rig, (20, 18));
        let before = [Colour::SKY, Colour::LEMON].map(|colour| pixels_of(&rig, colour));
        rig.tap(&[KeyM]);
        rig.shoot("editor-reach");
        [(Colour::SKY, before[0]), (Colour::LEMON, before[1])]
            .map(|(colour, before)| pixels_of(&rig, colour) > before + 100)
    };
    assert_eq!(shown("rules: 2\nwithout: dash\n"), [false, false]);
    assert_eq!(shown("rules: 1\n"), [true, false]);
    assert_eq!(shown("rules: 2\n"), [true, true]);
}
