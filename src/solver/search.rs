//! Best-first search over the real simulation, by save and restore.

use rustc_hash::{FxHashMap, FxHashSet};

use super::actions;
use super::field::{Cost, Field};
use super::frontier::Frontier;
use super::guide::{Guide, Stage};
use super::likeness::{identity, idle_wait, likeness};
use super::meter::Meter;
use super::space::{Space, Spot};
use super::tree::{NodeId, Tree, perform};
use crate::base::digest::stable_hash;
use crate::level::Level;
use crate::sim::{Buttons, Sim, Snapshot};

/// With the caches, this many states stay well under 1 GB.
const MOST_STATES: usize = 6_000_000;
/// How many tiles of fields are kept at once.
const FIELD_CACHE_TILES: usize = 16_000_000;
/// A route is worth this long a detour for each HP that it keeps.
const COST_OF_HARM: u32 = 40 * Cost::TILE;
/// A little for each action, so that of two equal routes the quicker one wins.
const COST_OF_TIME: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Finished,
    Exhausted,
    /// No new stage within the patience that it was given.
    Stalled,
    OutOfBudget,
    OutOfMemory,
}

pub(super) struct Attempt {
    pub ending: Ending,
    /// To the goal, or to the furthest place.
    pub route: Vec<Buttons>,
    /// How many of the wanted items, from the first, that route takes.
    pub collected: usize,
}

pub(super) struct Searcher<'a> {
    pub level: &'a Level,
    pub space: &'a Space,
    guide: Guide<'a>,
    sim: Sim,
    start: Snapshot,
}

/// One run of the search.
struct Exploration<'a> {
    wanted: &'a [usize],
    tree: Tree,
    frontier: Frontier,
    seen: FxHashSet<u64>,
    crowds: FxHashMap<u64, u32>,
    fields: FxHashMap<Stage, Field>,
    /// Ordered so that less is further.
    furthest: ((isize, i64, bool, Cost), NodeId),
    /// The size of the tree when it last reached a further stage.
    advanced_at: usize,
}

impl<'a> Searcher<'a> {
    pub fn new(level: &'a Level, space: &'a Space) -> Self {
        let sim = Sim::new(level);
        Self { level, space, guide: Guide::new(level, space), start: sim.save(), sim }
    }

    /// Looks for a route that takes the `wanted` items, much in that order, and then a goal.
    pub fn run(&mut self, wanted: &[usize], patience: Option<usize>, meter: &mut Meter<'_>) -> Attempt {
        let mut run = Exploration {
            wanted,
            tree: Tree::new(self.start.clone()),
            frontier: Frontier::default(),
            seen: FxHashSet::default(),
            crowds: FxHashMap::default(),
            fields: FxHashMap::default(),
            furthest: ((0, 0, true, Cost::NO_WAY), NodeId::ROOT),
            advanced_at: 0,
        };
        self.sim.restore(&self.start);
        run.frontier.push(self.guide.stage(&self.sim, wanted, 0), NodeId::ROOT, Cost(0), 0);
        let mut actions = Vec::new();
        let ending = loop {
            let Some((stage, node)) = run.frontier.pop() else {
                break Ending::Exhausted;
            };
            if !run.tree.claim(node) {
                continue;
            } else if meter.is_spent() {
                break Ending::OutOfBudget;
            } else if run.tree.len() >= MOST_STATES {
                break Ending::OutOfMemory;
            } else if patience.is_some_and(|most| run.tree.len() - run.advanced_at > most) {
                break Ending::Stalled;
            }
            if let Some(end) = self.expand(&mut run, stage, node, &mut actions, meter) {
                return Attempt { ending: Ending::Finished, route: run.tree.route(end), collected: wanted.len() };
            }
        };
        let ((collected, ..), node) = run.furthest;
        Attempt { ending, route: run.tree.route(node), collected: collected.unsigned_abs() }
    }

    /// Tries each action from a state. Returns the first result that finishes with everything.
    fn expand(
        &mut self,
        run: &mut Exploration<'_>,
        stage: Stage,
        node: NodeId,
        actions: &mut Vec<Buttons>,
        meter: &mut Meter<'_>,
    ) -> Option<NodeId> {
        run.tree.visit(node, &mut self.sim, meter);
        let (snapshot, hero) = (self.sim.save(), self.sim.hero());
        let near = self.sim.surroundings(hero.hitbox, hero.grounded);
        actions::list(&hero, self.sim.held(), &near, self.level.header().withheld, actions);
        for (index, &action) in actions.iter().enumerate() {
            if index > 0 {
                self.sim.restore(&snapshot);
            }
            perform(&mut self.sim, action, meter);
            let stage = self.guide.stage(&self.sim, run.wanted, stage.collected);
            if !self.sim.is_finished() {
                self.consider(run, stage, (node, action), meter);
            } else if stage.collected == run.wanted.len() {
                meter.count_state();
                return Some(run.tree.add(node, action));
            }
        }
        run.tree.keep(node, snapshot);
        None
    }

    /// Queues the simulation's state, unless one like it has been seen.
    fn consider(
        &mut self,
        run: &mut Exploration<'_>,
        stage: Stage,
        (parent, action): (NodeId, Buttons),
        meter: &mut Meter<'_>,
    ) {
        let (mut hero, mut parent) = (self.sim.hero(), parent);
        let mut near = self.sim.surroundings(hero.hitbox, hero.grounded);
        // A long wait is one step of the search, and one wait in each place is enough.
        while let Some(idle_wait) = idle_wait(&hero, &near).filter(|_| action == Buttons::NONE) {
            if !run.seen.insert(stable_hash((stage, idle_wait))) || run.tree.len() >= MOST_STATES || meter.is_spent() {
                return;
            }
            meter.count_state();
            parent = run.tree.add_wait(parent);
            perform(&mut self.sim, action, meter);
            hero = self.sim.hero();
            near = self.sim.surroundings(hero.hitbox, hero.grounded);
        }
        if hero.hp == 0 {
            return;
        }
        let hero = &hero;
        let fight = self.guide.fight(&self.sim, hero.hitbox);
        if !run.seen.insert(stable_hash((stage, identity(hero, action, &near, fight)))) {
            return;
        }
        meter.count_state();
        let size = self.level.grid().size();
        if !run.fields.contains_key(&stage)
            && run.fields.len() * usize::from(size.width) * usize::from(size.height) > FIELD_CACHE_TILES
        {
            run.fields.clear();
        }
        let field = run
            .fields
            .entry(stage)
            .or_insert_with(|| self.guide.field(&self.sim, run.wanted.get(stage.collected).copied()));
        let distance = fight.map_or_else(|| field.at(Spot::of(hero.hitbox)), |fight| fight.distance);
        let node = run.tree.add(parent, action);

        let standing = (-(stage.collected as isize), -i64::from(stage.feats), !hero.grounded, distance);
        if standing < run.furthest.0 {
            if (standing.0, standing.1) != (run.furthest.0.0, run.furthest.0.1) {
                run.advanced_at = run.tree.len();
            }
            run.furthest = (standing, node);
        }
        let crowd = run.crowds.entry(stable_hash((stage, likeness(hero, &near, fight)))).or_default();
        let harm = u32::from(self.level.header().hp - hero.hp) * COST_OF_HARM;
        let time = if fight.is_some() { 0 } else { run.tree.depth(node) * COST_OF_TIME };
        let spent = u32::from(hero.player.dash_used) * Cost::TILE * 2;
        run.frontier.push(stage, node, Cost(distance.0.saturating_add(harm + time + spent)), *crowd);
        *crowd += 1;
    }
}
