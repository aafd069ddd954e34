//! A sound server that comes and goes while the game is open.

use crate::harness::{Desktop, Game};
use crate::pulse::Pulse;

const WARNING: &str = "warning: No sound device. Sound will start when one appears.\n";

fn title<'a>(desktop: &'a Desktop, pulse: &Pulse) -> Game<'a> {
    desktop.start_command(pulse.serve(desktop.folder.command(&[]).env("LANGUAGE", "en")))
}

/// Lets the warning come and go, which outlasts several tries to reconnect.
fn wait_in_silence(desktop: &Desktop, game: &mut Game<'_>) {
    game.until("the player is told", |status| status["notice"].as_str().is_some_and(|text| WARNING.contains(text)));
    let before = game.seconds_by_thread();
    let status = game.until("the warning goes", |status| status["notice"].is_null());
    assert_eq!(status["sound"]["playing"], false);
    assert_eq!(desktop.folder.read_text("stderr"), WARNING);
    let after = game.seconds_by_thread();
    let used = |name: &str| after.get(name).unwrap_or(&0.0) - before.get(name).unwrap_or(&0.0);
    // A thread that spins gets at least the share of the one that draws, however busy the machine is.
    assert!(used("sound") + used("cpal_alsa_out") < used("main") / 4.0, "from {before:?} to {after:?}");
}

fn assert_sound_comes(desktop: &Desktop, game: &mut Game<'_>, pulse: &mut Pulse) {
    pulse.start();
    game.until("it reconnects", |status| status["sound"]["playing"] == true);
    assert!(pulse.hears_sound());
    assert_eq!(desktop.folder.read_text("stderr"), WARNING);
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn when_the_server_restarts_the_game_says_so_once_rests_and_plays_again() {
    let (desktop, mut pulse) = (Desktop::new(), Pulse::new());
    pulse.start();
    let mut game = title(&desktop, &pulse);
    assert!(pulse.hears_sound());
    assert_eq!(desktop.folder.read_text("stderr"), "");
    pulse.kill();
    wait_in_silence(&desktop, &mut game);
    assert_sound_comes(&desktop, &mut game, &mut pulse);
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_server_that_appears_late_is_found() {
    let (desktop, mut pulse) = (Desktop::new(), Pulse::new());
    let mut game = title(&desktop, &pulse);
    wait_in_silence(&desktop, &mut game);
    assert_sound_comes(&desktop, &mut game, &mut pulse);
}
