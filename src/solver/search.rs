//! Best-first search over the real simulation, by save and restore, a batch of states at a time.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;
use std::task::Poll;

use rustc_hash::{FxHashMap, FxHashSet};

use super::actions::{Action, HOLD};
use super::frontier::Frontier;
use super::guide::{Cost, Guess, Guide};
use super::meter::Meter;
use super::scout::{Outcome, Report, Scouts, Sortie};
use super::sighting::Sighting;
use super::stages::{self, Stage, Stages};
use super::tree::{Node, NodeId, Tree};
use crate::base::digest::stable_hash;
use crate::base::time::Ticks;
use crate::platform::cores;
use crate::sim::Snapshot;

/// With the caches, this many states stay under 1 GB.
const MOST_STATES: usize = 3_000_000;
/// A route is worth this long a detour for each HP that it keeps.
pub(super) const COST_OF_HARM: Cost = Cost::tiles(40);
/// A little for each action, so that of two equal routes the quicker one wins.
const COST_OF_TIME: Cost = Cost(2);
/// Waiting is tried when going on at once has not been easy.
const COST_OF_WAITING: Cost = Cost::tiles(6);
const WORTH_OF_LASTING: Cost = Cost(3);
const WORTH_OF_LOOT: Cost = Cost::tiles(8);
/// Where the guide sees no way either, the search ends after so many states that found no new footing.
const HOPELESS_AFTER: usize = 50_000;
const LARGEST_BATCH: usize = 128;
/// On a single core, a batch is played this many states at a time.
const PART_OF_A_BATCH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Finished,
    Exhausted,
    /// The guide sees no way on, and the search has long found no new footing.
    Hopeless,
    /// No new item within the patience that it was given.
    Stalled,
    OutOfBudget,
    OutOfMemory,
}

/// What every search of one level shares.
pub(super) struct Kit {
    pub guide: Guide,
    pub scouts: Scouts,
    pub full_hp: u8,
    /// Never end for want of hope.
    pub is_thorough: bool,
}

impl Kit {
    /// Does a step of the planning that [`Exploration::new`] would do all at once. Returns false if none was left.
    pub fn prepare(&mut self, start: &Snapshot, wanted: &[usize], meter: &mut Meter<'_>) -> bool {
        let (stage, seen) = self.look_at(start, wanted);
        self.prepare_for(&stage, &seen, wanted, meter)
    }

    fn prepare_for(&mut self, stage: &Stage, seen: &Sighting, wanted: &[usize], meter: &mut Meter<'_>) -> bool {
        match self.guide.work_on_aim(wanted.get(stage.collected).copied(), &stage.facts, seen.spot(), meter) {
            Poll::Ready(aim) => self.guide.grow(aim, seen, meter),
            Poll::Pending => true,
        }
    }

    fn look_at(&self, start: &Snapshot, wanted: &[usize]) -> (Stage, Sighting) {
        self.scouts.with_sim(|sim| {
            sim.restore(start);
            (self.scouts.stage(sim, wanted, 0), self.scouts.sight(sim, wanted))
        })
    }
}

/// The state that has got furthest. Less is further.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Furthest {
    lacks: usize,
    is_in_the_air: bool,
    guess: Cost,
    node: NodeId,
    is_doubtful: bool,
}

/// Looks for a route that takes the wanted items, much in their order, and then a goal.
pub(super) struct Exploration {
    wanted: Vec<usize>,
    patience: Option<usize>,
    tree: Tree,
    frontier: Frontier,
    stages: Stages,
    /// Each identity, and how late it was reached in a race.
    seen: FxHashMap<u64, u32>,
    footings: FxHashSet<(u32, i32, i32)>,
    furthest: Furthest,
    best_guess: Cost,
    /// The size of the tree when the guess last fell, when there last was new footing, and at the last new item.
    advanced_at: usize,
    landed_at: usize,
    collected_at: usize,
    /// The batch in hand. All of it is played before any of it is considered.
    unplayed: VecDeque<NodeId>,
    reports: VecDeque<(NodeId, Report)>,
    /// The size of the tree when the first of those was taken up.
    size_before_report: Option<usize>,
}

impl Exploration {
    pub fn new(
        kit: &mut Kit,
        start: &Snapshot,
        wanted: Vec<usize>,
        patience: Option<usize>,
        meter: &mut Meter<'_>,
    ) -> Self {
        let (stage, seen) = kit.look_at(start, &wanted);
        let aim = kit.guide.aim(wanted.get(stage.collected).copied(), &stage.facts, seen.spot(), meter);
        let (guess, mut frontier) = (kit.guide.guess(aim, &seen, meter), Frontier::default());
        let standing = frontier.judge(0, &seen.likeness(&guess), Cost::ZERO, None);
        frontier.push(NodeId::ROOT, standing);
        let lacks = wanted.len() - stage.collected;
        Self {
            wanted,
            patience,
            tree: Tree::new(start.clone()),
            frontier,
            stages: Stages::new(stage, aim),
            seen: FxHashMap::default(),
            footings: FxHashSet::default(),
            furthest: Furthest {
                lacks,
                is_in_the_air: true,
                guess: Cost::NO_WAY,
                node: NodeId::ROOT,
                is_doubtful: false,
            },
            best_guess: Cost::NO_WAY,
            advanced_at: 0,
            landed_at: 0,
            collected_at: 0,
            unplayed: VecDeque::new(),
            reports: VecDeque::new(),
            size_before_report: None,
        }
    }

    /// To the goal, or else to the furthest place so far.
    pub fn route(&self) -> Vec<Action> {
        self.tree.route(self.furthest.node)
    }

    /// How many of the wanted items, from the first, that route takes.
    pub fn collected(&self) -> usize {
        self.wanted.len() - self.furthest.lacks
    }

    /// Takes a batch of states a step further. Says how the search has ended, if it has.
    pub fn advance(&mut self, kit: &mut Kit, meter: &mut Meter<'_>) -> Option<Ending> {
        if !self.unplayed.is_empty() {
            self.play(kit);
            None
        } else if !self.reports.is_empty() {
            self.take_report(kit, meter)
        } else {
            self.start_batch(kit, meter)
        }
    }

    fn start_batch(&mut self, kit: &Kit, meter: &mut Meter<'_>) -> Option<Ending> {
        let size = self.tree.len();
        let quiet = size - self.landed_at;
        if meter.is_spent() {
            return Some(Ending::OutOfBudget);
        } else if size >= MOST_STATES {
            return Some(Ending::OutOfMemory);
        } else if self.patience.is_some_and(|most| size - self.collected_at > most) {
            return Some(Ending::Stalled);
        } else if self.furthest.is_doubtful && !kit.is_thorough && quiet > HOPELESS_AFTER {
            return Some(Ending::Hopeless);
        }
        // A batch would only hold back a search that is getting on. Its size never depends on the cores.
        let batch = ((size - self.advanced_at) / 100).max(size / 4000).clamp(1, LARGEST_BATCH);
        self.unplayed.extend(std::iter::from_fn(|| self.frontier.pop(|node| self.tree.claim(node))).take(batch));
        self.unplayed.is_empty().then_some(Ending::Exhausted)
    }

    fn play(&mut self, kit: &Kit) {
        let count = self.unplayed.len().min(if cores::is_single() { PART_OF_A_BATCH } else { LARGEST_BATCH });
        let nodes: Vec<_> = self.unplayed.drain(..count).collect();
        let sortie = |&id: &NodeId| {
            let ((snapshot, since), node) = (self.tree.way_to(id), self.tree.node(id));
            let hold = (id == NodeId::ROOT || node.action.time().is_running()).then_some(HOLD);
            Sortie { snapshot, since, stage: &self.stages.get(node.stage).stage, hold }
        };
        let reports = kit.scouts.send(&nodes.iter().map(sortie).collect::<Vec<_>>(), &self.wanted);
        self.reports.extend(nodes.into_iter().zip(reports));
    }

    /// Considers the outcomes of one state, or those before one that the guide has yet to plan for.
    fn take_report(&mut self, kit: &mut Kit, meter: &mut Meter<'_>) -> Option<Ending> {
        let (parent, mut report) = self.reports.pop_front()?;
        let size = self.size_before_report.take().unwrap_or(self.tree.len());
        meter.count_ticks(std::mem::take(&mut report.simulated));
        let mut outcomes = report.outcomes.into_iter();
        while let Some(outcome) = outcomes.next() {
            if let Some(stage) = outcome.stage.as_ref().filter(|_| !outcome.is_finished)
                && kit.prepare_for(stage, &outcome.seen, &self.wanted, meter)
            {
                report.outcomes = [outcome].into_iter().chain(outcomes).collect();
                self.reports.push_front((parent, report));
                self.size_before_report = Some(size);
                return None;
            } else if self.consider(parent, outcome, kit, meter) {
                return Some(Ending::Finished);
            } else if meter.has_no_states_left() {
                return Some(Ending::OutOfBudget);
            }
        }
        if self.tree.len() > size {
            self.tree.keep(parent, Box::new(report.start));
        }
        None
    }

    /// Queues a state, unless one like it has been seen. Says whether it is the end of the route.
    fn consider(&mut self, parent: NodeId, outcome: Outcome, kit: &mut Kit, meter: &mut Meter<'_>) -> bool {
        let (Outcome { action, ref seen, stage, is_finished, snapshot }, before) = (outcome, self.tree.node(parent));
        let collected = stage.as_ref().unwrap_or(&self.stages.get(before.stage).stage).collected;
        let lacks = self.wanted.len() - collected;
        let mut node = Node { action, depth: before.depth.saturating_add(1), is_expanded: false, ..before };
        if is_finished {
            if lacks == 0 {
                meter.count_state();
                self.furthest = Furthest { lacks, node: self.tree.add(parent, node), ..self.furthest };
            }
            return lacks == 0;
        }
        if let Some(stage) = stage {
            node.stage = self.stages.enter(stage, before.stage, seen, &self.wanted, &mut kit.guide, meter);
        }
        let stages::Entry { aim, base, .. } = *self.stages.get(node.stage);
        let guess = kit.guide.guess(aim, seen, meter);
        if !self.is_news(stable_hash((node.stage, seen.identity(&guess))), seen.near.lateness) {
            return false;
        }
        meter.count_state();
        // In a fight it is progress just to last until the boss opens.
        let is_holding_out = guess.is_fight && seen.fight.is_some_and(|fight| !fight.is_open);
        node.lasted =
            if is_holding_out { (u32::from(before.lasted) + action.time().0 / HOLD.0).min(120) as u8 } else { 0 };
        node.depth -= u16::from(guess.is_fight);
        let id = self.tree.add(parent, node);
        if let Some(snapshot) = snapshot {
            self.tree.keep(id, snapshot);
        }
        let left =
            base + guess.left - guess.won - WORTH_OF_LOOT * seen.loot - WORTH_OF_LASTING * u32::from(node.lasted);
        self.note(
            Furthest { lacks, is_in_the_air: !seen.is_grounded, guess: left, node: id, is_doubtful: guess.is_doubtful },
            seen,
        );
        let spent =
            COST_OF_HARM * u32::from(kit.full_hp.saturating_sub(seen.hp)) + COST_OF_TIME * u32::from(node.depth);
        self.queue(id, seen, &guess, left + spent);
        false
    }

    fn queue(&mut self, id: NodeId, seen: &Sighting, guess: &Guess, cost: Cost) {
        let node = self.tree.node(id);
        let standing = self.frontier.judge(node.stage, &seen.likeness(guess), cost, seen.near.lateness);
        self.frontier.push(id, standing);
        if seen.is_grounded && node.action.time() == HOLD {
            let fight = seen.fight.filter(|_| guess.is_fight).map(|fight| fight.progress);
            let post = stable_hash((3, seen.square(16), seen.hp, seen.missile(guess, 48), fight));
            if matches!(self.frontier.join(node.stage, post, None), 0 | 6 | 40 | 300) {
                let wait = self.tree.add(id, Node { action: Action::default(), ..node });
                self.frontier.push(wait, standing.behind_by(COST_OF_WAITING));
            }
        }
    }

    /// In a race, a known state is news if it is reached clearly sooner.
    fn is_news(&mut self, identity: u64, lateness: Option<Ticks>) -> bool {
        let lateness = lateness.unwrap_or_default().0;
        match self.seen.entry(identity) {
            Entry::Occupied(known) if lateness + HOLD.0 > *known.get() => false,
            entry => {
                entry.insert_entry(lateness);
                true
            }
        }
    }

    fn note(&mut self, place: Furthest, seen: &Sighting) {
        let size = self.tree.len();
        if place.lacks < self.furthest.lacks {
            self.collected_at = size;
        }
        if place.guess < self.best_guess {
            (self.best_guess, self.advanced_at) = (place.guess, size);
        }
        let (stage, (column, row)) = (self.tree.node(place.node).stage, seen.square(32));
        // A bounce just above known ground opens nothing that is news.
        let is_low = !seen.is_grounded && self.footings.contains(&(stage, column, row + 1));
        if seen.has_footing && !is_low && self.footings.insert((stage, column, row)) {
            self.landed_at = size;
        }
        self.furthest = self.furthest.min(place);
    }
}
