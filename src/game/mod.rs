//! The window. It reads the simulation and cannot change the rules.
//!
//! [`shell::Shell`] is the whole game as plain data: events go in, and a frame comes out. `engine`
//! connects it to Bevy, so everything else here is tested without a display.

mod context;
mod editor;
mod engine;
mod hud;
mod input;
mod inspector;
mod lab;
mod pacing;
mod pack;
mod reload;
mod run;
mod screen;
mod screens;
mod shell;
#[cfg(test)]
mod tests;
mod ui;
mod words;

use std::path::{Path, PathBuf};

use crate::finding::Report;
use crate::picture::Art;
use crate::{Level, Replay};
use context::Context;
use pack::Pack;
use screen::Screen;
use screens::{LevelList, Play, Title, Watch};

/// What the window opens on.
pub(crate) enum Launch<'a> {
    Title,
    Lab,
    Level { file: &'a Path, level: Level, record: Option<PathBuf> },
    Pack(&'a Path),
    Editor(&'a Path),
    Watch { file: &'a Path, level: &'a Level, replay: &'a Replay },
}

pub(crate) enum Stopped {
    Input(Report),
    /// What went wrong, and what to do about it.
    Machine(String),
}

/// Runs until the window closes. Faults in the input are found before a display is looked for.
pub(crate) fn open(launch: Launch<'_>) -> Result<(), Stopped> {
    let mut context = Context::new(context::home().map_err(Stopped::Machine)?, context::system_language());
    let first = first_screen(launch, &mut context).map_err(Stopped::Input)?;
    engine::run(shell::Shell::new(context, first)).map_err(Stopped::Machine)
}

fn first_screen(launch: Launch<'_>, cx: &mut Context) -> Result<Box<dyn Screen>, Report> {
    Ok(match launch {
        Launch::Title => Box::new(Title::new(cx)),
        Launch::Lab => Box::new(lab::Lab::new()),
        Launch::Level { file, level, record } => Box::new(Play::of_file(file, &level, record, cx)?),
        Launch::Pack(folder) => Box::new(LevelList::new(Pack::in_folder(folder, cx)?)),
        Launch::Editor(file) => Box::new(editor::Editor::open(file, cx)?),
        Launch::Watch { file, level, replay } => Box::new(Watch::new(level, replay, Art::beside(file)?)?),
    })
}
