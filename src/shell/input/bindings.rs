//! Which key or button does what. Keys go by position, not by letter.

use std::collections::BTreeMap;

use bevy::input::gamepad::GamepadButton;
use bevy::input::keyboard::KeyCode;
use bevy::input::mouse::MouseButton;
use serde::de::DeserializeOwned;

use super::Command;
use crate::sim::Buttons;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Spin,
    Dash,
    Retry,
    /// Against the clock, starts again at once. The simulation never sees it.
    Restart,
}

struct Row {
    name: &'static str,
    button: Buttons,
    command: Option<Command>,
    defaults: [Control; 3],
}

impl Action {
    pub const ALL: [Self; 9] =
        [Self::Left, Self::Right, Self::Up, Self::Down, Self::Jump, Self::Spin, Self::Dash, Self::Retry, Self::Restart];

    const fn row(self) -> Row {
        use {GamepadButton as Pad, KeyCode as Key};
        let (name, button, command, keys, pad) = match self {
            Self::Left => ("left", Buttons::LEFT, Some(Command::Left), [Key::ArrowLeft, Key::KeyA], Pad::DPadLeft),
            Self::Right => {
                ("right", Buttons::RIGHT, Some(Command::Right), [Key::ArrowRight, Key::KeyD], Pad::DPadRight)
            }
            Self::Up => ("up", Buttons::UP, Some(Command::Up), [Key::ArrowUp, Key::KeyW], Pad::DPadUp),
            Self::Down => ("down", Buttons::DOWN, Some(Command::Down), [Key::ArrowDown, Key::KeyS], Pad::DPadDown),
            Self::Jump => ("jump", Buttons::JUMP, Some(Command::Accept), [Key::KeyZ, Key::Space], Pad::South),
            Self::Spin => ("spin", Buttons::ATTACK, Some(Command::Back), [Key::KeyX, Key::KeyJ], Pad::West),
            Self::Dash => ("dash", Buttons::DASH, None, [Key::KeyC, Key::ShiftLeft], Pad::East),
            Self::Retry => ("retry", Buttons::RETRY, None, [Key::KeyR, Key::Backspace], Pad::Select),
            Self::Restart => ("restart", Buttons::NONE, None, [Key::KeyT, Key::Home], Pad::North),
        };
        Row { name, button, command, defaults: [Control::Key(keys[0]), Control::Key(keys[1]), Control::Pad(pad)] }
    }

    /// As settings and messages spell it.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    pub const fn button(self) -> Buttons {
        self.row().button
    }

    pub const fn is_direction(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Up | Self::Down)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    /// The right Shift, Ctrl and Alt arrive as the left ones.
    Key(KeyCode),
    Pad(GamepadButton),
    /// The left stick, pushed one way.
    Stick(Action),
    Mouse(MouseButton),
}

impl Control {
    pub fn is_pause(self) -> bool {
        matches!(self, Self::Key(KeyCode::Escape) | Self::Pad(GamepadButton::Start))
    }

    /// These work in menus whatever is bound, so no binding can lock the player out.
    fn fixed_command(self) -> Option<Command> {
        use {GamepadButton as Pad, KeyCode as Key};
        Some(match self {
            Self::Key(Key::ArrowLeft) | Self::Pad(Pad::DPadLeft) => Command::Left,
            Self::Key(Key::ArrowRight) | Self::Pad(Pad::DPadRight) => Command::Right,
            Self::Key(Key::ArrowUp) | Self::Pad(Pad::DPadUp) => Command::Up,
            Self::Key(Key::ArrowDown) | Self::Pad(Pad::DPadDown) => Command::Down,
            Self::Key(Key::Enter | Key::NumpadEnter) | Self::Pad(Pad::South | Pad::Start) => Command::Accept,
            Self::Key(Key::Escape) | Self::Pad(Pad::East) => Command::Back,
            _ => return None,
        })
    }

    fn name(self) -> String {
        match self {
            Self::Key(key) => format!("{key:?}"),
            Self::Pad(GamepadButton::Other(number)) => number.to_string(),
            Self::Pad(button) => format!("{button:?}"),
            Self::Stick(_) | Self::Mouse(_) => String::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    FirstKey,
    SecondKey,
    Pad,
}

impl Slot {
    pub const ALL: [Self; 3] = [Self::FirstKey, Self::SecondKey, Self::Pad];

    /// Pause, full screen and the collision overlay keep their keys.
    pub fn takes(self, control: Control) -> bool {
        match control {
            _ if control.is_pause() => false,
            Control::Key(key) if crate::shell::play::inspector::KEYS.contains(&key) => false,
            Control::Key(KeyCode::F11 | KeyCode::Unidentified(_)) => false,
            Control::Key(_) => self != Self::Pad,
            Control::Pad(_) => self == Self::Pad,
            Control::Stick(_) | Control::Mouse(_) => false,
        }
    }

    fn parse(self, name: &str) -> Option<Control> {
        fn variant<T: DeserializeOwned>(name: &str) -> Option<T> {
            serde_json::from_value(name.into()).ok()
        }
        match self {
            Self::Pad => name.parse().map(GamepadButton::Other).ok().or_else(|| variant(name)).map(Control::Pad),
            Self::FirstKey | Self::SecondKey => variant(name).map(Control::Key),
        }
    }
}

/// Every slot is always filled, and no control is in two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bindings([[Control; 3]; Action::ALL.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self(Action::ALL.map(|action| action.row().defaults))
    }
}

impl Bindings {
    /// A name that is missing or unknown keeps its default.
    pub fn from_names(names: &BTreeMap<String, Vec<String>>) -> Self {
        let mut bindings = Self::default();
        for action in Action::ALL {
            for (slot, name) in Slot::ALL.into_iter().zip(names.get(action.name()).into_iter().flatten()) {
                slot.parse(name).into_iter().for_each(|control| bindings.bind(action, slot, control));
            }
        }
        for action in [Action::Retry, Action::Restart].into_iter().filter(|action| !names.contains_key(action.name())) {
            bindings.keep_out_of_the_way(action);
        }
        bindings
    }

    /// Settings from before there was a retry or a restart may use its controls. The swap would leave it
    /// with one that the player moved away from, such as an arrow, where a slip would kill.
    fn keep_out_of_the_way(&mut self, action: Action) {
        use {GamepadButton as Pad, KeyCode as Key};
        let keys = [Key::Delete, Key::End, Key::Home, Key::Insert, Key::PageUp, Key::PageDown].map(Control::Key);
        let buttons =
            [Pad::RightThumb, Pad::LeftThumb, Pad::North, Pad::LeftTrigger2, Pad::RightTrigger2].map(Control::Pad);
        for (slot, usual) in Slot::ALL.into_iter().zip(action.row().defaults) {
            let is_spare = |&control: &Control| slot.takes(control) && self.action_of(control).is_none();
            if self.get(action, slot) != usual
                && let Some(spare) = [usual].into_iter().chain(keys).chain(buttons).find(is_spare)
            {
                self.bind(action, slot, spare);
            }
        }
    }

    pub fn to_names(&self) -> BTreeMap<String, Vec<String>> {
        Action::ALL
            .into_iter()
            .zip(self.0)
            .map(|(action, controls)| (action.name().to_owned(), controls.map(Control::name).into()))
            .collect()
    }

    pub fn get(&self, action: Action, slot: Slot) -> Control {
        self.0[action as usize][slot as usize]
    }

    /// A control that is in use elsewhere swaps places with the one that it replaces.
    pub fn bind(&mut self, action: Action, slot: Slot, control: Control) {
        if slot.takes(control) {
            let replaced = self.get(action, slot);
            self.0.as_flattened_mut().iter_mut().filter(|bound| **bound == control).for_each(|bound| *bound = replaced);
            self.0[action as usize][slot as usize] = control;
        }
    }

    pub fn action_of(&self, control: Control) -> Option<Action> {
        match control {
            Control::Stick(action) => Some(action),
            _ => Action::ALL.into_iter().find(|&action| self.0[action as usize].contains(&control)),
        }
    }

    pub fn command_of(&self, control: Control) -> Option<Command> {
        control.fixed_command().or_else(|| self.action_of(control)?.row().command)
    }

    /// The control to name in a prompt for accepting, or else for going back.
    pub fn control_for(&self, command: Command, on_pad: bool) -> Control {
        let jump = self.get(Action::Jump, Slot::FirstKey);
        match (command, on_pad) {
            (Command::Accept, true) => Control::Pad(GamepadButton::South),
            (Command::Accept, false) if self.command_of(jump) == Some(command) => jump,
            (Command::Accept, false) => Control::Key(KeyCode::Enter),
            (_, true) => Control::Pad(GamepadButton::East),
            (_, false) => Control::Key(KeyCode::Escape),
        }
    }
}
