//! The challenges, on short levels and with a stand-in for the generator.

mod daily;
mod endless;
mod long_runs;
mod saves;
mod trials;

use std::cell::Cell;
use std::fs;

use bevy::input::keyboard::KeyCode::{
    ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, KeyR, KeyT, KeyX, KeyZ,
};
use serde_json::{Value, json};
use tempfile::TempDir;
use time::{Date, Month};

use super::{CORRIDOR, Rig};
use crate::base::digest::stable_hash;
use crate::base::time::Ticks;
use crate::engine::Launch;
use crate::game::modes::{Made, Order, Workshop};
use crate::game::pack::Pack;
use crate::game::screens::Challenges;
use crate::replay::LongReplay;
use crate::store::Language;
use crate::{Buttons, Level, Replay};

thread_local! {
    static TODAY: Cell<Date> = Cell::new(Date::from_calendar_date(2027, Month::January, 31).unwrap());
}

const QUICK: Workshop =
    Workshop { make: |order, _| Box::pin(async move { short_level(order) }), today: || TODAY.get() };

/// Its name is the order, and its length follows from that.
fn short_level(order: &Order) -> Made {
    let length = 8 + stable_hash(order.seed.as_str()) as usize % 16;
    let (air, floor, sky) = (".".repeat(length), "#".repeat(length + 8), ".\n".repeat(8));
    Made::of(format!("name: {} at {}\nrules: 2\n---\n{sky}..P.O{air}.G.\n{floor}\n", order.seed, order.difficulty))
        .unwrap()
}

/// Three corridors. The first has ghosts: one runs, and the other waits for a second and then runs.
fn with_pack() -> TempDir {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("pack");
    fs::create_dir_all(folder.join("ghosts")).unwrap();
    for (number, goal) in [(1, "....G."), (2, "..G..."), (3, "G.....")] {
        let text = CORRIDOR.replace("....G.", goal).replace("Corridor", &format!("Corridor {number}"));
        fs::write(folder.join(format!("{number}.level")), text).unwrap();
    }
    fs::write(folder.join("ghosts/1.replay"), "kado-replay 1\n999 R").unwrap();
    fs::write(folder.join("ghosts/1.steady.replay"), "kado-replay 1\n60 -\n999 R").unwrap();
    home
}

/// Of running right through a level of that pack.
fn time_of(rig: &Rig, number: u32) -> u32 {
    let level = Level::load(rig.home.path().join(format!("pack/{number}.level"))).unwrap();
    Replay::parse("kado-replay 1\n999 R").unwrap().play(&level).unwrap().ticks().0
}

impl Rig {
    fn in_pack(home: TempDir, challenge: &str) -> Self {
        let folder = home.path().join("pack");
        let mut rig = Self::open(home, Language::ENGLISH, Launch::Pack(&folder));
        rig.tap(&[KeyT]);
        rig.pick_card(challenge);
        rig
    }

    fn in_campaign(home: TempDir, workshop: Workshop, challenge: &str) -> Self {
        let mut rig = Self::open(home, Language::ENGLISH, Launch::Title);
        let campaign = Pack::campaign(&mut rig.shell.cx).unwrap();
        let challenges = Challenges::new(campaign, Some(workshop), &mut rig.shell.cx);
        rig.shell.push(challenges);
        rig.pick_card(challenge);
        rig
    }

    fn pick_card(&mut self, challenge: &str) {
        let found = (0..6).any(|_| self.status()["selected"] == challenge || (self.tap(&[ArrowRight]), false).1);
        assert!(found, "no {challenge} in {}", self.status());
        self.tap(&[Enter]);
    }

    /// Ends the game with no chance to save anything more.
    fn kill(self) -> TempDir {
        self.home
    }

    fn until_screen(&mut self, screen: &str) -> Value {
        self.eventually(|rig| rig.screen() == screen && rig.status()["settled"] == true)
    }

    fn hold_until(&mut self, buttons: Buttons, is_done: impl Fn(&Value) -> bool) {
        self.hold(buttons);
        self.until(is_done);
        self.hold(Buttons::NONE);
    }

    /// Starts the clock, stands for so many ticks, and runs to the goal.
    fn run_after(&mut self, ticks: u32) {
        if ticks > 0 {
            self.hold_until(Buttons::UP, |status| status["ticks"] == ticks);
        }
        self.hold_until(Buttons::RIGHT, |status| status["finished"] == true);
    }

    /// The next level of a long run.
    fn run_leg(&mut self, wait: u32) {
        self.until_screen("long-run");
        self.run_after(wait);
    }

    /// Starts the clock, and retries.
    fn die(&mut self) {
        let deaths = self.status()["deaths"].as_u64().unwrap();
        self.tap(&[ArrowUp, KeyR]);
        self.until(|status| status["deaths"] == deaths + 1);
        self.wait(90);
    }

    /// A summary takes no keys at first.
    fn summary(&mut self) -> Value {
        self.until_screen("summary");
        self.wait(30);
        self.status()
    }

    fn long_replay(&self, file: &str) -> LongReplay {
        let path = self.home.path().join(file);
        LongReplay::read(&path, &fs::read(&path).unwrap()).unwrap()
    }

    /// The times of a saved run's legs, each played on the level that it holds.
    fn held_times(&self, file: &str) -> Value {
        let end = |leg: &crate::replay::Leg| leg.replay.play(&Level::parse(leg.level.as_ref().unwrap()).unwrap());
        let ends = self.long_replay(file).legs.into_iter().map(|leg| end(&leg).unwrap());
        json!(ends.filter(|sim| sim.is_finished()).map(|sim| sim.ticks()).collect::<Vec<Ticks>>())
    }
}

#[test]
fn the_title_puts_playing_before_making_and_opens_no_campaign_until_it_is_needed() {
    let mut rig = Rig::title(Language::ENGLISH);
    let rows = [(); 7].map(|()| {
        let selected = rig.status()["selected"].as_str().unwrap().replace("title-", "");
        rig.tap(&[ArrowDown]);
        selected
    });
    assert_eq!(rows, ["play", "challenges", "packs", "editor", "extras", "options", "quit"]);
    assert_eq!(rig.status()["loaded"], false);
    rig.pick("title-extras");
    rig.shoot_in_every_language("extras");
    rig.pick("title-credits");
    assert_eq!(rig.screen(), "credits");
}

#[test]
fn a_new_player_can_open_every_challenge_and_come_back() {
    let mut rig = Rig::in_campaign(TempDir::new().unwrap(), QUICK, "challenge-trials");
    let cards = ["trials", "daily", "endless", "courses", "bosses", "one-life"];
    for (card, screen) in cards.into_iter().zip(["trials", "daily", "endless", "courses", "courses", "courses"]) {
        rig.tap(&[Escape]);
        rig.pick_card(&format!("challenge-{card}"));
        rig.until_screen(screen);
        rig.shoot_in_every_language(&format!("new-{card}"));
    }
    rig.tap(&[Enter]);
    assert_eq!(rig.screen(), "courses", "one life waits for its levels to be reached");
    rig.tap(&[Escape]);
    rig.shoot_in_every_language("new-challenges");
    rig.tap(&[Escape, Enter]);
    while rig.screen() != "map" {
        rig.tap(&[Escape]);
        assert!(!rig.shell.is_over() && rig.screen() != "title");
    }
    rig.shoot_in_every_language("new-map");
    rig.tap(&[KeyT, ArrowRight]);
    assert_eq!(rig.status()["selected"], "challenge-daily", "the map has them all too");
}
