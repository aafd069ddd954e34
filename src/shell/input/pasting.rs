//! Turns the shortcut for pasting into the text that is pasted.

use bevy::input::keyboard::KeyCode;

use super::{Control, Event, Input};

/// Command stands in for Ctrl, as on a Mac.
const CTRL: [KeyCode; 3] = [KeyCode::ControlLeft, KeyCode::SuperLeft, KeyCode::SuperRight];

impl Input {
    /// For a button that pastes. The text comes as an event in a later tick.
    pub fn ask_paste(&mut self) {
        self.wants_paste = true;
    }

    pub(super) fn paste(&mut self) {
        self.events.extend(self.clipboard.ask().map(Event::Pasted));
    }

    /// Starts a tick's events with a paste that was asked for earlier.
    pub(super) fn deliver_paste(&mut self) {
        self.events.extend(self.clipboard.late_answer().map(Event::Pasted));
        if std::mem::take(&mut self.wants_paste) {
            self.paste();
        }
    }

    /// A player who has bound both keys is only playing.
    pub(super) fn completes_paste(&self, key: KeyCode) -> bool {
        let is_bound = |key| self.bindings.action_of(Control::Key(key)).is_some();
        let goes_with = |&held: &KeyCode| self.is_held(Control::Key(held)) && !(is_bound(held) && is_bound(key));
        // A layout without Latin letters has its shortcuts where a US keyboard has them.
        let is_v = || {
            let label = self.labels.of(Control::Key(key));
            if label.is_ascii() { label == "V" } else { key == KeyCode::KeyV }
        };
        (CTRL.iter().any(goes_with) && is_v()) || (key == KeyCode::Insert && goes_with(&KeyCode::ShiftLeft))
    }
}

#[cfg(test)]
mod tests {
    use bevy::input::keyboard::KeyCode::*;

    use super::*;

    fn pastes(layout: &[(KeyCode, char)], keys: [KeyCode; 2]) -> bool {
        let mut input = Input::default();
        layout.iter().for_each(|&(key, character)| _ = input.labels.learn(key, character));
        input.clipboard.copy("text").unwrap();
        keys.into_iter().for_each(|key| input.push(Event::Down(Control::Key(key))));
        input.events().last() == Some(&Event::Pasted("text".to_owned()))
    }

    #[test]
    fn each_systems_shortcut_pastes_in_the_players_layout() {
        assert!([[ControlLeft, KeyV], [SuperRight, KeyV], [ShiftLeft, Insert]].iter().all(|&keys| pastes(&[], keys)));
        assert!(!pastes(&[], [ShiftLeft, KeyV]) && !pastes(&[], [ControlLeft, KeyC]));
        let dvorak = [(Period, 'v'), (KeyV, 'k')];
        assert!(pastes(&dvorak, [ControlLeft, Period]) && !pastes(&dvorak, [ControlLeft, KeyV]));
        assert!(pastes(&[(KeyV, 'м')], [ControlLeft, KeyV]));
    }

    #[test]
    fn a_button_pastes_once_in_the_next_tick() {
        let mut input = Input::default();
        input.clipboard.copy("text").unwrap();
        input.ask_paste();
        input.end_tick();
        assert_eq!(input.events(), [Event::Pasted("text".to_owned())]);
        input.end_tick();
        assert_eq!(input.events(), []);
    }
}
