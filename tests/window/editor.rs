//! `kado edit` with a real mouse and keyboard.

use serde_json::{Value, json};

use crate::common::Folder;
use crate::harness::{Desktop, Game};

/// The editor's canvas is shown at twice its size.
pub const SCALE: i64 = 2;

/// The window's pixel in the middle of a tile. Columns and rows count from 0, as the editor shows them.
fn tile(status: &Value, (column, row): (i64, i64)) -> (i64, i64) {
    let [x, y, zoom] = [&status["origin"][0], &status["origin"][1], &status["zoom"]].map(|n| n.as_i64().unwrap());
    ((x + column * zoom + zoom / 2) * SCALE, (y + row * zoom + zoom / 2) * SCALE)
}

pub fn draw(game: &mut Game<'_>, from: (i64, i64), to: (i64, i64)) -> Value {
    let status = game.status();
    game.drag(tile(&status, from), tile(&status, to))
}

/// What the copy of unsaved work holds, or nothing.
pub fn unsaved_copy(folder: &Folder) -> String {
    let files = folder.join("home/unsaved").read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let copies = files.filter(|path| path.extension().is_some_and(|extension| extension == "level"));
    copies.filter_map(|path| std::fs::read_to_string(path).ok()).collect()
}

#[test]
#[ignore = "needs Xvfb"]
fn a_level_is_drawn_with_the_mouse_undone_saved_killed_and_recovered() {
    let desktop = Desktop::new();
    let (ledge, undone, coins) = (".........######.", "####################.", "\n.........OOOOOO.");
    let mut game = desktop.start(&["edit", "new.level"]);
    draw(&mut game, (9, 15), (14, 15));
    draw(&mut game, (0, 4), (19, 4));
    assert_eq!(game.keys(&["ctrl+z", "ctrl+s"])["unsaved"], false);
    let saved = desktop.folder.read_text("new.level");
    assert!(saved.contains(ledge) && !saved.contains(undone), "{saved}");

    game.keys(&["shift+o"]);
    assert_eq!(draw(&mut game, (9, 14), (14, 14))["unsaved"], true);
    game.until("the unsaved work is kept", |_| unsaved_copy(&desktop.folder).contains(coins));
    drop(game);
    assert_eq!(desktop.folder.read_text("new.level"), saved);

    let mut game = desktop.start(&["edit", "./new.level"]);
    assert!(desktop.folder.read_text("stderr").contains("Your unsaved work is back"));
    game.until("the solver has taken every coin", |status| {
        status["verdict"] == "solved" && status["notes"] == json!([])
    });
    assert_eq!(game.keys(&["Escape"])["dialog"], "close");
    desktop.xdotool(&["key", "Return"]);
    assert!(game.exit_status().success());
    let recovered = desktop.folder.read_text("new.level");
    assert!(recovered.contains(coins) && recovered.replace('O', ".") == saved, "{recovered}");
    assert_eq!(unsaved_copy(&desktop.folder), "");
    assert_eq!(desktop.folder.kado(&["solve", "new.level", "--all"]).json()["verdict"], "solved");
}

#[test]
fn a_file_that_cannot_be_edited_is_refused_before_a_display_is_needed() {
    let folder = Folder::new();
    folder.write("bad.level", "P?G");
    folder.kado(&["edit", "bad.level"]).exits(1).says("bad.level:1:2").says("unknown glyph");
    folder.kado(&["edit", "map.tmx"]).exits(1).says("kado convert");
}
