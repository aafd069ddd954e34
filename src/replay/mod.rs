//! Recordings of input. Played on the same level, one always gives the same run.

mod long;
mod medals;
mod reader;
#[cfg(test)]
mod tests;
mod timed;

use std::fmt;
use std::path::Path;

use crate::base::digest::Digest;
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::base::text::Place;
use crate::base::time::Ticks;
use crate::level::{Edition, Level};
use crate::platform::files;
use crate::platform::tasks::pause;
use crate::sim::{Assists, Buttons, Sim};
pub(crate) use long::{Leg, LongReplay};
pub(crate) use medals::{Medal, MedalTimes};
pub(crate) use timed::{Passes, Timed};

const FORMAT_NAME: &str = "kado-replay";
const FORMAT_VERSION: u32 = 1;
/// A day of play.
const MAX_TICKS: Ticks = Ticks(24 * 60 * 60 * Ticks::SECOND.0);

/// The buttons held in each tick of a run. It prints as a `.replay` file.
///
/// ```
/// use kado::{Level, Replay};
/// let level = Level::parse(".......\n.P...G.\n#######")?;
/// let sim = Replay::parse("kado-replay 1\n60 R")?.play(&level)?;
/// assert!(sim.is_finished());
/// # Ok::<(), kado::Report>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// For messages.
    file: String,
    /// The hash of the level that it was recorded on, and where the file says so.
    level: Option<(Digest, Place)>,
    /// Nothing follows the level.
    rules: Option<Edition>,
    assists: Assists,
    /// No two neighbours hold the same buttons.
    runs: Vec<(Ticks, Buttons)>,
}

impl Replay {
    /// An empty recording for a level, under its rules.
    pub fn new(level: &Level, assists: Assists) -> Self {
        let (level, rules) = (Some((level.hash(), Place { line: 2, column: 1 })), Some(level.header().rules));
        Self { file: "recording".to_owned(), level, rules, assists, runs: Vec::new() }
    }

    /// Reads a `.replay` file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Report> {
        reader::read(path.as_ref(), &files::read(path.as_ref())?)
    }

    /// Reads the contents of a `.replay` file.
    pub fn parse(contents: impl AsRef<[u8]>) -> Result<Self, Report> {
        reader::read(Path::new("text.replay"), contents.as_ref())
    }

    /// Adds buttons held for a time.
    pub fn push(&mut self, time: Ticks, buttons: Buttons) {
        match self.runs.last_mut() {
            Some((length, held)) if *held == buttons => *length = *length + time,
            _ if time.is_running() => self.runs.push((time, buttons)),
            _ => {}
        }
    }

    /// Keeps at most the first `time` of it, and returns how much that is.
    pub(crate) fn truncate(&mut self, time: Ticks) -> Ticks {
        let mut kept = Ticks::ZERO;
        self.runs.retain_mut(|(length, _)| {
            *length = (*length).min(time - kept);
            kept = kept + *length;
            length.is_running()
        });
        kept
    }

    /// The buttons of each tick, in order.
    pub fn buttons(&self) -> impl Iterator<Item = Buttons> + Clone + use<> {
        self.runs.clone().into_iter().flat_map(|(time, buttons)| std::iter::repeat_n(buttons, time.0 as usize))
    }

    pub(crate) fn length(&self) -> Ticks {
        self.runs.iter().fold(Ticks::ZERO, |sum, &(time, _)| sum + time)
    }

    /// Of the level that it was recorded on, if it says.
    pub(crate) fn level_hash(&self) -> Option<Digest> {
        self.level.map(|(hash, _)| hash)
    }

    pub(crate) fn assists(&self) -> Assists {
        self.assists
    }

    /// The level at its start, under this replay's rules and assists. It fails on another level.
    pub fn start(&self, level: &Level) -> Result<Sim, Report> {
        if let Some((recorded, place)) = self.level.filter(|&(recorded, _)| recorded != level.hash()) {
            let finding = Finding::error(phrase!("fault-replay-level", recorded, own = level.hash())).at(place);
            return Err(Report::of(Path::new(&self.file), finding));
        }
        let mut sim = Sim::with_rules(level, self.rules.unwrap_or(level.header().rules));
        sim.set_assists(self.assists);
        Ok(sim)
    }

    /// Plays until the goal or the end of the inputs.
    pub fn play(&self, level: &Level) -> Result<Sim, Report> {
        self.play_watched(level, |_| {})
    }

    /// The same, showing the state after each tick to `watch`.
    pub(crate) fn play_watched(&self, level: &Level, mut watch: impl FnMut(&Sim)) -> Result<Sim, Report> {
        self.try_play_watched(level, |sim| {
            watch(sim);
            Ok(())
        })
    }

    /// The same, in the background.
    pub(crate) async fn play_in_steps(&self, level: &Level, mut watch: impl FnMut(&Sim)) -> Result<Sim, Report> {
        const TICKS_IN_A_STEP: u32 = 2000;
        let mut sim = self.start(level)?;
        for (played, buttons) in (1u32..).zip(self.buttons()) {
            sim.step(buttons);
            watch(&sim);
            if sim.is_finished() {
                break;
            } else if played.is_multiple_of(TICKS_IN_A_STEP) {
                pause().await;
            }
        }
        Ok(sim)
    }

    /// As [`play_watched`](Self::play_watched), until `watch` fails.
    pub(crate) fn try_play_watched<E: From<Report>>(
        &self,
        level: &Level,
        mut watch: impl FnMut(&Sim) -> Result<(), E>,
    ) -> Result<Sim, E> {
        let mut sim = self.start(level)?;
        for buttons in self.buttons() {
            sim.step(buttons);
            watch(&sim)?;
            if sim.is_finished() {
                break;
            }
        }
        Ok(sim)
    }
}

impl fmt::Display for Replay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{FORMAT_NAME} {FORMAT_VERSION}")?;
        self.write_body(out)
    }
}

impl Replay {
    /// All but the first line.
    fn write_body(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((hash, _)) = self.level {
            writeln!(out, "level: {hash}")?;
        }
        if let Some(edition) = self.rules {
            writeln!(out, "rules: {}", edition.name())?;
        }
        match (self.assists.invincible, self.assists.endless_dashes) {
            (false, false) => {}
            (true, false) => writeln!(out, "assists: invincible")?,
            (false, true) => writeln!(out, "assists: endless-dashes")?,
            (true, true) => writeln!(out, "assists: invincible, endless-dashes")?,
        }
        self.runs.iter().try_for_each(|(time, buttons)| writeln!(out, "{} {buttons}", time.0))
    }
}
