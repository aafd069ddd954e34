//! Results go where their names lead: into streams, through links and under the longest names.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::common::{KADO, Run};
use crate::small_level;

#[test]
fn a_stream_that_the_shell_opened_is_added_to() {
    let folder = small_level();
    folder.kado(&["solve", "a.level", "--out", "whole.replay"]).exits(0);
    symlink("/dev/stdout", folder.join("link")).unwrap();
    for (out, kept, has_verdict) in [
        ("/dev/stdout >> log", "old\n", true),
        ("/dev/stdout > log", "", true),
        ("/dev/stdout | cat >> log", "old\n", true),
        ("/proc/self/fd/1 >> log", "old\n", true),
        ("link >> log", "old\n", true),
        ("/dev/stderr 2>> log", "old\n", false),
        ("/dev/fd/3 3>> log", "old\n", false),
    ] {
        folder.write("log", "old\n");
        Run::of(folder.program("sh").args(["-c", &format!("\"$0\" solve a.level --out {out}"), KADO])).exits(0);
        let log = folder.read_text("log");
        let rest = log.strip_prefix(&(kept.to_owned() + &folder.read_text("whole.replay")));
        assert_eq!(rest.map(|rest| rest.starts_with("{\"verdict\"")), Some(has_verdict), "{out}: {log}");
    }
}

#[test]
fn a_link_stays_a_link_though_its_target_is_new() {
    let folder = small_level();
    folder.write("runs/keep", "");
    symlink("runs/next", folder.join("out.replay")).unwrap();
    symlink("best.replay", folder.join("runs/next")).unwrap();
    folder.kado(&["solve", "a.level", "--out", "out.replay"]).exits(0);
    assert!(folder.read_text("runs/best.replay").starts_with("kado-replay"));
    assert!(folder.join("out.replay").is_symlink() && folder.join("runs/next").is_symlink());
    for (link, target) in [("loop", "loop"), ("lost", "no-folder/a.replay")] {
        symlink(target, folder.join(link)).unwrap();
        folder.kado(&["solve", "a.level", "--out", link]).exits(1).says(&format!("cannot write {link}"));
        assert!(folder.join(link).is_symlink());
    }
}

#[test]
fn any_name_that_the_file_system_takes_can_be_written_and_replaced() {
    let folder = small_level();
    let mut names = folder.names();
    for name in ["b".repeat(246) + ".png", "c".repeat(251) + ".png", "角".repeat(83) + ".png"] {
        folder.kado(&["render", "a.level", "--out", &name]).exits(0);
        fs::set_permissions(folder.write(&name, "old"), Permissions::from_mode(0o600)).unwrap();
        folder.kado(&["render", "a.level", "--out", &name]).exits(0);
        assert!(folder.read(&name).starts_with(b"\x89PNG"));
        assert_eq!(folder.join(&name).metadata().unwrap().permissions().mode() & 0o777, 0o600);
        names.push(name);
    }
    folder.kado(&["solve", "a.level", "--out", &"d".repeat(256)]).exits(1).says("too long");
    assert_eq!(folder.names(), names);
}

#[test]
fn a_line_of_json_is_one_line_for_every_reader() {
    const BREAKS: &str = "\u{b}\u{c}\u{1c}\u{85}\u{2028}\u{2029}";
    let (folder, name) = (small_level(), format!("a{BREAKS}.level"));
    folder.write(&name, "hp: 1\u{2028}2\n---\n.\n.P.G\n####");
    let run = folder.kado(&["check", "--json", &name]).exits(1);
    assert!(!run.stdout.contains(|character| BREAKS.contains(character)), "{:?}", run.stdout);
    assert_eq!(run.json()["file"], name);
}
