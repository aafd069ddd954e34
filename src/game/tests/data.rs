//! Export, import and the address for links, from the options.

use std::fs;
use std::path::PathBuf;

use bevy::input::keyboard::KeyCode::*;

use super::{CORRIDOR, Rig};
use crate::shell::input::Event;
use crate::store::{Language, StoredFile};

fn on_data_page() -> Rig {
    let mut rig = Rig::title(Language::ENGLISH);
    rig.pick("title-options");
    rig.pick("option-data");
    rig
}

fn wait_for(rig: &mut Rig, state: &str) -> serde_json::Value {
    rig.eventually(|rig| rig.status()["state"] == state)
}

fn answer(rig: &mut Rig, text: &str) {
    rig.down(ControlLeft);
    rig.tap(&[KeyA, Backspace]);
    rig.up(ControlLeft);
    rig.send(Event::Typed(text.to_owned()));
    rig.wait(1);
    rig.tap(&[Enter]);
}

/// Of a player who has begun the campaign, made a level and changed an option.
fn exported() -> (Rig, PathBuf) {
    let mut rig = on_data_page();
    let save = "version = 1\nlast = \"first-steps\"\n[levels.first-steps]\nbest = 900\n[end]\n";
    for (name, text) in [("saves/campaign.toml", save), ("packs/mine/a.level", CORRIDOR), ("saves/bad.toml", "?")] {
        StoredFile::write(&rig.home.path().join(name), text.as_bytes()).unwrap();
    }
    rig.shell.cx.change_settings(|settings| (settings.timer, settings.full_screen) = (true, true));
    rig.pick("data-export");
    wait_for(&mut rig, "written");
    rig.tap(&[Enter]);
    let file = rig.clipboard().into();
    (rig, file)
}

#[test]
fn an_export_that_is_dropped_on_another_game_brings_its_progress_levels_and_options() {
    let (mut from, file) = exported();
    from.wait(200);
    from.shoot_in_every_language("export");
    let mut rig = Rig::title(Language::ENGLISH);
    // The title has the campaign open from here on.
    rig.pick("title-extras");
    rig.tap(&[Escape]);
    rig.drop_file(&file);
    wait_for(&mut rig, "asking");
    rig.shoot_in_every_language("import");
    assert!(!rig.home.path().join("packs").exists());
    rig.pick("data-take-all");
    let done = wait_for(&mut rig, "done");
    assert_eq!((&done["changed"], &done["left_out"][0]), (&2.into(), &"saves/bad.toml".into()));
    rig.shoot_in_every_language("imported");
    assert_eq!(fs::read_to_string(rig.home.path().join("packs/mine/a.level")).unwrap(), CORRIDOR);
    assert!(rig.shell.cx.settings().timer && !rig.shell.cx.settings().full_screen);
    rig.tap(&[Enter]);
    rig.pick("title-play");
    assert_eq!((rig.screen(), &rig.status()["cleared"]), ("map".to_owned(), &1.into()));
}

#[test]
fn a_typed_path_imports_too_and_the_options_can_stay() {
    let ((_from, file), mut rig) = (exported(), on_data_page());
    rig.shoot_in_every_language("data");
    rig.pick("data-import");
    answer(&mut rig, "nowhere.kado");
    assert_eq!(rig.status()["complaint"], "data-path-bad");
    rig.shoot_in_every_language("import-path");
    answer(&mut rig, &format!("\"{}\"", file.display()));
    wait_for(&mut rig, "asking");
    rig.pick("data-take-records");
    assert_eq!(wait_for(&mut rig, "done")["changed"], 2);
    assert!(!rig.shell.cx.settings().timer);
    rig.tap(&[Enter]);
    assert_eq!(rig.screen(), "data");
}

#[test]
fn a_damaged_export_is_refused_and_one_that_cannot_be_written_is_not_offered() {
    let mut rig = on_data_page();
    let file = rig.home.path().join("a.kado");
    fs::write(&file, "PK").unwrap();
    rig.drop_file(&file);
    rig.eventually(|rig| rig.screen() == "refusal");
    rig.shoot_in_every_language("import-refused");
    rig.tap(&[Enter]);
    fs::write(rig.home.path().join("shared"), "in the way").unwrap();
    rig.pick("data-export");
    wait_for(&mut rig, "refused");
    rig.shoot_in_every_language("export-refused");
}

#[test]
fn an_address_is_taken_only_if_a_link_can_start_with_it() {
    let mut rig = on_data_page();
    rig.pick("data-address");
    for bad in ["example.org", "javascript:alert(1)", "https://", "https://a b", "#kado1:"] {
        answer(&mut rig, bad);
        assert_eq!((&rig.status()["complaint"], rig.shell.cx.link_address()), (&"data-address-bad".into(), None));
    }
    rig.shoot_in_every_language("address");
    answer(&mut rig, " https://example.org/kado/#kado1:abc ");
    assert_eq!(rig.shell.cx.link_address().as_deref(), Some("https://example.org/kado/"));
    rig.pick("data-address");
    answer(&mut rig, "");
    assert_eq!((rig.screen(), rig.shell.cx.link_address()), ("data".to_owned(), None));
}
