//! The `kado` command.

// A double click opens no console. `platform::console` finds the one that a command was typed in.
#![cfg_attr(feature = "game", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    kado::run_command_line()
}
