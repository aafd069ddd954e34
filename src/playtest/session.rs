//! One playtest, done a slice at a time.

use std::time::Duration;

use rustc_hash::FxHashSet;

use super::course::{Course, Memory};
use super::flaws::{Needs, Traps, blind_leaps, tight_leaps, unsafe_checkpoints, unsafe_start};
use super::rating::{Flaw, Rating};
use super::route::Route;
use super::solving::{GoesOn, Question, ask};
use super::ways::{Guide, Router, Survey, Target};
use crate::collision::{Aabb, Vector};
use crate::level::Level;
use crate::platform::clock::Moment;
use crate::sim::{Buttons, Sim, Snapshot};
use crate::solver::Verdict;

/// The solver's first budget. If that is not enough, the model player has a turn before the solver goes on.
const FIRST_STATES: u64 = 100_000;

/// Its budget for a way on from a suspected trap, besides twice what the level took.
const TRAP_STATES: u64 = 12_000;

/// Its budget for a way without a move, besides what the level took, and at most.
const NEED_STATES: u64 = 4000;
const MOST_NEED_STATES: u64 = 20_000;

enum Phase {
    Solving,
    /// Nobody has found a way, so the solver has all the time that it wants.
    SolvingAgain,
    Routing,
    Mapping,
    Trapping(Box<Traps>),
    Needing(Needs),
    Done,
}

/// A playtest that can be paused, watched, and carried over to an edited level. [`rate`](crate::rate) runs one through.
pub struct Playtest {
    course: Course,
    memory: Memory,
    start: Snapshot,
    began: Moment,
    phase: Phase,
    verdict: Verdict,
    /// Runs to the goal, of which the first guides the survey. An edit may spoil one and leave another.
    runs: Vec<Vec<Buttons>>,
    /// What the solver took to find one.
    states: u64,
    has_overflowed: bool,
    survey: Option<Survey>,
    router: Router,
    /// Until this playtest has found its own, it may be that of the level before an edit.
    route: Option<Route>,
    flaws: Vec<Flaw>,
    needs: Vec<&'static str>,
}

impl Playtest {
    /// One that has not begun.
    pub fn new(level: &Level) -> Self {
        Self {
            course: Course::of(level),
            memory: Memory::default(),
            start: Sim::new(level).save(),
            began: Moment::now(),
            phase: Phase::Solving,
            verdict: Verdict::Unknown,
            runs: Vec::new(),
            states: 0,
            has_overflowed: false,
            survey: None,
            router: Router::default(),
            route: None,
            flaws: Vec::new(),
            needs: Vec::new(),
        }
    }

    /// Starts again on a changed level, with all that still holds. This one need not have finished.
    ///
    /// If the change is off the route, the verdict, the figures and the leaps are there at once, while it looks
    /// for easier ways and for findings.
    #[must_use]
    pub fn after_edit(self, level: &Level) -> Self {
        let mut next = Self { memory: self.memory, states: self.states, ..Self::new(level) };
        next.memory.simulated = 0;
        self.runs.iter().for_each(|run| next.know_solution(run));
        let rules = |course: &Course| {
            let header = course.level.header();
            (header.rules, header.withheld, header.hp)
        };
        let is_untouched = |route: &Route| {
            let points = route.walks.iter().chain(route.leaps.iter().map(|leap| &leap.path)).flatten();
            let around =
                points.flat_map(|point| Aabb::new(point.as_vector(), Vector::ZERO).grown(Vector::px(20, 20)).cells());
            !around.collect::<FxHashSet<_>>().into_iter().any(|cell| next.course.differs_at(&self.course, cell))
        };
        let route = self.route.filter(|route| rules(&self.course) == rules(&next.course) && is_untouched(route));
        next.route = route.filter(|_| !next.runs.is_empty());
        if next.route.is_some() {
            next.needs = self.needs;
        }
        next
    }

    /// Spares the solver's work, before the first slice, if these buttons beat the level.
    pub(crate) fn know_solution(&mut self, buttons: &[Buttons]) {
        if self.is_solved_by(buttons) {
            self.runs.truncate(1);
            self.runs.push(buttons.to_vec());
            self.verdict = Verdict::Solved;
        }
    }

    fn is_solved_by(&mut self, buttons: &[Buttons]) -> bool {
        self.course.run(&mut self.memory, |runner| {
            runner.restore(&self.start);
            buttons.iter().all(|&held| runner.step(held).hp > 0) && runner.sim.is_finished()
        })
    }

    /// Works until it is done or the time is up, and tells `watch` how far it is from 0 to 1.
    pub fn run(&mut self, time: Option<Duration>, mut watch: impl FnMut(f64)) -> Rating {
        let began = self.began;
        let has_time = move || time.is_none_or(|time| began.elapsed() < time);
        while has_time() && self.advance(&mut has_time.clone()) {
            watch(self.progress());
        }
        self.rating()
    }

    /// Does a slice of the work, and returns false when there is no more.
    ///
    /// Most slices take a few hundredths of a second. One that asks the solver can take seconds, and calls
    /// `goes_on` all the while. If that returns false the slice is dropped, and the next call does it again.
    pub(crate) fn advance(&mut self, goes_on: GoesOn<'_>) -> bool {
        let (course, memory) = (&self.course, &mut self.memory);
        match (&mut self.phase, &mut self.survey) {
            (Phase::Solving, _) => self.solve(Some(FIRST_STATES), goes_on),
            (Phase::SolvingAgain, _) => self.solve(None, goes_on),
            (Phase::Routing, Some(survey)) => {
                if self.router.advance(course, memory, survey) {
                    return true;
                } else if survey.ends.is_empty() {
                    self.phase = if self.runs.is_empty() { Phase::SolvingAgain } else { Phase::Mapping };
                } else {
                    self.judge_route();
                }
            }
            (Phase::Mapping, Some(survey)) => {
                if !survey.advance(course, memory) {
                    self.flaws.extend(unsafe_checkpoints(course, memory, &survey.graph));
                    let traps =
                        survey.ends.first().map(|_| Box::new(Traps::new(&survey.graph, TRAP_STATES + 2 * self.states)));
                    self.phase = traps.map_or(Phase::Done, Phase::Trapping);
                }
            }
            (Phase::Trapping(traps), Some(survey)) => {
                let has_more = traps.advance(course, memory, &survey.graph, goes_on);
                self.flaws.append(&mut traps.flaws);
                if !has_more {
                    self.has_overflowed = traps.has_overflowed() || survey.has_overflowed();
                    self.phase = Phase::Needing(Needs::new(
                        course,
                        &survey.graph,
                        (NEED_STATES + self.states).min(MOST_NEED_STATES),
                    ));
                }
            }
            (Phase::Needing(needs), _) => {
                if !needs.advance(course, memory, goes_on) {
                    (self.needs, self.phase) = (needs.names(), Phase::Done);
                }
            }
            (Phase::Done, _) | (_, None) => return false,
        }
        true
    }

    fn solve(&mut self, states: Option<u64>, goes_on: GoesOn<'_>) {
        let (course, memory) = (&self.course, &mut self.memory);
        if self.flaws.is_empty() {
            self.flaws.extend(course.run(memory, |runner| unsafe_start(runner, &self.start)));
        }
        if self.runs.is_empty() {
            let Some(answer) = ask(&course.level, Question { states, ..Question::default() }, goes_on) else {
                return;
            };
            self.runs.extend(answer.buttons);
            memory.simulated += answer.simulated;
            self.states = answer.states;
            self.verdict = answer.verdict;
        }
        let guide = self.runs.first().map(|run| course.run(memory, |runner| Guide::new(runner, &self.start, run)));
        self.phase = if self.verdict == Verdict::Unreachable {
            Phase::Done
        } else if guide.is_none() && states.is_none() {
            Phase::Mapping
        } else {
            self.survey = Some(Survey::new(course, memory, &self.start, guide.unwrap_or_default(), Target::default()));
            Phase::Routing
        };
    }

    fn judge_route(&mut self) {
        let (course, memory) = (&self.course, &mut self.memory);
        let Some(survey) = &self.survey else {
            return;
        };
        let graph = &survey.graph;
        let route = Route::of(self.router.strokes(survey), graph, course, memory, true);
        self.flaws.extend(course.run(memory, |runner| blind_leaps(runner, graph, &route)));
        self.flaws.extend(course.run(memory, |runner| tight_leaps(runner, graph, &route)));
        let run = graph.buttons_to(survey.ends[0]);
        self.know_solution(&run);
        (self.route, self.phase) = (Some(route), Phase::Mapping);
    }

    /// From 0 to 1. It never goes back, unless the solver has to be asked again.
    pub(crate) fn progress(&self) -> f64 {
        match (&self.phase, &self.survey) {
            (Phase::Done, _) => 1.0,
            (Phase::Routing, Some(survey)) => 0.05 + 0.35 * survey.progress() + 0.3 * self.router.progress,
            (Phase::Mapping, _) => 0.75,
            (Phase::Trapping(traps), Some(survey)) => 0.8 + 0.1 * traps.progress(&survey.graph),
            (Phase::Needing(_), _) => 0.9,
            _ => 0.0,
        }
    }

    /// All that is known so far. Before there is a route to the goal, the leaps are those of the furthest yet.
    pub fn rating(&mut self) -> Rating {
        let unfinished = self.survey.as_ref().filter(|_| self.route.is_none() && matches!(self.phase, Phase::Routing));
        let so_far = unfinished
            .map(|survey| Route::of(self.router.strokes(survey), &survey.graph, &self.course, &mut self.memory, false));
        let route = so_far.or_else(|| self.route.clone()).unwrap_or_default();
        let mut findings = self.flaws.clone();
        findings.sort_by_key(|flaw| (flaw.kind, flaw.cell));
        Rating {
            verdict: self.verdict,
            difficulty: route.figures.map(|(difficulty, _)| difficulty),
            deaths: route.figures.map(|(_, deaths)| deaths),
            leaps: route.leaps,
            needs: self.needs.clone(),
            findings,
            complete: matches!(self.phase, Phase::Done) && !self.has_overflowed,
            simulated: self.memory.simulated,
            elapsed: self.began.elapsed(),
            walks: route.walks,
            falls: route.falls,
        }
    }
}

/// How much a playtest knows, for a caller that may not want the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Milestone {
    Searching,
    /// A short search found no way, and what follows has no limit.
    Lost,
    /// The difficulty and the leaps are known.
    Routed,
    /// So is every finding.
    Judged,
}

impl Playtest {
    pub(crate) fn milestone(&self) -> Milestone {
        match self.phase {
            Phase::Solving | Phase::Routing => Milestone::Searching,
            _ if self.route.is_none() || self.has_overflowed => Milestone::Lost,
            Phase::Needing(_) | Phase::Done => Milestone::Judged,
            _ => Milestone::Routed,
        }
    }

    /// Ticks so far.
    pub(crate) fn simulated(&self) -> u64 {
        self.memory.simulated
    }

    /// The model player's run to the goal once it has one, and before that the solver's.
    pub(crate) fn last_run(&self) -> Option<&[Buttons]> {
        self.runs.last().map(Vec::as_slice)
    }
}
