//! The campaign through its screens: from a new game, and from a save of the first release.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use bevy::input::keyboard::KeyCode::*;
use serde_json::Value;
use tempfile::TempDir;

use super::Rig;
use crate::base::embedded::LEVELS;
use crate::base::time::Ticks;
use crate::engine::Launch;
use crate::game::pack::Pack;
use crate::pack::Access;
use crate::store::Language;
use crate::{Level, Replay};

/// What was shown between the levels.
#[derive(Default)]
struct Shown {
    stories: Vec<usize>,
    scarves: Vec<usize>,
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

impl Rig {
    fn campaign(&mut self) -> Pack {
        Pack::campaign(&mut self.shell.cx).unwrap()
    }

    /// Along the map's paths, finding out by trial which arrow leads along each.
    fn walk_to(&mut self, campaign: &Pack, goal: usize) {
        let from = |index: &usize| campaign.entries()[*index].from;
        let mut misses = HashMap::<_, usize>::new();
        for _ in 0..1000 {
            let here = number(&self.status()["selected"]);
            if here == goal {
                return self.wait(40);
            }
            let onward = std::iter::successors(Some(goal), from).find(|index| from(index) == Some(here));
            let next = onward.or(from(&here)).unwrap();
            let missed = misses.entry((here, next)).or_default();
            self.tap(&[[ArrowRight, ArrowLeft, ArrowUp, ArrowDown][*missed % 4]]);
            *missed += usize::from(self.status()["selected"] != next);
        }
        panic!("no way to {}", campaign.entries()[goal].level.file);
    }

    /// Accepts this screen and each that follows, up to the map or the first tick of a level.
    fn go_on(&mut self, shown: &mut Shown) {
        let place = |status: &Value| ["screen", "story", "page", "part"].map(|key| status[key].clone());
        loop {
            let before = place(&self.status());
            self.down(Enter);
            self.up(Enter);
            self.until(|status| place(status) != before);
            let (screen, status) = (self.screen(), self.status());
            match screen.as_str() {
                "play" => return,
                "map" => return self.settle(),
                "scarves" => shown.scarves.extend(status["new"].as_array().unwrap().iter().map(number)),
                _ if status["page"] == 1 => shown.stories.push(number(&status["story"])),
                _ => {}
            }
            assert_ne!(status["part"], 2, "a card does not fit: {status}");
            self.wait(220);
            let picture =
                [&status["story"], &status["page"], &status["selected"]].map(|part| part.as_u64().unwrap_or(0));
            self.shoot_in_every_language(&format!("{screen}-{}-{}-{}", picture[0], picture[1], picture[2]));
        }
    }

    /// Plays one of the replays that lie beside a level.
    fn play_level(&mut self, campaign: &Pack, index: usize, replay: &str, shown: &mut Shown) {
        let name = campaign.entries()[index].level.stem();
        let replay = Replay::parse(LEVELS.get_file(format!("{name}.{replay}")).expect(name).contents()).unwrap();
        self.walk_to(campaign, index);
        self.shoot_in_every_language(&format!("map-{name}"));
        self.go_on(shown);
        self.finish(&format!("level-{name}"), &replay.buttons().collect::<Vec<_>>());
        self.wait(60);
        self.shoot_in_every_language("results");
        self.go_on(shown);
    }
}

#[test]
fn the_campaign_plays_to_its_end_and_tells_every_story_and_gives_every_scarf_once() {
    let (mut rig, mut shown) = (Rig::title(Language::ENGLISH), Shown::default());
    rig.shell.cx.change_settings(|settings| settings.timer = true);
    let campaign = rig.campaign();
    rig.go_on(&mut shown);
    for (index, entry) in campaign.entries().iter().enumerate() {
        if let Some(&(level, _)) = entry.needs.exits.first() {
            assert_eq!(rig.campaign().access(index), Access::Hidden);
            rig.play_level(&campaign, level, "secret.replay", &mut shown);
        }
        rig.play_level(&campaign, index, "all.replay", &mut shown);
        assert_eq!(rig.status()["cleared"], index + 1);
    }
    rig.shoot_in_every_language("map-finished");
    shown.scarves.sort_unstable();
    let manifest = campaign.manifest();
    assert_eq!(shown.stories, Vec::from_iter(0..manifest.stories.len()));
    assert_eq!(shown.scarves, Vec::from_iter(0..manifest.scarves.len()));
}

fn with_save(save: &str) -> Rig {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("saves")).unwrap();
    fs::write(home.path().join("saves/campaign.toml"), save).unwrap();
    Rig::open(home, Language::ENGLISH, Launch::Title)
}

/// A level of today's campaign, by its name after the number.
fn index_of(campaign: &Pack, name: &str) -> usize {
    let is_it = |stem: &str| stem.splitn(3, '-').nth(2) == Some(name);
    campaign.entries().iter().position(|entry| is_it(entry.level.stem())).expect(name)
}

/// The first release's levels in their order: each one's name in a save, and its hash.
fn released_levels() -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/rules-1/campaign");
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|end| end == "level"));
    files.sort();
    let name = |file: &Path| file.file_stem().unwrap().to_str().unwrap()[4..].to_owned();
    files.iter().map(|file| (name(file), Level::load(file).unwrap().hash().to_string())).collect()
}

#[test]
fn the_sample_of_a_released_save_keeps_its_record_and_opens_no_more_than_it_had() {
    let campaign = with_save(include_str!("../../../tests/samples/save-1.toml")).campaign();
    let first = campaign.record(index_of(&campaign, "first-steps")).clone();
    assert_eq!((first.coins, first.gems, first.best, first.earlier_time()), (21, 1, None, Some(Ticks(1800))));
    let access = ["spring-fever", "the-old-well", "luna"].map(|name| campaign.access(index_of(&campaign, name)));
    assert_eq!(access, [Access::Open, Access::Locked, Access::Locked]);
}

#[test]
fn a_released_save_keeps_every_record_and_can_walk_to_all_that_it_had_opened() {
    let released = released_levels();
    assert_eq!(released.len(), 18);
    for cleared in [5, 6, 12, 18] {
        let record = |(place, (name, hash)): (u32, &(String, String))| {
            format!("[levels.{name}]\nhash = '{hash}'\ncoins = {place}\ngems = 1\nbest = {}\n", 1000 + place)
        };
        let records: String = (0..).zip(&released[..cleared]).map(record).collect();
        let mut rig = with_save(&format!("version = 1\nlast = '{}'\n{records}[end]\n", released[cleared - 1].0));
        rig.pick("title-play");
        let campaign = rig.campaign();
        // The save as today's game writes it must say the same.
        campaign.change_record(0, &mut rig.shell.cx, |_| ());
        let campaign = rig.campaign();
        for (place, (name, hash)) in (0..).zip(released.iter().take(cleared + 1)) {
            let index = index_of(&campaign, name);
            assert_eq!(campaign.access(index), Access::Open, "{name}");
            rig.walk_to(&campaign, index);
            let (record, time) = (campaign.record(index), Some(Ticks(1000 + place)));
            if (place as usize) < cleared {
                let times = if campaign.entries()[index].level.hash == *hash { (time, None) } else { (None, time) };
                assert_eq!(
                    (record.coins, record.gems, (record.best, record.earlier_time())),
                    (place, 1, times),
                    "{name}"
                );
            }
        }
        rig.shoot_in_every_language(&format!("map-released-{cleared}"));
    }
}
