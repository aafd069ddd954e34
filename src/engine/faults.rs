//! What goes wrong under an open window: survived if it can be, and otherwise explained.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::renderer::RenderDevice;

use super::Game;
use crate::shell::Shell;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(give_up)).add_systems(PreUpdate, keep_window_drawable);
}

/// No picture can be larger than the GPU's largest texture, so neither may the window.
fn keep_window_drawable(mut window: Single<&mut Window>, device: Res<RenderDevice>) {
    let size = window.physical_size().min(UVec2::splat(device.limits().max_texture_dimension_2d));
    if size != window.physical_size() {
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}

/// Drawing on would only meet the same error in every frame.
fn give_up(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let mut shell = world.non_send::<Game>().0.borrow_mut();
    if !shell.is_over() {
        let message = if error.ty == ErrorType::OutOfMemory { "fatal-graphics-memory" } else { "fatal-graphics" };
        fail(&mut shell, message, &error.description);
    }
    RenderErrorPolicy::StopRendering
}

/// Ends the game with a message. A failure to save on the way out is told as well.
pub(super) fn fail(shell: &mut Shell, message: &str, cause: &str) {
    shell.close();
    let cause = crate::base::text::plain(&cause.split_whitespace().collect::<Vec<_>>().join(" "));
    let told = shell.cx.words.fill(message, &[("cause", &cause)]);
    shell.cx.failure = Some(shell.cx.failure.take().into_iter().chain([told]).collect::<Vec<_>>().join("\n"));
}

const UNWRAPPED: &str = "called `Result::unwrap()` on an `Err` value: ";

/// A panic becomes its message. It is also printed, as usual, unless `is_quiet`.
pub(super) fn catching_panics<T>(is_quiet: bool, work: impl FnOnce() -> T) -> Result<T, String> {
    thread_local!(static IS_QUIET: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_QUIET.get() {
                usual(panic);
            }
        }));
    });
    IS_QUIET.set(is_quiet);
    let ended = panic::catch_unwind(AssertUnwindSafe(work));
    IS_QUIET.set(false);
    ended.map_err(|payload| {
        let cause = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        without_source_folders(cause.unwrap_or_default().trim_start_matches(UNWRAPPED))
    })
}

/// The window library's errors name their source file, by its path on the machine that built the game.
fn without_source_folders(cause: &str) -> String {
    let words = cause.split_inclusive([' ', '"']);
    words.filter_map(|word| if word.contains(".rs") { word.rsplit(['/', '\\']).next() } else { Some(word) }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::closing;
    use crate::engine::closing::tests::{assert_kept, recording};

    #[test]
    fn a_caught_panic_names_no_folder_of_the_build() {
        let told = catching_panics(true, || panic!(r#"at /home/a/mod.rs:7 {{ file: "C:\a\x.rs" }} of /dev/dri"#));
        assert_eq!(told, Err::<(), _>(r#"at mod.rs:7 { file: "x.rs" } of /dev/dri"#.to_owned()));
        assert_eq!(catching_panics(true, || "".parse::<u8>().unwrap()).unwrap_err(), "ParseIntError { kind: Empty }");
    }

    #[test]
    fn a_graphics_error_keeps_the_run_and_fails_with_one_explanation() {
        for (ty, words) in [(ErrorType::DeviceLost, "unplugged"), (ErrorType::OutOfMemory, "smaller window")] {
            let (mut app, replay, _home) = recording();
            app.set_runner(move |mut app| {
                // Bevy asks again in every frame.
                for _ in 0..2 {
                    let error = RenderError { ty, description: "unplugged".to_owned(), source: None };
                    give_up(&error, app.world_mut(), &mut World::new());
                    app.update();
                }
                app.should_exit().unwrap()
            });
            let told = closing::run(app).unwrap_err();
            assert!(told.contains(words) && told.matches("had to stop").count() == 1, "{told}");
            assert_kept(&replay);
        }
    }
}
