//! Help, the version and wrong usage.

use crate::common::Folder;

#[test]
fn the_version_is_the_crates() {
    let run = Folder::new().kado(&["--version"]).exits(0);
    assert_eq!(run.stdout, format!("kado {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn help_lists_every_command_and_each_has_its_own() {
    let folder = Folder::new();
    let help = folder.kado(&["--help"]).exits(0);
    assert!(help.stdout.contains("KADO_HOME") && help.stderr.is_empty(), "{help:#?}");
    for command in ["play", "edit", "lab", "check", "replay", "solve", "render"] {
        assert!(help.stdout.contains(&format!("\n  {command} ")), "{command}");
        assert!(folder.kado(&[command, "--help"]).exits(0).stdout.contains(&format!("Usage: kado {command}")));
    }
}

#[test]
fn wrong_usage_exits_2_and_prints_no_result() {
    let mistakes: [&[&str]; 10] = [
        &["fly"],
        &["--loud"],
        &["check"],
        &["replay", "a.level"],
        &["solve", "a.level", "--seconds", "soon"],
        &["solve", "a.level", "--seconds", "nan"],
        &["solve", "a.level", "--states", "1.5"],
        &["render", "a.level"],
        &["render", "a.level", "--out", "a.jpg"],
        &["render", "a.level", "--out", "a.gif"],
    ];
    for arguments in mistakes {
        assert_eq!(Folder::new().kado(arguments).exits(2).says("error:").stdout, "", "{arguments:?}");
    }
}
