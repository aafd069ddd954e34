//! An LDtk project played as a pack, while its author saves it.

use std::fs;

use bevy::input::keyboard::KeyCode::Enter;

use super::Rig;
use crate::engine::Launch;
use crate::formats::starter_project;
use crate::store::Language;
use crate::{Buttons, Level};

#[test]
fn a_save_shows_in_the_level_that_is_being_played() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("levels.ldtk");
    let text = starter_project(&path).unwrap().map;
    fs::write(&path, &text).unwrap();
    let mut rig = Rig::open(home, Language::ENGLISH, Launch::Pack(&path));
    rig.tap(&[Enter]);
    rig.until(|status| status["screen"] == "play");
    rig.hold(Buttons::RIGHT);
    rig.wait(20);
    rig.hold(Buttons::default());
    rig.wait(20);
    let before = rig.status();
    let save = |from: &str, to: &str| {
        let name = |kind| format!("\"__identifier\": \"{kind}\"");
        fs::write(&path, text.replace(&name(from), &name(to))).unwrap();
    };

    save("walker", "armoured");
    let hash = Level::load(&path).unwrap().hash().to_string();
    assert_ne!(before["level"], hash.as_str());
    let after = rig.eventually(|rig| rig.status()["level"] == hash.as_str());
    assert_eq!(after["x"], before["x"]);
    assert_eq!(after["assisted"], true);

    save("walker", "coin");
    let broken = rig.eventually(|rig| rig.status()["fault"].is_string());
    assert!(broken["fault"].as_str().unwrap().contains("no property called `facing`"), "{broken}");
    rig.shoot_in_every_language("project-fault");
}
