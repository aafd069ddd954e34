//! Makes each press reach the simulation exactly once, however frames and ticks fall.

use super::Action;
use crate::sim::Buttons;

/// Presses past this, with no step to take them, are mashing and are dropped.
const MOST_WAITING: u8 = 2;

#[derive(Default)]
pub(super) struct Latch {
    /// For each action, the presses that no step has seen.
    waiting: [u8; Action::ALL.len()],
    /// What the last step was given.
    given: Buttons,
    /// Held, but to be left out until it is pressed again.
    ignored: Buttons,
}

impl Latch {
    /// Directions still count, so that the player can hold one while a menu closes.
    pub fn ignoring(held: Buttons) -> Self {
        Self { ignored: held.only(Buttons::JUMP | Buttons::ATTACK | Buttons::DASH | Buttons::RETRY), ..Self::default() }
    }

    pub fn press(&mut self, action: Action, held_before: Buttons) {
        // A second key for the same direction must not make the hero stumble.
        if action != Action::Restart && !(action.is_direction() && held_before.contains(action.button())) {
            self.waiting[action as usize] = (self.waiting[action as usize] + 1).min(MOST_WAITING);
            self.ignored = self.ignored.without(action.button());
        }
    }

    pub fn take(&mut self, held: Buttons) -> Buttons {
        let mut buttons = held.without(self.ignored);
        for (action, waiting) in Action::ALL.into_iter().zip(&mut self.waiting).filter(|(_, waiting)| **waiting > 0) {
            if self.given.contains(action.button()) && !action.is_direction() {
                // The simulation sees a press only after a step without the button.
                buttons = buttons.without(action.button());
            } else {
                buttons |= action.button();
                *waiting -= 1;
            }
        }
        self.given = buttons;
        buttons
    }
}
