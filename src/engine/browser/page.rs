//! What the game tells the page in each frame, and what it asks of it.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::base::time::Ticks;
use crate::engine::pacing::Rate;
use crate::engine::{Clock, Game, Step};
use crate::picture::SCREEN;
use crate::platform::browser::storage;

/// Between two warnings that nothing is being kept.
const REMINDER_TIME: Ticks = Ticks(5 * 60 * Ticks::SECOND.0);

#[wasm_bindgen(raw_module = "./screen.js")]
extern "C" {
    /// `is_tool` is for the editor and the lab, which have shortcuts and no use for touch controls.
    fn follow(is_tool: bool, takes_text: bool, is_full_screen: bool);
    /// In thousandths of a hertz, as measured.
    #[wasm_bindgen(js_name = refreshRate)]
    fn refresh_rate() -> Option<u32>;
    fn rumble(strong: f32, weak: f32, milliseconds: u32);
}

#[wasm_bindgen(raw_module = "./notices.js")]
extern "C" {
    #[wasm_bindgen(js_name = showStopped)]
    fn show_stopped(cause: &str);
}

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = askBeforeClosing)]
    fn ask_before_closing();
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow_refresh_rate, tell_of_storage).in_set(Step::Listen))
        .add_systems(Update, (inform_page, shake).in_set(Step::Show))
        .add_systems(Last, stop_when_over);
}

fn follow_refresh_rate(clock: Res<Clock>) {
    clock.set_rate(Rate::reported(refresh_rate()));
}

fn tell_of_storage(game: NonSend<Game>, mut told_at: Local<Option<Ticks>>) {
    let (cx, has_written) = (&mut game.0.borrow_mut().cx, storage::take_unkept_write());
    if has_written {
        ask_before_closing();
    }
    if !storage::is_allowed() && told_at.is_none_or(|then| has_written && cx.time >= then + REMINDER_TIME) {
        *told_at = Some(cx.time);
        cx.warn(cx.words.say("storage-forbidden"));
    }
}

fn inform_page(game: NonSend<Game>) {
    let shell = game.0.borrow();
    follow(shell.area() != SCREEN, shell.takes_text(), shell.cx.settings().full_screen);
}

/// The gamepad library has no motors in a browser.
fn shake(game: NonSend<Game>) {
    if let Some(motors) = game.0.borrow_mut().cx.input.take_rumble().and_then(|(_, rumble)| rumble.motors()) {
        rumble(motors.strong, motors.weak, motors.duration.as_millis() as u32);
    }
}

/// There is no Quit here, so only a fault ends the game.
fn stop_when_over(game: NonSend<Game>, mut exit: MessageWriter<AppExit>) {
    let shell = game.0.borrow();
    if shell.is_over() {
        show_stopped(shell.cx.failure.as_deref().unwrap_or_default());
        exit.write(AppExit::error());
    }
}
