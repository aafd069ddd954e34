//! The window under Weston, which runs in an X window and so passes on real keys. The game is given no X display.

use std::io::Write;
use std::os::unix::net::UnixListener;

use crate::closing::lose_the_display;
use crate::common::{Folder, Run};
use crate::harness::Desktop;
use crate::play::{COIN_RUN, play_for_a_coin};

#[test]
#[ignore = "needs Xvfb and Weston"]
fn real_keys_finish_a_level_and_its_recording_ends_the_same() {
    let desktop = Desktop::with_weston();
    play_for_a_coin(&desktop);
    assert_eq!(desktop.folder.read_text("stderr"), "");
}

#[test]
#[ignore = "needs Xvfb and Weston"]
fn a_key_that_is_released_in_another_window_does_not_stick() {
    let desktop = Desktop::with_weston();
    desktop.folder.write("a.level", COIN_RUN);
    let mut game = desktop.start(&["play", "a.level"]);
    desktop.xdotool(&["keydown", "Left"]);
    game.until("left is held", |status| status["held"] == "L");
    let other = desktop.start(&["lab"]);
    game.until_screen("away");
    desktop.xdotool(&["keyup", "Left"]);
    drop(other);
    game.until("it has the focus again", |status| status["focused"] == true);
    let resumed = game.keys(&["Return"]);
    assert_eq!((&resumed["screen"], &resumed["held"]), (&"play".into(), &"-".into()));
}

#[test]
#[ignore = "needs Xvfb and Weston"]
fn the_editor_draws_with_the_mouse_and_saves_with_ctrl_s() {
    let desktop = Desktop::with_weston();
    let mut game = desktop.start(&["edit", "a.level"]);
    // Weston puts a window anywhere, and will not say where.
    game.keys(&["F11"]);
    game.until_seen("the editor is in the middle of a plain screen", || {
        let screen = desktop.screenshot();
        // Not in a corner, where the mouse may be. Weston starts with a black screen, which is plain too.
        let border = screen.get_pixel(640, 0);
        [(640, 129), (640, 670), (159, 400), (1120, 400)].iter().all(|&(x, y)| screen.get_pixel(x, y) == border)
            && screen.get_pixel(180, 148) != border
    });
    // Weston's mouse may start elsewhere than X's, and only moves by as much. In the far corner they meet.
    game.point_at(0, 0);
    assert_eq!(game.drag((650, 350), (650 + 6 * 16, 350))["unsaved"], true);
    assert_eq!(game.keys(&["ctrl+s"])["unsaved"], false);
    let saved = desktop.folder.read_text("a.level");
    assert!(saved.contains(".#######."), "{saved}");
}

#[test]
#[ignore = "needs Xvfb and Weston"]
fn full_screen_shows_terrain_exactly_as_render_does_at_four_times_its_size() {
    let desktop = Desktop::with_weston();
    let rows = [".".repeat(40) + "\n", "..P..../##34..===..,,,,,..^^..######..G.\n".to_owned(), "#".repeat(40) + "\n"];
    let level = format!("theme: works\n---\n{}{}{}", rows[0].repeat(16), rows[1], rows[2].repeat(5));
    desktop.folder.write("a.level", level);
    desktop.folder.kado(&["render", "a.level", "--out", "a.png"]).exits(0);
    let rendered = image::open(desktop.folder.join("a.png")).unwrap().into_rgb8();
    let mut game = desktop.start(&["play", "a.level"]);
    let fills_the_screen = || {
        let screen = desktop.screenshot();
        let mut terrain = rendered.enumerate_pixels().filter(|&(_, y, _)| y >= 17 * 8);
        terrain.all(|(x, y, pixel)| (0..4).all(|step| screen.get_pixel(x * 4 + step, 40 + y * 4 + step) == pixel))
    };
    assert!(!fills_the_screen());
    game.keys(&["F11"]);
    game.until_seen("it fills the screen", fills_the_screen);
    game.keys(&["F11"]);
    game.until_seen("it is a window again", || !fills_the_screen());
}

#[test]
#[ignore = "needs Xvfb and Weston"]
fn losing_the_compositor_keeps_the_recording_and_exits_1() {
    let told = lose_the_display(&Desktop::with_weston());
    assert!(told.contains("had to stop"), "{told}");
}

fn start_on(folder: &Folder, display: &str, more: &[(&str, &str)]) -> Run {
    let mut command = folder.command(&[]);
    command.env("XDG_RUNTIME_DIR", folder.path()).env("WAYLAND_DISPLAY", display).envs(more.iter().copied());
    Run::of(&mut command).exits(1)
}

#[test]
fn a_dead_display_gets_a_plain_message() {
    let folder = Folder::new();
    // What a compositor leaves when it crashes.
    drop(UnixListener::bind(folder.join("stale")).unwrap());
    for name in ["absent", "stale"] {
        let told = start_on(&folder, name, &[]).stderr;
        let first = format!("error: cannot open the Wayland display {name}: no compositor is running there.\n");
        assert!(told.starts_with(&first) && !told.contains('/'), "{told}");
    }
    start_on(&folder, folder.join("stale").to_str().unwrap(), &[("XDG_RUNTIME_DIR", "")]).says("no compositor");
    start_on(&folder, "absent", &[("XDG_RUNTIME_DIR", "")]).says("XDG_RUNTIME_DIR");
    start_on(&folder, "absent", &[("DISPLAY", "not a display")]).says("unset WAYLAND_DISPLAY");
}

#[test]
#[ignore = "needs a Vulkan driver"]
fn a_socket_that_is_no_compositor_gets_a_message_without_a_path() {
    let folder = Folder::new();
    let listener = UnixListener::bind(folder.join("other")).unwrap();
    std::thread::spawn(move || listener.incoming().flatten().for_each(|mut caller| drop(caller.write(b"no"))));
    let told = start_on(&folder, "other", &[]).says("cannot open a window").stderr;
    assert!(!told.contains('/'), "{told}");
}
