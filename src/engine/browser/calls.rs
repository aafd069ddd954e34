//! What the page tells the game between frames: links, files, text, and that the player has gone.

use std::cell::RefCell;
use std::path::Path;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::with_shell;
use crate::engine::{Game, Step};
use crate::formats::share::holds_code;
use crate::platform::browser::disk;
use crate::platform::files;
use crate::shell::input::Event;

thread_local! {
    /// A link's code or dropped files. No screen would see them during a wipe.
    static WAITING: RefCell<Vec<Event>> = RefCell::default();
    /// The files of a drop that is still being read.
    static GATHERED: RefCell<Vec<(String, Vec<u8>)>> = RefCell::default();
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, deliver.in_set(Step::Listen).run_if(|| WAITING.with_borrow(|all| !all.is_empty())));
}

fn deliver(game: NonSend<Game>) {
    let mut shell = game.0.borrow_mut();
    // A code would be typed into a text field.
    let is_ready =
        |event: &mut Event| shell.is_listening() && !(shell.takes_text() && matches!(event, Event::Pasted(_)));
    let ready: Vec<_> = WAITING.with_borrow_mut(|waiting| waiting.extract_if(.., is_ready).collect());
    ready.into_iter().for_each(|event| shell.cx.input.push(event));
}

/// Takes what follows the `#` of the page's address.
#[wasm_bindgen(js_name = followLink)]
pub fn follow_link(fragment: String) {
    if holds_code(&fragment) {
        WAITING.with_borrow_mut(|waiting| waiting.push(Event::Pasted(fragment)));
    }
}

/// One file of a drop, by its path within that.
#[wasm_bindgen(js_name = gatherFile)]
pub fn gather_file(name: String, bytes: Vec<u8>) {
    GATHERED.with_borrow_mut(|gathered| gathered.push((name, bytes)));
}

/// Ends a drop. `names` are the files and folders that the player took hold of.
#[wasm_bindgen(js_name = dropGathered)]
pub fn drop_gathered(names: Vec<String>) {
    match disk::lend(GATHERED.take()) {
        Ok(folder) => WAITING
            .with_borrow_mut(|waiting| waiting.extend(names.iter().map(|name| Event::Dropped(folder.join(name))))),
        Err(cause) => refuse_drop(&names.join(", "), Some(cause.to_string())),
    }
}

/// The most bytes that the page should read of one drop.
#[wasm_bindgen(js_name = mostBytes)]
pub fn most_bytes() -> u32 {
    files::MAX_FILE_BYTES as u32
}

/// Tells why a drop could not be read. With no cause, it was too large.
#[wasm_bindgen(js_name = refuseDrop)]
pub fn refuse_drop(name: &str, cause: Option<String>) {
    let finding = cause.map_or_else(files::too_large, |cause| files::unreadable(&std::io::Error::other(cause)));
    let report = crate::base::finding::Report::of(Path::new(name), finding);
    with_shell(|shell| shell.cx.warn(shell.cx.words.tell(&report.summary())));
}

/// Text from an input method or a phone's keyboard, which has no keys behind it.
#[wasm_bindgen(js_name = typeText)]
pub fn type_text(text: &str, is_settled: bool) {
    let text = text.replace(char::is_control, "");
    let events = if is_settled {
        vec![Event::Composing(String::new()), Event::Typed(text)]
    } else {
        vec![Event::Composing(text)]
    };
    with_shell(|shell| events.into_iter().for_each(|event| shell.cx.input.push(event)));
}

/// Pauses and saves now. A hidden tab gets no frames, and may never get another.
#[wasm_bindgen]
pub fn interrupt() {
    with_shell(|shell| {
        shell.cx.input.push(Event::Interrupted);
        shell.tick();
        shell.cx.finish_saving();
    });
}

/// The browser has the last word on full screen.
#[wasm_bindgen(js_name = noteFullScreen)]
pub fn note_full_screen(is_on: bool) {
    with_shell(|shell| {
        if shell.cx.settings().full_screen != is_on {
            shell.cx.change_settings(|settings| settings.full_screen = is_on);
            // The browser keeps the Esc that ends it, which was meant to pause.
            shell.cx.input.push(Event::Interrupted);
        }
    });
}
