//! `kado share`, `kado pack` and `kado new`, and a code in place of a path.

use crate::common::Folder;
use crate::{SMALL_LEVEL, small_level};

fn code_of(folder: &Folder, arguments: &[&str]) -> String {
    let run = folder.kado(&[&["share"], arguments].concat()).exits(0);
    assert_eq!(run.stdout.lines().count(), 1);
    run.stdout.trim_end().to_owned()
}

#[test]
fn a_code_or_a_wrapped_link_works_in_every_command_and_in_another_folder() {
    let (author, friend) = (small_level(), Folder::new());
    let code = code_of(&author, &["a.level", "--replay", "a.replay"]);
    let end = author.kado(&["replay", "a.level", "a.replay"]).exits(0).json();
    let link = format!("https://example.com/kado/#{}\r\n> {}", &code[..30], &code[30..]);
    friend.write("message.txt", format!("Try this!\n{code}\n"));
    for given in [&code, &link, "message.txt"] {
        friend.kado(&["check", given]).exits(0);
        assert_eq!(friend.kado(&["replay", given]).exits(0).json(), end);
        assert_eq!(friend.kado(&["solve", given]).exits(0).json()["verdict"], "solved");
        assert_eq!(code_of(&friend, &[given]), code);
    }
    assert_eq!(friend.kado(&["rate", &link]).exits(0).json()["difficulty"], 1.0);
    author.kado(&["solve", "a.level", "--states", "1"]).exits(1);
    assert_eq!(friend.kado(&["solve", &link, "--states", "1"]).exits(0).json()["ticks"], end["ticks"]);
    friend.kado(&["render", &link, "--out", "a.gif"]).exits(0);
    friend.kado(&["convert", &link, "a.level"]).exits(0);
    assert_eq!(friend.read_text("a.level"), SMALL_LEVEL);
}

#[test]
fn a_cut_code_is_refused_briefly_and_writes_nothing() {
    let (code, friend) = (code_of(&small_level(), &["a.level"]), Folder::new());
    let cut = &code[..code.len() - 5];
    let commands: [&[&str]; 4] =
        [&["check", cut], &["convert", cut, "a.level"], &["render", cut, "--out", "a.png"], &["play", cut]];
    for arguments in commands {
        let run = friend.kado(arguments).exits(1).says("5 characters are missing");
        assert!(!run.stderr.contains(cut), "{run:#?}");
    }
    friend.kado(&["replay", &code]).exits(2).says("author's run");
    assert_eq!(friend.names(), [""; 0]);
}

#[test]
fn a_run_that_proves_nothing_gives_no_code() {
    let folder = small_level();
    folder.write("short.replay", "kado-replay 1\n5 R\n");
    let run = folder.kado(&["share", "a.level", "--replay", "short.replay"]).exits(1).says("does not reach a goal");
    assert_eq!(run.stdout, "");
}

#[test]
fn a_new_pack_bundles_to_the_same_bytes_and_its_zip_is_solved() {
    let folder = Folder::new();
    folder.kado(&["new", "my pack", "--art"]).exits(0);
    folder.kado(&["new", "my pack"]).exits(1).says("there already");
    for out in ["a.zip", "b.zip"] {
        folder.kado(&["pack", "my pack", "--out", out]).exits(0);
    }
    assert!(folder.read("a.zip") == folder.read("b.zip"));
    assert!(folder.kado(&["check", "a.zip"]).exits(0).stdout.contains("0 errors, 0 warnings"));
    folder.kado(&["solve", "a.zip"]).exits(0);
    folder.kado(&["pack", "my pack", "--out", "a.tar"]).exits(2);
    folder.write("my pack/2.level", "#######\n#...#.#\n#.P.#G#\n#######\n");
    folder.kado(&["pack", "my pack", "--out", "a.zip"]).exits(1).says("2.level").says("not proved");
    assert!(folder.read("a.zip") == folder.read("b.zip"));
}
