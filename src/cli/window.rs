//! The commands that open a window.

use std::path::{Path, PathBuf};

use super::output::{Failure, Outcome, keep_apart, load_assets, load_level};
#[cfg(feature = "game")]
use crate::engine::{self, Launch, Stopped};
use crate::level::Level;
use crate::pack::{Assets, may_hold_several};
use crate::platform::files;
use crate::replay::Replay;

#[cfg(feature = "game")]
macro_rules! open {
    ($launch:expr) => {
        engine::open($launch).map_err(|stopped| match stopped {
            Stopped::Input(report) => Failure::Input(report),
            Stopped::Machine(message) => Failure::Other(message),
        })
    };
}

#[cfg(not(feature = "game"))]
macro_rules! open {
    ($launch:expr) => {
        Err(Failure::Other("this build of Kado has no window: build it with its default features".to_owned()))
    };
}

pub(super) fn title() -> Outcome {
    open!(Launch::Title)
}

pub(super) fn play(path: &Path, record: Option<PathBuf>) -> Outcome {
    match (may_hold_several(path), &record) {
        (true, Some(_)) => {
            return Err(Failure::Usage(
                "--record needs one level, not a folder or a zip, nor a whole LDtk project".to_owned(),
            ));
        }
        (true, None) => return open!(Launch::Pack(path)),
        (false, Some(out)) => keep_apart(out, path)?,
        (false, None) => {}
    }
    let level = load_level(path)?;
    // For its warnings.
    load_assets(path)?;
    open!(Launch::Level { file: path, level, record })
}

pub(super) fn edit(file: &Path) -> Outcome {
    open!(Launch::Editor(file))
}

pub(super) fn lab() -> Outcome {
    open!(Launch::Lab)
}

pub(super) fn watch(file: &Path, level: &Level, replay: &Replay) -> Outcome {
    open!(Launch::Watch { file, level, replay })
}

pub(super) fn watch_legs(legs: Vec<(Level, Replay)>, assets: &Assets) -> Outcome {
    open!(Launch::WatchLegs { legs, assets })
}

pub(super) fn race(path: &Path, ghost: &Path) -> Outcome {
    if may_hold_several(path) {
        return Err(Failure::Usage("--ghost needs one level, not a folder or a zip".to_owned()));
    }
    let level = load_level(path)?;
    let ghost = Replay::read_for(&level, ghost, &files::read(ghost)?)?;
    open!(Launch::Race { assets: load_assets(path)?, level, ghost })
}
