//! A search from its proof to its checked answer, in slices that can be taken up again.

use std::pin::Pin;
use std::sync::Arc;
use std::task::Poll;

use super::actions::Action;
use super::collecting::{Collector, Tried, Try, collectables};
use super::guide::Guide;
use super::hurry::Hurry;
use super::meter::{Meter, Progress};
use super::proof::Reach;
use super::scout::{Scouts, new_sim, perform};
use super::search::{Ending, Exploration, Kit};
use super::space::Space;
use super::{Obstacle, Question, Solution, Verdict, proof};
use crate::level::Level;
use crate::platform::tasks::{pause, resume, run_through};
use crate::replay::Replay;
use crate::sim::{Assists, Sim, Snapshot};

/// A search from a snapshot has no proof.
type Proving = Pin<Box<dyn Future<Output = Result<(Space, Option<Reach>), Obstacle>> + Send + Sync>>;

pub(crate) struct Solving {
    level: Level,
    question: Question,
    done: Progress,
    proving: Option<Proving>,
    work: Option<Box<Work>>,
}

struct Work {
    kit: Kit,
    start: Snapshot,
    /// The wanted items that the proof leaves in reach, and the others.
    items: (Vec<usize>, Vec<usize>),
    step: Step,
    /// The latest search, and the actions that lead to its start.
    exploration: Option<(Vec<Action>, Exploration)>,
    /// From when a goal has been reached.
    collector: Option<Collector>,
    is_hurried: bool,
}

enum Step {
    /// The guide plans for a search from this state.
    Preparing(Box<Snapshot>, Try),
    Exploring,
    Sorting,
    Hurrying(Box<Hurry>),
}

#[derive(Default)]
struct Found {
    route: Vec<Action>,
    /// Why the route does not end at a goal.
    obstacle: Option<Obstacle>,
    shut_in: Vec<usize>,
    /// If the budget has ended the search for items: those that it had given up on.
    tried_in_vain: Option<Vec<usize>>,
}

impl Solving {
    /// Does no work yet.
    pub fn new(level: &Level, question: Question) -> Self {
        Self { level: level.clone(), question, done: Progress::default(), proving: None, work: None }
    }

    /// Works for one slice, and gives the answer if that was the last. Only the time within slices counts
    /// against the budget. `watch` is called many times a second, and gives the search up by returning false.
    pub fn advance(&mut self, watch: &mut dyn FnMut(Progress) -> bool) -> Option<Solution> {
        let Self { level, question, done, proving, work } = self;
        let mut meter = Meter::new(&question.search, *done, watch);
        let (mut found, has_started) = (None, work.is_some());
        if !has_started {
            match prove(level, question, proving, &mut meter) {
                Poll::Ready(Ok((space, reach))) => *work = Some(Box::new(Work::new(level, question, space, reach))),
                Poll::Ready(Err(obstacle)) => found = Some(Found { obstacle: Some(obstacle), ..Found::default() }),
                Poll::Pending => {}
            }
        }
        while let Some(work) = work.as_mut().filter(|_| found.is_none() && has_started) {
            found = work.advance(&mut meter);
            if meter.is_slice_over() {
                break;
            }
        }
        let solution = found.map(|found| conclude(level, question, &found, &meter));
        *done = meter.progress();
        solution
    }

    pub fn finish(self, watch: &mut dyn FnMut(Progress) -> bool) -> Solution {
        run_through(self.finish_in_steps(watch))
    }

    pub async fn finish_in_steps(mut self, watch: &mut dyn FnMut(Progress) -> bool) -> Solution {
        loop {
            if let Some(solution) = self.advance(watch) {
                return solution;
            }
            pause().await;
        }
    }

    /// To the furthest place so far.
    pub fn best_so_far(&self) -> Replay {
        replay_of(&self.level, &self.work.as_ref().map(|work| work.route()).unwrap_or_default())
    }
}

fn prove(
    level: &Level,
    question: &Question,
    proving: &mut Option<Proving>,
    meter: &mut Meter<'_>,
) -> Poll<Result<(Space, Option<Reach>), Obstacle>> {
    let mut work: Proving = if let Some(begun) = proving.take() {
        begun
    } else {
        let withheld = level.never_allowed().union(question.without);
        let space = Space::of(level, withheld, &mut || meter.is_out_of_time()).ok_or(Obstacle::OutOfBudget)?;
        let (level, is_from_the_start) = (level.clone(), question.from.is_none());
        Box::pin(async move {
            let reach = if is_from_the_start { Some(proof::reach(&level, &space).await) } else { None };
            reach.transpose().map(|reach| (space, reach))
        })
    };
    loop {
        if let proved @ Poll::Ready(_) = resume(work.as_mut()) {
            return proved;
        } else if meter.is_out_of_time() {
            return Poll::Ready(Err(Obstacle::OutOfBudget));
        } else if meter.is_slice_over() {
            *proving = Some(work);
            return Poll::Pending;
        }
    }
}

impl Work {
    fn new(level: &Level, question: &Question, space: Space, reach: Option<Reach>) -> Self {
        let is_in_reach =
            |&item: &usize| reach.as_ref().is_none_or(|reach| reach.touches(level.layout().items[item].0));
        let items = collectables(level).filter(|_| question.search.all).partition(is_in_reach);
        let guide = Guide::new(level, Arc::new(space), question.without);
        let scouts = Scouts::new(level, question.without, guide.errands());
        let start = question.from.clone().unwrap_or_else(|| scouts.with_sim(|sim| sim.save()));
        let kit = Kit { guide, scouts, full_hp: level.header().hp, is_thorough: question.is_thorough };
        let step = Step::Preparing(Box::new(start.clone()), Try::default());
        Self { kit, start, items, step, exploration: None, collector: None, is_hurried: question.is_hurried }
    }

    fn route(&self) -> Vec<Action> {
        self.exploration.as_ref().map_or_else(Vec::new, |(opening, latest)| [opening.clone(), latest.route()].concat())
    }

    fn advance(&mut self, meter: &mut Meter<'_>) -> Option<Found> {
        let kit = &mut self.kit;
        match &mut self.step {
            Step::Preparing(from, next) => {
                if !kit.prepare(from, &next.wanted, meter) {
                    let Try { opening, wanted, patience } = std::mem::take(next);
                    self.exploration = Some((opening, Exploration::new(kit, from, wanted, patience, meter)));
                    self.step = Step::Exploring;
                }
                None
            }
            Step::Exploring => {
                let (_, exploration) = self.exploration.as_mut()?;
                let (ending, collected) = (exploration.advance(kit, meter)?, exploration.collected());
                self.take_ending(Tried { ending, route: self.route(), collected }, meter)
            }
            Step::Sorting => {
                let collector = self.collector.as_mut()?;
                let next = (!collector.sort(kit, meter)).then(|| collector.start_round())?;
                self.go_on(next, meter)
            }
            Step::Hurrying(hurry) => hurry.advance(kit, meter).map(|route| Found { route, ..Found::default() }),
        }
    }

    fn take_ending(&mut self, tried: Tried, meter: &mut Meter<'_>) -> Option<Found> {
        let shut_in = self.items.1.clone();
        match (&mut self.collector, tried.ending) {
            (Some(_), Ending::OutOfBudget) => self.go_on(None, meter),
            (Some(collector), _) => {
                let next = collector.after(tried, &self.kit);
                self.go_on(next, meter)
            }
            (None, Ending::Finished) if self.is_hurried => {
                self.step = Step::Hurrying(Box::new(Hurry::new(&mut self.kit, &self.start, tried.route, meter)));
                None
            }
            (None, Ending::Finished) if self.items.0.is_empty() => {
                Some(Found { route: tried.route, shut_in, ..Found::default() })
            }
            (None, Ending::Finished) => {
                self.collector = Some(Collector::new(&self.kit, &self.start, tried.route, &self.items.0));
                self.step = Step::Sorting;
                None
            }
            (None, ending) => {
                Some(Found { route: tried.route, obstacle: Some(obstacle_of(ending)), shut_in, tried_in_vain: None })
            }
        }
    }

    /// Takes up the collector's next try, or else gives its best.
    fn go_on(&mut self, next: Option<Try>, meter: &mut Meter<'_>) -> Option<Found> {
        let (collector, is_spent) = (self.collector.as_ref()?, meter.has_no_states_left() || meter.was_stopped());
        let Some(next) = next.filter(|_| !is_spent) else {
            let (shut_in, tried_in_vain) = (self.items.1.clone(), is_spent.then(|| collector.dropped.clone()));
            return Some(Found { route: collector.best.0.clone(), obstacle: None, shut_in, tried_in_vain });
        };
        let from = self.kit.scouts.with_sim(|sim| {
            sim.restore(&self.start);
            next.opening.iter().for_each(|&action| meter.count_ticks(perform(sim, action)));
            sim.save()
        });
        self.step = Step::Preparing(Box::new(from), next);
        None
    }
}

fn obstacle_of(ending: Ending) -> Obstacle {
    match ending {
        Ending::Finished | Ending::Exhausted => Obstacle::OutOfStates,
        Ending::Hopeless => Obstacle::OutOfHope,
        Ending::Stalled | Ending::OutOfBudget => Obstacle::OutOfBudget,
        Ending::OutOfMemory => Obstacle::OutOfMemory,
    }
}

fn replay_of(level: &Level, route: &[Action]) -> Replay {
    let mut replay = Replay::new(level, Assists::default());
    route.iter().for_each(|action| replay.push(action.time(), action.buttons));
    replay
}

/// Only a fresh simulation, fed from the replay alone, can say that the level is solved. Says whether the hero lived.
fn check(level: &Level, question: &Question, replay: &Replay) -> (Sim, bool) {
    let mut sim = new_sim(level, question.without);
    question.from.iter().for_each(|from| sim.restore(from));
    let deaths = sim.tally().deaths;
    replay.buttons().for_each(|buttons| sim.step(buttons));
    let has_lived = sim.tally().deaths == deaths;
    (sim, has_lived)
}

fn conclude(level: &Level, question: &Question, found: &Found, meter: &Meter<'_>) -> Solution {
    let (replay, items) = (replay_of(level, &found.route), &level.layout().items);
    let end = (!found.route.is_empty()).then(|| check(level, question, &replay));
    let finished = end.as_ref().filter(|(sim, has_lived)| sim.is_finished() && *has_lived).map(|(sim, _)| sim);
    let was_tried = |item: &usize| {
        found.shut_in.binary_search(item).is_ok()
            || found.tried_in_vain.as_ref().is_none_or(|tried| tried.contains(item))
    };
    let (missed, untried): (Vec<_>, Vec<_>) = match finished {
        Some(sim) if question.search.all => {
            collectables(level).filter(|&item| !sim.is_taken(item)).partition(was_tried)
        }
        _ => (found.shut_in.clone(), Vec::new()),
    };
    let obstacle = if !found.shut_in.is_empty() {
        Some(Obstacle::ItemsShutIn)
    } else if finished.is_none() {
        Some(found.obstacle.unwrap_or(Obstacle::OutOfStates))
    } else if !untried.is_empty() {
        Some(Obstacle::ItemsUntried)
    } else {
        (!missed.is_empty()).then_some(Obstacle::ItemsNotFound)
    };
    let (replay, attempt) = if obstacle.is_none() { (Some(replay), None) } else { (None, Some(replay)) };
    let has_searched = found.obstacle.is_some_and(|obstacle| obstacle.verdict() == Verdict::Unknown);
    let furthest = end.as_ref().map_or(level.layout().start, |(sim, _)| sim.hero().hitbox);
    let Progress { states, simulated, elapsed } = meter.progress();
    Solution {
        verdict: obstacle.map_or(Verdict::Solved, Obstacle::verdict),
        ticks: finished.filter(|_| obstacle.is_none()).map(Sim::ticks),
        furthest: has_searched.then(|| furthest.feet()),
        replay,
        attempt,
        states,
        simulated,
        elapsed,
        obstacle,
        missed: missed.into_iter().map(|item| items[item]).collect(),
        untried: untried.len(),
    }
}
