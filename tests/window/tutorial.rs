//! `docs/tutorial.md`, step by step. With `KADO_SHOTS` set to a folder, its pictures are saved there.

use std::path::Path;

use serde_json::{Value, json};

use crate::editor::{SCALE, draw};
use crate::harness::{Desktop, Game};

/// Where the tutorial says to click, in the canvas's pixels.
const SPIKES: (i64, i64) = (79, 55);
const GATE: (i64, i64) = (11, 182);
const SWITCH: (i64, i64) = (79, 164);
const SIGN: (i64, i64) = (28, 189);
const ARC_OF_COINS: (i64, i64) = (69, 60);
const FILE: (i64, i64) = (20, 9);
const COPY_CODE: (i64, i64) = (50, 84);

fn click(game: &mut Game<'_>, (x, y): (i64, i64)) -> Value {
    game.drag((x * SCALE, y * SCALE), (x * SCALE, y * SCALE))
}

fn shoot(desktop: &Desktop, game: &mut Game<'_>, name: &str) {
    if let Some(folder) = std::env::var_os("KADO_SHOTS") {
        game.until("no notice is in the way", |status| status["notice"].is_null());
        game.point_at(940, 60);
        // The editor's last line has the path of a temporary folder.
        let height = if game.status()["screen"] == "editor" { 513 } else { 540 };
        let window = image::imageops::crop_imm(&desktop.screenshot(), 0, 0, 960, height).to_image();
        window.save(Path::new(&folder).join(format!("tutorial-{name}.png"))).unwrap();
    }
}

/// A jump clears the spikes from about 111 to 124. How long a key takes to arrive depends on the machine.
const TAKE_OFFS: [i64; 5] = [113, 107, 101, 95, 89];

/// Runs right, jumps the spikes, and spins whenever the gate stops it. After a death it jumps from elsewhere.
fn play(desktop: &Desktop, game: &mut Game<'_>) {
    let (screen, number) = (game.status()["screen"].clone(), |status: &Value, key: &str| status[key].as_i64());
    let is_done = |status: &Value| status["screen"] != screen || status["finished"] == true;
    desktop.xdotool(&["keydown", "Right"]);
    for take_off in TAKE_OFFS.repeat(4) {
        let deaths =
            game.until("the spikes are near", |status| number(status, "x") >= Some(take_off))["deaths"].clone();
        desktop.xdotool(&["keydown", "z"]);
        let mut status = game.until("it is at the gate", |it| number(it, "x") >= Some(220) || it["deaths"] != deaths);
        desktop.xdotool(&["keyup", "z"]);
        if status["deaths"] != deaths {
            game.until("it is back at the start", |status| number(status, "x") < Some(80));
            continue;
        }
        while !is_done(&status) {
            desktop.xdotool(&["key", "x"]);
            let later = number(&status, "ticks").map(|ticks| ticks + 120);
            status = game.until("it is through, or still there", |it| is_done(it) || number(it, "ticks") >= later);
        }
        desktop.xdotool(&["keyup", "Right"]);
        return;
    }
    panic!("the spikes were never cleared");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_tutorial_goes_from_nothing_to_a_rated_level_whose_code_a_second_data_folder_plays() {
    let desktop = Desktop::new();
    let game = &mut desktop.start(&["edit", "hop.level"]);
    game.until("the new level is solved", |status| status["verdict"] == "solved");
    shoot(&desktop, game, "new");

    game.keys(&["w"]);
    draw(game, (7, 16), (10, 16));
    assert_eq!(click(game, SPIKES)["brush"], "spikes-up");
    draw(game, (17, 18), (20, 18));
    game.keys(&["k"]);
    click(game, ARC_OF_COINS);
    draw(game, (18, 16), (18, 16));
    game.keys(&["Escape"]);

    assert_eq!(click(game, GATE)["brush"], "gate");
    draw(game, (29, 0), (29, 18));
    game.until("the gate is in the way", |status| status["verdict"] == "unreachable");
    shoot(&desktop, game, "stuck");
    assert_eq!(click(game, SWITCH)["brush"], "switch");
    draw(game, (27, 17), (27, 17));
    game.point_at(SWITCH.0 * SCALE, SWITCH.1 * SCALE);
    for _ in 0..8 {
        desktop.xdotool(&["click", "5"]);
        game.settle();
    }
    assert_eq!(click(game, SIGN)["brush"], "sign");
    draw(game, (24, 18), (24, 18));
    desktop.xdotool(&["type", "Spin the bell!"]);
    game.keys(&["Return"]);
    let rated = game.until("it is rated", |status| status["verdict"] == "solved");
    assert!(rated["difficulty"].is_number() && rated["notes"] == json!([]), "{rated}");

    let hash = game.keys(&["Return"])["level"].clone();
    play(&desktop, game);
    game.until_screen("editor");
    shoot(&desktop, game, "solved");

    game.keys(&["n"]);
    desktop.xdotool(&["type", "The Bell"]);
    game.keys(&["Return", "ctrl+s"]);
    click(game, FILE);
    assert_eq!(click(game, COPY_CODE)["dialog"], "code");
    let saved = desktop.folder.read_text("hop.level");
    let header = "name: The Bell\nglyph |: gate\nglyph !: switch\nglyph ?: sign text=\"Spin the bell!\"\n";
    assert!(saved.contains(header) && saved.contains(r"/######\....^^^^...?....|"), "{saved}");

    let mut command = desktop.folder.command(&[]);
    let friend = &mut desktop.start_command(command.env("KADO_HOME", "friend").env("LANGUAGE", "en"));
    friend.keys(&["ctrl+v"]);
    assert_eq!(friend.until_screen("card")["selected"], "card-play");
    friend.until("the card has its difficulty", |status| status["difficulties"][0].is_number());
    shoot(&desktop, friend, "card");
    let playing = friend.keys(&["Return"]);
    assert_eq!((&playing["level"], &playing["ghost"]), (&hash, &json!(true)));
    play(&desktop, friend);
}
