//! A finger on the picture is the mouse, and the page's buttons around it are a gamepad.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::with_shell;
use crate::engine::enlarge::Fit;
use crate::engine::{Game, Step};
use crate::shell::input::{Control, Event};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, point.in_set(Step::Listen));
}

/// `name` is a gamepad button's, as the settings spell it.
#[wasm_bindgen(js_name = touchButton)]
pub fn touch_button(name: String, is_down: bool) {
    if let Ok(button) = serde_json::from_value(name.into()) {
        with_shell(|shell| shell.cx.input.pad_button(Entity::PLACEHOLDER, button, is_down));
    }
}

/// From now on, prompts name the page's buttons.
#[wasm_bindgen(js_name = expectTouch)]
pub fn expect_touch() {
    with_shell(|shell| shell.cx.input.uses_pad = true);
}

/// Only the first finger counts.
fn point(
    game: NonSend<Game>,
    window: Single<&Window>,
    mut touches: MessageReader<TouchInput>,
    mut finger: Local<Option<u64>>,
) {
    let mut shell = game.0.borrow_mut();
    let (fit, button) = (Fit::of(shell.area(), window.physical_size()), Control::Mouse(MouseButton::Left));
    let input = &mut shell.cx.input;
    for touch in touches.read() {
        if finger.map_or(touch.phase != TouchPhase::Started, |id| id != touch.id) {
            continue;
        }
        input.push(Event::Pointer(fit.to_canvas(touch.position * window.scale_factor())));
        *finger = matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved).then_some(touch.id);
        input.push(if finger.is_some() { Event::Down(button) } else { Event::Up(button) });
        // Prompts go on naming the buttons that are on the page.
        input.uses_pad = true;
    }
}
