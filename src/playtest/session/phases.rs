//! The order of a playtest's work.

use super::Playtest;
use crate::playtest::flaws::{BlindLeaps, Needs, Respawns, Traps, tight_leaps, unsafe_start};
use crate::playtest::route::{Judging, Route};
use crate::playtest::solving::{Answer, Asking, Question};
use crate::playtest::ways::{Guide, Survey, Target};
use crate::solver::Verdict;

/// The solver's first budget. If that is not enough, the model player has a turn before the solver goes on.
const FIRST_STATES: u64 = 100_000;

/// Its budget for a way on from a suspected trap, besides twice what the level took.
const TRAP_STATES: u64 = 12_000;

/// Its budget for a way without a move, besides twice what the level took, and at most.
const NEED_STATES: u64 = 3000;
const MOST_NEED_STATES: u64 = 80_000;

pub(super) enum Phase {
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
                if !survey.advance(course, memory) && !survey.draw_atlas(course) {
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
                    let states = (NEED_STATES + 2 * self.states).min(MOST_NEED_STATES);
                    let needs = self.seeks_needs.then(|| Needs::new(course, states));
                    self.phase = needs.map_or(Phase::Done, Phase::Needing);
                }
            }
            (Phase::Needing(needs), Some(survey)) => {
                if !needs.advance(course, memory, &survey.graph, goes_on) {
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
}
