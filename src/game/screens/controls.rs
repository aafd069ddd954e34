//! Rebinding: two keys and a gamepad button for each action.

use std::cell::Cell;

use serde_json::json;

use crate::base::time::Ticks;
use crate::picture::{Colour, Font, Icon, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::input::{Action, Slot};
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{self, Choice, Menu, Row, Value};
use crate::sound::Effect;

const RESET_ROW: usize = Action::ALL.len();
const COLUMN_WIDTH: i32 = 54;
/// Waiting for a press gives up, in case the player has no such device.
const PATIENCE: Ticks = Ticks(5 * 60);

#[derive(Default)]
pub(super) struct Controls {
    menu: Menu,
    column: usize,
    /// Runs while it waits for the new key or button.
    listening: Ticks,
    /// Where the first column was drawn.
    left: Cell<i32>,
}

impl Controls {
    fn listen(&mut self, cx: &mut Context) {
        let (action, slot) = (Action::ALL[self.menu.selected], Slot::ALL[self.column]);
        self.listening.count_down();
        let pressed = cx.input.presses().find(|&control| slot.takes(control));
        if let Some(control) = pressed {
            let mut bindings = cx.input.bindings.clone();
            bindings.bind(action, slot, control);
            cx.change_settings(|settings| settings.controls = bindings.to_names());
            cx.play(Effect::MenuAccept);
        }
        if pressed.is_some() || cx.input.wants_pause() {
            self.listening = Ticks::ZERO;
        }
    }
}

impl Screen for Controls {
    fn update(&mut self, cx: &mut Context) -> Go {
        if self.listening.is_running() {
            self.listen(cx);
            return Go::Stay;
        }
        match self.menu.update(cx, RESET_ROW + 2) {
            Some(Choice::Picked(row)) if row < RESET_ROW => {
                let clicked =
                    cx.input.clicked().map(|point| ((point.x - self.left.get()) / COLUMN_WIDTH).clamp(0, 2) as usize);
                (self.menu.selected, self.column, self.listening) = (row, clicked.unwrap_or(self.column), PATIENCE);
            }
            Some(Choice::Picked(RESET_ROW)) => cx.change_settings(|settings| settings.controls.clear()),
            Some(Choice::Picked(_) | Choice::Cancelled) => return Go::Back,
            Some(Choice::Nudged(_, step)) => {
                self.column = self.column.saturating_add_signed(step as isize).min(Slot::ALL.len() - 1);
                cx.play(Effect::MenuMove);
            }
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let ids = Action::ALL
            .map(|action| format!("action-{}", action.name()))
            .into_iter()
            .chain(["controls-reset", "menu-back"].map(String::from));
        let rows: Vec<_> = ids.map(|id| Row { label: cx.words.say(&id), value: Value::Custom }).collect();
        let (canvas, height) = (&mut frame.canvas, Menu::height(rows.len()));
        let room = ui::dialog(canvas, &cx.words.say("option-controls"), 250, height + 24);
        self.left.set(room.right() - 3 * COLUMN_WIDTH);
        let middle = |column: usize| self.left.get() + column as i32 * COLUMN_WIDTH + COLUMN_WIDTH / 2;
        for (column, icon) in [Icon::Keyboard, Icon::Keyboard, Icon::Gamepad].into_iter().enumerate() {
            canvas.icon(Point::new(middle(column) - 4, room.y - 1), icon);
        }
        let places = self.menu.draw(cx, canvas, Rect { height, ..room.moved(0, 10) }, &rows);
        for ((row, place), action) in places.into_iter().zip(Action::ALL) {
            for (column, slot) in Slot::ALL.into_iter().enumerate() {
                let (is_selected, cell) =
                    ((row, column) == (self.menu.selected, self.column), Point::new(middle(column), place.centre().y));
                let label = if is_selected && self.listening.is_running() {
                    "?".to_owned()
                } else {
                    cx.input.labels.of(cx.input.bindings.get(action, slot))
                };
                let style = Style::small(if is_selected { Colour::GOLD } else { Colour::MIST }).centred();
                canvas.text(Point::new(cell.x, place.y + 1), &Font::Small.shortened(&label, COLUMN_WIDTH - 6), style);
                if is_selected {
                    canvas.outline(Rect::around(cell, COLUMN_WIDTH - 2, place.height), Colour::GOLD);
                }
            }
        }
        let (note, colour) = match self.listening.0.div_ceil(Ticks::SECOND.0) {
            0 => (cx.words.say("controls-note"), Colour::LILAC),
            seconds => (cx.words.fill("controls-press", &[("seconds", &seconds)]), Colour::GOLD),
        };
        canvas.text(room.foot().offset(0, -10), &note, Style::small(colour).centred());
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "controls", "listening": self.listening.is_running() })
    }
}
