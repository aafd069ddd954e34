//! `kado rate`, and `kado render --rating`.

use std::fs;
use std::io::Write;

use serde_json::{Value, json};

use crate::common::{Folder, in_repository, levels_in};
use crate::{SMALL_LEVEL, small_level};

fn with_sample(name: &str) -> Folder {
    let folder = Folder::new();
    folder.write("a.level", fs::read(in_repository(&format!("tests/samples/ratings/{name}.level"))).unwrap());
    folder
}

/// With time enough for the slowest machine.
fn rate(folder: &Folder, file: &str) -> Value {
    folder.kado(&["rate", file, "--seconds", "600", "--no-needs"]).exits(0).json()
}

fn needs(folder: &Folder, file: &str) -> Value {
    folder.kado(&["rate", file, "--seconds", "600"]).exits(0).json()["needs"].take()
}

fn kinds(answer: &Value) -> Vec<&str> {
    answer["findings"].as_array().unwrap().iter().map(|finding| finding["kind"].as_str().unwrap()).collect()
}

#[test]
fn a_flat_walk_rates_1_and_needs_nothing() {
    let run = small_level().kado(&["rate", "a.level", "--strict"]).exits(0);
    let mut answer = run.json();
    let fields = answer.as_object_mut().unwrap();
    assert!(fields.remove("seconds").unwrap().is_number() && fields.remove("simulated_ticks").unwrap().is_u64());
    let wanted = json!({
        "verdict": "solved", "difficulty": 1.0, "deaths": 0.0, "leaps": [], "needs": [], "findings": [], "complete": true
    });
    assert_eq!((answer, run.stderr), (wanted, String::new()));
}

#[test]
fn a_gap_of_20_tiles_rates_10_with_a_tight_leap() {
    let answer = rate(&with_sample("gap-20"), "a.level");
    assert_eq!((&answer["difficulty"], kinds(&answer)), (&json!(10.0), vec!["tight-leap"]), "{answer}");
    assert_eq!(json!([needs(&with_sample("gap-20"), "a.level"), answer["needs"]]), json!([["jump", "dash"], null]));
    let leap = answer["leaps"].as_array().unwrap().last().unwrap();
    assert!(leap["window"].as_u64() < Some(3) && leap["chance"].as_f64() < Some(0.3), "{leap}");
    assert_eq!(json!([leap["column"], leap["row"]]), json!([9, 14]));
}

#[test]
fn a_pit_a_lid_and_a_wasted_key_are_traps() {
    for name in ["trap-pit-checkpoint", "crumble-trap", "wasted-key"] {
        let answer = rate(&with_sample(name), "a.level");
        assert!(answer["verdict"] == "solved" && kinds(&answer).contains(&"trap"), "{name}: {answer}");
    }
}

#[test]
fn the_keep_has_a_trap() {
    let answer = rate(&with_sample("keep"), "a.level");
    assert!(answer["verdict"] == "solved" && kinds(&answer).contains(&"trap"), "{answer}");
    let mut messages =
        answer["findings"].as_array().unwrap().iter().map(|finding| finding["message"].as_str().unwrap());
    assert!(messages.any(|message| message.contains("has opened")), "the wasted key was not found: {answer}");
    // Going over its old ground in each stage took many times this.
    assert!(answer["complete"] == true && answer["simulated_ticks"].as_u64() < Some(8_000_000), "{answer}");
}

#[test]
fn the_released_campaign_has_two_unsafe_respawns_and_a_blind_drop() {
    let faults = [
        ("2-5-the-long-haul", "unsafe-respawn"),
        ("3-3-moonward-spire", "unsafe-respawn"),
        ("3-4-thorn-cloister", "blind-leap"),
    ];
    for (name, kind) in faults {
        let file = in_repository(&format!("tests/samples/rules-1/campaign/{name}.level"));
        let answer = rate(&Folder::new(), file.to_str().unwrap());
        assert!(kinds(&answer).contains(&kind), "{name}: {answer}");
    }
}

#[test]
fn each_kind_of_thing_is_played_without_a_tight_leap() {
    let folder = Folder::new();
    for file in [levels_in("tests/levels"), levels_in("tests/levels/kinds")].concat() {
        let answer = rate(&folder, file.to_str().unwrap());
        let is_believable = answer["difficulty"].as_f64().is_some_and(|figure| figure < 7.0);
        assert!(is_believable && !kinds(&answer).contains(&"tight-leap"), "{file:?}: {answer}");
    }
}

#[test]
fn needs_names_the_move_that_a_level_is_about() {
    let folder = Folder::new();
    for name in ["jump", "spin", "dash", "wall-jump", "drop", "bounce"] {
        let needs = needs(&folder, in_repository(&format!("tests/levels/{name}.level")).to_str().unwrap());
        assert!(needs.as_array().unwrap().contains(&json!(name)), "{name}: {needs}");
    }
}

#[test]
fn routes_writes_a_run_that_finishes_without_a_death() {
    let folder = Folder::new();
    for name in ["ferry", "lift", "two-doors", "bounce", "crumbling-bridge", "burr"] {
        let file = in_repository(&format!("tests/levels/{name}.level"));
        let (file, route) = (file.to_str().unwrap(), format!("{name}.steady.replay"));
        let answer =
            folder.kado(&["rate", file, "--seconds", "600", "--no-needs", "--routes", "ghosts"]).exits(0).json();
        assert!(answer["route"].as_str().unwrap().ends_with(&route), "{answer}");
        let end = folder.kado(&["replay", file, &format!("ghosts/{route}")]).exits(0).json();
        assert_eq!(json!([end["outcome"], end["deaths"]]), json!(["finished", 0]), "{name}");
    }
}

#[test]
fn a_route_that_is_not_written_is_a_failure() {
    let folder = small_level();
    folder.write("shut.level", "....#...\n.P..#.G.\n########\n");
    let run = folder.kado(&["rate", "shut.level", "--routes", "ghosts"]).exits(1).says("none was written");
    assert!(run.json().get("route").is_none() && !folder.join("ghosts").exists());
    folder.kado(&["rate", "a.level", "--routes", "shut.level"]).exits(1).says("shut.level");
}

#[test]
fn strict_fails_on_a_finding_and_replays_writes_the_run_that_shows_it() {
    let folder = with_sample("crumble-trap");
    let run =
        folder.kado(&["rate", "a.level", "--strict", "--replays", "shown/runs"]).exits(1).says("a.level: trap at");
    let finding = &run.json()["findings"][0];
    let trace =
        folder.kado(&["replay", "a.level", finding["replay"].as_str().unwrap(), "--trace"]).exits(0).json_lines();
    let [.., last, end] = &trace[..] else { panic!("{trace:?}") };
    assert_eq!(json!([end["outcome"], end["deaths"], last["y"], finding["row"]]), json!(["unfinished", 0, 36.0, 5]));
    assert!(rate(&folder, "a.level")["findings"][0].get("replay").is_none());
}

#[test]
fn a_level_that_cannot_be_beaten_has_no_figures() {
    let folder = Folder::new();
    folder.write("a.level", "....#...\n.P..#.G.\n########\n");
    let answer = folder.kado(&["rate", "a.level"]).exits(1).says("no way to the goal").json();
    assert_eq!(json!([answer["verdict"], answer["difficulty"], answer["deaths"]]), json!(["unreachable", null, null]));
}

#[test]
fn a_budget_that_ends_too_soon_is_owned_up_to() {
    let answer = with_sample("keep").kado(&["rate", "a.level", "--seconds", "0"]).exits(1).json();
    assert_eq!(json!([answer["verdict"], answer["difficulty"], answer["complete"]]), json!(["unknown", null, false]));
    small_level().kado(&["rate", "a.level", "--seconds", "soon"]).exits(2).says("--seconds");
}

#[test]
fn files_folders_and_zips_get_a_line_for_each_level_and_a_bad_one_stops_no_other() {
    let folder = small_level();
    fs::create_dir(folder.join("pack")).unwrap();
    folder.write("pack/b.level", SMALL_LEVEL);
    folder.write("broken.level", "..G.\n####\n");
    let mut zip = zip::ZipWriter::new(fs::File::create(folder.join("pack.zip")).unwrap());
    zip.start_file("top/c.level", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(SMALL_LEVEL.as_bytes()).unwrap();
    zip.finish().unwrap();
    let run = folder.kado(&["rate", "a.level", "broken.level", "gone.level", "pack", "pack.zip"]).exits(1);
    let lines = run.says("broken.level").says("gone.level").json_lines();
    let files: Vec<_> = lines.iter().map(|line| line["file"].as_str().unwrap()).collect();
    assert!(matches!(files[..], ["a.level", b, c] if b.ends_with("b.level") && c.ends_with("c.level")), "{files:?}");
    assert_eq!(folder.kado(&["rate", "pack", "--strict"]).exits(0).json()["difficulty"], 1.0);
}

#[test]
fn a_rating_is_drawn_over_the_level_with_its_trap_shaded() {
    let folder = with_sample("trap-pit-checkpoint");
    let [plain, rated] = [&[][..], &["--rating"]].map(|flags| {
        folder.kado(&[&["render", "a.level", "--out", "a.png"], flags].concat()).exits(0);
        image::load_from_memory(&folder.read("a.png")).unwrap().into_rgba8()
    });
    let differs = |(x, y)| plain.get_pixel(x, y) != rated.get_pixel(x, y);
    let (pit, sky) = ((38 * 8, 37 * 8 + 4), (38 * 8, 40));
    assert_eq!([pit, sky].map(differs), [true, false]);
    folder.kado(&["render", "a.level", "--out", "a.gif", "--rating"]).exits(2).says(".png");
}
