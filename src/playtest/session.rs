//! One playtest, done a slice at a time.

use std::time::Duration;

use rustc_hash::FxHashSet;

use super::course::{Course, LONG_SLICE, Memory, Runner};
use super::flaws::{BlindLeaps, Needs, Respawns, Traps, tight_leaps, unsafe_start};
use super::rating::{Flaw, Rating};
use super::route::{Judging, Route};
use super::solving::{Answer, Asking, Question};
use super::steady::steady_run;
use super::ways::{Guide, Router, Survey, Target};
use crate::collision::{Aabb, Vector};
use crate::level::Level;
use crate::platform::clock::Moment;
use crate::replay::Replay;
use crate::sim::{Buttons, Sim, Snapshot};
use crate::solver::Verdict;

/// The solver's first budget. If that is not enough, the model player has a turn before the solver goes on.
const FIRST_STATES: u64 = 100_000;

/// Its budget for a way on from a suspected trap, besides twice what the level took.
const TRAP_STATES: u64 = 12_000;

/// Its budget for a way without a move, besides half as much again as the level took, and at most.
const NEED_STATES: u64 = 4000;
const MOST_NEED_STATES: u64 = 80_000;

enum Phase {
    Starting,
    Solving(Asking),
    /// Nobody has found a way, so the solver has all the time that it wants.
    SolvingAgain(Asking),
    Routing,
    Judging(Judging),
    Viewing(Box<BlindLeaps>),
    Mapping,
    Respawning(Respawns),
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
    progress: f64,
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
    seeks_needs: bool,
}

impl Playtest {
    /// One that has not begun.
    pub fn new(level: &Level) -> Self {
        Self {
            course: Course::of(level),
            memory: Memory::default(),
            start: Sim::new(level).save(),
            began: Moment::now(),
            phase: Phase::Starting,
            progress: 0.0,
            verdict: Verdict::Unknown,
            runs: Vec::new(),
            states: 0,
            has_overflowed: false,
            survey: None,
            router: Router::default(),
            route: None,
            flaws: Vec::new(),
            needs: Vec::new(),
            seeks_needs: true,
        }
    }

    /// Leaves [`Rating::needs`] empty, which spares about a third of the work.
    #[must_use]
    pub fn without_needs(self) -> Self {
        Self { seeks_needs: false, ..self }
    }

    /// Starts again on a changed level, with all that still holds. This one need not have finished.
    ///
    /// If the change is off the route, the verdict, the figures and the leaps are there at once, while it looks
    /// for easier ways and for findings.
    #[must_use]
    pub fn after_edit(self, level: &Level) -> Self {
        let mut next =
            Self { memory: self.memory, states: self.states, seeks_needs: self.seeks_needs, ..Self::new(level) };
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
        self.course.slice = LONG_SLICE;
        let has_time = move || time.is_none_or(|time| began.elapsed() < time);
        while has_time() && self.advance(&mut has_time.clone()) {
            watch(self.progress());
        }
        self.rating()
    }

    /// Does a slice of the work, and returns false when there is no more.
    ///
    /// A slice is a few thousand ticks on each core. The solver calls `goes_on` within its own, and if that returns
    /// false, the next call asks it afresh.
    pub fn advance(&mut self, goes_on: &mut dyn FnMut() -> bool) -> bool {
        let (course, memory) = (&self.course, &mut self.memory);
        match (&mut self.phase, &mut self.survey) {
            (Phase::Starting, _) => {
                self.flaws.extend(course.run(memory, |runner| unsafe_start(runner, &self.start)));
                if self.runs.is_empty() {
                    self.phase =
                        Phase::Solving(Asking::new(Question { states: Some(FIRST_STATES), ..Question::default() }));
                } else {
                    self.start_survey();
                }
            }
            (Phase::Solving(asking) | Phase::SolvingAgain(asking), _) => {
                if let Some(answer) = asking.advance(course, memory, goes_on) {
                    self.take_answer(answer);
                }
            }
            (Phase::Routing, Some(survey)) => {
                if !self.router.advance(course, memory, survey) {
                    self.phase = match (survey.ends.is_empty(), self.runs.is_empty()) {
                        (false, _) => Phase::Judging(Judging::new(self.router.strokes(survey))),
                        (true, true) => Phase::SolvingAgain(Asking::new(Question::default())),
                        (true, false) => Phase::Mapping,
                    };
                }
            }
            (Phase::Judging(judging), Some(survey)) => {
                if let Some(route) = judging.advance(course, memory, &survey.graph) {
                    let blind = Box::new(course.run(memory, |runner| BlindLeaps::new(runner, &survey.graph)));
                    self.flaws.extend(course.run(memory, |runner| tight_leaps(runner, &survey.graph, &route)));
                    let run = survey.graph.buttons_to(survey.ends[0]);
                    self.know_solution(&run);
                    (self.route, self.phase) = (Some(route), Phase::Viewing(blind));
                }
            }
            (Phase::Viewing(blind), Some(survey)) => {
                let watch = |route: &Route| course.run(memory, |runner| blind.advance(runner, &survey.graph, route));
                if !self.route.as_ref().is_some_and(watch) {
                    self.flaws.append(&mut blind.flaws);
                    self.phase = Phase::Mapping;
                }
            }
            (Phase::Mapping, Some(survey)) => {
                if !survey.advance(course, memory) {
                    self.phase = Phase::Respawning(Respawns::new(&survey.graph));
                }
            }
            (Phase::Respawning(respawns), Some(survey)) => {
                if let Some(flaws) = respawns.advance(course, memory, &survey.graph) {
                    self.flaws.extend(flaws);
                    let (has_end, states) = (!survey.ends.is_empty(), TRAP_STATES + 2 * self.states);
                    let traps = has_end.then(|| Box::new(Traps::new(course, survey, states)));
                    self.phase = traps.map_or(Phase::Done, Phase::Trapping);
                }
            }
            (Phase::Trapping(traps), Some(survey)) => {
                let has_more = traps.advance(course, memory, survey, goes_on);
                self.flaws.append(&mut traps.flaws);
                if !has_more {
                    self.has_overflowed =
                        traps.has_overflowed() || survey.has_overflowed() || course.feats.are_too_many();
                    let states = (NEED_STATES + self.states * 3 / 2).min(MOST_NEED_STATES);
                    let needs = self.seeks_needs.then(|| Needs::new(course, &survey.graph, states));
                    self.phase = needs.map_or(Phase::Done, Phase::Needing);
                }
            }
            (Phase::Needing(needs), _) => {
                if !needs.advance(course, memory, goes_on) {
                    (self.needs, self.phase) = (needs.names(), Phase::Done);
                }
            }
            (Phase::Done, _) | (_, None) => return false,
        }
        self.progress = self.progress.max(self.share_done());
        true
    }

    fn take_answer(&mut self, Answer { verdict, buttons, states, .. }: Answer) {
        self.runs.extend(buttons);
        (self.verdict, self.states) = (verdict, states);
        if verdict == Verdict::Unreachable {
            self.phase = Phase::Done;
        } else if self.runs.is_empty() && matches!(self.phase, Phase::SolvingAgain(_)) {
            self.phase = Phase::Mapping;
        } else {
            self.start_survey();
        }
    }

    fn start_survey(&mut self) {
        let (course, memory) = (&self.course, &mut self.memory);
        let guide = self.runs.first().map(|run| course.run(memory, |runner| Guide::new(runner, &self.start, run)));
        self.survey = Some(Survey::new(course, memory, &self.start, guide.unwrap_or_default(), Target::default()));
        self.phase = Phase::Routing;
    }

    fn share_done(&self) -> f64 {
        match (&self.phase, &self.survey) {
            (Phase::Done, _) => 1.0,
            (Phase::Routing, Some(survey)) => 0.05 + 0.35 * survey.progress() + 0.3 * self.router.progress,
            (Phase::Judging(_), _) => 0.7,
            (Phase::Mapping, _) => 0.75,
            (Phase::Trapping(traps), Some(survey)) => {
                0.8 + 0.1 * traps.cleared() as f64 / survey.graph.nodes.len() as f64
            }
            (Phase::Needing(_), _) => 0.9,
            _ => 0.0,
        }
    }

    /// From 0 to 1. It never goes back.
    pub(crate) fn progress(&self) -> f64 {
        self.progress
    }

    /// The easiest route in one run, with every press on time. Nothing, until this playtest has found its own route.
    pub(crate) fn steady_run(&mut self) -> Option<Replay> {
        let is_routed = !matches!(self.phase, Phase::Routing | Phase::Judging(_));
        let (survey, route) = self.survey.as_ref().zip(self.route.as_ref()).filter(|_| is_routed)?;
        let run = steady_run(&self.course, &mut self.memory, &survey.graph, &route.strokes);
        let run = run.or_else(|| Some(survey.graph.buttons_to(*survey.ends.first()?)))?;
        Some(super::rating::replay_of(&self.course.level, &run))
    }

    /// All that is known so far. Before there is a route to the goal, the leaps are those of the furthest yet.
    pub fn rating(&mut self) -> Rating {
        let is_unfinished = self.route.is_none() && matches!(self.phase, Phase::Routing | Phase::Judging(_));
        let so_far = self.survey.as_ref().filter(|_| is_unfinished).map(|survey| {
            // To look at the work must not count as part of it.
            let outline =
                |runner: &mut Runner<'_>| Route::in_outline(runner, &survey.graph, self.router.strokes(survey));
            self.course.run(&mut Memory::default(), outline)
        });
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
            Phase::Starting | Phase::Solving(_) | Phase::Routing | Phase::Judging(_) | Phase::Viewing(_) => {
                Milestone::Searching
            }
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
