//! `kado replay`.

mod long;

use std::path::{Path, PathBuf};

use super::output::{Failure, Outcome, load_level, print_json, shown};
use super::window;
use crate::base::time::Ticks;
use crate::formats::{Format, share};
use crate::level::{ItemKind, Level};
use crate::pack::is_pack;
use crate::platform::files;
use crate::replay::{LongReplay, Replay};
use crate::sim::Sim;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The level to play, or the pack of a long run. A long run of the campaign or of generated levels stands alone
    level: PathBuf,
    /// The .replay file [default: the author's run in a share code]
    replay: Option<PathBuf>,
    /// First print a line of JSON after each tick
    #[arg(long)]
    trace: bool,
    /// Also show the run in a window
    #[arg(long)]
    watch: bool,
}

#[derive(serde::Serialize)]
struct Trace {
    tick: Ticks,
    x: f64,
    y: f64,
    grounded: bool,
    hp: u8,
}

#[derive(serde::Serialize)]
struct Summary {
    outcome: &'static str,
    ticks: Ticks,
    hp: u8,
    deaths: u32,
    coins: u32,
    coins_total: u32,
    gems: u32,
    gems_total: u32,
    defeated: u32,
    score: u32,
    hash: String,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let no_run = || Failure::Usage("give a .replay file, or a share code that carries its author's run".to_owned());
    let first = arguments.level.as_path();
    let given = match &arguments.replay {
        Some(file) => Some((file.as_path(), files::read(file)?)),
        None if files::extension(first) == "replay" => return alone(arguments, first),
        None if Format::of(first).is_some() => return Err(no_run()),
        None => None,
    };
    if let Some((file, bytes)) = given.as_ref().filter(|(_, bytes)| is_pack(first) && LongReplay::is_in(bytes)) {
        return long::run(arguments, Some(first), file, &LongReplay::read(file, bytes)?);
    }
    let level = load_level(first)?;
    let replay = match given {
        Some((file, bytes)) => Replay::read_for(&level, file, &bytes)?,
        None => share::authors_run(first, &level).ok_or_else(no_run)?,
    };
    if arguments.watch {
        // A replay of another level opens no window.
        replay.start(&level)?;
        window::watch(first, &level, &replay)?;
    }
    print_json(&play(&replay, &level, arguments.trace)?)
}

fn alone(arguments: &Arguments, file: &Path) -> Outcome {
    let bytes = files::read(file)?;
    if !LongReplay::is_in(&bytes) {
        Replay::load(file)?;
        return Err(Failure::Usage(format!("{} is not a long run, so give its level first", shown(file))));
    }
    long::run(arguments, None, file, &LongReplay::read(file, &bytes)?)
}

fn play(replay: &Replay, level: &Level, is_traced: bool) -> Outcome<Summary> {
    Ok(summary(&replay.try_play_watched(level, |sim| if is_traced { print_json(&trace(sim)) } else { Ok(()) })?))
}

fn trace(sim: &Sim) -> Trace {
    let hero = sim.hero();
    let (x, y) = (hero.hitbox.left().as_pixels(), hero.hitbox.top().as_pixels());
    Trace { tick: sim.ticks(), x, y, grounded: hero.grounded, hp: hero.hp }
}

fn summary(sim: &Sim) -> Summary {
    let tally = sim.tally();
    Summary {
        outcome: if sim.is_finished() { "finished" } else { "unfinished" },
        ticks: sim.ticks(),
        hp: sim.hero().hp,
        deaths: tally.deaths,
        coins: tally.coins,
        coins_total: sim.level().count(ItemKind::Coin),
        gems: tally.gems,
        gems_total: sim.level().count(ItemKind::Gem),
        defeated: tally.defeated,
        score: tally.score,
        hash: sim.hash().to_string(),
    }
}
