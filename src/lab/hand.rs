//! One tick of the mouse, the keys and the gamepad, as a page wants to know it.

use bevy::input::keyboard::KeyCode::{self, *};
use bevy::input::mouse::MouseButton;

use super::chrome::Button;
use super::tools::Tool;
use crate::base::time::Ticks;
use crate::picture::{Point, Rect};
use crate::shell::input::{Command, Control, Event, Input};

const NUMBER_KEYS: [[KeyCode; 8]; 2] = [
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8],
    [Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8],
];
const REPEAT_DELAY: Ticks = Ticks(14);
const REPEAT_EVERY: u32 = 3;

#[derive(Default)]
pub(super) struct Hand {
    /// From 1 to 8.
    pub number: Option<usize>,
    /// The way that is held or was tapped: -1, 0 or 1 on each axis.
    pub heading: Point,
    /// A step for each tap of a direction, and more while it is held.
    pub nudge: Point,
    /// A direction went down in this very tick.
    pub is_tap: bool,
    pub is_resizing: bool,
    pub wheel: i32,
    pub pointer: Option<Point>,
    /// Where the mouse button went down.
    pub pressed: Option<Point>,
    /// Where the mouse is while its button is down, or where the button came up.
    pub dragged: Option<Point>,
    tools: Vec<Tool>,
}

impl Hand {
    pub fn used(&self, tool: Tool) -> bool {
        self.tools.contains(&tool)
    }

    pub fn pressed_in(&self, area: Rect) -> Option<Point> {
        self.pressed.filter(|&point| area.contains(point))
    }
}

/// What has to be remembered from tick to tick.
#[derive(Default)]
pub(super) struct Tracker {
    pointer: Option<Point>,
    held_for: Ticks,
}

impl Tracker {
    /// The lab's own keys come before any direction that the player has bound to them.
    pub fn read(&mut self, input: &Input, buttons: &[Button]) -> Hand {
        const BUTTON: Control = Control::Mouse(MouseButton::Left);
        let tools = buttons.iter().map(|button| button.tool).chain([Tool::PREVIOUS_PAGE]);
        let tool_of = |control| tools.clone().find(|&tool| tool != Tool::MOVE && tool.is_on(control));
        let way_of = |control| match input.bindings.command_of(control) {
            _ if tool_of(control).is_some() || number_of(control).is_some() => Point::ZERO,
            Some(Command::Left) => Point::new(-1, 0),
            Some(Command::Right) => Point::new(1, 0),
            Some(Command::Up) => Point::new(0, -1),
            Some(Command::Down) => Point::new(0, 1),
            _ => Point::ZERO,
        };
        let mut hand = Hand::default();
        // In order, because a quick drag can begin and end within one tick.
        for event in input.events() {
            match *event {
                Event::Pointer(point) => self.pointer = Some(point),
                Event::Wheel(notches) => hand.wheel += notches,
                Event::Down(BUTTON) => hand.pressed = self.pointer.or(input.pointer),
                Event::Up(BUTTON) => hand.dragged = self.pointer.or(input.pointer),
                Event::Down(control) => {
                    hand.number = number_of(control).or(hand.number);
                    hand.nudge = hand.nudge + way_of(control);
                    hand.tools.extend(tool_of(control));
                }
                _ => {}
            }
        }
        (self.pointer, hand.pointer) = (input.pointer, input.pointer);
        hand.dragged = input.pointer.filter(|_| input.is_held(BUTTON)).or(hand.dragged);
        let clicked = buttons.iter().find(|button| hand.pressed_in(button.area).is_some());
        hand.tools.extend(clicked.map(|button| button.tool));
        hand.is_resizing = hand.used(Tool::RESIZE) || input.held().any(|control| Tool::RESIZE.is_on(control));

        let ways = input.held().map(way_of).fold(hand.nudge, |sum, way| sum + way);
        hand.heading = Point::new(ways.x.signum(), ways.y.signum());
        hand.is_tap = hand.nudge != Point::ZERO;
        let is_holding = hand.heading != Point::ZERO && !hand.is_tap;
        self.held_for = if is_holding { self.held_for + Ticks(1) } else { Ticks::ZERO };
        if self.held_for >= REPEAT_DELAY && self.held_for.0.is_multiple_of(REPEAT_EVERY) {
            hand.nudge = hand.heading;
        }
        hand
    }
}

fn number_of(control: Control) -> Option<usize> {
    NUMBER_KEYS.iter().find_map(|row| Some(row.iter().position(|&key| control == Control::Key(key))? + 1))
}
