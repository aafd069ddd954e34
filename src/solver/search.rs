//! Best-first search over the real simulation, by save and restore.

use std::collections::{HashMap, HashSet};

use super::actions;
use super::field::{Cost, Field};
use super::frontier::Frontier;
use super::guide::{Fight, Guide, Stage};
use super::meter::Meter;
use super::space::{Space, Spot};
use super::tree::{NodeId, Tree, perform};
use crate::collision::{Units, Vector};
use crate::hash::stable_hash;
use crate::level::Level;
use crate::sim::{Buttons, Hero, Sim, Snapshot, Surroundings};

/// With the caches, this many states stay well under 1 GB.
const MOST_STATES: usize = 6_000_000;
/// How many tiles of fields are kept at once.
const FIELD_CACHE_TILES: usize = 16_000_000;
/// States within the same square of this side may be merged.
const MERGE_GRID: Units = Units::px(4);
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
struct Run<'a> {
    wanted: &'a [usize],
    tree: Tree,
    frontier: Frontier,
    seen: HashSet<u64>,
    crowds: HashMap<u64, u32>,
    fields: HashMap<Stage, Field>,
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
        let mut run = Run {
            wanted,
            tree: Tree::new(self.start.clone()),
            frontier: Frontier::default(),
            seen: HashSet::new(),
            crowds: HashMap::new(),
            fields: HashMap::new(),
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
            match () {
                () if !run.tree.claim(node) => continue,
                () if meter.is_spent() => break Ending::OutOfBudget,
                () if run.tree.len() >= MOST_STATES => break Ending::OutOfMemory,
                () if patience.is_some_and(|most| run.tree.len() - run.advanced_at > most) => break Ending::Stalled,
                () => {}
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
        run: &mut Run<'_>,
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
            let hero = self.sim.hero();
            if hero.hp == 0 {
                continue;
            }
            let stage = self.guide.stage(&self.sim, run.wanted, stage.collected);
            if !self.sim.is_finished() {
                self.consider(run, stage, &hero, (node, action), meter);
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
        &self,
        run: &mut Run<'_>,
        stage: Stage,
        hero: &Hero,
        (parent, action): (NodeId, Buttons),
        meter: &mut Meter<'_>,
    ) {
        let near = self.sim.surroundings(hero.hitbox, hero.grounded);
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

fn on_grid(vector: Vector, side: Units) -> (i32, i32) {
    let nearest = |part: Units| (part.0 + side.0 / 2).div_euclid(side.0);
    (nearest(vector.x), nearest(vector.y))
}

/// Waiting for a moving wall is progress, though the hero stays in one place.
fn waiting(hero: &Hero, near: &Surroundings) -> u64 {
    if hero.grounded && hero.velocity.x == Units::ZERO { near.awaited_walls } else { 0 }
}

/// States with the same identity are merged, which is why a failed search proves nothing.
fn identity(hero: &Hero, held: Buttons, near: &Surroundings, fight: Option<Fight>) -> u64 {
    let player = &hero.player;
    let timers = [player.dashing, player.spinning, player.forced, player.coyote, player.invincible, player.dropping];
    stable_hash((
        (on_grid(hero.hitbox.min, MERGE_GRID), on_grid(hero.velocity, Units::PIXEL), hero.grounded),
        (timers.into_iter().fold(0, |bits, timer| bits * 2 + u8::from(timer.is_running())), player.dash_used, hero.hp),
        (held.only(Buttons::JUMP), player.jump_age.is_some(), player.dash_rest >= actions::HOLD),
        (waiting(hero, near), near.near_walls[0], near.others, fight.map(|fight| fight.moment)),
    ))
}

/// States with the same likeness crowd each other out of the front of the queues.
fn likeness(hero: &Hero, near: &Surroundings, fight: Option<Fight>) -> u64 {
    let waiting = (waiting(hero, near), near.near_walls[1]);
    let side = if fight.is_some() || waiting.0 != 0 { Units::tiles(4) } else { Units::px(12) };
    let rising = hero.velocity.y < -Units::PIXEL;
    stable_hash((
        on_grid(hero.hitbox.min, side),
        hero.grounded,
        rising,
        hero.player.dash_used,
        hero.hp,
        waiting,
        fight.map(|fight| fight.phase),
    ))
}
