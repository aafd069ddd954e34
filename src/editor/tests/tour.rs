//! Draws every tooltip, dialog and zoom in both languages. Drawing one fails if it lacks a message.

use std::fs;

use bevy::input::keyboard::KeyCode::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{MouseButton, ROOM, edit_in, hotspots};
use crate::editor::command::Command;
use crate::editor::view::Hotspot;
use crate::picture::Point;
use crate::shell::input::{Control, Event};
use crate::store::Language;
use crate::testing::rig::Rig;

#[test]
fn everything_is_drawn_in_both_languages() {
    let level = include_str!("../../../tests/samples/rules-1/campaign/1-1-first-steps.level");
    for language in Language::of_tools() {
        let mut title = Rig::title(language);
        title.pick("title-editor");
        title.shoot("editor-shelf");
        let home = tempfile::TempDir::new().unwrap();
        fs::write(home.path().join("a.level"), format!("mood: calm\n{level}")).unwrap();
        let mut rig = edit_in(home, language);
        for (spot, area) in hotspots().filter(|&(spot, _)| spot != Hotspot::Button(Command::BrushProperties)) {
            let before = rig.shoot("editor");
            rig.send(Event::Pointer(area.centre()));
            rig.wait(16);
            assert!(rig.shoot(&format!("tip-{spot:?}")) != before);
        }
        rig.tap(&[Home, ArrowUp, Space, ArrowDown]);
        rig.verdict();
        for (step, key) in [KeyZ, KeyX, KeyX, KeyX, KeyX].into_iter().enumerate() {
            rig.tap(&[key]);
            rig.shoot(&format!("editor-zoom-{step}"));
        }
        for (key, dialog) in [(F1, "help"), (KeyN, "settings"), (KeyE, "resize"), (KeyL, "notes"), (Escape, "close")] {
            rig.tap(&[key]);
            assert_eq!(rig.status()["dialog"], dialog);
            rig.shoot(&format!("editor-{dialog}"));
            (0..9).for_each(|_| rig.tap(&[Tab]));
            rig.shoot(&format!("editor-{dialog}-later"));
            rig.tap(&[Escape]);
        }
        fs::write(rig.file(), ROOM).unwrap();
        rig.ctrl(KeyS);
        rig.shoot("editor-overwrite");
    }
}

#[test]
fn nothing_overlaps_by_more_than_a_rim() {
    let all: Vec<_> = hotspots().filter(|&(spot, _)| spot != Hotspot::Path).collect();
    for (index, &(spot, area)) in all.iter().enumerate() {
        assert_eq!(area.within(crate::editor::view::WHOLE), area, "{spot:?}");
        let overlap = |&(_, other): &(_, _)| area.within(other).width.min(area.within(other).height);
        assert!(all[..index].iter().all(|earlier| overlap(earlier) <= 1), "{spot:?}");
    }
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    let keys = [
        KeyA, KeyB, KeyC, KeyD, KeyK, KeyW, F10, KeyE, KeyF, KeyI, KeyL, KeyN, KeyO, KeyU, PageDown, PageUp, KeyP,
        KeyR, KeyS, KeyV, KeyX, KeyY, KeyZ, Tab, Home, Enter, Escape, Delete, Backspace, ArrowLeft, ArrowRight,
        ArrowUp, ArrowDown,
    ];
    let buttons = [MouseButton::Left, MouseButton::Left, MouseButton::Right, MouseButton::Middle].map(Control::Mouse);
    let held = [[ControlLeft, ControlLeft, ShiftLeft, Space].map(Control::Key), buttons].concat();
    prop_oneof![
        4 => prop::sample::select(keys.map(Control::Key).to_vec()).prop_map(|key| vec![Event::Down(key), Event::Up(key)]),
        3 => (prop::sample::select(held), any::<bool>())
            .prop_map(|(control, is_down)| vec![if is_down { Event::Down(control) } else { Event::Up(control) }]),
        3 => (-20..500, -20..290).prop_map(|(x, y)| vec![Event::Pointer(Point::new(x, y))]),
        1 => (-2..3).prop_map(|notches| vec![Event::Wheel(notches)]),
        1 => "[-0-3#!|あ]".prop_map(|text| vec![Event::Typed(text)]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn no_input_panics_and_whatever_is_saved_can_be_opened(script in prop::collection::vec(events(), 400)) {
        // So deep that no walk through the folders leaves the test's own.
        let home = tempfile::TempDir::new().unwrap();
        let file = home.path().join("a/".repeat(64)).join("a.level");
        let mut rig = Rig::open(home, Language::ENGLISH, crate::engine::Launch::Editor(&file));
        rig.shell.cx.home = file.with_file_name("home");
        for (step, events) in script.into_iter().enumerate() {
            events.into_iter().for_each(|event| rig.send(event));
            rig.settle();
            if step % 16 == 0 {
                rig.shell.draw();
            }
        }
        prop_assert!(crate::editor::storage::LevelFile::open(&file).is_ok());
    }
}
