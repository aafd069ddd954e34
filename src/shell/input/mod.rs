//! Keys, gamepads and the mouse, kept from the frame that brings them to the tick that takes them.

mod bindings;
mod labels;
mod latch;
mod pasting;
mod rumble;
pub(crate) mod signals;

use std::path::PathBuf;

use bevy::ecs::entity::Entity;
use bevy::input::gamepad::{GamepadAxis, GamepadButton};
use bevy::input::keyboard::KeyCode;
use bevy::input::mouse::MouseButton;

pub(crate) use bindings::{Action, Bindings, Control, Slot};
pub(crate) use labels::Labels;
pub(crate) use rumble::Rumble;

use crate::base::time::Ticks;
use crate::picture::Point;
use crate::platform::clipboard::Clipboard;
use crate::sim::Buttons;
use latch::Latch;

/// A stick counts as pushed past the first tilt, and until it is back under the second.
const STICK_TILT: (f32, f32) = (0.45, 0.35);
const REPEAT_DELAY: Ticks = Ticks(20);
const REPEAT_EVERY: u32 = 5;
const ENTER: [KeyCode; 2] = [KeyCode::Enter, KeyCode::NumpadEnter];

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    Down(Control),
    Up(Control),
    /// The system repeats a key that is held.
    Repeat(KeyCode),
    /// Text, as the keyboard's layout makes it.
    Typed(String),
    /// What an input method shows until it is settled and typed.
    Composing(String),
    /// What the clipboard held, which is empty if that was no text. It follows the keys that asked for it.
    Pasted(String),
    /// A file or a folder that was dropped on the window.
    Dropped(PathBuf),
    /// In the canvas's pixels, and perhaps outside it.
    Pointer(Point),
    /// Notches away from the user.
    Wheel(i32),
    FocusLost,
    FocusGained,
    PadConnected,
    PadLost,
    /// The focus or the gamepad was lost in an earlier tick, which no screen saw.
    Interrupted,
    /// F11 or Alt+Enter, which no screen sees as a key.
    FullScreen,
    CloseRequested,
}

/// What a menu understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Left,
    Right,
    Up,
    Down,
    Accept,
    Back,
}

#[derive(Default)]
pub(crate) struct Input {
    pub bindings: Bindings,
    pub labels: Labels,
    pub clipboard: Clipboard,
    pub pointer: Option<Point>,
    /// Prompts show the buttons of whichever was touched last.
    pub uses_pad: bool,
    /// With the gamepad that holds it, so that unplugging one lets go of only its own.
    held: Vec<(Control, Option<Entity>)>,
    events: Vec<Event>,
    latch: Latch,
    /// Nothing, until the system says.
    has_focus: Option<bool>,
    /// Where the mouse has moved to in this tick. A window that opens under it is no move.
    moved_to: Option<Point>,
    /// How long the newest control has been held.
    held_for: Ticks,
    /// The gamepad that was touched last, unless the keyboard or the mouse was touched since.
    pad_in_use: Option<Entity>,
    /// Waits for the engine to take it.
    rumble: Rumble,
    wants_paste: bool,
}

impl Input {
    /// Takes in an event of the keyboard, the mouse or the window.
    pub fn push(&mut self, event: Event) {
        match event {
            Event::Down(Control::Key(key)) if self.is_alt_enter(key) => return self.events.push(Event::FullScreen),
            Event::Down(Control::Key(KeyCode::F11)) => return self.events.push(Event::FullScreen),
            // Its press was part of Alt+Enter.
            Event::Repeat(key) if ENTER.contains(&key) && !self.is_held(Control::Key(key)) => return,
            Event::Down(control @ Control::Key(key)) if self.completes_paste(key) => {
                self.set(control, None, true);
                return self.paste();
            }
            Event::Down(control) => return self.set(control, None, true),
            Event::Up(control) => return self.set(control, None, false),
            Event::Pointer(point) => {
                self.moved_to = self.pointer.replace(point).filter(|&before| before != point).map(|_| point)
            }
            // The releases will go to another window.
            Event::FocusLost => {
                self.has_focus = Some(false);
                self.release(|_| true);
            }
            Event::FocusGained => self.has_focus = Some(true),
            _ => {}
        }
        self.events.push(event);
    }

    /// A player who has bound both keys is only playing.
    fn is_alt_enter(&self, key: KeyCode) -> bool {
        let (alt, is_bound) = (Control::Key(KeyCode::AltLeft), |control| self.bindings.action_of(control).is_some());
        ENTER.contains(&key) && self.is_held(alt) && !(is_bound(alt) && is_bound(Control::Key(key)))
    }

    pub fn pad_button(&mut self, pad: Entity, button: GamepadButton, is_down: bool) {
        self.set(Control::Pad(button), Some(pad), is_down);
    }

    pub fn pad_axis(&mut self, pad: Entity, axis: GamepadAxis, tilt: f32) {
        let ways = match axis {
            GamepadAxis::LeftStickX => [(Action::Left, -tilt), (Action::Right, tilt)],
            GamepadAxis::LeftStickY => [(Action::Down, -tilt), (Action::Up, tilt)],
            _ => return,
        };
        for (action, tilt) in ways {
            let was_pushed = self.held.contains(&(Control::Stick(action), Some(pad)));
            self.set(Control::Stick(action), Some(pad), tilt > if was_pushed { STICK_TILT.1 } else { STICK_TILT.0 });
        }
    }

    pub fn pad_lost(&mut self, pad: Entity) {
        self.release(|holder| holder == Some(pad));
        (self.uses_pad, self.pad_in_use) = (false, None);
        self.events.push(Event::PadLost);
    }

    fn release(&mut self, chosen: impl Fn(Option<Entity>) -> bool) {
        for (control, holder) in self.held.clone().into_iter().filter(|&(_, holder)| chosen(holder)) {
            self.set(control, holder, false);
        }
    }

    fn set(&mut self, control: Control, pad: Option<Entity>, is_down: bool) {
        match (self.held.iter().position(|&held| held == (control, pad)), is_down) {
            // Gamepads speak to every program, whichever has the focus.
            (None, true) if pad.is_some() && self.has_focus == Some(false) => {}
            (None, true) => {
                if let Some(action) = self.bindings.action_of(control) {
                    self.latch.press(action, self.held_buttons());
                }
                self.held.push((control, pad));
                (self.uses_pad, self.pad_in_use, self.held_for) = (pad.is_some(), pad, Ticks::ZERO);
                self.events.push(Event::Down(control));
            }
            (Some(index), false) => {
                self.held.remove(index);
                self.held_for = Ticks::ZERO;
                self.events.push(Event::Up(control));
            }
            _ => {}
        }
    }

    pub fn has_focus(&self) -> bool {
        self.has_focus == Some(true)
    }

    pub fn moved_to(&self) -> Option<Point> {
        self.moved_to
    }

    /// Since the last tick, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Leaves no screen to see these.
    pub fn take_events(&mut self, is_taken: impl Fn(&Event) -> bool) -> Vec<Event> {
        self.events.extract_if(.., |event| is_taken(event)).collect()
    }

    pub fn presses(&self) -> impl Iterator<Item = Control> {
        self.events.iter().filter_map(|event| if let Event::Down(control) = *event { Some(control) } else { None })
    }

    pub fn pressed(&self, action: Action) -> bool {
        self.presses().any(|control| self.bindings.action_of(control) == Some(action))
    }

    /// Whether the next step would move the hero, if nothing held is ignored.
    pub fn wants_to_move(&self) -> bool {
        let directions = Buttons::LEFT | Buttons::RIGHT | Buttons::UP | Buttons::DOWN;
        let is_steering = self.held_buttons().only(directions) != Buttons::NONE;
        is_steering
            || Action::ALL
                .into_iter()
                .any(|action| !matches!(action, Action::Retry | Action::Restart) && self.pressed(action))
    }

    /// Any button, but not a modifier that starts a shortcut such as Alt+Tab.
    pub fn pressed_anything(&self) -> bool {
        use KeyCode::{AltLeft, ControlLeft, SuperLeft, SuperRight};
        let is_modifier = |control| matches!(control, Control::Key(AltLeft | ControlLeft | SuperLeft | SuperRight));
        self.presses().any(|control| !is_modifier(control) || self.bindings.action_of(control).is_some())
    }

    pub fn clicked(&self) -> Option<Point> {
        self.pointer.filter(|_| self.events.contains(&Event::Down(Control::Mouse(MouseButton::Left))))
    }

    pub fn is_held(&self, control: Control) -> bool {
        self.held.iter().any(|&(held, _)| held == control)
    }

    pub fn held(&self) -> impl Iterator<Item = Control> {
        self.held.iter().map(|&(control, _)| control)
    }

    /// Escape or Start, which cannot be bound to anything else.
    pub fn wants_pause(&self) -> bool {
        self.presses().any(Control::is_pause)
    }

    /// The player has gone elsewhere, or lost the gamepad.
    pub fn is_interrupted(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::FocusLost | Event::PadLost | Event::Interrupted))
    }

    /// What was pressed, for a menu. A held direction repeats.
    pub fn commands(&self) -> Vec<Command> {
        let repeats = self.held_for >= REPEAT_DELAY && self.held_for.0.is_multiple_of(REPEAT_EVERY);
        let repeated = self.held.last().filter(|_| repeats).and_then(|&(control, _)| self.bindings.command_of(control));
        let pressed = self.presses().filter_map(|control| self.bindings.command_of(control));
        pressed.chain(repeated.filter(|command| !matches!(command, Command::Accept | Command::Back))).collect()
    }

    fn held_buttons(&self) -> Buttons {
        let actions = self.held.iter().filter_map(|&(control, _)| self.bindings.action_of(control));
        actions.fold(Buttons::NONE, |buttons, action| buttons | action.button())
    }

    /// The buttons for one step of the simulation. A tap waits here until a step takes it.
    pub fn take_buttons(&mut self) -> Buttons {
        self.latch.take(self.held_buttons())
    }

    /// The press that closed a menu must not also be a jump.
    pub fn ignore_held(&mut self) {
        self.latch = Latch::ignoring(self.held_buttons());
    }

    /// Gives the next step a press, as if the action's key had been tapped.
    pub fn tap(&mut self, action: Action) {
        self.latch.press(action, Buttons::NONE);
    }

    /// The name of the control that does an action, on the device in use.
    pub fn prompt(&self, action: Action) -> String {
        self.labels.of(self.bindings.get(action, if self.uses_pad { Slot::Pad } else { Slot::FirstKey }))
    }

    /// The same for accepting in a menu, or for going back.
    pub fn menu_prompt(&self, command: Command) -> String {
        self.labels.of(self.bindings.control_for(command, self.uses_pad))
    }

    pub fn shake(&mut self, rumble: Rumble) {
        self.rumble = self.rumble.max(rumble);
    }

    /// What was asked for since the last call, and the gamepad in the player's hands. One that lies idle keeps still.
    pub fn take_rumble(&mut self) -> Option<(Entity, Rumble)> {
        let rumble = std::mem::take(&mut self.rumble);
        Some((self.pad_in_use?, rumble))
    }

    pub fn end_tick(&mut self) {
        self.events.clear();
        self.deliver_paste();
        self.moved_to = None;
        self.held_for.count_up();
    }
}
