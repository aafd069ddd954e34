//! Plays actions from a state, and reports what came of them. This is the part of a search that runs on all cores.

use std::sync::{Arc, Mutex, PoisonError};

use super::actions::{self, Action, HOLD};
use super::guide::Errands;
use super::sighting::Sighting;
use super::stages::Stage;
use crate::base::time::Ticks;
use crate::level::{Level, Moves};
use crate::platform::cores;
use crate::sim::{Buttons, Sim, Snapshot};

/// No wait is longer. A longer round is waited for in several.
const LONGEST_WAIT: Ticks = Ticks(30 * Ticks::SECOND.0);
/// Fewer sorties are not worth waking other cores for.
const FEWEST_TO_SHARE: usize = 8;

/// A state to go on from: a snapshot, and the actions since.
pub(super) struct Sortie<'a> {
    pub snapshot: &'a Snapshot,
    pub since: Vec<Action>,
    pub stage: &'a Stage,
    /// How long to try each set of buttons. Without it, the hero stands still until everything has come round.
    pub hold: Option<Ticks>,
}

pub(super) struct Outcome {
    pub action: Action,
    pub seen: Sighting,
    /// If it has changed.
    pub stage: Option<Stage>,
    pub is_finished: bool,
    /// For one that would take long to play again.
    pub snapshot: Option<Box<Snapshot>>,
}

pub(super) struct Report {
    pub start: Snapshot,
    pub outcomes: Vec<Outcome>,
    pub simulated: u64,
}

/// As many simulations of one level as there have been sorties at once.
pub(super) struct Scouts {
    level: Level,
    forbidden: Moves,
    errands: Arc<Errands>,
    #[allow(clippy::vec_box, reason = "a simulation is large, and moves in and out for each sortie")]
    idle: Mutex<Vec<Box<Sim>>>,
}

impl Scouts {
    pub fn new(level: &Level, forbidden: Moves, errands: Arc<Errands>) -> Self {
        Self { level: level.clone(), forbidden, errands, idle: Mutex::default() }
    }

    /// Lends a simulation, in whatever state it was left.
    pub fn with_sim<T>(&self, work: impl FnOnce(&mut Sim) -> T) -> T {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let known = idle().pop();
        let mut sim = known.unwrap_or_else(|| Box::new(new_sim(&self.level, self.forbidden)));
        let result = work(&mut sim);
        idle().push(sim);
        result
    }

    /// `known` of the wanted items are taken, and perhaps more.
    pub fn stage(&self, sim: &Sim, wanted: &[usize], known: usize) -> Stage {
        let collected = known + wanted[known..].iter().take_while(|&&item| sim.is_taken(item)).count();
        Stage { collected, facts: self.errands.read(sim) }
    }

    pub fn sight(&self, sim: &Sim, wanted: &[usize]) -> Sighting {
        Sighting::of(sim, &sim.hero(), sim.withheld().union(self.forbidden), !wanted.is_empty())
    }

    /// The reports are the same, and in the same order, on any number of cores.
    pub fn send(&self, sorties: &[Sortie<'_>], wanted: &[usize]) -> Vec<Report> {
        let go = |sortie: &Sortie<'_>| self.with_sim(|sim| self.go(sim, sortie, wanted));
        if sorties.len() < FEWEST_TO_SHARE { sorties.iter().map(go).collect() } else { cores::map(sorties, go) }
    }

    fn go(&self, sim: &mut Sim, sortie: &Sortie<'_>, wanted: &[usize]) -> Report {
        sim.restore(sortie.snapshot);
        let simulated = sortie.since.iter().map(|&action| perform(sim, action)).sum();
        let start = if sortie.since.is_empty() { sortie.snapshot.clone() } else { sim.save() };
        let mut report = Report { start, outcomes: Vec::new(), simulated };
        let (hero, milestone) = (sim.hero(), sim.milestone());
        let outcome = |sim: &Sim, action: Action| {
            let stage = (sim.milestone() != milestone).then(|| self.stage(sim, wanted, sortie.stage.collected));
            let stage = stage.filter(|stage| stage != sortie.stage);
            Outcome { action, seen: self.sight(sim, wanted), stage, is_finished: sim.is_finished(), snapshot: None }
        };
        let Some(hold) = sortie.hold else {
            let most = sim.longest_round().min(LONGEST_WAIT).0.div_ceil(HOLD.0);
            for holds in 1..=most {
                report.simulated += perform(sim, Action::new(Buttons::NONE, HOLD));
                let mut waited = outcome(sim, Action::new(Buttons::NONE, Ticks(HOLD.0 * holds)));
                let is_over = waited.seen.hp < hero.hp || waited.is_finished || waited.stage.is_some();
                let look = |seen: &Sighting| (seen.hitbox, seen.near.all, seen.fight.is_some());
                let is_news = waited.seen.fight.is_some()
                    || report.outcomes.last().is_none_or(|last| look(&last.seen) != look(&waited.seen));
                if waited.seen.hp > 0 && (is_news || is_over || holds == most) {
                    waited.snapshot = Some(Box::new(sim.save()));
                    report.outcomes.push(waited);
                }
                if is_over {
                    break;
                }
            }
            return report;
        };
        let actions = actions::list(&hero, sim.held(), &sim.openings(&hero), sim.withheld().union(self.forbidden));
        report.outcomes.reserve(actions.len());
        for (number, action) in actions.into_iter().map(|buttons| Action::new(buttons, hold)).enumerate() {
            if number > 0 {
                sim.restore(&report.start);
            }
            report.simulated += perform(sim, action);
            if sim.hero().hp > 0 {
                report.outcomes.push(outcome(sim, action));
            }
        }
        report
    }
}

pub(super) fn new_sim(level: &Level, forbidden: Moves) -> Sim {
    let mut sim = Sim::new(level);
    sim.forbid(forbidden);
    sim
}

/// Returns how many ticks that took.
pub(super) fn perform(sim: &mut Sim, action: Action) -> u64 {
    (0..action.time().0).for_each(|_| sim.step(action.buttons));
    action.time().0.into()
}
