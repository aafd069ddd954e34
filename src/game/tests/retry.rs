//! Retry from the checkpoint: on a key, on a gamepad, in the pause menu and in a play test.

use std::fs;

use bevy::ecs::entity::Entity;
use bevy::input::gamepad::GamepadButton;
use bevy::input::keyboard::KeyCode::*;
use tempfile::TempDir;

use super::{CORRIDOR, Rig};
use crate::engine::Launch;
use crate::shell::context::Context;
use crate::shell::input::{Action, Control, Slot};
use crate::store::Language;
use crate::{Buttons, Level, Replay};

fn assert_retries(rig: &mut Rig, retry: fn(&mut Rig)) {
    rig.hold(Buttons::RIGHT);
    rig.until(|status| status["x"].as_i64() > Some(160));
    rig.hold(Buttons::NONE);
    retry(rig);
    rig.wait(200);
    let status = rig.status();
    assert!(status["deaths"] == 1 && (80..96).contains(&status["x"].as_i64().unwrap()), "{status}");
}

#[test]
fn each_way_to_retry_dies_once_comes_back_at_the_flag_and_is_recorded() {
    let ways: [fn(&mut Rig); 3] = [
        |rig| rig.down(KeyR),
        |rig| rig.shell.cx.input.pad_button(Entity::PLACEHOLDER, GamepadButton::Select, true),
        |rig| {
            rig.tap(&[Escape]);
            rig.pick("pause-retry");
        },
    ];
    for retry in ways {
        let (home, level) = (TempDir::new().unwrap(), Level::parse(CORRIDOR).unwrap());
        let (file, out) = (home.path().join("test.level"), home.path().join("run.replay"));
        fs::write(&file, CORRIDOR).unwrap();
        let launch = Launch::Level { file: &file, level: level.clone(), record: Some(out.clone()) };
        let mut rig = Rig::open(home, Language::ENGLISH, launch);
        assert_retries(&mut rig, retry);
        let hash = rig.status()["hash"].clone();
        rig.shell.close();
        assert!(fs::read_to_string(&out).unwrap().contains(" Q\n"));
        assert_eq!(hash, Replay::load(&out).unwrap().play(&level).unwrap().hash().to_string());
    }
}

#[test]
fn a_play_test_can_be_retried() {
    for language in Language::all() {
        let home = TempDir::new().unwrap();
        let file = home.path().join("test.level");
        fs::write(&file, CORRIDOR).unwrap();
        let mut rig = Rig::open(home, language, Launch::Editor(&file));
        rig.tap(&[Enter]);
        assert_retries(&mut rig, |rig| rig.tap(&[KeyR]));
        rig.shoot("play-test-retried");
    }
}

#[test]
fn the_retry_key_that_ends_a_wait_does_not_kill() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.send(crate::shell::input::Event::FocusLost);
    rig.wait(1);
    rig.down(KeyR);
    rig.wait(100);
    assert_eq!((rig.screen().as_str(), &rig.status()["deaths"]), ("play", &0.into()));
}

#[test]
fn released_settings_that_use_the_controls_of_retry_keep_them() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("settings.toml"), include_str!("../../../tests/samples/settings-1-rebound.toml"))
        .unwrap();
    let bindings = Context::new(home.path().to_owned(), Language::ENGLISH).input.bindings;
    let of = |action| Slot::ALL.map(|slot| bindings.get(action, slot));
    let controls = |first, second, pad| [Control::Key(first), Control::Key(second), Control::Pad(pad)];
    assert_eq!(of(Action::Up), controls(KeyR, KeyW, GamepadButton::DPadUp));
    assert_eq!(of(Action::Dash), controls(KeyC, ShiftLeft, GamepadButton::Select));
    assert_eq!(of(Action::Retry), controls(Delete, Backspace, GamepadButton::RightThumb));
}
