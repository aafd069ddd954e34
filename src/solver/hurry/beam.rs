//! Runs of one age, kept abreast: after each action, only those that have got furthest go on.

use rustc_hash::{FxHashMap, FxHashSet};

use super::course::{Course, Run};
use crate::base::digest::stable_hash;
use crate::base::time::Ticks;
use crate::solver::actions::Action;
use crate::solver::guide::Cost;
use crate::solver::meter::Meter;
use crate::solver::scout::Sortie;
use crate::solver::search::{COST_OF_HARM, Kit};
use crate::solver::tree::{Node, NodeId, Tree};

/// It has stalled when no footing has got further for this long.
const PATIENCE: Ticks = Ticks(150);
/// For each run ahead of it in the same place, and again for each of those with the same speed.
const CROWDING: Cost = Cost(10);

pub(super) enum Finish {
    Goal(Vec<Action>),
    Stalled(Stall),
}

pub(super) struct Stall {
    /// To the furthest ground, with its time and what it has left.
    pub route: Vec<Action>,
    pub time: Ticks,
    pub left: Cost,
    /// What the furthest footing of any kind has left.
    pub furthest: Cost,
}

struct Runner {
    parent: NodeId,
    node: Node,
    left: Cost,
    /// What is left, and the harm taken.
    rank: Cost,
    identity: u64,
    crowds: (u64, u64),
    is_grounded: bool,
    has_footing: bool,
}

pub(super) struct Beam {
    opening: Vec<Action>,
    width: usize,
    hold: Ticks,
    tree: Tree,
    front: Vec<NodeId>,
    time: Ticks,
    /// The least that was left on the ground, with when and where.
    ground: (Cost, Ticks, NodeId),
    footing: (Cost, Ticks),
}

impl Beam {
    /// It sets out before one of a run's actions.
    pub fn new(
        course: &Course,
        run: &Run,
        place: usize,
        (width, hold): (usize, Ticks),
        kit: &Kit,
        meter: &mut Meter<'_>,
    ) -> Self {
        let (opening, pace) = (run.route[..place].to_vec(), run.paces[place]);
        let tree = Tree::from_stage(course.state_after(&opening, kit, meter), pace.stage);
        let (ground, footing) = ((pace.left, pace.time, NodeId::ROOT), (pace.left, pace.time));
        Self { opening, width, hold, tree, front: vec![NodeId::ROOT], time: pace.time, ground, footing }
    }

    /// Takes every run one action further.
    pub fn advance(&mut self, course: &mut Course, kit: &mut Kit, meter: &mut Meter<'_>) -> Option<Finish> {
        let sortie = |&id: &NodeId| {
            let ((snapshot, since), stage) = (self.tree.way_to(id), self.tree.node(id).stage);
            Sortie { snapshot, since, stage: &course.stages.get(stage).stage, hold: Some(self.hold) }
        };
        let reports = kit.scouts.send(&self.front.iter().map(sortie).collect::<Vec<_>>(), &[]);
        let mut runners = Vec::new();
        self.time = self.time + self.hold;
        self.tree.forget_snapshots();
        for (&parent, report) in self.front.iter().zip(reports) {
            meter.count_ticks(report.simulated);
            for outcome in report.outcomes {
                let (seen, action) = (&outcome.seen, outcome.action);
                if outcome.is_finished {
                    return Some(Finish::Goal([self.opening.clone(), self.tree.route(parent), vec![action]].concat()));
                }
                let stage = course.enter(outcome.stage, self.tree.node(parent).stage, seen, kit, meter);
                let (left, guess) = course.left(stage, seen, kit, meter);
                let likeness = seen.likeness(&guess);
                meter.count_state();
                runners.push(Runner {
                    parent,
                    node: Node { action, stage, ..Node::default() },
                    left,
                    rank: left + COST_OF_HARM * u32::from(kit.full_hp.saturating_sub(seen.hp)),
                    identity: stable_hash((stage, seen.identity(&guess), seen.square(2))),
                    crowds: (stable_hash((stage, likeness.area)), stable_hash((stage, likeness.flight))),
                    is_grounded: seen.is_grounded,
                    has_footing: seen.has_footing,
                });
            }
            self.tree.keep(parent, Box::new(report.start));
        }
        self.front = leaders(runners, self.width).into_iter().map(|runner| self.add(&runner)).collect();
        let (left, time, node) = self.ground;
        (self.front.is_empty() || self.time - self.footing.1 > PATIENCE).then(|| {
            let route = [self.opening.clone(), self.tree.route(node)].concat();
            Finish::Stalled(Stall { route, time, left, furthest: self.footing.0 })
        })
    }

    fn add(&mut self, runner: &Runner) -> NodeId {
        /// Less is only a fidget at the same edge.
        const GAIN: Cost = Cost::tiles(1);
        let id = self.tree.add(runner.parent, runner.node);
        if runner.is_grounded && runner.left + GAIN < self.ground.0 {
            self.ground = (runner.left, self.time, id);
        }
        if runner.has_footing && runner.left + GAIN < self.footing.0 {
            self.footing = (runner.left, self.time);
        }
        id
    }
}

/// The furthest, but not too many alike, and always some on the ground: those in front may all be falling short.
fn leaders(mut runners: Vec<Runner>, width: usize) -> Vec<Runner> {
    let (mut known, mut crowds) = (FxHashSet::default(), FxHashMap::default());
    let mut join = |crowd: u64| {
        let size: &mut u32 = crowds.entry(crowd).or_default();
        std::mem::replace(size, *size + 1)
    };
    runners.sort_by_key(|runner| runner.rank);
    runners.retain(|runner| known.insert(runner.identity));
    for runner in &mut runners {
        runner.rank = runner.rank + CROWDING * (join(runner.crowds.0) + join(runner.crowds.1));
    }
    runners.sort_by_key(|runner| runner.rank);
    let rest = runners.split_off(runners.len().min(width - width / 6));
    runners.extend(rest.into_iter().filter(|runner| runner.is_grounded).take(width / 6));
    runners
}
