//! Visits every screen in both languages. Drawing one fails if it lacks a message.

use std::fs;

use bevy::input::keyboard::KeyCode::*;

use super::{CORRIDOR, Rig};
use crate::game::pack::Pack;
use crate::store::Language;

impl Rig {
    fn visit(&mut self, screen: &str, picture: &str) {
        assert_eq!(self.screen(), screen);
        self.shoot(picture);
    }

    /// Presses the keys of the campaign's own replay from the level's first tick.
    fn play_through(&mut self, campaign: &Pack, index: usize) {
        self.tap(&[Enter, Escape, ArrowDown, ArrowDown]);
        self.down(Enter);
        self.up(Enter);
        self.wait(1);
        let script: Vec<_> = campaign.demo(index).unwrap().buttons().collect();
        for (tick, &buttons) in script.iter().enumerate() {
            self.hold(buttons);
            self.until(|status| status["ticks"] == tick + 1 || status["screen"] == "results");
            if tick == script.len() / 2 {
                self.shoot(&format!("level-{index:02}"));
            }
        }
        self.hold(crate::Buttons::NONE);
        self.until(|status| status["screen"] == "results");
    }
}

#[test]
fn every_menu_opens_and_closes_in_both_languages() {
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

#[test]
fn the_campaign_plays_from_the_opening_to_the_credits_in_both_languages() {
    for language in Language::all() {
        let mut rig = Rig::title(language);
        rig.shell.cx.change_settings(|settings| settings.timer = true);
        let campaign = Pack::campaign(&mut rig.shell.cx).unwrap();
        let read = |rig: &mut Rig, part: &str| {
            for page in 1..=3 {
                rig.wait(160);
                rig.visit(part, &format!("{part}-{page}"));
                rig.tap(&[Enter]);
            }
        };
        rig.pick("title-play");
        read(&mut rig, "opening");
        for index in 0..campaign.entries().len() {
            rig.tap(&[ArrowRight]);
            rig.wait(30);
            assert_eq!((&rig.status()["selected"], &rig.status()["cleared"]), (&index.into(), &index.into()));
            rig.visit("map", &format!("map-{index:02}"));
            rig.play_through(&campaign, index);
            rig.wait(60);
            rig.visit("results", "results");
            rig.tap(&[Enter]);
        }
        read(&mut rig, "ending");
        rig.visit("credits", "credits");
        rig.tap(&[Enter]);
        rig.visit("map", "map-finished");
    }
}
