//! The overlay's keys in play and in `replay --watch`, and what a rewind leaves behind.

use std::fs;

use bevy::input::keyboard::KeyCode::*;
use tempfile::TempDir;

use super::*;
use crate::collision::{TileKind, Units, Vector};
use crate::engine::Launch;
use crate::game::Pack;
use crate::shell::input::{Action, Bindings, Slot};
use crate::store::Language;
use crate::testing::rig::{CORRIDOR, Rig};
use crate::{Buttons, Level, Replay};

fn ticks(rig: &Rig) -> u64 {
    rig.status()["ticks"].as_u64().unwrap()
}

fn rewind_to(rig: &mut Rig, tick: u64) {
    while ticks(rig) > tick {
        let before = ticks(rig);
        rig.tap(&[REWIND]);
        assert_eq!(ticks(rig), before - 1);
    }
}

/// A level of the first release, and its replay with every coin.
fn shipped(name: &str) -> (Level, Replay) {
    let file = |end: &str| {
        fs::read(format!("{}/tests/samples/rules-1/campaign/{name}.{end}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    (Level::parse(file("level")).unwrap(), Replay::parse(file("all.replay")).unwrap())
}

fn watching(name: &str, language: Language) -> Rig {
    let ((level, replay), home) = (shipped(name), TempDir::new().unwrap());
    let file = home.path().join("watched.level");
    Rig::open(home, language, Launch::Watch { file: &file, level: &level, replay: &replay })
}

/// Goes into the corridor as a pack, so that checkpoints and best runs are saved.
fn enter_pack(home: TempDir) -> Rig {
    let folder = home.path().join("pack");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("corridor.level"), CORRIDOR.replace("C.......O..", "C.......O.C")).unwrap();
    let mut rig = Rig::open(home, Language::ENGLISH, Launch::Pack(&folder));
    rig.tap(&[Enter]);
    rig
}

#[test]
fn looking_changes_nothing_but_pausing_stepping_or_rewinding_is_an_assist() {
    for key in [PAUSE, STEP, REWIND] {
        let mut rig = Rig::playing(CORRIDOR);
        rig.tap(&[key, OPEN]);
        assert_eq!((&rig.status()["paused"], &rig.status()["assisted"]), (&false.into(), &false.into()));
        let before = ticks(&rig);
        rig.tap(&[key]);
        rig.wait(30);
        assert_eq!(ticks(&rig) + u64::from(key == REWIND), before + u64::from(key == STEP));
        rig.tap(&[OPEN]);
        assert_eq!((&rig.status()["paused"], &rig.status()["assisted"]), (&false.into(), &true.into()));
    }
}

#[test]
fn its_keys_cannot_be_bound() {
    let mut bindings = Bindings::default();
    KEYS.into_iter().for_each(|key| bindings.bind(Action::Jump, Slot::FirstKey, Control::Key(key)));
    assert!(KEYS.into_iter().all(|key| bindings.action_of(Control::Key(key)).is_none()));
}

#[test]
fn rewinding_passes_through_the_same_states_and_pictures_as_the_way_there() {
    let mut rig = watching("1-6-burrs-hollow", Language::ENGLISH);
    rig.until(|status| status["ticks"] == 300);
    rig.tap(&[OPEN, PAUSE]);
    let look = |rig: &Rig| (rig.status()["hash"].clone(), rig.shoot("rewound"));
    let mut seen = Vec::new();
    for _ in 0..70 {
        seen.push(look(&rig));
        rig.tap(&[STEP]);
    }
    while let Some(earlier) = seen.pop() {
        rig.tap(&[REWIND]);
        assert!(look(&rig) == earlier, "at {}", ticks(&rig));
    }
    rig.down(REWIND);
    rig.wait(400);
    assert_eq!(ticks(&rig), 0, "it goes back to before the overlay was opened");
}

#[test]
fn a_rewound_run_records_a_replay_that_ends_in_the_same_state() {
    let (home, level) = (TempDir::new().unwrap(), Level::parse(CORRIDOR).unwrap());
    let (file, out) = (home.path().join("test.level"), home.path().join("run.replay"));
    let mut rig = Rig::open(
        home,
        Language::ENGLISH,
        Launch::Level { file: &file, level: level.clone(), record: Some(out.clone()) },
    );
    rig.hold(Buttons::RIGHT);
    rig.wait(50);
    // A change of assists would split the recording, had it not been taken back.
    rig.shell.cx.change_settings(|settings| settings.invincible = true);
    rig.hold(Buttons::LEFT | Buttons::JUMP);
    rig.wait(40);
    rig.tap(&[OPEN]);
    rewind_to(&mut rig, 33);
    rig.shell.cx.change_settings(|settings| settings.invincible = false);
    rig.hold(Buttons::RIGHT);
    rig.tap(&[PAUSE]);
    rig.until(|status| status["screen"] == "results");
    rig.tap(&[REWIND]);
    assert_eq!(rig.status()["hash"], Replay::load(out).unwrap().play(&level).unwrap().hash().to_string());
}

#[test]
fn rewinding_past_a_checkpoint_takes_back_its_save() {
    for (back_to, coins) in [(170, 2), (90, 1), (20, 0)] {
        let mut rig = enter_pack(TempDir::new().unwrap());
        rig.hold(Buttons::RIGHT);
        rig.until(|status| status["ticks"] == 180);
        rig.tap(&[OPEN]);
        rewind_to(&mut rig, back_to);
        assert_eq!(enter_pack(rig.home).status()["coins"], coins);
    }
}

#[test]
fn a_resumed_run_rewinds_no_further_than_its_checkpoint() {
    let mut rig = enter_pack(TempDir::new().unwrap());
    rig.hold(Buttons::RIGHT);
    rig.until(|status| status["ticks"] == 90);
    let mut rig = enter_pack(rig.home);
    rig.tap(&[OPEN]);
    rig.down(REWIND);
    rig.wait(100);
    assert_eq!(rig.status()["earliest"], ticks(&rig));
    assert_eq!(enter_pack(rig.home).status()["coins"], 1);
}

#[test]
fn the_ghost_is_rewound_too_and_the_time_is_saved_as_assisted() {
    let mut rig = enter_pack(TempDir::new().unwrap());
    let finish = |rig: &mut Rig| {
        rig.hold(Buttons::RIGHT);
        rig.until(|status| status["screen"] == "results");
        Pack::open(&rig.home.path().join("pack"), &mut rig.shell.cx).unwrap().record(0).clone()
    };
    let first = finish(&mut rig);
    let mut rig = enter_pack(rig.home);
    rig.wait(20);
    rig.tap(&[OPEN, PAUSE]);
    let (tick, picture) = (ticks(&rig), rig.shoot("rewound"));
    rig.tap(&[STEP; 45]);
    rewind_to(&mut rig, tick);
    assert!(rig.shoot("rewound") == picture);
    rig.tap(&[PAUSE]);
    let second = finish(&mut rig);
    assert_eq!((second.best, first.best_assisted.is_some(), second.best_assisted.is_some()), (first.best, false, true));
}

#[test]
fn a_watched_replay_stays_open_while_it_is_inspected() {
    for language in Language::all() {
        let mut rig = watching("1-1-first-steps", language);
        rig.tap(&[OPEN]);
        for shot in 0..8 {
            rig.wait(130);
            rig.shoot(&format!("overlay-{shot}"));
        }
        rig.wait(5000);
        let end = ticks(&rig);
        rewind_to(&mut rig, end - 5);
        rig.tap(&[OPEN]);
        rig.wait(200);
        assert!(rig.shell.is_over());
    }
}

#[test]
fn watching_the_moves_does_not_change_them() {
    let (level, replay) = shipped("2-4-piston-alley");
    let mut sim = replay.start(&level).unwrap();
    sim.watch_moves(true);
    replay.buttons().for_each(|buttons| sim.step(buttons));
    assert_eq!(sim.hash(), replay.play(&level).unwrap().hash());
}

#[test]
fn a_hero_pushing_a_lone_tile_shows_the_corner_that_found_it() {
    let mut sim = Sim::new(&Level::parse("........\n....#...\n.P.....G\n########").unwrap());
    sim.watch_moves(true);
    (0..40).for_each(|_| sim.step(Buttons::RIGHT));
    let [stride] = sim.strides() else { panic!("{:?}", sim.strides()) };
    let found: Vec<_> = stride.samples.iter().map(|sample| (sample.point, sample.kind)).collect();
    let offsets = [Units::ZERO, Units::TILE, Units::px(12) - Units::ONE];
    let ahead = offsets.map(|down| Vector::px(32, 12) + Vector::down(down)).into_iter().zip([
        TileKind::Solid,
        TileKind::Empty,
        TileKind::Empty,
    ]);
    let below = offsets.map(|across| (Vector::px(20, 24) + Vector::across(across), TileKind::Solid));
    assert_eq!(found, ahead.chain(below).collect::<Vec<_>>());
    assert!(stride.moved.blocked_x && stride.moved.grounded && stride.by.x > Units::ZERO);
}
