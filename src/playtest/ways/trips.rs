//! Old ground is not gone over again in each stage. It is crossed only on a trip to a place that looks new in that stage.

use rustc_hash::{FxHashMap, FxHashSet};

use super::atlas::{Lane, Site};
use super::graph::LinkId;
use super::survey::Survey;
use super::triage::{Task, Turn};
use crate::collision::Aabb;
use crate::playtest::course::{Aspect, Course, Spot, Stage};

const MOST_TRIPS: usize = 60;

#[derive(Default)]
pub(super) struct Trips {
    /// Strokes onto old ground, by the stage that they lead into.
    parked: Vec<(Stage, Vec<LinkId>)>,
    lanes: FxHashMap<Stage, Vec<Lane>>,
    tried: FxHashSet<Aspect>,
    /// The first of `parked` that may still have a trip to make.
    next: usize,
}

impl Trips {
    pub fn park(&mut self, stage: Stage, link: LinkId) {
        match self.parked.iter_mut().find(|(own, _)| *own == stage) {
            Some((_, links)) => links.push(link),
            None => self.parked.push((stage, vec![link])),
        }
    }

    pub fn take_parked(&mut self) -> Vec<LinkId> {
        self.parked.iter_mut().flat_map(|(_, links)| links.drain(..)).collect()
    }

    /// Nothing off the lanes, and otherwise whether it takes dashes there.
    pub fn lane_at(&self, stage: Stage, hero: Aabb) -> Option<bool> {
        self.lanes
            .get(&stage.at_peace())?
            .iter()
            .filter(|lane| lane.area.overlaps(hero))
            .map(|lane| lane.takes_dashes)
            .max()
    }

    pub fn has_overflowed(&self) -> bool {
        self.tried.len() >= MOST_TRIPS
    }
}

impl Survey {
    /// Looks for a trip to make in one stage. Returns false if there is no stage left to look in.
    pub(super) fn plan_trip(&mut self, course: &Course) -> bool {
        let Some((stage, links)) = self.trips.parked.get(self.trips.next).filter(|_| !self.trips.has_overflowed())
        else {
            return false;
        };
        if self.atlas.read_some_links(course, &self.graph) {
            return true;
        }
        self.atlas.catch_up(course, &self.graph);
        let (stage, spots) = (*stage, links.iter().map(|&link| self.graph.link(link).find.to));
        let looks_new = |site: &Site| {
            site.spot.place.is_ground()
                && site.spot.moment == 0
                && self.claims.looks_new(course, Spot { stage, ..site.spot }, site.hero)
                && !self.trips.tried.contains(&course.feats.aspect(stage, site.hero))
        };
        match self.atlas.lanes(course, stage, spots, looks_new) {
            None => self.trips.next += 1,
            Some((end, lanes)) => {
                self.trips.tried.insert(course.feats.aspect(stage, end));
                self.send_along(stage, &lanes);
            }
        }
        true
    }

    /// Opens lanes, and takes up the kicks and dashes in them that were shelved.
    pub fn send_along(&mut self, stage: Stage, lanes: &[Lane]) {
        self.open_lanes(stage, lanes);
        let graph = &self.graph;
        let is_in_lane = |task: &mut Task| {
            let (spot, hero, is_dash) = match *task {
                Task::Explore(id, _) => (graph[id].state.spot, graph[id].state.hero, true),
                Task::Follow(link) => (graph.link(link).find.to, graph.link(link).find.hero, false),
            };
            spot.stage.at_peace() == stage.at_peace()
                && lanes.iter().any(|lane| lane.area.overlaps(hero) && (lane.takes_dashes || !is_dash))
        };
        let tasks: Vec<_> = self.shelved.extract_if(.., is_in_lane).collect();
        tasks.into_iter().for_each(|task| self.offer(task, Turn::Reaching, 0));
    }

    pub(super) fn open_lanes(&mut self, stage: Stage, lanes: &[Lane]) {
        let stage = stage.at_peace();
        self.trips.lanes.entry(stage).or_default().extend(lanes);
        let graph = &self.graph;
        let is_in_lane = |link: &mut LinkId| lanes.iter().any(|lane| lane.area.overlaps(graph.link(*link).find.hero));
        let parked = self.trips.parked.iter_mut().filter(|(own, _)| own.at_peace() == stage);
        let links: Vec<_> = parked.flat_map(|(_, links)| links.extract_if(.., is_in_lane)).collect();
        links.into_iter().for_each(|link| self.offer_in(Turn::Plain, Task::Follow(link)));
    }
}
