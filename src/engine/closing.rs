//! The one way out. However the game ends, its screens get to finish their work.
//!
//! Some endings never come back from the event loop, so the shell is closed by whatever drops a
//! [`Closer`] first: the end of [`run`], the clearing of Bevy's world (Cmd+Q on macOS), or the end of
//! the main thread (Xlib calls `exit` when it loses its display).

use std::cell::{Cell, RefCell};
use std::io::Write;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowDestroyed;

use super::{Game, Step, faults};
use crate::shell::Shell;

/// After a signal, a game that is stuck gets this long before it is ended anyway.
const GRACE: Duration = Duration::from_secs(20);

static IS_SIGNALLED: AtomicBool = AtomicBool::new(false);

thread_local! {
    static AT_EXIT: Cell<Option<Closer>> = const { Cell::new(None) };
}

struct Closer(Rc<RefCell<Shell>>);

impl Drop for Closer {
    fn drop(&mut self) {
        // A second panic would abort, so `run` closes the shell once it has caught the first.
        if !std::thread::panicking()
            && let Ok(mut shell) = self.0.try_borrow_mut()
            && !shell.is_over()
        {
            shell.close();
            // No caller may be left to say it.
            if let Some(failure) = &shell.cx.failure {
                let _ = writeln!(std::io::stderr(), "warning: {failure}");
            }
        }
    }
}

/// SIGINT, SIGTERM and SIGHUP close the game at its next frame.
pub(super) fn catch_signals() {
    // It fails only if the process has a handler already, which then stays in charge.
    let _ = ctrlc::set_handler(|| {
        IS_SIGNALLED.store(true, Ordering::Relaxed);
        std::thread::sleep(GRACE);
        let _ = writeln!(std::io::stderr(), "error: the game did not answer the signal, and may have lost work");
        std::process::exit(1);
    });
}

/// Runs the app to its end. The error is what to tell the player.
pub(super) fn run(mut app: App) -> Result<(), String> {
    let shell = Rc::clone(&app.world().non_send::<Game>().0);
    app.insert_non_send(Closer(Rc::clone(&shell))).add_systems(Update, close_if_asked.before(Step::Listen));
    app.add_systems(Last, exit_when_over);
    AT_EXIT.set(Some(Closer(Rc::clone(&shell))));
    let is_traced = std::env::var_os("RUST_BACKTRACE").is_some_and(|wanted| wanted != "0");
    let ended = faults::catching_panics(!is_traced, || app.run());
    let mut shell = shell.borrow_mut();
    match ended {
        Ok(AppExit::Success) => {}
        // The event loop broke off, as it does when a Wayland compositor ends.
        Ok(AppExit::Error(_)) => faults::fail(&mut shell, "fatal-error", "the connection to the display was lost"),
        Err(cause) => faults::fail(&mut shell, "fatal-error", &cause),
    }
    shell.close();
    shell.cx.failure.take().map_or(Ok(()), Err)
}

fn close_if_asked(game: NonSend<Game>, destroyed: MessageReader<WindowDestroyed>) {
    if IS_SIGNALLED.load(Ordering::Relaxed) || !destroyed.is_empty() {
        game.0.borrow_mut().close();
    }
}

fn exit_when_over(game: NonSend<Game>, mut exit: MessageWriter<AppExit>) {
    if game.0.borrow().is_over() {
        exit.write(AppExit::Success);
    }
}

#[cfg(test)]
pub(super) mod tests {
    use std::path::{Path, PathBuf};

    use tempfile::TempDir;

    use super::*;
    use crate::engine::Launch;
    use crate::store::Language;
    use crate::testing::rig::{CORRIDOR, Rig};
    use crate::{Buttons, Level, Replay};

    /// An app without a window, in the middle of a run that is being recorded to the path.
    pub fn recording() -> (App, PathBuf, TempDir) {
        let home = TempDir::new().unwrap();
        let (file, out) = (home.path().join("a.level"), home.path().join("a.replay"));
        let launch = Launch::Level { file: &file, level: Level::parse(CORRIDOR).unwrap(), record: Some(out.clone()) };
        let mut rig = Rig::open(home, Language::ENGLISH, launch);
        rig.hold(Buttons::RIGHT);
        rig.wait(20);
        let mut app = App::new();
        app.add_message::<WindowDestroyed>().insert_non_send(Game(Rc::new(RefCell::new(rig.shell))));
        (app, out, rig.home)
    }

    pub fn assert_kept(replay: &Path) {
        let replay = Replay::parse(std::fs::read(replay).unwrap()).unwrap();
        assert_eq!(replay.buttons().filter(|&buttons| buttons == Buttons::RIGHT).count(), 20);
    }

    #[test]
    fn a_run_is_kept_when_the_event_loop_only_clears_the_world_as_it_does_for_cmd_q() {
        let (mut app, replay, _home) = recording();
        app.set_runner(move |mut app| {
            app.world_mut().clear_all();
            assert_kept(&replay);
            AppExit::Success
        });
        assert_eq!(run(app), Ok(()));
    }

    #[test]
    fn a_run_is_kept_after_a_panic_which_is_explained() {
        let (mut app, replay, _home) = recording();
        app.add_systems(Update, |game: NonSend<Game>| assert!(game.0.borrow_mut().is_over(), "out of\n  order"));
        let told = run(app).unwrap_err();
        assert!(told.contains("had to stop") && told.contains("out of order"), "{told}");
        assert_kept(&replay);
    }
}
