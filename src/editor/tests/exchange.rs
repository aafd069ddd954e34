//! What comes in and goes out: the clipboard, other files, and codes.

use std::fs;

use bevy::input::keyboard::KeyCode::*;
use serde_json::json;

use super::{ROOM, editing};
use crate::Level;
use crate::editor::command::Command;
use crate::formats::share::Shared;
use crate::testing::rig::Rig;

impl Rig {
    fn notice(&self) -> String {
        self.status()["notice"].as_str().unwrap_or_default().to_owned()
    }

    fn answer(&mut self, text: &str) {
        self.ctrl(KeyA);
        self.write(text);
        self.tap(&[Enter]);
    }

    fn play_to_the_goal(&mut self) {
        self.down(ArrowRight);
        self.until(|status| status["screen"] == "editor" && status["settled"] == true);
        self.up(ArrowRight);
    }
}

#[test]
fn the_clipboard_holds_level_text_with_the_lines_of_the_legend_that_it_uses() {
    let mut rig = editing(Some("name: A\nglyph a: gate channel=red\nglyph b: gem\n---\n.ab\n###\n"));
    rig.tap(&[KeyS]);
    rig.paint(&[(0, 0), (1, 1)]);
    rig.ctrl(KeyC);
    let text = rig.clipboard();
    assert_eq!(text, "glyph a: gate channel=red\n---\n.a\n##\n");

    for text in [text.clone(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        let mut other = editing(Some("glyph a: coin\n---\na...\n....\n"));
        other.paste(&text);
        other.paint(&[(2, 0)]);
        assert_eq!(other.saved(), "glyph a: coin\nglyph |: gate channel=red\n---\na..|\n..##\n");
    }
}

#[test]
fn rows_without_their_header_take_this_levels_legend_and_other_text_is_refused_in_the_users_language() {
    let mut rig = editing(Some("glyph `: gem\n---\n`...\n"));
    assert!(rig.shell.cx.copy("`#"));
    rig.menu(Command::Paste);
    rig.wait(1);
    rig.paint(&[(2, 0)]);
    assert_eq!(rig.saved(), "glyph `: gem\n---\n`.`#\n");
    rig.paste("");
    assert!(rig.notice().contains("no text"));
    rig.shell.cx.change_settings(|settings| settings.language = Some("ja".to_owned()));
    rig.paste("##\n#é");
    assert!(rig.notice().contains("2行め") && !rig.notice().contains("glyph"), "{}", rig.notice());
    rig.paint(&[(0, 0)]);
    assert_eq!(rig.status()["unsaved"], false);
}

#[test]
fn a_name_is_pasted_into_its_field_and_not_as_tiles() {
    let mut rig = editing(Some(ROOM));
    rig.tap(&[KeyN]);
    rig.paste("Hop");
    rig.tap(&[Enter]);
    assert_eq!(rig.saved(), format!("name: Hop\n---\n{ROOM}"));
}

#[test]
fn save_as_goes_on_in_the_new_file_and_asks_before_it_replaces_one() {
    let mut rig = editing(Some(ROOM));
    let (drawn, other) = (ROOM.replacen('.', "#", 1), rig.home.path().join("deep/b.level"));
    rig.paint(&[(0, 0)]);
    rig.menu(Command::SaveAs);
    rig.answer("what?");
    rig.shoot_in_every_language("editor-save-as");
    assert_eq!(rig.status()["dialog"], "save-as");
    rig.answer("deep/b");
    assert_eq!((rig.on_disk(), fs::read_to_string(&other).unwrap()), (ROOM.to_owned(), drawn.clone()));
    rig.eventually(|rig| rig.home.path().join("unsaved").read_dir().into_iter().flatten().count() == 0);
    rig.ctrl(KeyZ);
    rig.ctrl(KeyS);
    assert_eq!(fs::read_to_string(&other).unwrap(), ROOM);

    rig.ctrl(KeyY);
    for (keys, expected) in [(&[Enter][..], ROOM), (&[ArrowLeft, Enter], &drawn)] {
        rig.menu(Command::SaveAs);
        rig.answer("../a.level");
        assert_eq!(rig.status()["dialog"], "replace");
        rig.tap(keys);
        assert_eq!(rig.on_disk(), expected);
    }
}

#[test]
fn opening_asks_about_unsaved_work_and_a_file_with_faults_loses_none() {
    let mut rig = editing(Some(ROOM));
    fs::create_dir(rig.home.path().join("more")).unwrap();
    fs::write(rig.home.path().join("more/b.level"), "P.G\n###\n").unwrap();
    fs::write(rig.home.path().join("bad.level"), "P?G").unwrap();
    rig.paint(&[(0, 0)]);
    rig.ctrl(KeyO);
    rig.shoot_in_every_language("editor-open");
    rig.answer("bad");
    rig.tap(&[ArrowRight, Enter]);
    assert!(rig.notice().contains("bad.level:1:2") && rig.status()["unsaved"] == true);

    rig.ctrl(KeyO);
    rig.answer("more");
    // Past the folder above and the player's own.
    rig.tap(&[ArrowDown, ArrowDown, ArrowDown, Enter]);
    assert_eq!(rig.status()["dialog"], "close");
    rig.tap(&[Enter]);
    assert_eq!((&rig.status()["size"], rig.on_disk()), (&json!([3, 2]), ROOM.replacen('.', "#", 1)));
}

#[test]
fn a_new_level_is_named_at_its_first_save() {
    let mut rig = editing(Some(ROOM));
    rig.ctrl(KeyN);
    rig.tap(&[KeyN]);
    rig.answer("The Red Gate");
    rig.tap(&[Escape, Enter]);
    assert_eq!(rig.status()["dialog"], "save-as");
    rig.tap(&[Enter]);
    assert!(rig.shell.is_over());
    assert_eq!(Level::load(rig.home.path().join("the-red-gate.level")).unwrap().name(), Some("The Red Gate"));
    assert!(rig.on_disk() == ROOM && !rig.home.path().join("level-1.level").exists());
}

#[test]
fn a_code_holds_the_authors_run_for_as_long_as_that_finishes_the_level() {
    let mut rig = editing(None);
    let copied = |rig: &mut Rig| {
        rig.menu(Command::CopyCode);
        assert_eq!(rig.status()["dialog"], "code");
        rig.shoot_in_every_language("editor-code");
        let shared = Shared::read(&rig.clipboard()).unwrap();
        rig.tap(&[Enter]);
        assert_eq!(shared.text, rig.saved());
        shared.run_on(&Level::parse(&shared.text).unwrap()).is_some()
    };
    assert!(!copied(&mut rig));
    rig.send(crate::shell::input::Event::Pointer(rig.tile((30, 18))));
    rig.tap(&[KeyP]);
    rig.play_to_the_goal();
    assert!(!copied(&mut rig));
    rig.tap(&[Enter]);
    rig.play_to_the_goal();
    rig.paint(&[(20, 18)]);
    assert!(!copied(&mut rig));
    rig.ctrl(KeyZ);
    rig.paint(&[(20, 2)]);
    assert!(copied(&mut rig));

    rig.menu(Command::CopyCode);
    rig.tap(&[ArrowLeft, Enter]);
    assert_eq!(Shared::read(&rig.clipboard()).unwrap().run_on(&Level::parse(rig.on_disk()).unwrap()), None);
}

#[test]
fn with_an_address_in_the_options_it_copies_a_link_that_is_read_as_the_code_is() {
    let mut rig = editing(None);
    rig.shell.cx.change_settings(|settings| settings.address = Some("https://example.org/kado/".to_owned()));
    rig.menu(Command::CopyCode);
    rig.shoot_in_every_language("editor-link");
    let link = rig.clipboard();
    rig.tap(&[Enter]);
    assert!(link.starts_with("https://example.org/kado/#kado1:"), "{link}");
    assert_eq!(Shared::read(&link).unwrap().text, rig.saved());
}

#[test]
fn a_level_with_faults_gets_their_list_and_no_code() {
    let mut rig = editing(Some("...\n###\n"));
    rig.menu(Command::CopyCode);
    assert_eq!((&rig.status()["dialog"].clone(), rig.clipboard()), (&json!("notes"), String::new()));
}

#[test]
fn playing_from_the_cursor_starts_with_the_chosen_keys_switches_and_gifts() {
    let legend = "rules: 2\nwithout: jump\nglyph d: door colour=red\nglyph |: gate channel=east\n\
        glyph !: switch channel=east\nglyph g: gift move=jump\n---\n";
    let grid = format!("{}.P.g.!.#.....d...|.......G.\n{}", ".......#.....d...|.........\n".repeat(6), "#".repeat(27));
    let mut rig = editing(Some(&format!("{legend}{grid}")));
    let mut furthest = |keys: &[_]| {
        rig.send(crate::shell::input::Event::Pointer(rig.tile((10, 6))));
        rig.tap(&[KeyP]);
        assert_eq!(rig.status()["dialog"], "head-start");
        rig.tap(keys);
        rig.shoot_in_every_language("editor-head-start");
        rig.tap(&[Enter]);
        // A death takes none of it back.
        rig.tap(&[KeyR]);
        rig.wait(120);
        rig.down(ArrowRight);
        rig.wait(50);
        rig.down(KeyZ);
        rig.wait(8);
        let status = rig.status();
        [ArrowRight, KeyZ].into_iter().for_each(|key| rig.up(key));
        rig.tap(&[Escape]);
        assert_eq!(status["deaths"], 1);
        (status["x"].as_i64().unwrap() + 12, status["y"].as_i64().unwrap() < 7 * 8 - 12)
    };
    assert_eq!(furthest(&[]), (13 * 8, false));
    assert_eq!(furthest(&[ArrowRight]), (17 * 8, false));
    assert!(matches!(furthest(&[ArrowDown, Space, ArrowDown, Space]), (150.., true)));
}
