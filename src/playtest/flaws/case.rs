//! Looks for a way on from one suspected trap: by a survey of its own, then by a scout, and then by the solver.

use super::havens::Havens;
use super::scout::Scout;
use crate::playtest::course::{Course, Memory};
use crate::playtest::solving::{Asking, GoesOn, Question};
use crate::playtest::ways::{Graph, Guide, Survey, Target};
use crate::sim::Snapshot;

const MOST_NODES: usize = 80;
/// The solver's budget for a place that the survey has seen all of. It only has to get out.
const STATES_TO_GET_OUT: u64 = 10_000;
/// How many of the states after a death the solver is asked about.
const MOST_RESPAWNS: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(super) enum Finding {
    WayOn,
    DeathHelps,
    Stuck,
}

enum Step {
    Surveying,
    Scouting(Scout),
    /// The starts that are left, last first, each with what a way on from it would mean.
    Asking(Vec<(Snapshot, Finding)>, Option<Box<Asking>>),
}

pub(super) struct Case {
    start: Snapshot,
    survey: Survey,
    step: Step,
    /// The solver's budget for one question.
    states: u64,
}

impl Case {
    pub fn new(course: &Course, memory: &mut Memory, start: &Snapshot, states: u64) -> Self {
        let survey = Survey::new(course, memory, start, Guide::default(), Target::default());
        Self { start: start.clone(), survey, step: Step::Surveying, states }
    }

    /// What has been reached from the suspect.
    pub fn beyond(&self) -> &Graph {
        &self.survey.graph
    }

    /// Does a slice, and gives the finding if that was the last. All that a way on passes becomes a haven.
    pub fn advance(
        &mut self,
        course: &Course,
        memory: &mut Memory,
        havens: &mut Havens,
        goes_on: GoesOn<'_>,
    ) -> Option<Finding> {
        match &mut self.step {
            Step::Surveying => self.survey_on(course, memory, havens),
            Step::Scouting(scout) => {
                let finding = course.run(memory, |runner| scout.advance(runner, havens));
                if finding.is_none() && scout.has_given_up() {
                    let respawns = scout.respawns.iter().take(MOST_RESPAWNS).rev();
                    let starts = respawns.map(|respawn| (respawn.clone(), Finding::DeathHelps));
                    let starts = starts.chain([(self.start.clone(), Finding::WayOn)]).collect();
                    self.step = Step::Asking(starts, None);
                }
                finding
            }
            Step::Asking(starts, asking) => {
                let Some((from, finding)) = starts.last() else {
                    return Some(Finding::Stuck);
                };
                let question = || Question { from: Some(from.clone()), without: None, states: Some(self.states) };
                let answer =
                    asking.get_or_insert_with(|| Box::new(Asking::new(question()))).advance(course, memory, goes_on)?;
                let has_finished = answer.buttons.is_some();
                let run = answer.buttons.unwrap_or(answer.attempt);
                let mut footholds: Vec<_> =
                    course.run(memory, |runner| Guide::new(runner, from, &run)).footholds().collect();
                if !has_finished {
                    footholds
                        .truncate(footholds.iter().rposition(|&spot| havens.contains(spot)).map_or(0, |last| last + 1));
                }
                if has_finished || !footholds.is_empty() {
                    footholds.into_iter().for_each(|spot| havens.clear(spot));
                    return Some(*finding);
                }
                starts.pop();
                *asking = None;
                None
            }
        }
    }

    fn survey_on(&mut self, course: &Course, memory: &mut Memory, havens: &mut Havens) -> Option<Finding> {
        let known = self.survey.graph.nodes.len();
        let has_more = self.survey.advance(course, memory);
        let graph = &self.survey.graph;
        let haven = graph.ids().skip(known).find(|&id| havens.contains(graph[id].state.spot));
        if let Some(end) = haven.or(self.survey.ends.first().copied()) {
            std::iter::successors(Some(end), |&id| graph.before(id)).for_each(|id| havens.clear(graph[id].state.spot));
            return Some(Finding::WayOn);
        } else if !has_more || graph.nodes.len() >= MOST_NODES {
            self.states = if has_more { self.states } else { STATES_TO_GET_OUT };
            let perils = graph.nodes.iter().filter(|node| node.is_perilous).map(|node| node.state.snapshot.clone());
            self.step = Step::Scouting(Scout::new(&self.start, perils.collect()));
        }
        None
    }
}
