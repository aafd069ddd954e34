//! Shortens a route. Ever wider beams race through the level, and the ordinary search gets each over what stops it.

mod beam;
mod course;

use super::actions::Action;
use super::guide::Cost;
use super::meter::Meter;
use super::search::{Ending, Exploration, Kit};
use crate::base::time::Ticks;
use crate::sim::Snapshot;
use beam::{Beam, Finish, Stall};
use course::{Course, Run};

/// How many runs each pass keeps abreast, and how long they hold a set of buttons.
const PASSES: [(usize, Ticks); 9] = [
    (24, Ticks(6)),
    (50, Ticks(4)),
    (120, Ticks(3)),
    (200, Ticks(6)),
    (400, Ticks(3)),
    (800, Ticks(2)),
    (1500, Ticks(3)),
    (2500, Ticks(2)),
    (2500, Ticks(1)),
];
const LEAST_PATIENCE: usize = 15_000;
/// A run that has got this much further than a beam did is past what stopped it.
const CLEAR: Cost = Cost::tiles(3);
/// A new beam starts at least and at most this long after the last one's best footing.
const SKIP: (Ticks, Ticks) = (Ticks(30), Ticks(300));

pub(super) struct Hurry {
    course: Course,
    best: Run,
    /// This pass's run. Like the best, it always ends at a goal.
    run: Run,
    pass: usize,
    patience: usize,
    step: Step,
}

enum Step {
    Racing(Box<Beam>),
    /// From the stalled beam's best footing to a goal.
    Rescuing(Stall, Box<Exploration>),
}

impl Hurry {
    pub fn new(kit: &mut Kit, start: &Snapshot, route: Vec<Action>, meter: &mut Meter<'_>) -> Self {
        let patience = LEAST_PATIENCE.max(meter.progress().states as usize);
        let mut course = Course::new(kit, start, meter);
        let run = course.time(route, kit, meter);
        let step = Step::Racing(Box::new(Beam::new(&course, &run, 0, PASSES[0], kit, meter)));
        Self { course, best: run.clone(), run, pass: 0, patience, step }
    }

    /// Gives the shortest route when the budget or the last pass has ended.
    pub fn advance(&mut self, kit: &mut Kit, meter: &mut Meter<'_>) -> Option<Vec<Action>> {
        if meter.is_spent() {
            return Some(self.best.route.clone());
        }
        let next_start = match &mut self.step {
            Step::Racing(beam) => match beam.advance(&mut self.course, kit, meter)? {
                Finish::Goal(route) => {
                    let run = self.course.time(route, kit, meter);
                    self.take_if_sooner(run, Cost::ZERO);
                    None
                }
                Finish::Stalled(stall) if stall.time < self.run.time_below(stall.left + Cost(1)) => {
                    let from = self.course.state_after(&stall.route, kit, meter);
                    let search = Exploration::new(kit, &from, Vec::new(), Some(self.patience), meter);
                    self.step = Step::Rescuing(stall, Box::new(search));
                    return None;
                }
                Finish::Stalled(stall) => self.place_past(stall.time, stall.furthest),
            },
            Step::Rescuing(stall, search) => {
                let (is_rescued, time, furthest) =
                    (search.advance(kit, meter)? == Ending::Finished, stall.time, stall.furthest);
                if is_rescued {
                    let run = self.course.time([stall.route.clone(), search.route()].concat(), kit, meter);
                    self.take_if_sooner(run, furthest - CLEAR);
                }
                self.place_past(time, furthest)
            }
        };
        if next_start.is_none() {
            (self.pass, self.run) = (self.pass + 1, self.best.clone());
        }
        let Some(&pass) = PASSES.get(self.pass) else {
            return Some(self.best.route.clone());
        };
        let beam = Beam::new(&self.course, &self.run, next_start.unwrap_or(0), pass, kit, meter);
        self.step = Step::Racing(Box::new(beam));
        None
    }

    /// The rest of a rescued run is still slow, so runs are compared by when they have only so much left.
    fn take_if_sooner(&mut self, run: Run, left: Cost) {
        if run.length() < self.best.length() {
            self.best = run.clone();
        }
        if run.time_below(left) < self.run.time_below(left) {
            self.run = run;
        }
    }

    /// Where this pass's run is past what stopped a beam. Nothing, if that is at its end.
    fn place_past(&self, time: Ticks, furthest: Cost) -> Option<usize> {
        let past = self.run.time_below(furthest - CLEAR).clamp(time + SKIP.0, time + SKIP.1);
        self.run.paces.iter().position(|pace| pace.time >= past && pace.has_footing)
    }
}
