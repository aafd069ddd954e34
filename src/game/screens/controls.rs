//! Rebinding: two keys and a gamepad button for each action.

use serde_json::json;

use crate::base::time::Ticks;
use crate::picture::Icon;
use crate::shell::context::Context;
use crate::shell::input::{Action, Slot};
use crate::shell::screen::{Frame, Go, Screen};
use crate::shell::ui::{Choice, Menu, Page, Row, Value};
use crate::sound::Effect;

const RESET_ROW: usize = Action::ALL.len();
/// Waiting for a press gives up, in case the player has no such device.
const PATIENCE: Ticks = Ticks(5 * 60);

#[derive(Default)]
pub(super) struct Controls {
    menu: Menu,
    /// Runs while it waits for the new key or button.
    listening: Ticks,
}

impl Controls {
    /// What the next press will be bound to.
    fn awaited(&self) -> Option<(Action, Slot)> {
        self.listening.is_running().then(|| (Action::ALL[self.menu.selected], Slot::ALL[self.menu.column]))
    }

    fn row(&self, action: Action, cx: &Context) -> Row {
        let cell = |slot| {
            if self.awaited() == Some((action, slot)) {
                "?".to_owned()
            } else {
                cx.input.labels.of(cx.input.bindings.get(action, slot))
            }
        };
        Row {
            label: cx.words.say(&format!("action-{}", action.name())),
            value: Value::Cells(Slot::ALL.map(cell).into()),
        }
    }

    fn listen(&mut self, action: Action, slot: Slot, cx: &mut Context) {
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
        if let Some((action, slot)) = self.awaited() {
            self.listen(action, slot, cx);
            return Go::Stay;
        }
        match self.menu.update(cx, RESET_ROW + 2) {
            Some(Choice::Picked(row)) if row < RESET_ROW => self.listening = PATIENCE,
            Some(Choice::Picked(RESET_ROW)) => cx.change_settings(|settings| settings.controls.clear()),
            Some(Choice::Picked(_) | Choice::Cancelled) => return Go::Back,
            Some(Choice::Nudged(_, step)) => {
                self.menu.column = self.menu.column.saturating_add_signed(step as isize).min(Slot::ALL.len() - 1);
                cx.play(Effect::MenuMove);
            }
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, cx: &Context, frame: &mut Frame<'_>) {
        let others = ["controls-reset", "menu-back"].map(|id| Row { label: cx.words.say(id), value: Value::Custom });
        let page = Page::dialog(cx.words.say("option-controls"))
            .headings(&[Icon::Keyboard, Icon::Keyboard, Icon::Gamepad])
            .menu(&self.menu, Action::ALL.into_iter().map(|action| self.row(action, cx)).chain(others));
        let page = match self.listening.0.div_ceil(Ticks::SECOND.0) {
            0 => page.note(cx.words.say("controls-note")),
            seconds => page.request(cx.words.fill("controls-press", &[("seconds", &seconds)])),
        };
        page.draw(cx, &mut frame.canvas);
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn status(&self) -> serde_json::Value {
        json!({ "screen": "controls", "listening": self.listening.is_running() })
    }
}
