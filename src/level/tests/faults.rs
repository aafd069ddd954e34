//! Each fault, at its line and column.

use super::{FLOOR, assert_errors, assert_findings, checked};
use crate::base::finding::Severity;

#[test]
fn a_fault_shows_its_place_its_line_and_a_hint() {
    let expected = "\
error: unknown glyph `0` (U+0030)
 --> a.level:2:4
  |
2 | .P.0G.
  |    ^
  |
  = hint: a coin is the letter `O`";
    let shown = checked("......\n.P.0G.\n######").report.to_string();
    assert_eq!(shown.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n"), expected);
}

#[test]
fn all_faults_are_reported_in_one_run_in_order_of_place() {
    let text = "; note\nhp: many\n---\n\n..?...\n; note\n.P.\t.P\n#W####\n";
    let expected =
        [(2, 5, "`many`"), (5, 1, "no `G`"), (5, 3, "`?`"), (7, 4, "a tab"), (7, 6, "second `P`"), (8, 2, "not fit")];
    for ending in ["\n", "\r\n", "\r"] {
        assert_errors(text.replace('\n', ending), &expected);
    }
    assert!(
        checked(text).report.findings.iter().all(|finding| finding.advice().is_some() && finding.source_line.is_some())
    );
}

#[test]
fn columns_count_characters() {
    assert_errors("\u{feff}。。角。。。\n．Ｐ　é Ｇ\n######", &[(1, 3, "`角`"), (2, 4, "`é`")]);
    assert_errors(format!("{}?\n.P..G.", ".".repeat(4000)), &[(1, 4001, "`?`")]);
}

#[test]
fn dashes_semicolons_and_colons_are_never_glyphs() {
    assert_errors(".-.;.:\n.P..G.", &[(1, 2, "`-`"), (1, 4, "`;`"), (1, 6, "`:`")]);
}

#[test]
fn a_level_needs_a_start_and_a_goal() {
    assert_errors("", &[(1, 1, "no `P`"), (1, 1, "no `G`")]);
    assert_errors("name: A\n---\n...\n.G.", &[(3, 1, "no `P`")]);
}

#[test]
fn an_actor_that_does_not_fit_is_an_error() {
    for (above, row) in [("......", ".#P#.G"), ("..#...", "..P..G"), ("..D...", "..P..G"), ("......", ".BP%.G")] {
        assert_errors(format!("{above}\n{row}"), &[(2, 3, "`P` (start) does not fit")]);
    }
    assert_errors("........\n.P..U..G", &[(2, 5, "`U` (burr) does not fit")]);
}

#[test]
fn starting_in_spikes_is_an_error() {
    assert_errors("......\n..P^.G", &[(2, 3, "start in spikes")]);
    assert_errors("..<...\n..P..G", &[(2, 3, "start in spikes")]);
}

#[test]
fn a_known_key_without_dashes_after_it_is_one_error() {
    for line in ["name: First", "THEME = sky", "hp = 3", "hp=3"] {
        assert_errors(format!("{line}\n{FLOOR}"), &[(1, 1, "no line of dashes after it")]);
    }
    assert_errors(format!("name: A\n---\nhp: 2\n{FLOOR}---"), &[(3, 1, "`hp`"), (7, 1, "second line of dashes")]);
}

#[test]
fn a_bad_value_is_pointed_at() {
    let entries =
        [("hp: 0", 5), ("hp: 10", 5), ("hp:", 4), ("par =  1.5", 8), ("theme: moon", 8), ("without: fly", 10)];
    for (entry, column) in entries {
        assert_errors(format!("name: A\n{entry}\n---\n{FLOOR}"), &[(2, column, "")]);
    }
    assert_errors(format!("just words\n---\n{FLOOR}"), &[(1, 1, "not `key: value`")]);
}

#[test]
fn an_unknown_or_repeated_key_is_a_warning() {
    let text = format!(" tehme: sky\nhp: 1\nhp: 2\n---\n{FLOOR}");
    assert_findings(&text, Severity::Warning, &[(1, 2, "did you mean `theme`?"), (3, 1, "set twice")]);
    assert_eq!(checked(text).level.unwrap().header().hp, 2);
}

#[test]
fn an_encoding_that_cannot_be_told_is_an_error_where_it_shows() {
    let unmarked: Vec<u8> = FLOOR.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [(&[u8], _, _); 5] = [
        (b"; one\nname: Caf\xe9\n---\n", 2, 10),
        (&unmarked, 1, 2),
        (b"\xff\xfe\0\0.\0\0\0", 1, 1),
        (b"\xff\xfe.\0.", 1, 2),
        (b"\xfe\xff\0.\xd8\x00\0.", 1, 2),
    ];
    files.into_iter().for_each(|(bytes, line, column)| assert_errors(bytes, &[(line, column, "encoding")]));
}

#[test]
fn a_moving_wall_needs_one_plain_track() {
    let faults = [
        ("MM....\n......", 1, 1, "has no track"),
        ("MM+++.\nM.....", 1, 1, "not a rectangle"),
        ("M++++.\n..+...", 1, 3, "forks"),
        ("M+++M.\n......", 1, 4, "share this track"),
        ("+MM++.\n......", 1, 4, "touches its wall here too"),
    ];
    for (rows, line, column, words) in faults {
        assert_errors(format!("{rows}\n{FLOOR}"), &[(line, column, words)]);
    }
    assert_findings(format!("..+++.\n{FLOOR}"), Severity::Warning, &[(1, 3, "no moving wall")]);
}

#[test]
fn a_checkpoint_with_no_safe_place_is_a_warning() {
    // A door is no floor to count on: it stays open after a death.
    for floor in [".........", "DDDDDDDDD"] {
        let text = format!("............\n.P.....C...G\n###{floor}\n###^^^^^^^^^");
        assert_findings(text, Severity::Warning, &[(2, 8, "will not work")]);
    }
}
