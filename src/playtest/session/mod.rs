//! One playtest, done a slice at a time.

mod phases;

use std::time::Duration;

pub(crate) use phases::Milestone;
use phases::Phase;
use rustc_hash::FxHashSet;

use super::course::{Course, LONG_SLICE, Memory, Runner};
use super::rating::{Flaw, Rating, replay_of};
use super::route::Route;
use super::steady::steady_run;
use super::ways::{Router, Survey};
use crate::collision::{Aabb, Vector};
use crate::level::Level;
use crate::platform::clock::Moment;
use crate::platform::tasks::{pause, run_through};
use crate::replay::Replay;
use crate::sim::{Buttons, Sim, Snapshot};
use crate::solver::Verdict;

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
        run_through(self.after_edit_in_steps(level))
    }

    pub(crate) async fn after_edit_in_steps(self, level: &Level) -> Self {
        let mut next =
            Self { memory: self.memory, states: self.states, seeks_needs: self.seeks_needs, ..Self::new(level) };
        next.memory.simulated = 0;
        for run in &self.runs {
            pause().await;
            next.know_solution(run);
        }
        pause().await;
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
        let usual = std::mem::replace(&mut self.course.slice, LONG_SLICE);
        let has_time = move || time.is_none_or(|time| began.elapsed() < time);
        while has_time() && self.advance(&mut has_time.clone()) {
            watch(self.progress());
        }
        self.course.slice = usual;
        self.rating()
    }

    /// Works for as long as `is_wanting` says that too little is known, with a pause before each slice.
    pub(crate) async fn work_while(
        &mut self,
        is_wanting: impl Fn(Milestone) -> bool,
        mut goes_on: impl FnMut() -> bool,
    ) {
        pause().await;
        while is_wanting(self.milestone()) && goes_on() && self.advance(&mut goes_on) {
            pause().await;
        }
    }

    /// From 0 to 1. It never goes back.
    pub(crate) fn progress(&self) -> f64 {
        self.progress
    }

    /// The easiest route in one run, with every press on time. Nothing, until this playtest has found its own route.
    pub(crate) fn steady_run(&mut self) -> Option<Replay> {
        let (survey, route) = self.survey.as_ref().zip(self.route.as_ref())?;
        // Until then, the route may be that of the level before an edit.
        let end = *survey.ends.first().filter(|_| !matches!(self.phase, Phase::Routing | Phase::Judging(_)))?;
        let run = steady_run(&self.course, &mut self.memory, &survey.graph, &route.strokes);
        let run = run.unwrap_or_else(|| survey.graph.buttons_to(end));
        Some(replay_of(&self.course.level, &run))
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

    /// Ticks so far.
    pub(crate) fn simulated(&self) -> u64 {
        self.memory.simulated
    }

    /// The model player's run to the goal once it has one, and before that the solver's.
    pub(crate) fn last_run(&self) -> Option<&[Buttons]> {
        self.runs.last().map(Vec::as_slice)
    }
}
