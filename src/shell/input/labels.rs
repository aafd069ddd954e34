//! What is printed on the player's own keys and buttons.

use std::collections::HashMap;

use bevy::input::gamepad::GamepadButton;
use bevy::input::keyboard::KeyCode;

use super::Control;
use crate::picture::Font;

#[derive(Default)]
pub(crate) struct Labels {
    /// What the layout types at each position, where that is known.
    characters: HashMap<KeyCode, char>,
}

impl Labels {
    /// Says whether that changed the key's label.
    pub fn learn(&mut self, key: KeyCode, character: char) -> bool {
        let mut capitals = character.to_uppercase();
        let label = capitals.next().filter(|_| capitals.next().is_none()).unwrap_or(character);
        let can_show = !label.is_whitespace() && Font::Small.has(label) && !format!("{key:?}").starts_with("Numpad");
        can_show && self.characters.insert(key, label) != Some(label)
    }

    pub fn of(&self, control: Control) -> String {
        use {GamepadButton as Pad, KeyCode as Key};
        let fixed = match control {
            Control::Key(key) if let Some(&character) = self.characters.get(&key) => return character.into(),
            Control::Key(Key::ArrowLeft) | Control::Pad(Pad::DPadLeft) => "←",
            Control::Key(Key::ArrowRight) | Control::Pad(Pad::DPadRight) => "→",
            Control::Key(Key::ArrowUp) | Control::Pad(Pad::DPadUp) => "↑",
            Control::Key(Key::ArrowDown) | Control::Pad(Pad::DPadDown) => "↓",
            Control::Key(Key::Escape) => "Esc",
            Control::Key(Key::ShiftLeft) => "Shift",
            Control::Key(Key::ControlLeft) => "Ctrl",
            Control::Key(Key::AltLeft) => "Alt",
            Control::Key(key) => {
                return format!("{key:?}")
                    .trim_start_matches("Key")
                    .trim_start_matches("Digit")
                    .replace("Numpad", "Num ");
            }
            Control::Pad(Pad::South) => "A",
            Control::Pad(Pad::East) => "B",
            Control::Pad(Pad::West) => "X",
            Control::Pad(Pad::North) => "Y",
            Control::Pad(Pad::LeftTrigger) => "LB",
            Control::Pad(Pad::RightTrigger) => "RB",
            Control::Pad(Pad::LeftTrigger2) => "LT",
            Control::Pad(Pad::RightTrigger2) => "RT",
            Control::Pad(Pad::LeftThumb) => "LS",
            Control::Pad(Pad::RightThumb) => "RS",
            Control::Pad(Pad::Other(number)) => return format!("#{number}"),
            Control::Pad(button) => return format!("{button:?}"),
            Control::Stick(_) | Control::Mouse(_) => "",
        };
        fixed.to_owned()
    }
}
