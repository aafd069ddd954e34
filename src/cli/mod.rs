//! The command line: one file for each command.

mod check;
mod completions;
mod convert;
mod generate;
mod levels;
mod manual;
mod new;
mod output;
mod pack;
mod pieces;
mod rate;
mod render;
mod replay;
mod share;
mod solve;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::platform::console;

/// A retro platformer, and the tools to make its levels. With no command, starts the game.
#[derive(Parser)]
#[command(name = "kado", version, after_help = "KADO_HOME overrides the folder for saves and settings.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a level, reloading it at each save, or a folder of levels as a pack
    Play {
        /// A .level, .tmx, .tmj or .ldtk file, a share code, or a folder or a zip
        path: PathBuf,
        /// Write your run of a single level here, as a replay
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        /// Race this replay through a single level, against the clock
        #[arg(long, value_name = "FILE", conflicts_with = "record")]
        ghost: Option<PathBuf>,
    },
    /// Open a level or a pack's folder in the editor, or start a new level
    Edit {
        /// A .level file, which need not exist yet
        file: PathBuf,
    },
    /// Open the collision lab
    Lab,
    /// Report every fault in level files and folders
    Check(check::Arguments),
    /// Run a replay and print the result as JSON
    Replay(replay::Arguments),
    /// Search for a way through levels, and print each verdict as JSON
    Solve(solve::Arguments),
    /// Say how hard a level is and where it is unfair, as JSON
    Rate(rate::Arguments),
    /// Make a level from a seed, prove it, and write it with a replay
    Generate(generate::Arguments),
    /// Check the generator's pieces, and rate each of their forms
    Pieces(pieces::Arguments),
    /// Draw a level as a PNG, or a run as an animated GIF
    Render(render::Arguments),
    /// Convert between levels, Tiled maps and LDtk projects, or from a Pyxel tilemap
    Convert(convert::Arguments),
    /// Print a level as a code, which works wherever a level's path does
    Share(share::Arguments),
    /// Check a pack, prove its levels and bundle it as a zip
    Pack(pack::Arguments),
    /// Start a pack, with a manifest and a level
    New(new::Arguments),
    /// Print a script that completes Kado's commands and flags in a shell
    Completions(completions::Arguments),
    /// Print the manual page, for `man -l -`
    Manual(manual::Arguments),
}

/// Runs the `kado` command with this process's arguments.
///
/// The status is 0 for success, 1 for a fault in the input or an unsolved level, and 2 for wrong usage.
pub fn run_command_line() -> ExitCode {
    console::join();
    let command = Arguments::parse().command;
    let has_window = matches!(command, None | Some(Command::Play { .. } | Command::Edit { .. } | Command::Lab));
    let result = match command {
        None => window::title(),
        Some(Command::Play { path, ghost: Some(ghost), .. }) => window::race(&path, &ghost),
        Some(Command::Play { path, record, .. }) => window::play(&path, record),
        Some(Command::Edit { file }) => window::edit(&file),
        Some(Command::Lab) => window::lab(),
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Replay(arguments)) => replay::run(&arguments),
        Some(Command::Solve(arguments)) => solve::run(&arguments),
        Some(Command::Rate(arguments)) => rate::run(&arguments),
        Some(Command::Generate(arguments)) => generate::run(&arguments),
        Some(Command::Pieces(arguments)) => pieces::run(&arguments),
        Some(Command::Render(arguments)) => render::run(&arguments),
        Some(Command::Convert(arguments)) => convert::run(arguments),
        Some(Command::Share(arguments)) => share::run(&arguments),
        Some(Command::Pack(arguments)) => pack::run(&arguments),
        Some(Command::New(arguments)) => new::run(arguments),
        Some(Command::Completions(arguments)) => completions::run(&arguments, Arguments::command()),
        Some(Command::Manual(arguments)) => manual::run(&arguments, Arguments::command()),
    };
    let Err(failure) = result else { return ExitCode::SUCCESS };
    output::diagnose(&failure);
    if has_window {
        console::show_if_unseen(&failure.to_string());
    }
    failure.status()
}
