//! `kado play FILE` follows the file as it is saved.

use std::fs;

use kado::Level;

use crate::harness::{Desktop, Game};

/// Coins far from the start, as many as the number says.
fn level(coins: usize) -> String {
    format!("{}..P.........{:.<27}G\n{}", ".\n".repeat(20), "O".repeat(coins), "#".repeat(40))
}

/// As editors do that write a new file and rename it.
fn save(desktop: &Desktop, text: &str) {
    fs::rename(desktop.folder.write(".a.level.swap", text), desktop.folder.join("a.level")).unwrap();
}

fn until_shown(game: &mut Game<'_>, text: &str) -> serde_json::Value {
    let hash = Level::parse(text).unwrap().hash().to_string();
    game.until("the saved level shows", |status| status["level"] == hash.as_str() && status["fault"].is_null())
}

#[test]
#[ignore = "needs Xvfb"]
fn a_save_keeps_the_player_in_place_and_a_broken_one_shows_its_fault_over_the_last_good_level() {
    let desktop = Desktop::new();
    save(&desktop, &level(1));
    let mut game = desktop.start(&["play", "a.level"]);
    let start = game.status();
    desktop.xdotool(&["keydown", "Left"]);
    game.until("the hero is at the wall", |status| status["x"] == 0);
    desktop.xdotool(&["keyup", "Left"]);

    desktop.folder.write("a.level", level(2));
    let good = until_shown(&mut game, &level(2));
    assert_eq!(good["x"], 0);

    save(&desktop, &level(2).replace('G', "?G"));
    let broken = game.until("the fault shows", |status| status["fault"].is_string());
    assert!(broken["fault"].as_str().unwrap().starts_with("a.level:21:40: unknown glyph"), "{broken}");
    assert_eq!(broken["level"], good["level"]);

    let walled = level(3).replace("..P", "#.P");
    save(&desktop, &walled);
    assert_eq!(until_shown(&mut game, &walled)["x"], start["x"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn two_hundred_level_changes_leave_no_entities_images_or_memory_behind() {
    let desktop = Desktop::new();
    save(&desktop, &level(0));
    let mut game = desktop.start(&["play", "a.level"]);
    let mut change = |times: usize| {
        for turn in 1..=times {
            let text = format!("theme: {}\n---\n{}", ["meadow", "works", "sky", "sky"][turn % 4], level(turn % 20));
            save(&desktop, &text);
            until_shown(&mut game, &text);
        }
        let status = game.settle();
        ((status["entities"].clone(), status["images"].clone()), game.megabytes("VmRSS"))
    };
    let (before, after) = (change(40), change(200));
    println!("{before:?}, and after 200 changes {after:?}");
    assert_eq!(before.0, after.0);
    assert!(after.1 < before.1 + 3.0);
}
