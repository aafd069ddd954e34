//! Presses reach the simulation once each, at any frame rate, and rebinding is safe.

use std::time::Duration;

use bevy::input::gamepad::GamepadButton;
use bevy::input::keyboard::KeyCode::{self, *};

use super::{CORRIDOR, Rig};
use crate::base::digest::stable_hash;
use crate::engine::pacing::Pacer;
use crate::shell::input::{Action, Bindings, Command, Control, Event, Input, Slot};
use crate::store::{Language, Tenths};
use crate::{Buttons, Level, Replay};

fn tap(input: &mut Input, key: KeyCode) {
    input.push(Event::Down(Control::Key(key)));
    input.push(Event::Up(Control::Key(key)));
}

fn steps(input: &mut Input, count: usize) -> String {
    (0..count).map(|_| input.take_buttons().to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_tap_between_two_ticks_is_seen_once() {
    let mut input = Input::default();
    tap(&mut input, KeyZ);
    // As in a freeze, or at half speed: ticks go by without a step.
    (0..3).for_each(|_| input.end_tick());
    assert_eq!(steps(&mut input, 3), "J - -");
}

#[test]
fn two_taps_in_one_frame_are_two_presses() {
    let mut input = Input::default();
    tap(&mut input, KeyX);
    tap(&mut input, KeyX);
    assert_eq!(steps(&mut input, 4), "A - A -");
}

#[test]
fn letting_go_and_pressing_again_within_a_frame_is_a_new_press() {
    let mut input = Input::default();
    input.push(Event::Down(Control::Key(Space)));
    assert_eq!(steps(&mut input, 2), "J J");
    input.push(Event::Up(Control::Key(Space)));
    input.push(Event::Down(Control::Key(Space)));
    assert_eq!(steps(&mut input, 3), "- J J");
}

#[test]
fn the_same_inputs_give_the_same_hash_at_any_frame_rate() {
    let replay = Replay::parse("kado-replay 1\n12 -\n20 R\n14 RJ\n3 RX\n25 L\n1 J\n2 A\n43 R").unwrap();
    let (script, expected): (Vec<_>, _) =
        (replay.buttons().collect(), replay.play(&Level::parse(CORRIDOR).unwrap()).unwrap().hash());
    let frame_lengths: [fn(u64) -> f64; 4] =
        [|_| 1.0 / 30.0, |_| 1.0 / 60.0, |_| 1.0 / 144.0, |frame| (stable_hash(frame) % 140) as f64 / 1000.0];
    for length in frame_lengths {
        let (mut rig, mut pacer) = (Rig::playing(CORRIDOR), Pacer::default());
        let ticks = (0..).flat_map(|frame| 0..pacer.ticks(Duration::from_secs_f64(length(frame))));
        for (_, &buttons) in ticks.zip(&script[rig.status()["ticks"].as_u64().unwrap() as usize..]) {
            rig.hold(buttons);
            rig.wait(1);
        }
        assert_eq!(rig.status()["hash"], expected.to_string());
    }
}

#[test]
fn losing_the_focus_stops_the_game_and_lets_go_of_every_key() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.hold(Buttons::RIGHT | Buttons::JUMP);
    rig.wait(5);
    let ticks = rig.status()["ticks"].clone();
    rig.send(Event::FocusLost);
    rig.wait(30);
    assert_eq!(rig.status()["ticks"], ticks);
    rig.tap(&[Enter]);
    rig.wait(2);
    assert_eq!((rig.screen().as_str(), &rig.status()["held"]), ("play", &"-".into()));
}

#[test]
fn the_press_that_resumes_is_not_a_jump() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.tap(&[Escape]);
    rig.down(KeyZ);
    rig.wait(5);
    assert_eq!((rig.screen().as_str(), &rig.status()["held"]), ("play", &"-".into()));
}

#[test]
fn half_speed_takes_half_the_steps() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.shell.cx.change_settings(|settings| settings.speed = Tenths::HALF);
    let before = rig.status()["ticks"].as_u64().unwrap();
    rig.wait(60);
    assert_eq!(rig.status()["ticks"], before + 30);
}

#[test]
fn no_bindings_can_lock_the_menus_or_leave_an_action_without_a_control() {
    let keys = [Escape, Enter, ArrowUp, ArrowDown, ArrowLeft, KeyZ, KeyX, KeyQ, F11].map(Control::Key);
    let buttons = [
        GamepadButton::Start,
        GamepadButton::South,
        GamepadButton::East,
        GamepadButton::DPadUp,
        GamepadButton::Other(7),
    ];
    let (controls, mut bindings) = ([&keys[..], &buttons.map(Control::Pad)].concat(), Bindings::default());
    for roll in (0..500).map(|turn| stable_hash(turn) as usize) {
        bindings.bind(Action::ALL[roll % 9], Slot::ALL[roll / 9 % 3], controls[roll / 27 % controls.len()]);
        let fixed = [keys[0], keys[1], keys[2], keys[3], controls[10], controls[11]]
            .map(|control| bindings.command_of(control));
        assert_eq!(
            fixed,
            [Command::Back, Command::Accept, Command::Up, Command::Down, Command::Accept, Command::Back].map(Some)
        );
        for (action, slot) in Action::ALL.into_iter().flat_map(|action| Slot::ALL.map(|slot| (action, slot))) {
            assert_eq!(bindings.action_of(bindings.get(action, slot)), Some(action));
            assert!(!bindings.get(action, slot).is_pause());
        }
        assert_eq!(Bindings::from_names(&bindings.to_names()), bindings);
    }
}

#[test]
fn a_new_key_is_saved_and_prompts_show_it_as_the_layout_labels_it() {
    let mut rig = Rig::title(Language::ENGLISH);
    rig.pick("title-options");
    rig.pick("option-controls");
    rig.tap(&[ArrowDown, ArrowDown, ArrowDown, ArrowDown, Enter, KeyQ]);
    let mut rig = Rig::open(rig.home, Language::ENGLISH, crate::engine::Launch::Title);
    let input = &mut rig.shell.cx.input;
    assert_eq!(input.prompt(Action::Jump), "Q");
    input.labels.learn(KeyQ, 'a');
    assert_eq!(input.prompt(Action::Jump), "A");
}

#[test]
fn the_button_that_is_asked_for_only_starts_play() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.send(Event::FocusLost);
    rig.wait(1);
    rig.tap(&[AltLeft, F11]);
    assert_eq!(rig.screen(), "away");
    let standing = rig.status()["y"].clone();
    rig.down(KeyZ);
    rig.wait(5);
    assert_eq!((rig.screen().as_str(), &rig.status()["y"]), ("play", &standing));
    rig.up(KeyZ);
    rig.down(KeyZ);
    rig.wait(5);
    assert_ne!(rig.status()["y"], standing);
}

#[test]
fn alt_and_enter_switch_full_screen_and_pick_nothing() {
    let mut rig = Rig::title(Language::ENGLISH);
    rig.down(AltLeft);
    for (key, is_full) in [(Enter, true), (NumpadEnter, false)] {
        rig.down(key);
        rig.send(Event::Repeat(key));
        assert!(!rig.shell.cx.input.events().contains(&Event::Repeat(key)));
        rig.up(key);
        rig.settle();
        assert_eq!((rig.screen().as_str(), rig.shell.cx.settings().full_screen), ("title", is_full));
    }
}
