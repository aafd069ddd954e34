//! What the window opens on, and how one set of screens reaches another.

use std::path::{Path, PathBuf};

use crate::base::finding::Report;
use crate::editor;
use crate::formats::share;
use crate::game::{Pack, Play, Title, Trial, Watch, card_for, front};
use crate::lab::Lab;
use crate::level::{Draft, Level};
use crate::pack::Assets;
use crate::platform::clipboard::Clipboard;
use crate::replay::Replay;
use crate::shell::Shell;
use crate::shell::context::{self, Context};
use crate::shell::screen::{Destination, Screen};

/// What the window opens on.
pub(crate) enum Launch<'a> {
    Title,
    Lab,
    Level { file: &'a Path, level: Level, record: Option<PathBuf> },
    Pack(&'a Path),
    Editor(&'a Path),
    Watch { file: &'a Path, level: &'a Level, replay: &'a Replay },
    WatchLegs { legs: Vec<(Level, Replay)>, assets: &'a Assets },
    Race { level: Level, ghost: Replay, assets: Assets },
}

pub(crate) enum Stopped {
    Input(Report),
    /// What went wrong, and what to do about it.
    Machine(String),
}

/// Runs until the window closes. Faults in the input are found before a display is looked for.
pub(crate) fn open(launch: Launch<'_>) -> Result<(), Stopped> {
    let mut context =
        Context::new(crate::platform::user::data_folder().map_err(Stopped::Machine)?, context::system_language());
    context.input.clipboard = Clipboard::of_system();
    super::run(shell_for(launch, context).map_err(Stopped::Input)?).map_err(Stopped::Machine)
}

pub(crate) fn shell_for(launch: Launch<'_>, mut cx: Context) -> Result<Shell, Report> {
    let first = first_screen(launch, &mut cx)?;
    Ok(Shell::new(cx, first, screen_at))
}

fn screen_at(destination: Destination, cx: &mut Context) -> Box<dyn Screen> {
    match destination {
        Destination::Editor => editor::own_levels(cx),
        Destination::EditDraft(draft) => editor::on_draft(*draft, cx),
        Destination::Edit(path) => editor::on_path(&path, cx),
        Destination::Play(pack) => editor::or_own_levels(first_screen(Launch::Pack(&pack), cx), cx),
        Destination::Card(arrival) => card_for(arrival, cx),
        Destination::Lab => Box::new(Lab::new()),
    }
}

fn first_screen(launch: Launch<'_>, cx: &mut Context) -> Result<Box<dyn Screen>, Report> {
    Ok(match launch {
        Launch::Title => Box::new(Title::new(cx)),
        Launch::Lab => Box::new(Lab::new()),
        Launch::Level { file, level, record } => Box::new(Play::of_file(file, &level, record, cx)?),
        Launch::Pack(path) => front(Pack::open(path, cx)?),
        Launch::Editor(code) if share::is_code(code) => {
            editor::on_draft(Draft::from_bytes(&share::name_for(code), &share::read_named(code)?)?, cx)
        }
        Launch::Editor(file) => editor::open(file, cx)?,
        Launch::Watch { file, level, replay } => Box::new(Watch::new(level, replay, Assets::beside(file)?)?),
        Launch::WatchLegs { legs, assets } => Box::new(Watch::of_legs(legs, assets.clone())?),
        Launch::Race { level, ghost, assets } => Box::new(Trial::of_level(&level, assets, ghost, cx)?),
    })
}
