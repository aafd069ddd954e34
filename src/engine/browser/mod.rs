//! The engine in a browser. The scripts in `web/page/` load it, call [`start`], and do what only a page can.

mod calls;
mod page;
mod probes;
mod sound;
mod touch;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::{Launch, Stopped};
use crate::platform::tasks;
use crate::shell::Shell;

const MOST_PREPARATION: Duration = Duration::from_secs(2);

thread_local! {
    static SHELL: OnceCell<Rc<RefCell<Shell>>> = const { OnceCell::new() };
}

/// Nothing before the start, or after a panic, which never gives the shell back.
fn with_shell<T>(work: impl FnOnce(&mut Shell) -> T) -> Option<T> {
    SHELL.with(|shell| Some(work(&mut *shell.get()?.try_borrow_mut().ok()?)))
}

/// Opens the title on the page's canvas.
#[wasm_bindgen]
pub fn start() -> Result<(), String> {
    super::open(Launch::Title).map_err(|stopped| match stopped {
        Stopped::Input(report) => report.to_string(),
        Stopped::Machine(cause) => cause,
    })
}

/// Whether the engine has warmed up, and listens to the canvas.
#[wasm_bindgen(js_name = hasBegun)]
pub fn has_begun() -> bool {
    with_shell(|shell| shell.cx.time >= super::screen::WARMING_UP).unwrap_or_default()
}

/// Returns at once. The browser asks for each frame from then on.
pub(super) fn run(shell: Shell) -> Result<(), String> {
    // The title reads the campaign ahead. Under the loading bar, that keeps no player waiting later.
    tasks::run_for(MOST_PREPARATION);
    let shell = Rc::new(RefCell::new(shell));
    SHELL.with(|slot| slot.set(Rc::clone(&shell))).map_err(|_| "the game has started already")?;
    super::app(&shell).add_plugins((calls::plugin, page::plugin, sound::plugin, touch::plugin)).run();
    Ok(())
}
