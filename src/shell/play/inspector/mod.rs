//! The collision overlay on F3: what it draws, and the history that lets it rewind.

mod history;
mod legend;
mod overlay;
#[cfg(test)]
mod tests;

use bevy::input::keyboard::KeyCode;

pub(crate) use history::{History, Keyframe};

use crate::base::time::Ticks;
use crate::picture::{Canvas, Rect};
use crate::shell::context::Context;
use crate::shell::input::{Control, Input};
use crate::sim::Sim;

const OPEN: KeyCode = KeyCode::F3;
const REWIND: KeyCode = KeyCode::F6;
const PAUSE: KeyCode = KeyCode::F7;
const STEP: KeyCode = KeyCode::F8;
/// No action can be bound to these.
pub(crate) const KEYS: [KeyCode; 4] = [OPEN, REWIND, PAUSE, STEP];

/// A key that is held for longer than this goes on, a tick at a time.
const REPEAT_DELAY: Ticks = Ticks(18);

/// What its keys ask of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Toggle,
    Rewind,
    Pause,
    Step,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Inspector {
    pub is_open: bool,
    pub is_paused: bool,
    held_for: Ticks,
}

impl Inspector {
    /// This tick's orders. All but the first kind are for an open overlay only.
    pub fn orders(&mut self, input: &Input) -> Vec<Order> {
        let order_of = |control| {
            let keys = [(OPEN, Order::Toggle), (REWIND, Order::Rewind), (PAUSE, Order::Pause), (STEP, Order::Step)];
            keys.into_iter().find(|&(key, _)| control == Control::Key(key)).map(|(_, order)| order)
        };
        let pressed: Vec<_> = input.presses().filter_map(order_of).collect();
        let held = [REWIND, STEP].map(Control::Key).into_iter().find(|&key| input.is_held(key));
        self.held_for = if held.is_some() && pressed.is_empty() { self.held_for + Ticks(1) } else { Ticks::ZERO };
        if self.held_for > REPEAT_DELAY { held.and_then(order_of).into_iter().collect() } else { pressed }
    }

    pub fn draw(self, sim: &Sim, view: Rect, cx: &Context, canvas: &mut Canvas) {
        overlay::draw(sim, view, canvas);
        let hero = Rect::of(sim.hero().hitbox).moved(-view.x, -view.y);
        legend::draw(hero, sim.ticks(), self.is_paused, cx, canvas);
    }
}
