//! Getting in, around and out.

use bevy::ecs::entity::Entity;
use bevy::input::gamepad::{GamepadAxis, GamepadButton};

use super::*;
use crate::lab::circles::Circles;
use crate::lab::tools::Tool;
use crate::picture::Colour;
use crate::shell::input::{Action, Slot};
use crate::testing::rig::Rig;

pub(super) fn lab(language: Language) -> Rig {
    Rig::open(TempDir::new().unwrap(), language, crate::engine::Launch::Lab)
}

pub(super) fn drag_in(rig: &mut Rig, from: Point, to: Point) {
    drag(from, to).into_iter().for_each(|event| rig.send(event));
    rig.wait(10);
}

#[test]
fn the_title_opens_the_lab_and_escape_goes_back() {
    let mut rig = Rig::title(Language::ENGLISH);
    rig.pick("title-extras");
    rig.pick("title-lab");
    assert_eq!(rig.screen(), "lab");
    rig.tap(&[Escape, Escape]);
    assert_eq!(rig.screen(), "title");
}

#[test]
fn numbers_tabs_and_page_keys_choose_pages_even_from_the_quiz() {
    let mut rig = lab(Language::ENGLISH);
    rig.shell.cx.input.bindings.bind(Action::Left, Slot::FirstKey, Control::Key(Numpad4));
    for (key, page) in [(Digit8, 8), (Digit2, 2), (Numpad4, 4), (Digit9, 4), (Numpad8, 8), (PageDown, 1), (PageUp, 8)] {
        rig.tap(&[key]);
        assert_eq!(rig.status()["page"], page);
    }
    for index in 0..8 {
        drag_in(&mut rig, chrome::tab(index).centre(), chrome::tab(index).centre());
        assert_eq!(rig.status()["page"], index + 1);
    }
}

#[test]
fn a_hit_changes_the_background_and_the_border_until_the_page_is_reset() {
    let mut rig = lab(Language::ENGLISH);
    let look = |rig: &Rig| {
        [STAGE.corner().offset(235, 175), STAGE.corner().offset(100, -1)].map(|at| rig.shoot("lab-look").get(at))
    };
    let (before, status) = (look(&rig), rig.status());
    drag_in(&mut rig, pixel(&status["blue"]).unwrap(), pixel(&status["red"]).unwrap());
    assert_eq!(rig.status()["verdict"], "hit");
    assert!(look(&rig)[0] != before[0] && look(&rig)[1] == Colour::GOLD && before[1] != Colour::GOLD);
    let buttons = chrome::buttons(&Circles::new(), &rig.shell.cx);
    let reset = buttons.iter().find(|button| button.tool == Tool::RESET).unwrap().area.centre();
    drag_in(&mut rig, reset, reset);
    assert_eq!((look(&rig), rig.status()), (before, status));
}

#[test]
fn a_gamepad_moves_shapes_turns_pages_and_leaves() {
    let (mut rig, pad) = (lab(Language::ENGLISH), Entity::PLACEHOLDER);
    rig.shell.cx.input.pad_axis(pad, GamepadAxis::LeftStickX, -1.0);
    rig.until(|status| status["verdict"] == "hit");
    let press = |rig: &mut Rig, button| {
        [true, false].into_iter().for_each(|is_down| rig.shell.cx.input.pad_button(pad, button, is_down));
        rig.settle();
    };
    press(&mut rig, GamepadButton::RightTrigger);
    assert_eq!(rig.status()["page"], 2);
    press(&mut rig, GamepadButton::East);
    rig.wait(20);
    assert!(rig.shell.is_over());
}
