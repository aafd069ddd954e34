//! `kado solve`, on the small levels in `tests/levels`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::common::{Folder, in_repository, levels_in};

/// Several times what the hardest of these levels takes.
const STATES: &str = "400000";

fn level(name: &str) -> String {
    fs::read_to_string(in_repository(&format!("tests/levels/{name}.level"))).unwrap()
}

#[test]
fn each_kind_of_thing_has_a_level_that_cannot_be_solved_without_it() {
    let levels = levels_in("tests/levels/kinds");
    assert!(levels.len() >= 28);
    for file in levels {
        let text = fs::read_to_string(&file).unwrap();
        assert_eq!(solve(&text, &[])["verdict"], "solved", "{file:?}");
        // Its header says: There is no way with `X` as `Y`.
        let quoted: Vec<_> = text.split('`').collect();
        let (header, grid) = text.split_once("---").unwrap();
        let answer = solve(&format!("{header}---{}", grid.replace(quoted[1], quoted[3])), &[]);
        assert!(answer["verdict"] == "unreachable" || answer["cause"] == "out-of-states", "{file:?}: {answer}");
    }
}

/// Solves a level, and checks whatever the verdict promises.
#[track_caller]
fn solve(text: &str, flags: &[&str]) -> Value {
    let folder = Folder::new();
    folder.write("a.level", text);
    let budget: &[&str] = if flags.contains(&"--states") { &[] } else { &["--states", STATES] };
    let run = folder.kado(&[&["solve", "a.level", "--out", "a.replay"], budget, flags].concat());
    let answer = run.json();
    assert!(answer["states"].is_u64() && answer["seconds"].is_number(), "{answer}");
    if answer["verdict"] != "solved" {
        run.exits(1).says(answer["reason"].as_str().unwrap());
        assert_eq!(folder.names(), ["a.level"]);
        return answer;
    }
    assert_eq!(run.exits(0).stderr, "");
    let played = folder.kado(&["replay", "a.level", "a.replay"]).exits(0).json();
    assert_eq!(json!([played["outcome"], played["deaths"], played["ticks"]]), json!(["finished", 0, answer["ticks"]]));
    if flags.contains(&"--all") {
        assert_eq!([&played["coins"], &played["gems"]], [&played["coins_total"], &played["gems_total"]]);
    }
    let replay = folder.read_text("a.replay");
    let holds: Vec<u32> = replay.lines().filter_map(|line| line.split(' ').next()?.parse().ok()).collect();
    assert!(holds.iter().min() >= Some(&6), "{replay}");
    answer
}

#[track_caller]
fn assert_solved(path: &Path) {
    let answer = solve(&fs::read_to_string(path).unwrap(), &[]);
    assert_eq!(answer["verdict"], "solved", "{}: {answer}", path.display());
}

/// The same level with one more move withheld.
fn without(text: &str, withheld: &str) -> String {
    if text.contains("without: ") {
        text.replace("without: ", &format!("without: {withheld}, "))
    } else {
        format!("without: {withheld}\n---\n{text}")
    }
}

#[test]
fn every_small_level_is_solved_with_a_replay_that_a_person_could_play() {
    let levels = levels_in("tests/levels");
    assert!(levels.len() >= 20);
    levels.iter().for_each(|path| assert_solved(path));
}

#[test]
fn every_kind_of_route_is_solved_at_three_screens() {
    let levels = levels_in("benches/levels");
    assert!(levels.len() >= 6);
    levels.iter().for_each(|path| assert_solved(path));
}

#[test]
fn without_the_move_that_a_level_needs_the_search_runs_out_of_states() {
    let needs = [
        ("jump", "jump"),
        ("armour", "spin"),
        ("dash", "dash"),
        ("wall-jump", "wall-jump"),
        ("drop", "drop"),
        ("bounce", "bounce"),
    ];
    for (name, needed) in needs {
        let answer = solve(&without(&level(name), needed), &[]);
        assert_eq!(json!([answer["verdict"], answer["cause"]]), json!(["unknown", "out-of-states"]), "{name}");
        assert!(answer["furthest"]["column"].is_u64() && answer["furthest"]["row"].is_u64(), "{answer}");
    }
}

#[test]
fn without_the_mechanic_that_a_level_is_about_it_is_not_solved() {
    let swaps = [
        ("spin", "B", "#"),
        ("bounce", "@", "."),
        ("stepping-stones", "F", "."),
        ("armour", "A", "."),
        ("spring", "S", "."),
        ("steep-slopes", "/", "#"),
        ("gentle-slopes", "12", "##"),
        ("one-way-floors", "=", "."),
        ("crumbling-bridge", "%", "."),
        ("crumbling-floor", "%", "#"),
        ("key-behind-the-start", "K", "."),
        ("ferry", "M", "."),
        ("lift", "M", "."),
        ("burr", "U", "."),
    ];
    for (name, glyphs, with) in swaps {
        let answer = solve(&level(name).replace(glyphs, with), &[]);
        assert!(answer["verdict"] == "unreachable" || answer["cause"] == "out-of-states", "{name}: {answer}");
    }
}

#[test]
fn a_level_that_is_proved_unreachable_says_why() {
    let causes = [
        ("blocks-without-spin", "goal-walled-in"),
        ("diagonal-gap", "goal-walled-in"),
        ("key-behind-its-door", "key-behind-door"),
        ("narrow-gap", "goal-walled-in"),
        ("no-key", "too-few-keys"),
        ("one-key-two-doors", "too-few-keys"),
        ("walled-in", "goal-walled-in"),
    ];
    for (name, cause) in causes {
        let answer = solve(&level(&format!("unreachable/{name}")), &[]);
        assert_eq!(
            json!([answer["verdict"], answer["cause"], answer["ticks"]]),
            json!(["unreachable", cause, null]),
            "{name}"
        );
    }
}

#[test]
fn a_search_that_runs_out_of_budget_says_unknown_and_is_repeatable() {
    let [first, second] = [(); 2].map(|()| solve(&level("ferry"), &["--states", "200"]));
    assert_eq!(json!([first["verdict"], first["cause"]]), json!(["unknown", "out-of-budget"]));
    assert!((200..230).contains(&first["states"].as_u64().unwrap()), "{first}");
    assert_eq!([&first["states"], &first["furthest"]], [&second["states"], &second["furthest"]]);
    assert_eq!(solve(&level("ferry"), &["--seconds", "0"])["cause"], "out-of-budget");
}

#[test]
fn all_takes_every_coin_and_gem() {
    assert_eq!(solve(&level("treasure"), &["--all"])["verdict"], "solved");
}

#[test]
fn all_names_what_is_walled_in_and_what_it_could_not_reach() {
    let outcome = |text: &str| {
        assert_eq!(solve(text, &[])["verdict"], "solved");
        let answer = solve(text, &["--all"]);
        json!([answer["verdict"], answer["missed"]])
    };
    assert_eq!(
        outcome("*#.......\n##.P.O.G.\n#########"),
        json!(["unreachable", [{"kind": "gem", "column": 0, "row": 0}]])
    );
    assert_eq!(
        outcome("without: jump, dash\n---\n....O....\n.\n.\n.P..O..G.\n#########"),
        json!(["unknown", [{"kind": "coin", "column": 4, "row": 0}]])
    );
}

#[test]
fn what_would_fool_a_plainer_search_costs_few_states() {
    let cases = [("boss-below", "3000"), ("decoy-doors", "3000"), ("switch-over-the-goal", "3000"), ("keep", "60000")];
    for (name, states) in cases {
        assert_eq!(solve(&level(&format!("fooling/{name}")), &["--states", states])["verdict"], "solved", "{name}");
    }
    assert_eq!(solve(&level("fooling/loop-of-coins"), &["--all", "--states", "10000"])["verdict"], "solved");
}

#[test]
fn a_ledge_that_is_too_high_is_pointed_at_long_before_the_budget_ends() {
    let answer = solve(&level("fooling/high-ledge"), &[]);
    assert_eq!(json!([answer["verdict"], answer["cause"]]), json!(["unknown", "out-of-states"]));
    let states = answer["states"].as_u64().unwrap();
    assert!((186..190).contains(&answer["furthest"]["column"].as_u64().unwrap()) && states < 130_000, "{answer}");
    let more = (states + 1000).to_string();
    assert_eq!(solve(&level("fooling/high-ledge"), &["--thorough", "--states", &more])["cause"], "out-of-budget");
}

#[test]
fn all_does_not_call_items_missed_that_it_had_no_time_to_try() {
    let text = level("fooling/loop-of-coins");
    let states = (solve(&text, &[])["states"].as_u64().unwrap() + 20).to_string();
    let answer = solve(&text, &["--all", "--states", &states]);
    assert_eq!(json!([answer["cause"], answer["missed"], answer["untried"]]), json!(["out-of-budget", [], 7]));
}

#[test]
fn it_knows_each_move_of_momentum_and_can_be_told_to_do_without() {
    for name in ["leap", "chain", "dive"] {
        let text = level(&format!("momentum/{name}"));
        assert_eq!(solve(&text, &[])["verdict"], "solved", "{name}");
        for withheld in [name, "momentum"] {
            assert_eq!(solve(&text, &["--without", withheld])["cause"], "out-of-states", "{name} without {withheld}");
        }
    }
    Folder::new().kado(&["solve", "a.level", "--without", "dahs"]).exits(2).says("dash");
}

#[test]
fn several_levels_get_a_line_each_even_after_one_that_cannot_be_read() {
    let folder = Folder::new();
    folder.write("broken.level", "P");
    folder.write("pack/2.level", level("jump"));
    folder.write("pack/10.level", level("unreachable/walled-in"));
    let run = folder.kado(&["solve", "broken.level", "missing.zip", "pack"]).exits(1).says("missing.zip");
    let lines: Vec<_> = run.json_lines().iter().map(|line| json!([line["file"], line["verdict"]])).collect();
    let file = |name| Path::new("pack").join(name);
    assert_eq!(lines, [json!([file("2.level"), "solved"]), json!([file("10.level"), "unreachable"])]);
    assert_eq!(folder.kado(&["solve", "pack/2.level", "pack/2.level"]).exits(0).json_lines().len(), 2);
    assert!(folder.kado(&["solve", "pack/2.level"]).json().get("file").is_none());
    folder.kado(&["solve", "pack", "--out", "a.replay"]).exits(2).says("single level");
}
