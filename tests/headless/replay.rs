//! `kado replay`.

use serde_json::json;

use crate::common::{Folder, in_repository};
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
