//! Progress is saved at checkpoints and at the goal, and is there after a restart.

use std::fs;
use std::path::PathBuf;

use bevy::input::keyboard::KeyCode::*;
use tempfile::TempDir;

use super::{CORRIDOR, Rig};
use crate::Buttons;
use crate::engine::Launch;
use crate::game::pack::Pack;
use crate::shell::input::Event;
use crate::store::{Language, Record};

fn folder(home: &TempDir) -> PathBuf {
    home.path().join("packs/mine")
}

fn home_with_pack() -> TempDir {
    let home = TempDir::new().unwrap();
    fs::create_dir_all(folder(&home)).unwrap();
    fs::write(folder(&home).join("1-corridor.level"), CORRIDOR).unwrap();
    home
}

/// Opens the pack afresh, as after a kill, and goes into the level that it offers.
fn enter(home: TempDir) -> Rig {
    let folder = folder(&home);
    let mut rig = Rig::open(home, Language::ENGLISH, Launch::Pack(&folder));
    rig.tap(&[Enter]);
    rig
}

fn run_to_goal(rig: &mut Rig) {
    rig.hold(Buttons::RIGHT);
    rig.until(|status| status["screen"] == "results");
    rig.hold(Buttons::NONE);
}

fn saved_record(rig: &mut Rig, index: usize) -> Record {
    Pack::open(&folder(&rig.home), &mut rig.shell.cx).unwrap().record(index).clone()
}

#[test]
fn a_kill_loses_only_the_play_since_the_checkpoint() {
    let mut rig = enter(home_with_pack());
    rig.shell.cx.change_settings(|settings| settings.endless_dashes = true);
    rig.hold(Buttons::RIGHT);
    rig.until(|status| status["coins"] == 2);
    rig.shell.cx.change_settings(|settings| settings.endless_dashes = false);

    let mut rig = enter(rig.home);
    assert_eq!((rig.screen().as_str(), &rig.status()["coins"]), ("away", &1.into()));
    assert!((72..96).contains(&rig.status()["x"].as_i64().unwrap()), "{}", rig.status());
    run_to_goal(&mut rig);
    let record = saved_record(&mut rig, 0);
    assert_eq!((record.coins, record.best, record.best_assisted.is_some(), record.resume), (2, None, true, None));
}

#[test]
fn a_checkpoint_of_a_level_that_has_changed_is_not_used() {
    let mut rig = enter(home_with_pack());
    rig.hold(Buttons::RIGHT);
    rig.until(|status| status["coins"] == 2);
    fs::write(folder(&rig.home).join("1-corridor.level"), CORRIDOR.replace("G.", ".G")).unwrap();
    assert_eq!(enter(rig.home).status()["coins"], 0);
}

#[test]
fn progress_survives_levels_being_added_renumbered_and_edited() {
    let mut rig = enter(home_with_pack());
    run_to_goal(&mut rig);
    let (best, folder) = (saved_record(&mut rig, 0).best, folder(&rig.home));
    assert!(best.is_some());
    fs::remove_file(folder.join("1-corridor.level")).unwrap();
    fs::write(folder.join("1-new.level"), ".\n.P.G\n####").unwrap();
    fs::write(folder.join("10-corridor.level"), CORRIDOR.replace("G.", ".G")).unwrap();
    assert_eq!([0, 1].map(|index| saved_record(&mut rig, index).earlier_time()), [None, best]);
}

#[test]
fn the_best_run_comes_back_as_a_ghost() {
    let mut rig = enter(home_with_pack());
    run_to_goal(&mut rig);
    let mut rig = enter(rig.home);
    rig.wait(40);
    let haunted = rig.shoot("ghost");
    rig.shell.cx.change_settings(|settings| settings.ghost = false);
    assert_ne!(rig.shoot("no-ghost"), haunted);
}

#[test]
fn a_failed_save_is_shown_and_play_goes_on() {
    let home = home_with_pack();
    fs::write(home.path().join("saves"), "a file where the folder should be").unwrap();
    let mut rig = enter(home);
    run_to_goal(&mut rig);
    assert!(rig.status()["notice"].as_str().unwrap().starts_with("Could not save"), "{}", rig.status());
    rig.shoot("failed-save");
}

#[test]
fn a_level_of_a_pack_pauses_on_losing_the_focus() {
    let mut rig = enter(home_with_pack());
    rig.send(Event::FocusLost);
    rig.wait(1);
    assert_eq!(rig.screen(), "pause");
}

#[test]
fn a_strange_pack_name_stays_inside_the_saves_folder() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("..\u{1b}[2J 角");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("a.level"), CORRIDOR.replace("Corridor", "../../escape")).unwrap();
    let mut rig = Rig::open(home, Language::ENGLISH, Launch::Pack(&folder));
    rig.tap(&[Enter]);
    run_to_goal(&mut rig);
    let names = |path: PathBuf| {
        path.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!((names(rig.home.path().to_owned()).len(), names(folder).len()), (3, 1));
    assert!(names(rig.home.path().join("saves")).iter().all(|name| name.starts_with("pack-2J-")));
}

#[test]
fn two_running_games_keep_each_others_progress() {
    let home = home_with_pack();
    fs::write(folder(&home).join("2-other.level"), CORRIDOR.replace("G.", ".G")).unwrap();
    let mut rig = enter(home);
    let elsewhere = Pack::open(&folder(&rig.home), &mut rig.shell.cx).unwrap();
    run_to_goal(&mut rig);
    elsewhere.change_record(1, &mut rig.shell.cx, |record| record.coins = 1);
    assert_eq!([0, 1].map(|index| saved_record(&mut rig, index).coins), [2, 1]);
}

#[test]
fn folders_of_the_same_name_have_progress_of_their_own() {
    let mut rig = enter(home_with_pack());
    run_to_goal(&mut rig);
    let namesake = home_with_pack();
    assert!(!Pack::open(&folder(&namesake), &mut rig.shell.cx).unwrap().record(0).is_cleared());
}

#[test]
fn losing_the_focus_on_the_way_into_a_level_pauses_it_and_silences_the_gamepad() {
    let home = home_with_pack();
    let folder = folder(&home);
    let mut rig = Rig::open(home, Language::ENGLISH, Launch::Pack(&folder));
    rig.down(Enter);
    rig.wait(3);
    rig.send(Event::FocusLost);
    rig.settle();
    rig.shell.cx.input.pad_button(
        bevy::ecs::entity::Entity::PLACEHOLDER,
        bevy::input::gamepad::GamepadButton::Start,
        true,
    );
    rig.wait(3);
    assert_eq!(rig.screen(), "pause");
}
