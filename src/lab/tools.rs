//! What can be done on a page. Each tool has a key, a gamepad button and a place to click.

use bevy::input::gamepad::GamepadButton as Pad;
use bevy::input::keyboard::KeyCode as Key;

use crate::shell::input::{Control, Input};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tool {
    pub message: &'static str,
    key: Key,
    pad: Pad,
}

impl Tool {
    pub const LEAVE: Self = Self::new("menu-back", Key::Escape, Pad::East);
    pub const PREVIOUS_PAGE: Self = Self::new("lab-page", Key::PageUp, Pad::LeftTrigger);
    pub const NEXT_PAGE: Self = Self::new("lab-page", Key::PageDown, Pad::RightTrigger);
    pub const RESET: Self = Self::new("lab-reset", Key::KeyR, Pad::Select);
    /// Only a hint: it stands for all four directions.
    pub const MOVE: Self = Self::new("lab-move", Key::ArrowRight, Pad::DPadRight);
    /// Held with a direction.
    pub const RESIZE: Self = Self::new("lab-resize", Key::ShiftLeft, Pad::South);
    pub const SWAP: Self = Self::new("lab-swap", Key::Tab, Pad::West);
    pub const TOUCH: Self = Self::new("lab-touch", Key::KeyT, Pad::North);
    pub const TURN_LEFT: Self = Self::new("lab-turn-left", Key::KeyQ, Pad::LeftTrigger2);
    pub const TURN_RIGHT: Self = Self::new("lab-turn-right", Key::KeyE, Pad::RightTrigger2);
    pub const BOTH_AT_ONCE: Self = Self::new("lab-both-at-once", Key::KeyB, Pad::North);
    pub const FOUR_CORNERS: Self = Self::new("lab-four-corners", Key::KeyF, Pad::LeftTrigger2);
    pub const LONG_STEP: Self = Self::new("lab-long-step", Key::KeyL, Pad::RightTrigger2);
    pub const PENCIL: Self = Self::new("lab-pencil", Key::Tab, Pad::West);
    pub const PAINT: Self = Self::new("lab-paint", Key::Space, Pad::South);
    pub const FEWER: Self = Self::new("lab-fewer", Key::KeyQ, Pad::LeftTrigger2);
    pub const MORE: Self = Self::new("lab-more", Key::KeyE, Pad::RightTrigger2);
    pub const CELL_SIZE: Self = Self::new("lab-cell-size", Key::KeyG, Pad::North);
    pub const PAUSE: Self = Self::new("hint-pause", Key::Space, Pad::South);
    pub const SAY_HIT: Self = Self::new("lab-say-hit", Key::KeyH, Pad::West);
    pub const SAY_MISS: Self = Self::new("lab-say-miss", Key::KeyM, Pad::North);
    pub const NEXT_QUESTION: Self = Self::new("lab-next-question", Key::Space, Pad::South);

    const fn new(message: &'static str, key: Key, pad: Pad) -> Self {
        Self { message, key, pad }
    }

    /// Enter does whatever Space does.
    pub fn is_on(self, control: Control) -> bool {
        match control {
            Control::Key(Key::Enter | Key::NumpadEnter) => self.key == Key::Space,
            _ => self.controls().contains(&control),
        }
    }

    pub fn controls(self) -> [Control; 2] {
        [Control::Key(self.key), Control::Pad(self.pad)]
    }

    /// A hint that only explains the keys has nothing to do when it is clicked.
    pub fn can_be_clicked(self) -> bool {
        !matches!(self, Self::MOVE | Self::RESIZE)
    }

    /// What its key cap says, on the device in use.
    pub fn prompt(self, input: &Input) -> String {
        let label = |tool: Self| input.labels.of(tool.controls()[usize::from(input.uses_pad)]);
        match self {
            Self::MOVE => "←↑↓→".to_owned(),
            Self::RESIZE => format!("{}+→", label(self)),
            Self::NEXT_PAGE if input.uses_pad => format!("{} {}", label(Self::PREVIOUS_PAGE), label(self)),
            Self::NEXT_PAGE => "1–8".to_owned(),
            _ => label(self),
        }
    }
}
