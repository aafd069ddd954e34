//! Things with properties: the palette, the form, and the legend that the editor keeps.

use std::fs;

use bevy::input::gamepad::GamepadButton;
use bevy::input::keyboard::KeyCode::*;
use bevy::input::mouse::MouseButton;
use serde_json::json;

use super::{ROOM, edit_in, editing};
use crate::editor::command::Command;
use crate::editor::names;
use crate::editor::swatch::Swatch;
use crate::editor::tools::Tool;
use crate::editor::view::{Hotspot, PALETTE_LIST};
use crate::level::{Kind, PropertyType};
use crate::picture::{Colour, Point};
use crate::shell::input::{Control, Event};
use crate::shell::words::Words;
use crate::store::Language;
use crate::testing::rig::Rig;

const GATES: &str = "glyph a: gate channel=red\n; mine\nglyph b: switch channel=red\nglyph c: gem\n---\n\
    ...a.a..\n...a.a..\n...a.a..\n.Pba.aG.\n########\n";

impl Rig {
    fn choose(&mut self, tile: (i32, i32)) {
        self.send(Event::Pointer(self.tile(tile)));
        self.tap(&[KeyO]);
        assert_eq!(self.status()["dialog"], "properties");
    }

    fn pad(&mut self, buttons: &[GamepadButton]) {
        for &button in buttons {
            self.send(Event::Down(Control::Pad(button)));
            self.send(Event::Up(Control::Pad(button)));
            self.settle();
        }
    }
}

#[test]
fn every_kind_and_line_of_the_legend_can_be_reached_by_mouse_and_by_key() {
    let mut rig = editing(Some(GATES));
    let legend = rig.legend_on_disk();
    let all: Vec<_> =
        Kind::all().map(Swatch::Kind).chain(legend.entries().map(|(glyph, _)| Swatch::Entry(glyph))).collect();
    let mut expected: Vec<_> = all.iter().map(|swatch| swatch.brush(&legend).thing.to_string()).collect();
    for (&swatch, name) in all.iter().zip(&expected) {
        rig.click(Hotspot::Swatch(swatch));
        assert_eq!(rig.status()["brush"], *name);
    }
    let mut by_key = Vec::new();
    for _ in &all {
        rig.tap(&[Tab]);
        let (status, brush) = (rig.status(), rig.status()["brush"].as_str().unwrap().to_owned());
        let mut shown = crate::editor::view::hotspots(&legend, status["palette"].as_i64().unwrap() as i32);
        let is_it = |spot| matches!(spot, Hotspot::Swatch(swatch) if swatch.brush(&legend).thing.to_string() == brush);
        assert!(shown.any(|(spot, area)| is_it(spot) && area.height == area.width), "{brush} is out of sight");
        by_key.push(brush);
    }
    by_key.sort();
    expected.sort();
    assert_eq!(by_key, expected);

    let bar = Point::new(PALETTE_LIST.right() - 2, PALETTE_LIST.bottom() - 4);
    rig.drag_points(MouseButton::Left, &[bar, bar.offset(100, -500)]);
    assert_eq!((&rig.status()["palette"], &rig.status()["unsaved"]), (&json!(0), &json!(false)));
}

#[test]
fn the_form_changes_one_joined_thing_or_all_like_it_and_the_authors_characters_stay() {
    let mut rig = editing(Some(GATES));
    rig.choose((5, 1));
    rig.tap(&[ArrowDown, ArrowRight, Enter]);
    let split = GATES.replace("a.a", "a.|").replace("---", "glyph |: gate channel=red open=true\n---");
    assert_eq!(rig.saved(), split);
    rig.choose((5, 3));
    rig.tap(&[ArrowDown, ArrowRight, Enter]);
    assert_eq!(rig.saved(), GATES);

    rig.choose((3, 0));
    rig.write("East");
    rig.tap(&[ArrowUp, ArrowUp, Enter]);
    assert_eq!(rig.saved(), GATES.replacen("red", "east", 1));
    assert_eq!(
        rig.verdict()["notes"].as_array().unwrap().iter().filter(|note| note[0] == "note-unswitched").count(),
        2
    );
    // The level's own names are on offer before the colours.
    rig.choose((2, 2));
    rig.tap(&[ArrowLeft, ArrowLeft, Enter]);
    assert_eq!(rig.saved(), GATES.replace("red", "east"));
    (0..3).for_each(|_| rig.ctrl(KeyZ));
    assert_eq!(rig.saved(), split);
}

#[test]
fn a_value_out_of_range_is_refused_and_the_brush_paints_a_good_one() {
    let mut rig = editing(Some(ROOM));
    rig.dip(Kind::Walker);
    rig.click(Hotspot::Button(Command::BrushProperties));
    rig.tap(&[ArrowRight, ArrowDown]);
    rig.write("301");
    rig.tap(&[Enter]);
    assert_eq!(rig.status()["dialog"], "properties");
    rig.tap(&[ArrowRight, Enter]);
    rig.paint(&[(-2, 0)]);
    assert_eq!(rig.status()["unsaved"], false);
    rig.paint(&[(4, 3)]);
    assert_eq!(rig.saved(), format!("glyph w: walker facing=left speed=300\n---\n{}", ROOM.replace("...G", ".w.G")));
    rig.drag(MouseButton::Right, &[(4, 3)]);
    assert_eq!(rig.saved(), ROOM);
}

#[test]
fn a_new_sign_asks_for_its_words_and_a_second_click_reopens_them() {
    let mut rig = editing(Some(ROOM));
    rig.dip(Kind::Sign);
    rig.paint(&[(3, 3)]);
    rig.write("Say \"hi\"");
    rig.tap(&[Tab]);
    rig.write("やあ");
    rig.tap(&[Enter]);
    let text = format!("glyph ?: sign text=\"Say \\\"hi\\\"\" text-ja=\"やあ\"\n---\n{}", ROOM.replace("P..", "P.?"));
    assert_eq!(rig.saved(), text);
    rig.paint(&[(3, 3)]);
    assert_eq!((&rig.status()["dialog"], &rig.status()["unsaved"]), (&json!("properties"), &json!(false)));
    rig.tap(&[Escape, KeyI]);
    rig.paint(&[(3, 3)]);
    rig.paint(&[(4, 3)]);
    assert_eq!(rig.saved(), text.replace("?..G", "??.G"));
}

#[test]
fn warps_are_placed_in_pairs_and_a_lone_one_is_marked_at_its_tile() {
    let mut rig = editing(None);
    rig.dip(Kind::Warp);
    [8, 12, 16].into_iter().for_each(|column| rig.paint(&[(column, 18)]));
    assert_eq!(rig.verdict()["notes"], json!([["note-no-partner", [16, 18]]]));
    rig.paint(&[(20, 18)]);
    assert_eq!(rig.verdict()["verdict"], "solved");
    assert!(rig.saved().contains("glyph 0: warp\nglyph a: warp pair=red\n"));
}

#[test]
fn things_come_through_cut_paste_move_resize_and_a_kill() {
    let mut rig = editing(Some(GATES));
    rig.tap(&[KeyS]);
    rig.paint(&[(2, 0), (5, 3)]);
    rig.ctrl(KeyX);
    assert_eq!(rig.saved(), format!("; mine\nglyph c: gem\n---\n{ROOM}"));
    rig.ctrl(KeyV);
    rig.paint(&[(2, 0)]);
    let grid = GATES.split_once("---").unwrap().1;
    let header = "; mine\nglyph c: gem\nglyph a: gate channel=red\nglyph b: switch channel=red\n---";
    assert_eq!(rig.saved(), format!("{header}{grid}"));
    rig.paint(&[(2, 0), (4, 0)]);
    let moved = rig.saved();
    assert!(moved.starts_with(header) && moved.contains(".P..ba.a"));
    rig.tap(&[KeyE]);
    rig.write("-3");
    rig.tap(&[Enter]);
    rig.eventually(|rig| rig.home.path().join("unsaved").read_dir().is_ok_and(|mut copies| copies.next().is_some()));
    let Rig { shell, home } = rig;
    drop(shell);
    let mut rig = edit_in(home, Language::ENGLISH);
    let cropped = "; mine\nglyph c: gem\nglyph b: switch channel=red\n---\n.....\n.....\n.....\n.P..b\n#####\n";
    assert_eq!(rig.saved(), cropped);
    rig.ctrl(KeyZ);
    assert_eq!(rig.saved(), moved);
}

#[test]
fn a_pasted_thing_keeps_its_meaning_when_its_character_has_a_new_one() {
    let mut rig = editing(Some(GATES));
    rig.tap(&[KeyS]);
    rig.paint(&[(2, 3)]);
    rig.ctrl(KeyC);
    rig.choose((2, 3));
    rig.tap(&[ArrowRight, Enter]);
    rig.ctrl(KeyV);
    rig.paint(&[(0, 0)]);
    let saved = rig.saved();
    assert!(
        saved.contains("b: switch channel=blue\n") && saved.contains("!: switch channel=red\n---\n!..a"),
        "{saved}"
    );
}

#[test]
fn an_unused_line_stays_until_it_is_picked_from_the_problems() {
    let mut rig = editing(Some(&format!("glyph `: gem\n---\n{ROOM}")));
    rig.paint(&[(7, 0)]);
    assert_eq!(rig.verdict()["notes"], json!([["note-unused", null]]));
    rig.tap(&[KeyL, Enter]);
    assert_eq!(rig.saved(), ROOM.replacen(".\n", "#\n", 1));
}

#[test]
fn a_gamepad_goes_through_the_groups_and_works_the_form() {
    use GamepadButton::*;
    let mut rig = editing(Some(ROOM));
    rig.pad(&[RightTrigger, RightTrigger, RightTrigger, LeftTrigger, RightTrigger2, LeftTrigger2]);
    rig.pad(&[DPadRight, DPadRight, Select, DPadRight, DPadDown, South, South]);
    assert!(rig.saved().starts_with("glyph d: door colour=red\n"), "{}", rig.on_disk());
    rig.pad(&[Select, DPadRight, Start]);
    assert!(rig.saved().starts_with("glyph d: door colour=blue\n"));
}

#[test]
fn an_old_level_is_offered_the_newest_rules_as_one_step() {
    let mut rig = editing(Some(ROOM));
    rig.click(Hotspot::Button(Command::Upgrade));
    assert_eq!(rig.saved(), format!("rules: 2\n---\n{ROOM}"));
    rig.ctrl(KeyZ);
    assert_eq!(rig.saved(), ROOM);
}

#[test]
fn the_settings_offer_a_packs_own_themes_and_tunes() {
    let home = tempfile::TempDir::new().unwrap();
    fs::create_dir(home.path().join("music")).unwrap();
    let tune = crate::base::embedded::assets_in("music").next().unwrap().contents();
    fs::write(home.path().join("music/zither.score"), tune).unwrap();
    fs::write(home.path().join("a.level"), format!("theme: nowhere\n---\n{ROOM}")).unwrap();
    let mut rig = edit_in(home, Language::ENGLISH);
    assert_eq!(rig.verdict()["notes"], json!([["note-bad-value", null]]));
    let first = crate::level::Offer::built_in().themes.first().unwrap();
    rig.tap(&[KeyN, Tab, Tab, Tab, ArrowRight, Tab, Tab, Tab, Tab, Tab, ArrowLeft, Tab, ArrowRight, Enter]);
    assert_eq!(rig.saved(), format!("theme: {first}\nmusic: zither\nrules: 2\n---\n{ROOM}"));
    assert_eq!(rig.verdict()["notes"], json!([]));
}

#[test]
fn links_and_rooms_are_drawn_and_a_thing_tells_its_properties() {
    let text = "glyph !: switch channel=blue\nglyph |: gate channel=blue\nglyph [: room\n---\n";
    let blank = format!("{}\n", ".".repeat(20)).repeat(5);
    let mut rig =
        editing(Some(&format!("{text}[...................\n{blank}.!................|.\n{blank}...................[")));
    let count = |rig: &Rig, tile, colour| {
        let (picture, corner) = (rig.shoot("links"), rig.tile(tile).offset(-4, -4));
        (0..64).filter(|index| picture.get(corner.offset(index % 8, index / 8)) == colour).count()
    };
    assert!(count(&rig, (10, 6), Colour::SKY) >= 4 && count(&rig, (10, 12), Colour::ICE) >= 4);
    rig.tap(&[KeyT]);
    assert!(count(&rig, (10, 6), Colour::SKY) == 0 && count(&rig, (10, 12), Colour::ICE) == 0);
    rig.send(Event::Pointer(rig.tile((1, 6))));
    rig.wait(2);
    assert!(count(&rig, (6, 9), Colour::NIGHT) < 8);
    rig.wait(40);
    assert!(count(&rig, (6, 9), Colour::NIGHT) > 8);
}

#[test]
fn every_kind_property_and_choice_has_words_and_every_form_is_drawn() {
    let words = Words::new(Language::ENGLISH);
    assert_eq!(names::label("glyph", "unheard-of", &words), "unheard-of");
    for kind in Kind::all() {
        assert!(names::kind_name(kind, &words) != kind.name() && !names::kind_tip(kind, &words).is_empty(), "{kind:?}");
        for property in kind.properties() {
            let name = names::property_name(kind, property, property.name, &words);
            assert!(name != property.name && !names::property_tip(kind, property, &words).is_empty(), "{name}");
            if let PropertyType::Choice(choices) = property.kind {
                assert!(choices.iter().all(|&choice| names::label("value", choice, &words) != choice), "{choices:?}");
            }
        }
    }
    for language in Language::all() {
        let mut rig = edit_in(tempfile::TempDir::new().unwrap(), language);
        rig.wait(600);
        for kind in Kind::all().filter(|kind| !kind.properties().is_empty()) {
            rig.dip(kind);
            rig.tap(&[KeyA]);
            rig.shoot(&format!("form-{}", kind.name()));
            rig.tap(&[Enter]);
            assert_eq!((&rig.status()["brush"], &rig.status()["dialog"]), (&json!(kind.name()), &json!(null)));
        }
        rig.click(Hotspot::Button(Command::Use(Tool::Properties)));
        rig.paint(&[(36, 17)]);
        assert_eq!(rig.status()["dialog"], "properties");
    }
}

#[test]
fn words_in_an_open_form_outlive_an_end_that_does_not_ask() {
    let mut rig = editing(Some(ROOM));
    rig.dip(Kind::Sign);
    rig.paint(&[(3, 3)]);
    rig.write("Half");
    rig.shell.close();
    let Rig { shell, home } = rig;
    drop(shell);
    assert!(edit_in(home, Language::ENGLISH).saved().starts_with("glyph ?: sign text=\"Half\"\n"));
}
