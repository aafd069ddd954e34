//! A finished run with its times, to race against.

use std::path::Path;

use super::Replay;
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::base::time::Ticks;
use crate::collision::Vector;
use crate::level::Level;
use crate::platform::tasks::run_through;
use crate::sim::{Assists, Happened, Sim};

/// Timing a run means playing it, which must not stall the game.
const LONGEST: Ticks = Ticks(60 * 60 * Ticks::SECOND.0);

/// When a run first reached each checkpoint. They go by place, as two runs may pass them in different orders.
#[derive(Clone, Debug, Default)]
pub(crate) struct Passes(Vec<(Vector, Ticks)>);

impl Passes {
    /// Call whenever the simulation has moved, also backwards. Returns a checkpoint that it has just reached first.
    pub fn follow(&mut self, sim: &Sim) -> Option<Vector> {
        self.0.retain(|&(_, time)| time <= sim.ticks());
        let reached = sim.happenings().iter().find(|happening| happening.what == Happened::Checkpoint)?.at;
        self.time_at(reached).is_none().then(|| {
            self.0.push((reached, sim.ticks()));
            reached
        })
    }

    pub fn time_at(&self, checkpoint: Vector) -> Option<Ticks> {
        self.0.iter().find(|&&(place, _)| place == checkpoint).map(|&(_, time)| time)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Timed {
    pub replay: Replay,
    pub time: Ticks,
    pub passes: Passes,
}

impl Timed {
    /// Fails if the replay is another level's, or does not reach the goal.
    pub fn of(level: &Level, replay: Replay) -> Result<Self, Report> {
        run_through(Self::of_in_steps(level, replay))
    }

    pub async fn of_in_steps(level: &Level, mut replay: Replay) -> Result<Self, Report> {
        replay.truncate(LONGEST);
        let mut passes = Passes::default();
        let end = replay.play_in_steps(level, |sim| _ = passes.follow(sim)).await?;
        if !end.is_finished() {
            let finding = Finding::error(phrase!("fault-replay-unfinished"));
            return Err(Report::of(Path::new(&replay.file), finding));
        }
        Ok(Self { replay, time: end.ticks(), passes })
    }
}

impl Replay {
    /// Whether it has no assists, and the level's own rules.
    pub(crate) fn is_fair_on(&self, level: &Level) -> bool {
        self.assists == Assists::default() && self.rules.is_none_or(|rules| rules == level.header().rules)
    }
}
