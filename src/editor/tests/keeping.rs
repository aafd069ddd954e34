//! Saving, closing, and work that outlives the editor.

use std::fs;
use std::path::Path;

use bevy::input::keyboard::KeyCode::*;
use serde_json::json;

use super::{ROOM, edit_in, editing};
use crate::Level;
use crate::editor::Editor;
use crate::shell::context::Context;
use crate::shell::input::Event;
use crate::store::Language;
use crate::testing::rig::Rig;

fn copies(home: &Path) -> usize {
    let entries = home.join("unsaved").read_dir().into_iter().flatten().flatten();
    entries.filter(|entry| crate::platform::files::extension(&entry.path()) == "level").count()
}

/// Draws a tile, and once its copy is written opens the editor again, without having closed it.
fn drawn_and_killed(text: Option<&str>, meanwhile: impl FnOnce(&Path)) -> Rig {
    let mut rig = editing(text);
    rig.paint(&[(0, 0)]);
    rig.eventually(|rig| copies(rig.home.path()) == 1);
    let (file, Rig { shell, home }) = (rig.file(), rig);
    drop(shell);
    meanwhile(&file);
    edit_in(home, Language::ENGLISH)
}

fn notice(rig: &Rig) -> String {
    rig.status()["notice"].as_str().unwrap_or_default().to_owned()
}

#[test]
fn a_missing_or_empty_file_starts_as_a_playable_level_and_only_saving_writes_it() {
    for text in [None, Some(""), Some("; mine\nname: Mine\n---\n")] {
        let mut rig = editing(text);
        assert_eq!(rig.verdict()["verdict"], "solved");
        assert_eq!(fs::read_to_string(rig.file()).ok().as_deref(), text);
        let saved = rig.saved();
        let header = text.and_then(|text| text.strip_suffix("---\n")).unwrap_or("theme: meadow\n");
        assert!(saved.starts_with(&format!("{header}rules: 2\n---\n")) && Level::parse(saved).is_ok());
    }
}

#[test]
fn unsaved_work_comes_back_and_its_copy_goes_on_saving() {
    for text in [Some(ROOM), None] {
        let mut rig = drawn_and_killed(text, |_| ());
        assert!(notice(&rig).starts_with("Your unsaved work is back."));
        assert_eq!(rig.status()["unsaved"], true);
        assert!(rig.saved().contains("#......."));
        rig.eventually(|rig| copies(rig.home.path()) == 0);
    }
}

#[test]
fn work_comes_back_over_a_file_that_has_changed_since_and_saving_it_asks() {
    let theirs = ROOM.replace(".P.", ".PO");
    for text in [Some(ROOM), None] {
        let mut rig = drawn_and_killed(text, |file| fs::write(file, &theirs).unwrap());
        assert!(notice(&rig).contains("the file has changed"));
        assert_eq!(rig.saved(), theirs);
        assert_eq!(rig.status()["dialog"], "overwrite");
        rig.tap(&[ArrowRight, Enter]);
        assert!(rig.on_disk().contains("#......."));
        rig.ctrl(KeyZ);
        assert_eq!(rig.saved(), theirs);
    }
}

#[test]
fn a_damaged_copy_is_reported_and_set_aside() {
    let rig = drawn_and_killed(Some(ROOM), |file| {
        let copy = file.with_file_name("unsaved").read_dir().unwrap().next().unwrap().unwrap().path();
        fs::write(copy, "?").unwrap();
    });
    assert_eq!(fs::read(notice(&rig).split_once("kept as ").unwrap().1).unwrap(), b"?");
    assert_eq!(rig.status()["unsaved"], false);
}

#[test]
fn closing_asks_and_can_be_cancelled_saved_or_discarded() {
    for (keys, expected) in [(&[Enter][..], ROOM.replacen('.', "#", 1)), (&[ArrowRight, Enter], ROOM.to_owned())] {
        let mut rig = drawn_and_killed(Some(ROOM), |_| ());
        rig.tap(&[Escape]);
        assert_eq!(rig.status()["dialog"], "close");
        rig.tap(&[Escape, Enter]);
        assert_eq!(rig.screen(), "play-test");
        rig.send(Event::CloseRequested);
        rig.settle();
        assert_eq!(rig.status()["dialog"], "close");
        rig.tap(keys);
        assert!(rig.shell.is_over());
        assert_eq!((rig.on_disk(), copies(rig.home.path())), (expected, 0));
    }
}

#[test]
fn closing_asks_only_if_something_is_unsaved_and_a_half_typed_name_is() {
    for (name, is_over) in [("", true), ("New", false)] {
        let mut rig = editing(Some(ROOM));
        rig.tap(&[KeyN]);
        rig.write(name);
        rig.send(Event::CloseRequested);
        rig.wait(1);
        assert_eq!(rig.shell.is_over(), is_over);
    }
}

#[test]
fn a_file_that_changed_or_appeared_is_kept_by_default_and_can_be_loaded() {
    for text in [Some(ROOM), None] {
        let (mut rig, theirs) = (editing(text), "...\nP.G\n");
        rig.paint(&[(0, 0)]);
        fs::write(rig.file(), theirs).unwrap();
        rig.tap(&[Escape, Enter]);
        assert_eq!(rig.status()["dialog"], "overwrite");
        rig.tap(&[Enter]);
        assert_eq!((rig.saved().as_str(), &rig.status()["unsaved"]), (theirs, &json!(true)));
        rig.tap(&[ArrowLeft, Enter]);
        assert_eq!((&rig.status()["size"], &rig.status()["unsaved"]), (&json!([3, 2]), &json!(false)));
        rig.ctrl(KeyZ);
        assert!(rig.saved().contains("#......."));
    }
}

#[test]
fn a_failed_save_is_shown_and_leaves_the_editor_open_and_the_work_unsaved() {
    let mut rig = editing(None);
    rig.paint(&[(0, 0)]);
    fs::create_dir(rig.file()).unwrap();
    rig.tap(&[Escape, Enter]);
    assert_eq!((&rig.status()["dialog"], &rig.status()["unsaved"]), (&json!("save-failed"), &json!(true)));
    rig.eventually(|rig| copies(rig.home.path()) == 1);
    fs::remove_dir(rig.file()).unwrap();
    rig.tap(&[Enter]);
    assert!(rig.saved().contains("#......."));
}

#[test]
fn a_copy_that_cannot_be_written_is_reported() {
    let mut rig = editing(Some(ROOM));
    fs::write(rig.home.path().join("unsaved"), "").unwrap();
    rig.paint(&[(0, 0)]);
    rig.eventually(|rig| notice(rig).starts_with("Could not save"));
}

#[test]
fn a_file_that_would_lose_something_or_is_no_text_level_is_refused() {
    let home = tempfile::TempDir::new().unwrap();
    let mut cx = Context::new(home.path().to_owned(), Language::ENGLISH);
    fs::write(home.path().join("a.level"), "P?G").unwrap();
    for (name, words) in [("a.level", "unknown glyph"), ("a.tmx", "kado convert"), ("a.txt", "kado convert")] {
        assert!(Editor::open(&home.path().join(name), &mut cx).err().unwrap().to_string().contains(words));
    }
}

#[test]
fn a_level_made_from_the_title_is_listed_there_and_plays_as_a_pack() {
    let mut rig = Rig::title(Language::ENGLISH);
    rig.pick("title-editor");
    rig.tap(&[Enter, KeyN]);
    rig.write("Mine");
    rig.tap(&[Enter, Escape, Enter, KeyN]);
    rig.ctrl(KeyS);
    rig.tap(&[Escape]);
    assert_eq!(rig.status()["levels"], json!(["Mine", "level-2"]));
    rig.tap(&[Escape]);
    rig.pick("title-packs");
    rig.tap(&[Enter, Enter]);
    assert_eq!(rig.screen(), "play");
}
#[test]
fn saved_is_said_only_while_the_file_holds_the_level() {
    let mut rig = editing(Some(ROOM));
    let mut state_with = |text: Option<&str>| {
        text.map_or_else(|| fs::remove_file(rig.file()), |text| fs::write(rig.file(), text)).unwrap();
        rig.wait(30);
        rig.status()["file"].clone()
    };
    assert_eq!(state_with(Some(&ROOM.replace('G', "O"))), "edit-file-changed");
    assert_eq!(state_with(Some(ROOM)), "edit-saved");
    assert_eq!(state_with(None), "edit-file-gone");
    rig.tap(&[Escape]);
    assert_eq!(rig.status()["dialog"], "close");
    rig.tap(&[Escape]);
    assert_eq!((rig.saved().as_str(), &rig.status()["file"]), (ROOM, &json!("edit-saved")));
    assert_eq!(editing(Some("")).status()["file"], "edit-new-file");
}
