//! `kado replay`.

use std::path::PathBuf;

use super::output::{Failure, Outcome, load_level, print_json};
use super::window;
use crate::base::time::Ticks;
use crate::formats::{Format, share};
use crate::level::ItemKind;
use crate::replay::Replay;
use crate::sim::Sim;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The level to play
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
    if arguments.replay.is_none() && Format::of(&arguments.level).is_some() {
        return Err(no_run());
    }
    let level = load_level(&arguments.level)?;
    let replay = match &arguments.replay {
        Some(file) => Replay::load(file)?,
        None => share::authors_run(&arguments.level, &level).ok_or_else(no_run)?,
    };
    if arguments.watch {
        // A replay of another level opens no window.
        replay.start(&level)?;
        window::watch(&arguments.level, &level, &replay)?;
    }
    let sim = replay.try_play_watched(&level, |sim| if arguments.trace { print_json(&trace(sim)) } else { Ok(()) })?;
    print_json(&summary(&sim))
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
