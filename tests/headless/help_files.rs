//! Shell completions and manual pages.

use crate::common::Folder;

/// As `--help` lists them.
fn commands(folder: &Folder) -> Vec<String> {
    let help = folder.kado(&["--help"]).exits(0).stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names: Vec<_> = listed.filter_map(|line| line.split_whitespace().next()).map(str::to_owned).collect();
    assert!(names.len() > 10, "{help}");
    names.into_iter().filter(|name| name != "help").collect()
}

#[test]
fn each_shell_gets_a_script_with_every_command() {
    let folder = Folder::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = folder.kado(&["completions", shell]).exits(0).stdout;
        assert!(commands(&folder).iter().all(|command| script.contains(command)), "{shell}");
    }
    folder.kado(&["completions", "cmd"]).exits(2).says("powershell");
}

#[test]
#[cfg(unix)]
fn bash_completes_a_command_and_a_flag() {
    use crate::common::Run;

    let folder = Folder::new();
    folder.write("kado.bash", folder.kado(&["completions", "bash"]).stdout);
    for (typed, meant) in [("kado sol", "solve\n"), ("kado play --gh", "--ghost\n")] {
        let script = r#". ./kado.bash; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _kado kado "${!#}"; echo $COMPREPLY"#;
        assert_eq!(Run::of(folder.program("bash").args(["-c", script, "bash"]).args(typed.split(' '))).stdout, meant);
    }
}

#[test]
fn the_manual_leads_to_a_page_for_each_command() {
    let folder = Folder::new();
    let page = folder.kado(&["manual"]).exits(0).stdout;
    folder.kado(&["manual", "--out", "man/man1"]).exits(0);
    assert_eq!(folder.read_text("man/man1/kado.1").trim_end(), page.trim_end());
    for command in commands(&folder) {
        assert!(page.contains(&format!("kado\\-{command}(1)")), "{command}");
        assert!(folder.read_text(&format!("man/man1/kado-{command}.1")).contains(&format!("kado {command}")));
    }
    folder.kado(&["manual", "--out", "man/man1/kado.1"]).exits(1).says("cannot write");
}
