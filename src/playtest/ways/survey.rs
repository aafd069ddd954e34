//! Maps what can be reached, and by which strokes. How hard those are is left to the router.

use std::collections::BTreeMap;

use super::arrival::Arrival;
use super::atlas::Atlas;
use super::claims::Claims;
use super::coverage::Coverage;
use super::fan::{Scope, explore};
use super::graph::{Graph, LinkId, Node, NodeId, Origin};
use super::guide::Guide;
use super::haul::Finds;
use super::triage::{Task, Turn};
use super::trips::Trips;
use crate::collision::{Aabb, Cell};
use crate::playtest::course::{Batch, Course, Memory, Place, Runner, Stage};
use crate::playtest::player::End;
use crate::sim::Snapshot;

/// How many nodes a survey that is stuck may have, before it stops going over old ground.
const MOST_NODES_WHILE_STUCK: usize = 6000;

/// Where a survey can end, besides a goal.
#[derive(Clone, Default)]
pub(in crate::playtest) struct Target {
    pub checkpoint: Option<Cell>,
    /// Nothing outside is looked at.
    pub area: Option<Aabb>,
}

impl Target {
    pub fn is_met_by(&self, state: &Arrival) -> bool {
        state.spot.place == Place::Goal
            || (self.checkpoint.is_some() && state.checkpoint == self.checkpoint && state.spot.place.is_ground())
    }
}

enum Done {
    Explored(Finds),
    Arrived(Option<Box<Arrival>>),
}

/// A task's turn, its rank, and when it was offered.
type Priority = (Turn, u64, usize);

/// A round whose tasks are still being chosen.
struct Picking {
    turn: Turn,
    tasks: Vec<Task>,
    /// Put off until the next round.
    twins: Vec<(Priority, Task)>,
}

pub(in crate::playtest) struct Survey {
    pub graph: Graph,
    /// The nodes at the target.
    pub ends: Vec<NodeId>,
    /// The furthest cut of the solver's run whose place has been reached, and the node there.
    pub(super) furthest: (usize, NodeId),
    target: Target,
    pub(super) claims: Claims,
    pub(super) coverage: Coverage,
    /// By turn and rank, and then in the order that they came.
    tasks: BTreeMap<Priority, Task>,
    offered: usize,
    picking: Option<Picking>,
    /// The tasks in hand.
    round: Option<(Turn, Batch<Task, Done>)>,
    pub(super) trips: Trips,
    pub(super) atlas: Atlas,
    /// These would lead nowhere new. They are taken up where the route turns out to be hard.
    pub(super) shelved: Vec<Task>,
    pub(super) hard_parts: Vec<(Aabb, Stage)>,
}

impl Survey {
    pub fn new(course: &Course, memory: &mut Memory, start: &Snapshot, guide: Guide, target: Target) -> Self {
        let first = course.run(memory, |runner| {
            runner.restore(start);
            Arrival::settled(runner, End::Stood, Vec::new())
        });
        let mut survey = Self {
            graph: Graph { guide, ..Graph::default() },
            ends: Vec::new(),
            furthest: (0, NodeId(0)),
            target,
            claims: Claims::default(),
            coverage: Coverage::default(),
            tasks: BTreeMap::new(),
            offered: 0,
            picking: None,
            round: None,
            trips: Trips::default(),
            atlas: Atlas::default(),
            shelved: Vec::new(),
            hard_parts: Vec::new(),
        };
        survey.claims.claim(&first);
        survey.settle(course, first, None);
        survey
    }

    /// How much of the solver's run lies behind, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.furthest.0 as f64 / self.graph.guide.cuts.len().max(1) as f64
    }

    pub fn has_overflowed(&self) -> bool {
        self.claims.has_overflowed || self.trips.has_overflowed()
    }

    /// Whether it has an end, and nothing is left to do but trips.
    pub fn is_ready_for_routing(&self) -> bool {
        !self.ends.is_empty() && self.tasks.is_empty() && self.picking.is_none() && self.round.is_none()
    }

    /// Does a slice of what [`take_atlas`](Self::take_atlas) would do at once. Says whether more is left.
    pub fn draw_atlas(&mut self, course: &Course) -> bool {
        self.atlas.read_some_links(course, &self.graph)
    }

    pub fn take_atlas(&mut self, course: &Course) -> Atlas {
        self.atlas.catch_up(course, &self.graph);
        std::mem::take(&mut self.atlas)
    }

    /// Only a survey that is stuck goes over old ground with no reason.
    pub(super) fn allows_revisit(&self) -> bool {
        self.coverage.is_thorough && self.ends.is_empty() && self.graph.nodes.len() < MOST_NODES_WHILE_STUCK
    }

    /// Returns false if there is none to be found.
    fn find_more_work(&mut self, course: &Course) -> bool {
        if self.plan_trip(course) {
            return true;
        } else if !self.ends.is_empty() || self.coverage.is_thorough {
            return false;
        }
        self.coverage.is_thorough = true;
        self.trips.take_parked().into_iter().for_each(|link| self.offer_in(Turn::Plain, Task::Follow(link)));
        std::mem::take(&mut self.shelved).into_iter().for_each(|task| self.offer(task, Turn::Reaching, 0));
        true
    }

    /// Does a slice. Returns false if there was nothing left to do.
    pub fn advance(&mut self, course: &Course, memory: &mut Memory) -> bool {
        self.work(course, memory) || self.find_more_work(course)
    }

    /// The same, with only the tasks that it has.
    pub fn work(&mut self, course: &Course, memory: &mut Memory) -> bool {
        let Some((turn, mut batch)) = self.round.take().or_else(|| self.pick_round(course)) else {
            return self.picking.is_some();
        };
        let graph = &self.graph;
        let Some(results) = batch.advance(course, memory, |runner, &task| carry_out(runner, graph, task)) else {
            self.round = Some((turn, batch));
            return true;
        };
        self.coverage.is_thorough &= self.ends.is_empty();
        for result in results {
            match result {
                (Task::Explore(id, _), Done::Explored(finds)) => self.take_finds(id, finds),
                (Task::Follow(link), Done::Arrived(Some(arrival))) => {
                    self.graph.links[link.0].find.to = arrival.spot;
                    if self.claims.claim(&arrival) || turn == Turn::Guided {
                        self.settle(course, *arrival, Some(link));
                    }
                }
                (Task::Follow(link), _) => self.graph.links[link.0].find.is_spare = true,
                (Task::Explore(..), _) => {}
            }
        }
        true
    }

    /// Nothing, if there are no tasks or if the picking goes on in the next slice.
    fn pick_round(&mut self, course: &Course) -> Option<(Turn, Batch<Task, Done>)> {
        const LOOKS_IN_A_SLICE: usize = 24;
        let begin = || Some(Picking { turn: self.tasks.first_key_value()?.0.0, tasks: Vec::new(), twins: Vec::new() });
        let Picking { turn, mut tasks, mut twins } = self.picking.take().or_else(begin)?;
        let most_looks = self.coverage.looks() + LOOKS_IN_A_SLICE;
        while let Some(entry) =
            self.tasks.first_entry().filter(|entry| entry.key().0 == turn && tasks.len() < turn.round())
        {
            let (key, task) = entry.remove_entry();
            let group = |task: Task| {
                if let Task::Follow(link) = task { Some(self.graph.link(link).find.to.group()) } else { None }
            };
            // One stroke to a place may spare the work of the next.
            if group(task).is_some_and(|own| tasks.iter().any(|&other| group(other) == Some(own))) {
                twins.push((key, task));
            } else if self.admits(course, task, turn, key.1) {
                tasks.push(task);
            }
            if self.coverage.looks() >= most_looks {
                self.picking = Some(Picking { turn, tasks, twins });
                return None;
            }
        }
        self.tasks.extend(twins);
        Some((turn, Batch::new(tasks)))
    }

    pub(super) fn offer(&mut self, task: Task, turn: Turn, rank: u64) {
        self.offered += 1;
        self.tasks.insert((turn, rank, self.offered), task);
    }

    /// The likeliest ways come first, so that each spot is stood for by a state that a player would be in.
    pub(super) fn offer_in(&mut self, turn: Turn, task: Task) {
        let guess = match task {
            Task::Explore(id, _) => self.graph[id].guess,
            Task::Follow(link) => self.guess_by(link),
        };
        // Floats that are not negative have the order of their bits.
        self.offer(task, turn, guess.to_bits());
    }

    fn guess_by(&self, link: LinkId) -> f64 {
        let link = self.graph.link(link);
        self.graph[link.from.node].guess + link.find.effort + link.find.doubt
    }

    fn settle(&mut self, course: &Course, state: Arrival, reached_by: Option<LinkId>) {
        let (id, spot) = (NodeId(self.graph.nodes.len()), state.spot);
        let source = reached_by.map(|link| &self.graph[self.graph.link(link).from.node]);
        self.coverage.note(course, &state, source.map(|node| &node.state));
        let (is_end, is_inside) =
            (self.target.is_met_by(&state), self.target.area.is_none_or(|area| area.overlaps(state.hero)));
        let guess = reached_by.map_or(0.0, |link| self.guess_by(link));
        self.graph.nodes.push(Node { state, reached_by, guess, links: Vec::new(), is_perilous: false });
        if let Some(link) = reached_by {
            self.graph.links[link.0].made = Some(id);
        }
        let own_cut = reached_by.map_or(Some(0), |link| self.graph.link(link).from.cut.map(|cut| cut + 1));
        let passes = self.graph.guide.cuts_at(spot);
        self.furthest = own_cut.or(passes.first().copied()).map_or(self.furthest, |cut| self.furthest.max((cut, id)));
        let mut cuts: Vec<_> = passes.iter().copied().chain(own_cut).collect();
        cuts.sort_unstable();
        cuts.dedup();
        if is_end {
            self.ends.push(id);
        } else if is_inside {
            self.offer_in(Turn::Plain, Task::Explore(id, Scope::Plain));
            course
                .sides()
                .into_iter()
                .for_each(|side| self.offer(Task::Explore(id, Scope::Dashes(side)), Turn::Reaching, 0));
            cuts.into_iter().for_each(|cut| self.link_guide(id, cut));
        }
    }

    fn take_finds(&mut self, node: NodeId, finds: Finds) {
        self.graph.nodes[node.0].is_perilous |= finds.is_perilous;
        for find in finds.all {
            let is_open = !find.is_spare && self.claims.is_open(find.to);
            let link = self.graph.add_link(Origin { node, cut: None }, find);
            if is_open {
                self.offer_in(Turn::Plain, Task::Follow(link));
            }
        }
    }

    fn link_guide(&mut self, node: NodeId, cut: usize) {
        if let Some(find) = self.graph.guide.find(cut) {
            let link = self.graph.add_link(Origin { node, cut: Some(cut) }, find);
            self.offer(Task::Follow(link), Turn::Guided, u64::MAX - cut as u64);
        }
    }
}

fn carry_out(runner: &mut Runner<'_>, graph: &Graph, task: Task) -> Done {
    match task {
        Task::Explore(id, scope) => {
            Done::Explored(explore(runner, &graph[id].state.snapshot, graph[id].state.spot, scope))
        }
        Task::Follow(link) => {
            let link = graph.link(link);
            let arrival = match link.from.cut {
                Some(cut) => Some(graph.guide.cuts[cut + 1].1.clone()),
                None => Arrival::after(runner, graph.start_of(link.from), &link.find.plan),
            };
            Done::Arrived(arrival.map(Box::new))
        }
    }
}
