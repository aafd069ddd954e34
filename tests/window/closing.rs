//! However the game ends, an unfinished recording and unsaved work are kept.

use crate::editor::unsaved_copy;
use crate::harness::{Desktop, Game};

const SIGNALS: [&str; 3] = ["TERM", "INT", "HUP"];

/// In the middle of a recorded run that has taken a coin.
pub fn recording(desktop: &Desktop) -> Game<'_> {
    desktop.folder.write("a.level", format!("{}G#..P..O..#\n###########", ".\n".repeat(8)));
    let mut game = desktop.start(&["play", "a.level", "--record", "run.replay"]);
    desktop.xdotool(&["keydown", "Right"]);
    game.until("the coin is taken", |status| status["coins"] == 1);
    desktop.xdotool(&["keyup", "Right"]);
    game
}

#[track_caller]
pub fn assert_recorded(desktop: &Desktop) {
    assert_eq!(desktop.folder.kado(&["replay", "a.level", "run.replay"]).json()["coins"], 1);
    std::fs::remove_file(desktop.folder.join("run.replay")).unwrap();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_keeps_an_unfinished_recording() {
    let desktop = Desktop::new();
    for signal in SIGNALS {
        let game = recording(&desktop);
        game.signal(signal);
        assert_eq!(game.exit_status().code(), Some(0), "{signal}");
        assert_eq!(desktop.folder.read_text("stderr"), "");
        assert_recorded(&desktop);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_recording_that_cannot_be_written_after_a_signal_exits_1() {
    let desktop = Desktop::new();
    let game = recording(&desktop);
    desktop.folder.write("run.replay/in-the-way", "");
    game.signal("TERM");
    assert_eq!(game.exit_status().code(), Some(1));
    assert!(desktop.folder.read_text("stderr").contains("run.replay"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_keeps_an_edit_of_the_frame_before_it() {
    let desktop = Desktop::new();
    for signal in SIGNALS {
        let mut command = desktop.folder.command(&["edit", &format!("{signal}.level")]);
        // Held at each frame, so that the editor's own timer cannot be what keeps the work.
        let mut game = desktop.start_command(command.env("KADO_STEP", "frame.png"));
        game.point_at(560, 200);
        desktop.xdotool(&["click", "1"]);
        game.until("a tile is drawn", |status| status["unsaved"] == true);
        game.signal(signal);
        assert_eq!(game.exit_status().code(), Some(0), "{signal}");
        assert!(unsaved_copy(&desktop.folder).contains(&format!("{signal}.level")));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_that_is_destroyed_keeps_the_recording() {
    let desktop = Desktop::new();
    let game = recording(&desktop);
    desktop.xdotool(&["windowclose", &game.window]);
    // Whether the driver or the window library notices first decides between 1 and 0.
    let (status, told) = (game.exit_status().code(), desktop.folder.read_text("stderr"));
    assert_eq!(status, Some(told.contains("had to stop").into()), "{told}");
    assert_recorded(&desktop);
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_the_display_keeps_the_recording_and_exits_1() {
    lose_the_display(&Desktop::new());
}

/// The game must exit 1 and keep its recording. Gives what it told.
pub fn lose_the_display(desktop: &Desktop) -> String {
    let game = recording(desktop);
    desktop.stop();
    let (status, told) = (game.exit_status().code(), desktop.folder.read_text("stderr"));
    assert!(status == Some(1) && !told.is_empty() && !told.contains("panicked"), "{status:?}: {told}");
    assert_recorded(desktop);
    told
}
