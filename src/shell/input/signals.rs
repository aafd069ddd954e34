//! A tick's events as an editor wants them: in order, each key with its modifiers and its text.

use bevy::input::gamepad::GamepadButton;
use bevy::input::keyboard::{KeyCode, NativeKeyCode};
use bevy::input::mouse::MouseButton;

use super::{Control, Event, Input};
use crate::picture::Point;

/// Command stands in for Ctrl, as on a Mac.
const CTRL: [KeyCode; 3] = [KeyCode::ControlLeft, KeyCode::SuperLeft, KeyCode::SuperRight];
const UNKNOWN: KeyCode = KeyCode::Unidentified(NativeKeyCode::Unidentified);

#[derive(Clone, Debug)]
pub(crate) struct Keystroke {
    pub key: KeyCode,
    /// The capital on the key, in the player's layout.
    pub letter: Option<char>,
    pub text: String,
    pub ctrl: bool,
    pub shift: bool,
    pub is_repeat: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Signal {
    Key(Keystroke),
    /// Text that an input method has not settled on yet.
    Composing(String),
    Pasted(String),
    Press(MouseButton),
    Release(Control),
    Move(Point),
    Wheel(i32),
}

pub(crate) fn read(input: &Input) -> Vec<Signal> {
    // A modifier may have come and gone within the tick, so its state is replayed from the tick's start.
    let was_held = |&key: &KeyCode| {
        let first_change = input.events().iter().find_map(|event| match *event {
            Event::Down(control) if control == Control::Key(key) => Some(false),
            Event::Up(control) if control == Control::Key(key) => Some(true),
            _ => None,
        });
        first_change.unwrap_or_else(|| input.is_held(Control::Key(key)))
    };
    let mut held: Vec<_> = CTRL.into_iter().chain([KeyCode::ShiftLeft]).filter(was_held).collect();
    let mut signals = Vec::new();
    for event in input.events() {
        let stroke = |key, is_repeat| Keystroke {
            key,
            letter: letter(input, key),
            text: String::new(),
            ctrl: CTRL.iter().any(|key| held.contains(key)),
            shift: held.contains(&KeyCode::ShiftLeft),
            is_repeat,
        };
        match *event {
            Event::Down(Control::Mouse(button)) => signals.push(Signal::Press(button)),
            Event::Down(control) if let Some(key) = key_of(control) => {
                signals.push(Signal::Key(stroke(key, false)));
                held.push(key);
            }
            Event::Up(control) => {
                held.retain(|&key| Some(key) != key_of(control));
                signals.push(Signal::Release(key_of(control).map_or(control, Control::Key)));
            }
            Event::Repeat(key) => signals.push(Signal::Key(stroke(key, true))),
            Event::Typed(ref text) => match signals.last_mut() {
                Some(Signal::Key(last)) if last.text.is_empty() => {
                    last.text.clone_from(text);
                    // After a dead key, Space only types the accent.
                    if last.key == KeyCode::Space && !text.trim().is_empty() {
                        last.key = UNKNOWN;
                    }
                }
                _ => {
                    let unknown = stroke(UNKNOWN, false);
                    signals.push(Signal::Key(Keystroke { text: text.clone(), ..unknown }));
                }
            },
            Event::Composing(ref text) => signals.push(Signal::Composing(text.clone())),
            Event::Pasted(ref text) => signals.push(Signal::Pasted(text.clone())),
            Event::Pointer(point) => signals.push(Signal::Move(point)),
            Event::Wheel(notches) => signals.push(Signal::Wheel(notches)),
            _ => {}
        }
    }
    signals
}

/// A gamepad presses keys, so that whoever came in with one can draw, save and leave with it.
fn key_of(control: Control) -> Option<KeyCode> {
    use {GamepadButton as Pad, KeyCode as Key};
    Some(match control {
        Control::Key(Key::NumpadEnter) | Control::Pad(Pad::Start) => Key::Enter,
        Control::Key(key) => key,
        Control::Pad(Pad::DPadLeft) => Key::ArrowLeft,
        Control::Pad(Pad::DPadRight) => Key::ArrowRight,
        Control::Pad(Pad::DPadUp) => Key::ArrowUp,
        Control::Pad(Pad::DPadDown) => Key::ArrowDown,
        Control::Pad(Pad::South) => Key::Space,
        Control::Pad(Pad::West) => Key::Backspace,
        Control::Pad(Pad::North) => Key::Tab,
        Control::Pad(Pad::East) => Key::Escape,
        Control::Pad(Pad::LeftTrigger) => Key::PageUp,
        Control::Pad(Pad::RightTrigger) => Key::PageDown,
        Control::Pad(Pad::LeftTrigger2) => Key::BrowserBack,
        Control::Pad(Pad::RightTrigger2) => Key::BrowserForward,
        Control::Pad(Pad::Select) => Key::ContextMenu,
        Control::Pad(Pad::LeftThumb) => Key::F10,
        _ => return None,
    })
}

/// A layout without Latin letters has its shortcuts where a US keyboard has them.
fn letter(input: &Input, key: KeyCode) -> Option<char> {
    let label = input.labels.of(Control::Key(key));
    match label.parse::<char>().ok()? {
        printed if printed.is_ascii() => printed.is_ascii_uppercase().then_some(printed),
        _ => format!("{key:?}").strip_prefix("Key")?.parse().ok(),
    }
}
