//! Packs played through the shell.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::input::keyboard::KeyCode::*;
use tempfile::TempDir;

use super::{CORRIDOR, Rig};
use crate::base::name::Name;
use crate::base::time::Ticks;
use crate::engine::Launch;
use crate::game::pack::Pack;
use crate::picture::{Canvas, Colour};
use crate::sound::Music;
use crate::store::Language;
use crate::{Buttons, Level, Search, solve};

fn sample() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/packs/harvest")
}

/// The solver's way to a sample level's ordinary goal.
fn route(name: &str) -> Vec<Buttons> {
    let text = fs::read_to_string(sample().join(name)).unwrap();
    let (header, grid) = text.split_once("---").unwrap();
    let level =
        Level::parse(format!("{}---{}", header.replace("meadow-autumn", "meadow"), grid.replace('E', ","))).unwrap();
    solve(&level, &Search::default()).replay.expect(name).buttons().collect()
}

impl Rig {
    /// Goes into the chosen level, presses these buttons from its first tick, and leaves its results.
    pub(super) fn clear(&mut self, name: &str, script: &[Buttons]) {
        self.down(Enter);
        self.up(Enter);
        self.until(|status| status["screen"] == "play");
        self.finish(name, script);
        self.tap(&[Enter]);
    }

    /// Presses these buttons from the first tick of the level that has just come up, until its results.
    pub(super) fn finish(&mut self, name: &str, script: &[Buttons]) {
        for (tick, &buttons) in script.iter().enumerate() {
            self.hold(buttons);
            self.until(|status| status["ticks"] == tick + 1 || status["screen"] == "results");
            if tick == script.len() * 2 / 5 {
                self.shoot(name);
            }
        }
        self.hold(Buttons::NONE);
        self.until(|status| status["screen"] == "results");
    }

    fn read(&mut self, screen: &str, story: usize) {
        self.wait(120);
        assert_eq!((self.screen().as_str(), &self.status()["story"]), (screen, &story.into()));
        self.shoot(&format!("sample-story-{story}"));
        self.tap(&[Enter]);
    }
}

#[test]
fn the_sample_plays_to_both_endings_by_way_of_its_secret() {
    let routes = ["1-the-bell-gate.level", "2-two-keys.level"].map(route);
    for language in Language::all() {
        let mut rig = Rig::open(TempDir::new().unwrap(), language, Launch::Pack(&sample()));
        rig.read("opening", 0);
        let (tunes, own) = (&rig.shell.cx.speaker.tunes, Music::Named(Name::known("harvest")));
        assert!(Arc::strong_count(&tunes.score(own).unwrap()) > 2, "its tune is playing");
        rig.tap(&[ArrowUp, ArrowRight]);
        assert_eq!(rig.status()["selected"], 0);
        rig.clear("sample-gate", &routes[0]);
        rig.wait(120);
        assert_eq!((&rig.status()["selected"], &rig.status()["view"][0]), (&2.into(), &160.into()));
        rig.clear("sample-keys", &routes[1]);
        rig.read("ending", 3);
        rig.shoot("sample-credits");
        rig.tap(&[Enter, ArrowLeft]);
        rig.wait(120);
        rig.shoot("sample-map-hint");
        rig.clear("sample-secret", &[Buttons::LEFT; 200]);
        rig.read("story", 1);
        assert_eq!(rig.status()["selected"], 1);
        rig.clear("sample-hollow", &[Buttons::RIGHT; 400]);
        rig.wait(60);
        rig.shoot("sample-map");
        rig.tap(&[ArrowDown, ArrowRight]);
        rig.clear("sample-keys", &routes[1]);
        rig.read("ending", 2);
    }
}

pub(super) fn open_with(files: &[(&str, &[u8])]) -> Rig {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("packs/mine");
    for (name, bytes) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), bytes).unwrap();
    }
    Rig::open(home, Language::ENGLISH, Launch::Pack(&folder))
}

#[test]
fn a_list_keeps_a_locked_level_shut_and_tells_a_story_before_a_level_once() {
    let manifest = "title = 'T'\nauthor = 'A'\nlevels = ['b', 'a']\n[[story]]\nbefore = 'a'\ncards = 'Look out.'";
    let level = CORRIDOR.as_bytes();
    let mut rig = open_with(&[("pack.toml", manifest.as_bytes()), ("a.level", level), ("b.level", level)]);
    rig.tap(&[ArrowDown]);
    rig.shoot_in_every_language("list-locked");
    rig.tap(&[Enter, ArrowUp]);
    assert_eq!(rig.status()["notice"], "Clear Corridor first");
    rig.clear("list-level", &[Buttons::RIGHT; 400]);
    rig.tap(&[Enter]);
    rig.read("story", 0);
    assert_eq!(rig.screen(), "play");
    let folder = rig.home.path().join("packs/mine");
    assert_eq!(Pack::open(&folder, &mut rig.shell.cx).unwrap().story_before(Some(1)), None);
}

#[test]
fn a_slower_run_on_an_edited_level_is_its_best_and_then_a_faster_one_is_the_ghost() {
    let mut rig = open_with(&[("a.level", CORRIDOR.replace("C...", "CG..").as_bytes())]);
    let folder = rig.home.path().join("packs/mine");
    rig.clear("old-layout", &[Buttons::RIGHT; 400]);
    fs::write(folder.join("a.level"), CORRIDOR).unwrap();
    rig.clear("new-layout", &[&[Buttons::NONE; 60][..], &[Buttons::RIGHT; 400]].concat());
    rig.clear("new-layout", &[Buttons::RIGHT; 400]);
    rig.shoot_in_every_language("list-old-time");
    let pack = Pack::open(&folder, &mut rig.shell.cx).unwrap();
    let ghost = pack.best_run(&pack.level(0).unwrap()).unwrap().buttons().count() as u32;
    assert_eq!(pack.record(0).best, Some(Ticks(ghost)));
    assert!(pack.record(0).earlier_time().unwrap() < Ticks(ghost));
}

#[test]
fn menus_and_the_hud_have_the_packs_icons() {
    let (mut icons, own) = (Canvas::new(128, 24), Colour::hex(0x123456));
    icons.clear(own);
    let mut rig = open_with(&[("a.level", CORRIDOR.as_bytes()), ("sprites/icons.png", &icons.to_png().unwrap())]);
    let has_them = |rig: &Rig| rig.shoot("own-icons").bytes().as_chunks().0.contains(&own.0);
    assert!(has_them(&rig));
    rig.tap(&[Enter]);
    assert!(has_them(&rig));
}

#[test]
fn a_signs_words_come_from_the_packs_language_file() {
    let level = |text: &str| format!("glyph ?: sign text=\"{text}\"\n{}", CORRIDOR.replace("P.", "P?"));
    let [translated, written, other] = [("Hi", "hi = Hello"), ("Hello", ""), ("Hi", "")].map(|(text, words)| {
        let mut rig = open_with(&[("a.level", level(text).as_bytes()), ("text/en.ftl", words.as_bytes())]);
        rig.tap(&[Enter]);
        rig.wait(200);
        rig.shoot("sign")
    });
    assert!(translated == written && translated != other);
}
