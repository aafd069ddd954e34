//! One yardstick for all the runs through a level: how much each has left, whatever its keys and switches.

use crate::base::time::Ticks;
use crate::sim::Snapshot;
use crate::solver::actions::Action;
use crate::solver::guide::{Cost, Guess};
use crate::solver::meter::Meter;
use crate::solver::scout::perform;
use crate::solver::search::Kit;
use crate::solver::sighting::Sighting;
use crate::solver::stages::{Stage, Stages};

pub(super) struct Course {
    start: Snapshot,
    pub stages: Stages,
}

/// How a run stands before one of its actions.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub time: Ticks,
    pub stage: u32,
    pub left: Cost,
    pub has_footing: bool,
}

/// A route to a goal.
#[derive(Clone)]
pub(super) struct Run {
    pub route: Vec<Action>,
    pub paces: Vec<Pace>,
    length: Ticks,
}

impl Run {
    pub fn length(&self) -> Ticks {
        self.length
    }

    /// When it first has footing with less than this left, or else ends.
    pub fn time_below(&self, left: Cost) -> Ticks {
        self.paces.iter().find(|pace| pace.has_footing && pace.left < left).map_or(self.length, |pace| pace.time)
    }
}

impl Course {
    pub fn new(kit: &mut Kit, start: &Snapshot, meter: &mut Meter<'_>) -> Self {
        let (stage, seen) = kit.scouts.with_sim(|sim| {
            sim.restore(start);
            (kit.scouts.stage(sim, &[], 0), kit.scouts.sight(sim, &[]))
        });
        let aim = kit.guide.aim(None, &stage.facts, seen.spot(), meter);
        Self { start: start.clone(), stages: Stages::new(stage, aim) }
    }

    /// The number of the stage that a state is in, which may be a new one.
    pub fn enter(
        &mut self,
        new: Option<Stage>,
        old: u32,
        seen: &Sighting,
        kit: &mut Kit,
        meter: &mut Meter<'_>,
    ) -> u32 {
        new.map_or(old, |stage| self.stages.enter(stage, old, seen, &[], &mut kit.guide, meter))
    }

    pub fn left(&self, stage: u32, seen: &Sighting, kit: &mut Kit, meter: &mut Meter<'_>) -> (Cost, Guess) {
        let entry = self.stages.get(stage);
        let guess = kit.guide.guess(entry.aim, seen, meter);
        (entry.base + kit.guide.left_closely(entry.aim, seen, &guess, meter) - guess.won, guess)
    }

    pub fn time(&mut self, route: Vec<Action>, kit: &mut Kit, meter: &mut Meter<'_>) -> Run {
        let (sightings, length) = kit.scouts.with_sim(|sim| {
            sim.restore(&self.start);
            let before = |&action: &Action| {
                let sighting = (sim.ticks(), kit.scouts.stage(sim, &[], 0), kit.scouts.sight(sim, &[]));
                meter.count_ticks(perform(sim, action));
                sighting
            };
            (route.iter().map(before).collect::<Vec<_>>(), sim.ticks())
        });
        let mut stage = 0;
        let pace = |(time, new, seen): (Ticks, Stage, Sighting)| {
            stage = self.enter(Some(new), stage, &seen, kit, meter);
            Pace { time, stage, left: self.left(stage, &seen, kit, meter).0, has_footing: seen.has_footing }
        };
        Run { paces: sightings.into_iter().map(pace).collect(), route, length }
    }

    pub fn state_after(&self, route: &[Action], kit: &Kit, meter: &mut Meter<'_>) -> Snapshot {
        kit.scouts.with_sim(|sim| {
            sim.restore(&self.start);
            route.iter().for_each(|&action| meter.count_ticks(perform(sim, action)));
            sim.save()
        })
    }
}
