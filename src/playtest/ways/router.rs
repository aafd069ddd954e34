//! Finds the way with the fewest expected deaths. Practice is dear, so a stroke is only guessed at until the best way uses it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::{Graph, Link, LinkId, NodeId};
use super::practice::{Knowledge, Stroke, study};
use super::survey::Survey;
use super::toll::Toll;
use crate::collision::{Side, Units, Vector};
use crate::playtest::course::{Batch, Course, Memory, Place, Spot};

/// The least that a stroke is taken to cost, by how many of its first six tries failed. Practice mends much.
const FIRST_GUESSES: [f64; 7] = [0.0, 0.002, 0.004, 0.008, 0.016, 0.05, 0.2];
/// A stroke that costs more deaths than this gets a closer look at the ways around it.
const HARD: f64 = 0.05;
/// After so much work between two places, an untried stroke there is taken to be no better than the best.
const THOROUGH: f64 = 24.0;

/// What is known of all the strokes between two places.
#[derive(Clone, Copy, Default)]
struct Crossing {
    work: u32,
    best: Option<f64>,
}

struct Note {
    target: Option<NodeId>,
    crossing: usize,
    /// What had been done there when this stroke was found. A closer look finds new sorts, of which that says nothing.
    work_before: u32,
    knowledge: Knowledge,
}

#[derive(Default)]
pub(in crate::playtest) struct Router {
    /// For each link.
    notes: Vec<Note>,
    /// How many nodes there were when the notes' targets were found.
    nodes: usize,
    numbers: FxHashMap<(Spot, Spot), usize>,
    crossings: Vec<Crossing>,
    looked_at: FxHashSet<NodeId>,
    way: Vec<LinkId>,
    /// The strokes of it that are being got to know.
    lesson: Option<Batch<LinkId, Knowledge>>,
    /// The largest share of a way so far that has been practised.
    pub progress: f64,
}

impl Router {
    /// Does a slice. Returns false when the easiest way is known.
    pub fn advance(&mut self, course: &Course, memory: &mut Memory, survey: &mut Survey) -> bool {
        if !survey.is_ready_for_routing() {
            return survey.advance(course, memory);
        }
        let graph = &survey.graph;
        let Some(lesson) = &mut self.lesson else {
            self.catch_up(graph);
            self.way = self.easiest(graph, &survey.ends).unwrap_or_else(|| graph.way_to(survey.ends[0]));
            let untried: Vec<_> =
                self.way.iter().copied().filter(|link| !self.notes[link.0].knowledge.is_final()).collect();
            self.progress = self.progress.max(1.0 - untried.len() as f64 / self.way.len().max(1) as f64);
            self.lesson = (!untried.is_empty()).then(|| Batch::new(untried));
            return self.lesson.is_some() || self.look_closer(survey);
        };
        let notes = &self.notes;
        let Some(results) =
            lesson.advance(course, memory, |runner, &link| study(runner, graph, link, &notes[link.0].knowledge))
        else {
            return true;
        };
        self.lesson = None;
        for (link, knowledge) in results {
            let note = &mut self.notes[link.0];
            let crossing = &mut self.crossings[note.crossing];
            crossing.work += match (&note.knowledge, &knowledge) {
                (Knowledge::Practised(_), _) => 0,
                (_, Knowledge::Screened(_)) => 1,
                _ => 3,
            };
            if let Some(cost) = knowledge.cost() {
                crossing.best = Some(crossing.best.map_or(cost, |best| best.min(cost)));
            }
            note.knowledge = knowledge;
        }
        true
    }

    /// The best way so far, or before there is one the way to the furthest place.
    pub fn strokes(&self, survey: &Survey) -> Vec<Stroke> {
        let graph = &survey.graph;
        let way = if self.way.is_empty() { &graph.way_to(survey.furthest.1) } else { &self.way };
        way.iter().map(|&link| Stroke::of(graph, link, self.notes.get(link.0).map(|note| &note.knowledge))).collect()
    }

    fn catch_up(&mut self, graph: &Graph) {
        if (self.notes.len(), self.nodes) == (graph.links.len(), graph.nodes.len()) {
            return;
        }
        for Link { from, find, .. } in &graph.links[self.notes.len()..] {
            let start = graph[from.node].state.spot;
            // Along one floor, each part has its own troubles.
            let ends = if start.place.shares_ground(find.to.place) {
                (start, find.to)
            } else {
                (start.group(), find.to.group())
            };
            let crossing = *self.numbers.entry(ends).or_insert(self.crossings.len());
            self.crossings.resize(self.numbers.len(), Crossing::default());
            let knowledge = if find.is_sure { Knowledge::Sure } else { Knowledge::Found };
            self.notes.push(Note { target: None, crossing, work_before: self.crossings[crossing].work, knowledge });
        }
        let nodes: FxHashMap<_, _> = graph.ids().map(|id| (graph[id].state.spot, id)).collect();
        for (note, Link { from, find, made }) in self.notes.iter_mut().zip(&graph.links) {
            let stilled = Spot { place: find.to.place.stilled(), ..find.to };
            let node = nodes.get(&find.to).or_else(|| from.cut.and(nodes.get(&stilled)));
            note.target = made.or(node.copied().filter(|_| !find.is_spare));
        }
        self.nodes = graph.nodes.len();
    }

    fn after(&self, toll: Toll, link: &Link, note: &Note) -> Option<Toll> {
        let (toll, Crossing { work, best }) = (toll.plus(link.find.effort), self.crossings[note.crossing]);
        let despair = f64::from(work - note.work_before) / THOROUGH * (best.unwrap_or(0.0) + 0.01);
        let toll = match &note.knowledge {
            Knowledge::Found => toll.plus(link.find.doubt + despair),
            Knowledge::Screened(failures) => {
                toll.plus((FIRST_GUESSES[*failures] + link.find.plan.slip_chance() / 2.0).max(despair / 2.0))
            }
            Knowledge::Practised(practice) => toll.with_risk(practice.risk()),
            Knowledge::Sure => toll,
            Knowledge::Failed => return None,
        };
        Some(if link.find.saves { toll.at_checkpoint() } else { toll })
    }

    /// By Dijkstra's search.
    fn easiest(&self, graph: &Graph, ends: &[NodeId]) -> Option<Vec<LinkId>> {
        let mut best: Vec<Option<(Toll, Option<LinkId>)>> = vec![None; graph.nodes.len()];
        let (mut is_settled, mut waiting) = (vec![false; best.len()], BinaryHeap::from([Reverse((0, NodeId(0)))]));
        best[0] = Some((Toll::NONE, None));
        while let Some(Reverse((_, id))) = waiting.pop() {
            if std::mem::replace(&mut is_settled[id.0], true) {
                continue;
            } else if ends.contains(&id) {
                let before = |link: &LinkId| best[graph.link(*link).from.node.0]?.1;
                let mut way: Vec<_> = std::iter::successors(best[id.0]?.1, before).collect();
                way.reverse();
                return Some(way);
            }
            let so_far = best[id.0]?.0;
            for &link in &graph[id].links {
                let note = &self.notes[link.0];
                if let Some(target) = note.target.filter(|target| !is_settled[target.0])
                    && let Some(toll) = self.after(so_far, graph.link(link), note)
                    && best[target.0].is_none_or(|(known, _)| toll.total() < known.total())
                {
                    best[target.0] = Some((toll, Some(link)));
                    waiting.push(Reverse((toll.total().max(0.0).to_bits(), target)));
                }
            }
        }
        None
    }

    /// Says whether the way has a hard stroke that has not had a closer look yet.
    fn look_closer(&mut self, survey: &mut Survey) -> bool {
        let mut is_looking = false;
        for (number, &id) in self.way.iter().enumerate() {
            let (graph, link) = (&survey.graph, survey.graph.link(id));
            let start = &graph[link.from.node].state;
            let is_hard = self.notes[id.0].knowledge.cost().is_some_and(|cost| cost > HARD) || link.find.is_hurt;
            if is_hard && start.spot.moment == 0 && self.looked_at.insert(link.from.node) {
                let before = self.way[..number].last().map(|&before| graph.link(before).from.node);
                let is_beside = |&other: &NodeId| {
                    let other = &graph[other].state;
                    matches!(other.spot.place, Place::Floor { .. })
                        && other.spot.group() == start.spot.group()
                        && other.hero.overlaps(start.hero.grown(Vector::px(32, 32)))
                };
                let nodes: Vec<_> =
                    [link.from.node].into_iter().chain(before).chain(graph.ids().filter(is_beside)).collect();
                let across = link.find.hero.centre().x - start.hero.centre().x;
                let side = Side::of(across).filter(|_| across.abs() > Units::tiles(2));
                survey.look_closer(&nodes, start.hero.union(link.find.hero).grown(Vector::px(24, 32)), side);
                is_looking = true;
            }
        }
        is_looking
    }
}
