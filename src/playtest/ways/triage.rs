//! The order of a survey's work. The cheap and likely comes first, so that most of the rest is never needed.

use super::atlas::Lane;
use super::fan::Scope;
use super::graph::{LinkId, NodeId};
use super::survey::Survey;
use crate::collision::{Aabb, Side, Vector};
use crate::playtest::course::{Course, Kick, Place, Spot};

/// Old ground is gone over again this near to where the solver's run goes by in the same stage.
const BY: Vector = Vector::px(96, 72);
/// How many ways to kick off one thing are looked at in any case, and where the route is hard.
const VARIANTS: u32 = 2;
const VARIANTS_IF_HARD: u32 = 5;
/// The rank of work that has only the solver's run to speak for it.
const BY_THE_GUIDE: u32 = 40;

#[derive(Clone, Copy)]
pub(super) enum Task {
    Explore(NodeId, Scope),
    Follow(LinkId),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Turn {
    Plain,
    /// Dashes and further kicks, where there is something still to be reached. The nearest to it is first.
    Reaching,
    /// The solver's strokes, where nothing else gets on.
    Guided,
}

impl Turn {
    /// How many tasks run side by side. It is fixed, so that the result is the same on any number of cores.
    pub const fn round(self) -> usize {
        match self {
            Self::Plain => 24,
            Self::Reaching => 4,
            Self::Guided => 1,
        }
    }
}

impl Survey {
    /// Whether a task is to be done now. Otherwise it is put off, shelved or dropped.
    pub(super) fn admits(&mut self, course: &Course, task: Task, turn: Turn, rank: u64) -> bool {
        let id = match task {
            Task::Explore(id, scope) => {
                let (spot, hero) = (self.graph[id].state.spot, self.graph[id].state.hero);
                return match scope {
                    _ if self.claims.is_outdone(spot) => false,
                    Scope::Dashes(side) if turn == Turn::Reaching => {
                        self.trips.lane_at(spot.stage, hero) == Some(true)
                            || self.reaches(course, task, (spot, hero), Some(side), rank)
                    }
                    _ => true,
                };
            }
            Task::Follow(id) => id,
        };
        let (from, find) = (self.graph.link(id).from, &self.graph.link(id).find);
        let (to, hero, source) = (find.to, find.hero, &self.graph[from.node]);
        if let Some(cut) = from.cut {
            return self.ends.is_empty() && cut >= self.furthest.0;
        } else if !self.claims.is_open(to) {
            return false;
        }
        let (is_deed, is_in_lane) = (to.stage != source.state.spot.stage, self.trips.lane_at(to.stage, hero).is_some());
        let is_old_ground = to.moment == 0
            && to.place != Place::Goal
            && !is_in_lane
            && self.claims.is_old_ground(course, to, hero)
            && self.graph.guide.cuts_near(hero.grown(BY), to.stage).next().is_none();
        if is_old_ground && !self.allows_revisit() {
            self.trips.park(to.stage, id);
            false
        } else if is_deed || self.is_plain(to, hero) || (is_in_lane && self.claims.variants_of(to) < VARIANTS) {
            true
        } else if turn == Turn::Reaching {
            self.reaches(course, task, (to, hero), None, rank)
        } else {
            self.offer(task, Turn::Reaching, 0);
            false
        }
    }

    fn is_plain(&self, to: Spot, hero: Aabb) -> bool {
        let Place::Air { kick, .. } = to.place else {
            return true;
        };
        let is_hard = self.hard_parts.iter().any(|&(area, stage)| stage == to.stage && area.overlaps(hero));
        let most = match (kick, is_hard) {
            (Kick::Wall | Kick::Adrift, false) => 0,
            (Kick::Wall | Kick::Adrift, true) | (_, false) => VARIANTS,
            (_, true) => VARIANTS_IF_HARD,
        };
        to.moment != 0 || self.claims.variants_of(to) < most
    }

    fn reaches(
        &mut self,
        course: &Course,
        task: Task,
        (spot, hero): (Spot, Aabb),
        side: Option<Side>,
        rank: u64,
    ) -> bool {
        let news = self.coverage.nearest_news(course, hero, spot.stage, side).filter(|_| spot.moment == 0);
        let is_behind = || {
            self.ends.is_empty()
                && spot.moment == 0
                && self.coverage.is_behind(&self.graph.guide, hero, spot.stage, side)
        };
        match news.or_else(|| is_behind().then_some(BY_THE_GUIDE)) {
            None => self.shelved.push(task),
            Some(steps) if u64::from(steps) > rank => self.offer(task, Turn::Reaching, steps.into()),
            Some(steps) => {
                let work = if side.is_none() {
                    1
                } else if spot.place.is_ground() {
                    4
                } else {
                    2
                };
                self.coverage.charge(course, hero, spot.stage, side, steps, work);
                return true;
            }
        }
        false
    }

    /// Looks for easier ways: by dashes from these nodes, and by more kicks between them.
    pub(super) fn look_closer(&mut self, nodes: &[NodeId], area: Aabb, side: Option<Side>) {
        let stage = self.graph[nodes[0]].state.spot.stage;
        self.hard_parts.push((area, stage));
        self.open_lanes(stage, &[Lane { area: area.grown(BY), takes_dashes: false }]);
        let is_wanted = |task: &Task| match *task {
            Task::Explore(id, scope) => nodes.contains(&id) && side.is_none_or(|side| scope == Scope::Dashes(side)),
            Task::Follow(link) => {
                self.graph.link(link).find.to.stage == stage && area.overlaps(self.graph.link(link).find.hero)
            }
        };
        let (wanted, rest): (Vec<_>, _) = self.shelved.iter().copied().partition(is_wanted);
        self.shelved = rest;
        wanted.into_iter().for_each(|task| self.offer_in(Turn::Plain, task));
    }
}
