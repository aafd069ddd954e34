//! A closed pipe, a full disk and a read-only folder each end cleanly, with existing files whole.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;

use crate::common::{Folder, KADO, Run};
use crate::small_level;

const PRINTERS: [&[&str]; 4] = [
    &["check", "a.level"],
    &["solve", "a.level"],
    &["replay", "a.level", "a.replay"],
    &["replay", "a.level", "a.replay", "--trace"],
];
const WRITERS: [&[&str]; 3] = [
    &["solve", "a.level", "--out", "out/old.replay"],
    &["render", "a.level", "--out", "out/old.png"],
    &["render", "a.level", "--replay", "a.replay", "--out", "out/old.gif"],
];

fn closed_pipe() -> std::io::PipeWriter {
    std::io::pipe().unwrap().1
}

fn with_old_outputs() -> Folder {
    let folder = small_level();
    WRITERS.iter().for_each(|arguments| drop(folder.write(arguments.last().unwrap(), "old")));
    folder
}

#[track_caller]
fn assert_old_outputs_alone_remain(folder: &Folder) {
    let contents = fs::read_dir(folder.join("out")).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
    assert_eq!(contents.collect::<Vec<_>>(), [b"old"; 3]);
}

#[test]
fn a_closed_output_pipe_ends_a_command_quietly() {
    let folder = small_level();
    // Enough lines to fill the pipe, in case another test's child holds it open for a moment.
    folder.write("a.replay", "kado-replay 1\n100000 -");
    let run = Run::of(folder.command(PRINTERS[3]).stdout(closed_pipe())).exits(1);
    assert_eq!(run.stderr, "");
}

#[test]
fn a_closed_error_pipe_keeps_the_exit_status() {
    Run::of(small_level().command(&["check", "gone.level"]).stderr(closed_pipe())).exits(1);
}

#[test]
fn a_result_that_cannot_be_printed_is_a_failure() {
    for arguments in PRINTERS {
        let full = File::options().write(true).open("/dev/full").unwrap();
        Run::of(small_level().command(arguments).stdout(full)).exits(1).says("cannot write to standard output");
    }
}

#[test]
fn a_disk_that_fills_up_leaves_the_old_file_and_no_other() {
    let folder = with_old_outputs();
    for arguments in WRITERS {
        let mut limited = folder.program("sh");
        limited.args(["-c", r#"trap "" XFSZ; ulimit -f 0; exec "$0" "$@""#, KADO]).args(arguments);
        assert_eq!(Run::of(&mut limited).exits(1).says("cannot write out/old.").stdout, "");
    }
    assert_old_outputs_alone_remain(&folder);
}

#[test]
fn a_read_only_folder_leaves_the_old_file() {
    const NOBODY: u32 = 65534;
    let folder = with_old_outputs();
    // Root may write anywhere, so it runs a copy of the program as somebody else.
    let is_root = folder.path().metadata().unwrap().uid() == 0;
    assert!(folder.program("cp").args([KADO, "kado"]).status().unwrap().success());
    assert!(folder.program("chmod").args(["-R", "a+rX", "."]).status().unwrap().success());
    let set_mode = |mode| fs::set_permissions(folder.join("out"), Permissions::from_mode(mode)).unwrap();
    set_mode(0o555);
    for arguments in WRITERS {
        let mut command = folder.program(folder.join("kado"));
        if is_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        Run::of(command.args(arguments)).exits(1).says("cannot write out/old.").says("denied");
    }
    set_mode(0o755);
    assert_old_outputs_alone_remain(&folder);
}

#[test]
fn a_missing_folder_is_named() {
    for arguments in WRITERS {
        small_level().kado(arguments).exits(1).says("cannot write out/old.");
    }
}

#[test]
fn an_input_is_never_written_over() {
    let folder = small_level();
    std::os::unix::fs::symlink("a.level", folder.join("level.png")).unwrap();
    std::os::unix::fs::symlink("a.replay", folder.join("replay.gif")).unwrap();
    let before = [folder.read("a.level"), folder.read("a.replay")];
    folder.kado(&["solve", "a.level", "--out", "./a.level"]).exits(2).says("both an input and the output");
    folder.kado(&["render", "a.level", "--out", "level.png"]).exits(2);
    folder.kado(&["render", "a.level", "--replay", "a.replay", "--out", "replay.gif"]).exits(2);
    assert_eq!([folder.read("a.level"), folder.read("a.replay")], before);
}
