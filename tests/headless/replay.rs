//! `kado replay`.

use kado::{Level, Replay};
use serde_json::json;

use crate::common::{Folder, in_repository, levels_in};
use crate::{SMALL_LEVEL, small_level};

#[test]
fn the_frozen_sample_plays_as_it_did_when_it_was_recorded() {
    let [level, replay] = ["level", "replay"].map(|kind| in_repository(&format!("tests/samples/tour.{kind}")));
    let run = Folder::new().kado(&["replay", level.to_str().unwrap(), replay.to_str().unwrap()]).exits(0);
    let expected = json!({
        "outcome": "finished", "ticks": 2016, "hp": 4, "deaths": 0, "coins": 4, "coins_total": 4,
        "gems": 1, "gems_total": 1, "defeated": 4, "score": 8100, "hash": "13494707e78f30a0",
    });
    expected.as_object().unwrap().iter().for_each(|(field, value)| assert_eq!(&run.json()[field], value, "{field}"));
    assert_eq!(run.stderr, "");
}

#[test]
fn a_run_stops_at_the_goal_or_when_the_inputs_end_and_both_exit_0() {
    let folder = small_level();
    let result = |lines: &str| {
        folder.write("b.replay", format!("kado-replay 1\n{lines}"));
        let result = folder.kado(&["replay", "a.level", "b.replay"]).exits(0).json();
        json!([result["outcome"], result["ticks"], result["coins"], result["coins_total"]])
    };
    assert_eq!(result("100 R"), json!(["finished", 33, 1, 1]));
    assert_eq!(result("32 R"), json!(["unfinished", 32, 1, 1]));
    assert_eq!(result(""), json!(["unfinished", 0, 0, 1]));
}

#[test]
fn a_trace_has_a_line_for_each_tick_with_exact_decimals_and_then_the_result() {
    let folder = small_level();
    let mut lines = folder.kado(&["replay", "a.level", "a.replay", "--trace"]).exits(0).json_lines();
    assert_eq!(lines.pop().unwrap(), folder.kado(&["replay", "a.level", "a.replay"]).json());
    assert_eq!(lines[0], json!({"tick": 1, "x": 6.30078125, "y": 12.0, "grounded": true, "hp": 3}));
    assert!(lines.iter().map(|line| line["tick"].as_u64().unwrap()).eq(1..=33));
}

#[test]
fn a_faulty_missing_or_mismatched_replay_exits_1_with_no_result() {
    let folder = small_level();
    folder.write("typo.replay", "kado-replay 1\n3 RZ");
    folder.kado(&["solve", "a.level", "--out", "a.replay"]).exits(0);
    folder.write("a.level", SMALL_LEVEL.replace('O', "."));
    for (file, words) in
        [("typo.replay", "typo.replay:2:4"), ("gone.replay", "gone.replay"), ("a.replay", "different level")]
    {
        assert_eq!(folder.kado(&["replay", "a.level", file, "--trace"]).exits(1).says(words).stdout, "");
    }
}

/// A world's road, from the replays beside its levels, and the time of each.
fn long_run_of(prefix: &str) -> (String, Vec<u64>) {
    let (mut run, mut times) = ("kado-run 1\n".to_owned(), Vec::new());
    let stems = levels_in("levels").into_iter().map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned());
    for stem in stems.filter(|stem| stem.strip_prefix(prefix).is_some_and(|rest| rest.find('-') == Some(1))) {
        let text = std::fs::read_to_string(in_repository(&format!("levels/{stem}.replay"))).unwrap();
        let level = Level::load(in_repository(&format!("levels/{stem}.level"))).unwrap();
        times.push(u64::from(Replay::parse(&text).unwrap().play(&level).unwrap().ticks().0));
        run += &text.replace("kado-replay 1", &format!("leg: {stem}"));
    }
    (run, times)
}

#[test]
fn a_long_run_of_the_campaign_is_verified_leg_by_leg_and_named_for_its_course() {
    let (folder, (run, times)) = (Folder::new(), long_run_of("1-"));
    let verify = |text: &str| {
        folder.write("run.replay", text);
        folder.kado(&["replay", "run.replay"]).exits(0).json()
    };
    let (whole, total) = (verify(&run), times.iter().sum::<u64>());
    assert_eq!(json!([whole["outcome"], whole["course"], whole["ticks"]]), json!(["finished", "world-1", total]));
    assert_eq!(json!([whole["legs"][1]["split"], whole["assisted"]]), json!([times[0] + times[1], false]));
    let levels = in_repository("levels");
    assert_eq!(folder.kado(&["replay", levels.to_str().unwrap(), "run.replay"]).exits(0).json(), whole);
    let first = levels.join(format!("{}.level", whole["legs"][0]["leg"].as_str().unwrap()));
    assert_eq!(folder.kado(&["replay", first.to_str().unwrap(), "run.replay"]).exits(0).json()["ticks"], times[0]);
    assert_eq!(verify(&run[..run.rfind("leg:").unwrap()])["course"], json!(null));
    assert_eq!(verify(&run[..run.rfind("level:").unwrap()])["outcome"], "unfinished");
    assert_eq!(verify(&format!("{run}assists: invincible"))["assisted"], true);
}

#[test]
fn the_frozen_long_run_holds_its_levels_and_a_leg_without_its_level_is_refused_at_its_line() {
    let (folder, run) = (small_level(), std::fs::read_to_string(in_repository("tests/samples/run-1.replay")).unwrap());
    folder.write("run.replay", &run);
    let whole = folder.kado(&["replay", "run.replay"]).exits(0).json();
    assert_eq!(json!([whole["outcome"], whole["course"], whole["time"]]), json!(["finished", null, "0:01.28"]));
    folder.write("other.level", SMALL_LEVEL.replace('O', "."));
    folder.kado(&["replay", "other.level", "run.replay"]).exits(1).says("no leg");
    let faults = [
        (run.replace(".P.O....G.", ".P..O...G."), "run.replay:11:8"),
        (run.replace(".P.O....G.", "...O....G."), "run.replay:3:6"),
        ("kado-run 1\nleg: nowhere\n9 R".to_owned(), "has no level `nowhere`"),
    ];
    for (text, words) in faults {
        folder.write("run.replay", text);
        assert_eq!(folder.kado(&["replay", "run.replay", "--trace"]).exits(1).says(words).stdout, "");
    }
    folder.kado(&["replay", "a.replay"]).exits(2).says("not a long run");
}
