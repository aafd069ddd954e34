//! Visits every screen in every language. Drawing one fails if it lacks a message, or its text does not fit.

use std::fs;

use bevy::input::keyboard::KeyCode::*;

use super::{CORRIDOR, Rig};
use crate::store::Language;

impl Rig {
    fn visit(&mut self, screen: &str, picture: &str) {
        assert_eq!(self.screen(), screen);
        self.shoot(picture);
    }
}

#[test]
fn every_menu_opens_and_closes_in_every_language() {
    for language in Language::all() {
        let mut rig = Rig::title(language);
        fs::create_dir_all(rig.home.path().join("packs/My pack")).unwrap();
        fs::write(rig.home.path().join("packs/My pack/good.level"), format!("author: Kado\n{CORRIDOR}")).unwrap();
        fs::write(rig.home.path().join("packs/My pack/broken.level"), "?").unwrap();
        rig.visit("title", "title");
        rig.pick("title-packs");
        rig.visit("packs", "packs");
        rig.tap(&[Enter, Enter]);
        rig.visit("pack", "pack");
        assert!(rig.status()["notice"].as_str().unwrap().contains("broken.level:1:1"));
        rig.wait(500);
        rig.tap(&[ArrowDown, Enter, Escape]);
        rig.visit("pause", "pause");
        rig.tap(&[ArrowUp, Enter, Escape, Escape]);
        rig.pick("title-options");
        rig.visit("options", "options");
        rig.pick("option-controls");
        rig.visit("controls", "controls");
        rig.tap(&[Enter]);
        rig.visit("controls", "controls-listening");
        rig.tap(&[Escape, Escape]);
        rig.pick("option-assists");
        rig.visit("assists", "assists");
        rig.tap(&[Escape, Escape]);
        rig.until(|status| status["demo"] == true);
        rig.wait(200);
        rig.visit("title", "demo");
        rig.tap(&[Enter]);
        rig.pick("title-quit");
        assert!(rig.shell.is_over());
    }
}
