//! Reading, writing and playing replays, as tests.

use super::{MAX_TICKS, Replay};
use crate::platform::files::MAX_FILE_BYTES;
use crate::testing::{Dice, as_people_save};
use crate::{Assists, Buttons, Level, Ticks};

const RECORDED: &str = "kado-replay 1\nlevel: 00000000deadbeef\nrules: 1\nassists: invincible, endless-dashes\n30 R\n12 RJ\n5 -\n1 LRUDJAX\n";
const ROOM: &str = "..........\n..........\n..........\n..........\n.P......G.\n##########";

fn typed(lines: &str) -> Replay {
    Replay::parse(format!("kado-replay 1\n{lines}")).unwrap_or_else(|report| panic!("{report}"))
}

#[track_caller]
fn assert_errors(contents: impl AsRef<[u8]>, expected: &[(usize, usize, &str)]) {
    let report = Replay::parse(contents).unwrap_err();
    assert_eq!(report.findings.len(), expected.len(), "{report}");
    for (finding, &(line, column, words)) in report.findings.iter().zip(expected) {
        assert!(finding.message.to_string().contains(words), "{report}");
        assert_eq!((finding.place.line, finding.place.column), (line, column), "{report}");
    }
}

#[test]
fn each_line_holds_its_buttons_for_its_ticks() {
    let (right, both) = (Buttons::RIGHT, Buttons::RIGHT | Buttons::JUMP);
    assert_eq!(
        typed("2 R\n0 L\n1j r ; a hop\nplayer: 角\n1\t-").buttons().collect::<Vec<_>>(),
        [right, right, both, Buttons::NONE]
    );
}

#[test]
fn encodings_line_ends_case_and_comments_make_no_difference() {
    for (what, contents) in as_people_save(RECORDED) {
        assert_eq!(Replay::parse(contents).map(|replay| replay.to_string()).as_deref(), Ok(RECORDED), "{what}");
    }
}

#[test]
fn lines_join_up_and_opposite_buttons_cancel() {
    let end = |lines: &str| typed(lines).play(&Level::parse(ROOM).unwrap()).unwrap().hero().hitbox;
    assert_eq!(end("60 J\n8 JU"), end("68 -"));
    assert_ne!(end("59 J\n1 -\n8 J"), end("68 -"));
    assert_eq!(end("30 LR"), end("30 -"));
}

#[test]
fn a_recording_reads_back_with_the_same_buttons_and_assists() {
    let level = Level::parse(ROOM).unwrap();
    for seed in 0..20 {
        let mut replay = Replay::new(&level, Assists { invincible: seed % 2 == 0, endless_dashes: seed % 4 < 2 });
        Dice::new(seed).play().take(300).for_each(|buttons| replay.push(Ticks(1), buttons));
        let read = Replay::parse(replay.to_string()).unwrap();
        assert!(read.buttons().eq(Dice::new(seed).play().take(300)));
        assert_eq!(read.assists, replay.assists);
        assert_eq!(read.play(&level).unwrap().hash(), replay.play(&level).unwrap().hash());
    }
}

#[test]
fn a_recording_survives_a_new_name_but_not_a_new_grid() {
    let replay = Replay::parse(Replay::new(&Level::parse(ROOM).unwrap(), Assists::default()).to_string()).unwrap();
    assert!(replay.play(&Level::parse(format!("name: New\ntheme: sky\n---\n{ROOM}")).unwrap()).is_ok());
    let shown = replay.play(&Level::parse(ROOM.replace(".G", "OG")).unwrap()).err().unwrap().to_string();
    assert!(shown.contains("different level") && shown.contains("text.replay:2:8"), "{shown}");
}

#[test]
fn every_fault_is_reported_at_its_place() {
    let text =
        "kado-replay 1\nR 30\n 30\n3 RZ\n1.5 R\n-2 L\n30: R\nRJ: 30\nlevel: xyz\nrules: 99\nassists: none, wings\n";
    let expected = [
        (2, 1, "`R` is not a number"),
        (3, 4, "no buttons"),
        (4, 4, "unknown button `Z`"),
        (5, 1, "`1.5` is not a number"),
        (6, 1, "`-2` is not a number"),
        (7, 1, "not a number"),
        (8, 1, "not a number"),
        (9, 8, "not a level's hash"),
        (10, 8, "version `99` of the rules"),
        (11, 16, "unknown assist `wings`"),
    ];
    assert_errors(text, &expected);
}

#[test]
fn other_files_and_newer_formats_are_refused() {
    assert_errors("", &[(1, 1, "not a replay")]);
    assert_errors("; typed\n30 R", &[(2, 1, "not a replay")]);
    assert_errors("kado-replay 2\n30 R", &[(1, 1, "version 2")]);
    assert_errors(b"kado-replay 1\n; caf\xe9", &[(2, 6, "encoding")]);
}

#[test]
fn a_replay_lasts_at_most_a_day_and_has_at_most_64_mib() {
    assert_eq!(typed("5184000 R").buttons().count(), MAX_TICKS.0 as usize);
    assert_errors("kado-replay 1\n5184000 R\n1 L\n?", &[(3, 1, "limit of 5184000 ticks")]);
    assert_errors("kado-replay 1\n99999999999999999999999 R", &[(2, 1, "limit of 5184000 ticks")]);
    assert_errors(vec![b'\n'; MAX_FILE_BYTES as usize + 1], &[(1, 1, "limit of 64 MiB")]);
}

#[test]
fn damaged_files_give_a_replay_that_can_be_written_or_a_plain_report() {
    let mut readable = 0;
    for seed in 0..5000 {
        match Replay::parse(Dice::new(seed).damage(RECORDED.as_bytes())) {
            Ok(replay) => {
                assert_eq!(Replay::parse(replay.to_string()).unwrap().runs, replay.runs, "seed {seed}");
                readable += 1;
            }
            Err(report) => {
                assert!(report.to_string().lines().flat_map(str::chars).all(crate::base::text::is_plain), "seed {seed}")
            }
        }
    }
    assert!(readable > 100, "{readable}");
}
