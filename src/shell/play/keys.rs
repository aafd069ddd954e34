//! The player's own keys for each move.

use crate::level::Move;
use crate::picture::{Canvas, Point};
use crate::shell::context::Context;
use crate::shell::input::Action;
use crate::shell::ui;

const GAP: i32 = 3;

/// A row of key caps.
pub(super) struct Keys(Vec<String>);

impl Keys {
    pub fn of(actions: &[Action], cx: &Context) -> Self {
        Self(actions.iter().map(|&action| cx.input.prompt(action)).collect())
    }

    /// Those of a dash go through its directions.
    pub fn for_move(shown: Move, cx: &Context) -> Self {
        const DASHES: [&[Action]; 3] =
            [&[Action::Right, Action::Dash], &[Action::Up, Action::Dash], &[Action::Up, Action::Right, Action::Dash]];
        let actions: &[Action] = match shown {
            Move::Jump | Move::WallJump => &[Action::Jump],
            Move::Spin => &[Action::Spin],
            Move::Dash => DASHES[(cx.time.0 / 80) as usize % DASHES.len()],
            Move::Drop => &[Action::Down, Action::Jump],
            _ => &[Action::Jump, Action::Spin],
        };
        Self::of(actions, cx)
    }

    pub fn width(&self) -> i32 {
        (self.0.iter().map(|label| ui::key_cap_width(label) + GAP).sum::<i32>() - GAP).max(0)
    }

    pub fn draw(&self, canvas: &mut Canvas, mut pen: Point) {
        for label in &self.0 {
            pen.x += ui::key_cap(canvas, pen, label) + GAP;
        }
    }
}
