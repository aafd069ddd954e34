//! Turns the system's key events into the shell's. Letters and arrows go by position, and
//! modifiers, Esc and Backspace by what the layout has made of the key.

use std::collections::HashMap;

use bevy::input::keyboard::{Key, KeyCode, KeyboardInput};

use crate::shell::input::{Control, Event, Input, Labels};

#[derive(Default)]
pub(super) struct Keyboard {
    /// What each held key went down as. With a modifier, it may come up under another name.
    held: HashMap<KeyCode, KeyCode>,
    /// The next character will carry an accent that is not printed on its key.
    follows_dead_key: bool,
}

impl Keyboard {
    /// `read_layout` asks the system for every label, once a key has shown that the layout was switched.
    pub fn forward(&mut self, event: &KeyboardInput, input: &mut Input, read_layout: fn(&mut Labels) -> Option<()>) {
        if !event.state.is_pressed() {
            // Both Shifts are one key to the shell, which is up once the last of them is.
            let released = self.held.remove(&event.key_code).filter(|key| !self.held.values().any(|held| held == key));
            released.into_iter().for_each(|key| input.push(Event::Up(Control::Key(key))));
            return;
        }
        if !event.repeat {
            self.held.insert(event.key_code, meaning(event));
        }
        let key = self.held.get(&event.key_code).copied().unwrap_or_else(|| meaning(event));
        if self.learn(event, input) {
            read_layout(&mut input.labels);
            // Under Wayland, X11 may be behind, so the key has the last word.
            self.learn(event, input);
        }
        self.follows_dead_key = match event.logical_key {
            Key::Dead(_) => true,
            Key::Shift | Key::AltGraph => self.follows_dead_key,
            _ => false,
        };
        input.push(if event.repeat { Event::Repeat(key) } else { Event::Down(Control::Key(key)) });
        if let Some(text) = event.text.as_ref().filter(|text| !text.chars().any(char::is_control)) {
            input.push(Event::Typed(text.to_string()));
        }
    }

    /// Corrects a key's label by what it typed, and says whether that changed it.
    fn learn(&self, event: &KeyboardInput, input: &mut Input) -> bool {
        let typed = match &event.logical_key {
            Key::Character(text) if !self.follows_dead_key => text.chars().next(),
            Key::Dead(accent) => *accent,
            _ => None,
        };
        let is_held = |key| self.held.values().any(|&held| held == key);
        let Some(typed) = typed.filter(|_| !is_held(KeyCode::AltLeft) && !is_held(KeyCode::AltRight)) else {
            return false;
        };
        // Shift shows only whether the key is a letter, and which.
        let was_letter = || {
            input.labels.of(Control::Key(event.key_code)).parse().is_ok_and(|label: char| label.is_ascii_alphabetic())
        };
        (!is_held(KeyCode::ShiftLeft) || typed.is_ascii_alphabetic() || was_letter())
            && input.labels.learn(event.key_code, typed)
    }

    /// The releases will go to another window.
    pub fn let_go(&mut self) {
        self.held.clear();
    }
}

fn meaning(event: &KeyboardInput) -> KeyCode {
    match (&event.logical_key, event.key_code) {
        (Key::Shift, _) => KeyCode::ShiftLeft,
        (Key::Control, _) => KeyCode::ControlLeft,
        (Key::Alt, _) => KeyCode::AltLeft,
        (Key::AltGraph, _) => KeyCode::AltRight,
        (Key::Super, KeyCode::SuperRight) => KeyCode::SuperRight,
        (Key::Super, _) => KeyCode::SuperLeft,
        (Key::CapsLock, _) => KeyCode::CapsLock,
        (Key::Escape, _) => KeyCode::Escape,
        (Key::Backspace, _) => KeyCode::Backspace,
        (_, KeyCode::ShiftRight) => KeyCode::ShiftLeft,
        (_, KeyCode::ControlRight) => KeyCode::ControlLeft,
        (_, key) => key,
    }
}

#[cfg(test)]
mod tests {
    use bevy::ecs::entity::Entity;
    use bevy::input::ButtonState::{self, Pressed, Released};
    use bevy::input::keyboard::KeyCode::*;

    use super::*;

    fn after(events: &[(KeyCode, Key, ButtonState)]) -> Input {
        let (mut keyboard, mut input) = (Keyboard::default(), Input::default());
        for (key_code, logical_key, state) in events.iter().cloned() {
            let event =
                KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window: Entity::PLACEHOLDER };
            keyboard.forward(&event, &mut input, |_| None);
        }
        input
    }

    fn held_after(events: &[(KeyCode, Key, ButtonState)]) -> Vec<Control> {
        after(events).held().collect()
    }

    fn typing(key: KeyCode, text: &str) -> (KeyCode, Key, ButtonState) {
        (key, Key::Character(text.into()), Pressed)
    }

    #[test]
    fn swapped_keys_are_what_they_were_swapped_for_and_letters_stay_in_place() {
        let swapped = [(CapsLock, Key::Control, Pressed), (Escape, Key::CapsLock, Pressed), typing(KeyW, "z")];
        assert_eq!(held_after(&swapped), [ControlLeft, CapsLock, KeyW].map(Control::Key));
    }

    #[test]
    fn a_key_comes_up_as_it_went_down_and_after_its_twin() {
        assert_eq!(held_after(&[(CapsLock, Key::Escape, Pressed), (CapsLock, Key::CapsLock, Released)]), []);
        let twins =
            [(ShiftLeft, Key::Shift, Pressed), (ShiftRight, Key::Shift, Pressed), (ShiftLeft, Key::Shift, Released)];
        assert_eq!(held_after(&twins), [Control::Key(ShiftLeft)]);
    }

    #[test]
    fn a_label_is_learnt_through_shift_but_not_through_an_accent_or_alt_graph() {
        let shift = (ShiftLeft, Key::Shift, Pressed);
        let cases = [
            (vec![shift.clone(), typing(KeyQ, "A")], KeyQ, "A"),
            (vec![shift.clone(), typing(KeyM, "?")], KeyM, "?"),
            (vec![shift, typing(Digit1, "!")], Digit1, "1"),
            (vec![(Backquote, Key::Dead(Some('^')), Pressed), typing(KeyO, "ô")], KeyO, "O"),
            (vec![(AltRight, Key::AltGraph, Pressed), typing(KeyQ, "@")], KeyQ, "Q"),
        ];
        for (events, key, label) in cases {
            assert_eq!(after(&events).labels.of(Control::Key(key)), label);
        }
    }
}
