//! The `kado` command.

fn main() -> std::process::ExitCode {
    kado::run_command_line()
}
