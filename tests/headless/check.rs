//! `kado check`.

use serde_json::json;

use crate::common::Folder;
use crate::{SMALL_LEVEL, small_level};

const FAULTY: &str = "nmae: A\n---\n......\n.P.?G.\n";

#[test]
fn a_clean_level_prints_only_a_summary() {
    let run = small_level().kado(&["check", "a.level"]).exits(0);
    assert_eq!((&*run.stdout, &*run.stderr), ("1 file checked: 0 errors, 0 warnings\n", ""));
    assert_eq!(small_level().kado(&["check", "--json", "a.level"]).exits(0).stdout, "");
}

#[test]
fn a_warning_goes_to_standard_error_and_stops_no_command() {
    let folder = small_level();
    folder.write("a.level", format!("nmae: A\n---\n{SMALL_LEVEL}"));
    for command in ["check a.level", "replay a.level a.replay", "solve a.level", "render a.level --out a.png"] {
        let run = folder.kado(&command.split(' ').collect::<Vec<_>>()).exits(0).says("a.level:1:1").says("`name`");
        assert!(!run.stdout.contains("nmae"), "{command}");
    }
}

#[test]
fn a_fault_stops_every_command_with_status_1_and_no_result() {
    let folder = small_level();
    folder.write("a.level", FAULTY);
    for command in ["replay a.level a.replay", "solve a.level --out b.replay", "render a.level --out a.png"] {
        let run = folder.kado(&command.split(' ').collect::<Vec<_>>()).exits(1).says("a.level:4:4").says(".P.?G.");
        assert_eq!(run.stdout, "");
    }
    assert_eq!(folder.names(), ["a.level", "a.replay"]);
}

#[test]
fn json_has_a_line_for_each_finding() {
    let folder = Folder::new();
    folder.write("b.level", FAULTY);
    let run = folder.kado(&["check", "--json", "b.level"]).exits(1);
    let places =
        run.json_lines().into_iter().map(|line| json!([line["file"], line["line"], line["column"], line["severity"]]));
    assert_eq!(places.collect::<Vec<_>>(), [json!(["b.level", 1, 1, "warning"]), json!(["b.level", 4, 4, "error"])]);
    assert_eq!((&run.json_lines()[1]["message"], &*run.stderr), (&json!("unknown glyph `?` (U+003F)"), ""));
}

#[test]
fn folders_are_searched_in_natural_order_and_other_files_are_left_alone() {
    let folder = Folder::new();
    for name in ["10.level", "2.LEVEL", "more/1.level", "notes.txt", "._2.level", ".git/1.level"] {
        folder.write(&format!("pack/{name}"), "...\n.P.\n");
    }
    let lines = folder.kado(&["check", "--json", "pack"]).exits(1).json_lines();
    let files: Vec<_> = lines.iter().map(|line| line["file"].as_str().unwrap().replace('\\', "/")).collect();
    assert_eq!(files, ["pack/2.LEVEL", "pack/10.level", "pack/more/1.level"]);
}

#[test]
fn a_missing_file_or_an_empty_folder_is_a_fault_and_the_rest_are_still_checked() {
    let folder = small_level();
    folder.write("empty/notes.txt", "");
    let run = folder.kado(&["check", "gone.level", "empty", "a.level"]).exits(1).says("gone.level").says("no levels");
    assert_eq!(run.stdout, "3 files checked: 2 errors, 0 warnings\n");
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused_and_a_pipe_or_a_loop_in_a_folder_is_passed_over() {
    let folder = small_level();
    folder.kado(&["check", "/dev/zero"]).exits(1).says("64 MiB");
    assert!(folder.program("mkfifo").arg("pipe.level").status().unwrap().success());
    std::os::unix::fs::symlink(".", folder.join("again")).unwrap();
    assert!(folder.kado(&["check", "."]).exits(0).stdout.starts_with("1 file checked"));
}

#[cfg(unix)]
#[test]
fn control_characters_in_names_and_lines_never_reach_the_terminal() {
    const NASTY: &str = "\u{1b}[2J\u{7}\u{9b}1m\u{7f}\u{202e}";
    let (folder, file) = (small_level(), format!("{NASTY}.level"));
    let walled_in = format!("{NASTY}-walled.level");
    folder.write(&file, format!("{NASTY}: 1\ntheme: {NASTY}\n---\n{NASTY}\n{SMALL_LEVEL}"));
    folder.write(&walled_in, format!("name: {NASTY}\n---\n...#..\n.P.#.G"));
    folder.write("b.replay", format!("kado-replay 1\n{NASTY}\nassists: {NASTY}"));
    let commands: [&[&str]; 6] = [
        &["check", &file],
        &["check", "--json", &file],
        &["solve", &walled_in],
        &["solve", "a.level", "--out", &format!("{NASTY}/a.replay")],
        &["replay", "a.level", "b.replay"],
        &["render", "a.level", "--out", NASTY],
    ];
    for arguments in commands {
        let run = folder.kado(arguments);
        let shown = run.stdout + &run.stderr;
        assert!(run.status != 0 && !shown.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{7f}', '\u{202e}']), "{shown:?}");
    }
    assert_eq!(folder.kado(&["check", "--json", &file]).json_lines()[0]["file"], file);
}
