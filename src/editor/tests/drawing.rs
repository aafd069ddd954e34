//! The tools, by mouse and by keyboard.

use bevy::input::keyboard::KeyCode::*;
use bevy::input::mouse::MouseButton;
use serde_json::json;

use super::{ROOM, editing, hotspots};
use crate::editor::command::Command;
use crate::editor::swatch::Swatch;
use crate::editor::tools::Tool;
use crate::editor::view::{Hotspot, STAGE};
use crate::level::{Glyph, Theme};
use crate::picture::Point;
use crate::shell::input::{Control, Event};

fn swatch(character: char) -> Hotspot {
    Hotspot::Swatch(Swatch::Kind(Glyph::from_character(character).unwrap().kind()))
}

#[test]
fn a_fast_stroke_has_no_gaps_and_is_one_step_and_the_right_button_erases() {
    let mut rig = editing(Some(ROOM));
    rig.paint(&[(0, 0), (7, 0), (7, 2)]);
    rig.drag(MouseButton::Right, &[(2, 0), (4, 0)]);
    assert_eq!(rig.saved(), "##...###\n.......#\n.......#\n.P....G.\n########\n");
    rig.ctrl(KeyZ);
    rig.click(Hotspot::Button(Command::Undo));
    assert_eq!(rig.saved(), ROOM);
    rig.ctrl(KeyY);
    assert_eq!(rig.saved(), "########\n.......#\n.......#\n.P....G.\n########\n");
}

#[test]
fn rectangle_fill_and_pick_work_from_the_buttons_alone() {
    let mut rig = editing(Some(ROOM));
    rig.click(Hotspot::Button(Command::Use(Tool::Rectangle)));
    rig.paint(&[(4, 3), (3, -2)]);
    rig.click(swatch(','));
    rig.click(Hotspot::Button(Command::Use(Tool::Fill)));
    rig.paint(&[(7, 0)]);
    rig.click(Hotspot::Button(Command::Use(Tool::Pick)));
    rig.paint(&[(6, 3)]);
    assert_eq!((&rig.status()["brush"], &rig.status()["tool"]), (&json!("goal"), &json!("Fill")));
    rig.click(Hotspot::Button(Command::Save));
    assert_eq!(rig.on_disk(), "...##,,,\n...##,,,\n...##,,,\n.P.##,G,\n########\n");
}

#[test]
fn dragging_the_start_moves_it_and_rubs_nothing_out() {
    let mut rig = editing(Some(ROOM));
    rig.click(swatch('P'));
    rig.paint(&[(0, 4), (7, 4), (4, 3)]);
    assert_eq!(rig.saved(), ROOM.replace(".P...", "....P"));
}

#[test]
fn a_selection_moves_without_leaving_the_level_and_copies_without_a_second_start() {
    let mut rig = editing(Some(ROOM));
    rig.tap(&[KeyS]);
    rig.paint(&[(0, 3), (1, 4)]);
    rig.paint(&[(1, 3), (3, -3)]);
    assert_eq!(rig.saved(), "...P....\n..##....\n........\n......G.\n..######\n");
    rig.ctrl(KeyC);
    rig.ctrl(KeyV);
    rig.paint(&[(6, 0)]);
    assert_eq!(rig.saved(), "...P....\n..##..##\n........\n......G.\n..######\n");
    rig.paint(&[(2, 0), (3, 1)]);
    rig.ctrl(KeyX);
    rig.ctrl(KeyV);
    rig.paint(&[(0, 3)]);
    assert_eq!(rig.saved(), ROOM.replacen("........\n........", "........\n......##", 1));
}

#[test]
fn the_keyboard_alone_draws_erases_and_chooses_glyphs() {
    let mut rig = editing(Some(ROOM));
    rig.write("=");
    rig.tap(&[ArrowUp, ArrowUp]);
    rig.down(Space);
    rig.chord(ShiftLeft, ArrowRight);
    rig.up(Space);
    rig.tap(&[ArrowLeft, Delete, ArrowUp]);
    rig.chord(ShiftLeft, KeyO);
    rig.tap(&[Space, Tab, ArrowLeft, Space]);
    assert_eq!(rig.saved(), ".....*O.\n.=====.=\n........\n.P....G.\n########\n");
}

#[test]
fn a_gamepad_draws_saves_and_leaves() {
    use bevy::input::gamepad::GamepadButton::{DPadUp, East, North, South};
    let mut rig = editing(Some(ROOM));
    for button in [DPadUp, North, South, East, South] {
        rig.send(Event::Down(Control::Pad(button)));
        rig.send(Event::Up(Control::Pad(button)));
        rig.settle();
    }
    assert!(rig.shell.is_over());
    assert_eq!(rig.on_disk(), ROOM.replace("........\n.P", ".=......\n.P"));
}

#[test]
fn shortcuts_follow_the_letter_or_else_the_position() {
    for (key, printed) in [(KeyW, 'z'), (KeyY, 'z'), (KeyZ, 'я')] {
        let mut rig = editing(Some(ROOM));
        rig.shell.cx.input.labels.learn(KeyZ, 'w');
        rig.paint(&[(0, 0)]);
        rig.ctrl(KeyZ);
        assert_eq!(rig.status()["unsaved"], true);
        rig.shell.cx.input.labels.learn(key, printed);
        rig.ctrl(key);
        assert_eq!(rig.status()["unsaved"], false, "{printed}");
    }
}

#[test]
fn a_letters_key_that_types_a_glyph_is_no_shortcut() {
    let mut rig = editing(Some(ROOM));
    rig.down(KeyX);
    rig.write("@");
    assert_eq!((&rig.status()["brush"], &rig.status()["zoom"]), (&json!("orb"), &json!(8)));
}

#[test]
fn losing_the_focus_ends_a_stroke() {
    let mut rig = editing(Some(ROOM));
    let events = [Event::Pointer(rig.tile((0, 0))), Event::Down(Control::Mouse(MouseButton::Left)), Event::FocusLost];
    events
        .into_iter()
        .chain([Event::Pointer(rig.tile((5, 0)))])
        .collect::<Vec<_>>()
        .into_iter()
        .for_each(|event| rig.send(event));
    assert_eq!(rig.saved(), ROOM.replacen('.', "#", 1));
}

#[test]
fn settings_and_resizing_are_typed_keep_the_rest_of_the_file_and_are_undone() {
    let text = format!("; hello\nname: Old\nmood: calm\nhp: 03\n---\n; top\n{ROOM}");
    let mut rig = editing(Some(&text));
    rig.tap(&[KeyN]);
    rig.write("かどの道x");
    rig.tap(&[Backspace, ArrowLeft, Backspace, Tab, Tab]);
    rig.write("Me");
    rig.tap(&[Tab, ArrowRight, Tab, Tab, ArrowRight, Space, Tab, Space, Tab]);
    rig.write("0");
    rig.tap(&[Enter]);
    assert_eq!(rig.status()["dialog"], "settings");
    rig.tap(&[ArrowRight, Enter, KeyE]);
    rig.write("-8");
    rig.tap(&[Enter]);
    assert_eq!(rig.status()["dialog"], "resize");
    rig.tap(&[Backspace]);
    rig.write("1");
    rig.tap(&[ArrowDown, ArrowDown, ArrowRight, Enter]);
    let theme = Theme::built_in().find(|&theme| theme > Theme::default()).unwrap().0;
    let header = format!(
        "; hello\nname: かど道\nmood: calm\nhp: 03\nauthor: Me\ntheme: {theme}\nwithout: spin, leap\npar: 1\n---\n"
    );
    assert_eq!(rig.saved(), format!("{header}.......\n; top\n.......\n.......\n.......\n.P....G\n#######\n"));
    rig.ctrl(KeyZ);
    rig.ctrl(KeyZ);
    assert_eq!(rig.saved(), text);
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_the_middle_button_pans() {
    let mut rig = editing(Some(&format!("{}\n", ".".repeat(200)).repeat(100)));
    let (origin, point) = (rig.tile((0, 0)), STAGE.centre());
    rig.drag_points(MouseButton::Middle, &[point, point.offset(-150, -100)]);
    assert_eq!(rig.tile((0, 0)), origin.offset(-150, -100));
    rig.send(Event::Pointer(rig.tile((50, 25))));
    rig.send(Event::Wheel(1));
    rig.wait(1);
    assert_eq!((&rig.status()["zoom"], &rig.status()["cursor"]), (&json!(16), &json!([50, 25])));
}

#[test]
fn every_campaign_level_shows_whole_and_is_saved_as_it_was_read() {
    for file in
        crate::base::embedded::LEVELS.files().filter(|file| crate::platform::files::extension(file.path()) == "level")
    {
        let mut rig = editing(file.contents_utf8());
        rig.tap(&[KeyV]);
        let [width, height] = [0, 1].map(|axis| rig.status()["size"][axis].as_i64().unwrap() as i32);
        let is_whole = [(0, 0), (width - 1, height - 1)].into_iter().all(|corner| STAGE.contains(rig.tile(corner)));
        assert!(is_whole, "{:?}", file.path());
        let read = |text: &[u8]| crate::level::Draft::from_bytes(file.path(), text).unwrap();
        assert_eq!(read(rig.saved().as_bytes()), read(file.contents()));
    }
}
#[test]
fn a_scroll_bar_scrolls_from_end_to_end_and_no_drag_from_a_control_paints() {
    let mut rig = editing(Some(&format!("{}\n", ",".repeat(200)).repeat(100)));
    let (left, top) = (Point::new(STAGE.x + 9, STAGE.bottom() - 2), Point::new(STAGE.right() - 2, STAGE.y + 9));
    let origin = rig.tile((0, 0));
    rig.drag_points(MouseButton::Left, &[left]);
    assert_eq!(rig.tile((0, 0)), origin);
    rig.drag_points(MouseButton::Left, &[left, STAGE.centre(), left.offset(900, -50)]);
    assert!(STAGE.contains(rig.tile((199, 0))));
    rig.drag_points(MouseButton::Left, &[top, top.offset(-50, 900)]);
    assert!(STAGE.contains(rig.tile((199, 99))));
    rig.drag_points(MouseButton::Left, &[Point::new(STAGE.centre().x, left.y)]);
    assert!(STAGE.contains(rig.tile((100, 99))));

    // The new rules are a change, though not of a tile.
    let controls =
        hotspots().filter(|&(spot, _)| spot != Hotspot::Button(Command::Upgrade)).map(|(_, area)| area.centre());
    for start in controls.chain([left, top]).collect::<Vec<_>>() {
        for button in [MouseButton::Left, MouseButton::Right] {
            let mut rig = editing(Some(&format!("{}\n", ",".repeat(60)).repeat(40)));
            rig.drag_points(button, &[start, STAGE.centre(), STAGE.centre().offset(20, 20)]);
            assert_ne!(rig.status()["unsaved"], true, "{start:?}");
        }
    }
}

#[test]
fn tiles_count_from_zero() {
    let mut rig = editing(Some(ROOM));
    assert_eq!(rig.status()["place"], "1, 3");
    rig.paint(&[(0, 0)]);
    assert_eq!(rig.status()["place"], "0, 0");
}

#[test]
fn the_caret_steps_over_whole_graphemes_and_deletes_them_whole() {
    let mut rig = editing(Some(&format!("name: aか\u{3099}🇯🇵e\u{301}👩\u{200d}🚀\n---\n{ROOM}")));
    rig.tap(&[KeyN, End, Backspace, ArrowLeft, ArrowLeft]);
    rig.write("-");
    rig.tap(&[Delete, Home, ArrowRight, Delete, Enter]);
    assert!(rig.saved().starts_with("name: a-e\u{301}\n"), "{}", rig.on_disk());
}
