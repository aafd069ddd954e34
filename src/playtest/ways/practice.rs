//! Gets to know one stroke: by a few rough tries, then by practice, and then by many tries with errors.

use super::arrival::exposure;
use super::graph::{Graph, Link, LinkId, Origin};
use super::haul::Find;
use super::toll::Toll;
use crate::base::time::Ticks;
use crate::collision::{Aabb, Vector};
use crate::level::Move;
use crate::playtest::course::{Place, Runner, Spot};
use crate::playtest::player::{Margins, Odds, Plan, Trial, centre, screen, simplify, slips};
use crate::sim::Snapshot;

/// How much of its risk a stroke in a fight keeps. A player answers what a boss does, and does not replay a plan.
const ALERTNESS: f64 = 0.35;
/// The chance of losing a race, for each tick that has to be made up to keep with the solver, and at most.
const HASTE: f64 = 0.001;
const MOST_HASTE: f64 = 0.25;

/// A stroke that fails less often than this by its margins is not worth the tries.
const RARE: f64 = 0.01;
/// The part of a stroke's odds that comes from its margins alone, for a player who does not steer.
const MARGINS_SHARE: f64 = 0.2;

/// The solver has no taste for safety, so a long stroke of its own is taken to fail no more often than this.
const WORST_FLOURISH: f64 = 0.3;

/// A stroke of the solver's with so many presses that a plainer one may well exist. From floor to floor
/// the survey would have found that, unless there is a race on.
fn is_flourish(graph: &Graph, link: &Link, plan: &Plan) -> bool {
    let start = graph.state_at(link.from);
    let is_plain_leap =
        [start.spot, link.find.to].iter().all(|spot| matches!(spot.place, Place::Floor { .. } | Place::Goal));
    let has_dealings = link.find.moves.contains(Move::Spin) || start.delay.is_some();
    link.from.cut.is_some() && plan.acts.len() > 2 && (!is_plain_leap || has_dealings)
}

#[derive(Clone)]
pub(super) struct Practice {
    plan: Plan,
    margins: Margins,
    /// The risk of its timing. Until it has been tried, that is by its margins alone.
    timing: Odds,
    is_tried: bool,
    /// Where its tries died.
    falls: Vec<Vector>,
    /// The risk that no timing explains.
    exposure: Odds,
    /// How much of the risk of its timing counts.
    share: f64,
}

impl Practice {
    fn new(plan: Plan, margins: Margins, exposure: Odds, share: f64) -> Self {
        let is_tried = margins.odds.made() >= 1.0 - RARE;
        Self { plan, margins, timing: margins.odds, is_tried, falls: Vec::new(), exposure, share }
    }

    pub fn risk(&self) -> Odds {
        self.timing.scaled(self.share).and(self.exposure)
    }

    fn tried(&self, runner: &mut Runner<'_>, start: &Snapshot) -> Self {
        let (plan, margins) = (&self.plan, &self.margins);
        let sample = |runner: &mut Runner<'_>| Some(Trial::new(runner, start, plan)?.sample(plan, margins));
        let (odds, falls) =
            runner.recall(start, ("trials", plan, margins.leeway), sample).unwrap_or((margins.odds, Vec::new()));
        let timing = margins.odds.mixed(MARGINS_SHARE, odds, 1.0 - MARGINS_SHARE);
        Self { timing, is_tried: true, falls, ..self.clone() }
    }
}

pub(super) enum Knowledge {
    Found,
    /// In so many of six tries it failed.
    Screened(usize),
    Practised(Box<Practice>),
    /// A walk that needs no trying.
    Sure,
    Failed,
}

impl Knowledge {
    pub fn is_final(&self) -> bool {
        match self {
            Self::Found | Self::Screened(_) => false,
            Self::Practised(practice) => practice.is_tried,
            Self::Sure | Self::Failed => true,
        }
    }

    pub fn cost(&self) -> Option<f64> {
        if let Self::Practised(practice) = self { Some(Toll::NONE.with_risk(practice.risk()).total()) } else { None }
    }
}

/// A link of a route, as the model player has it.
#[derive(Clone)]
pub(in crate::playtest) struct Stroke {
    pub from: Origin,
    pub to: Spot,
    /// Where it leaves the hero.
    pub hero: Aabb,
    pub plan: Plan,
    pub margins: Margins,
    pub odds: Odds,
    /// Where its tries died.
    pub falls: Vec<Vector>,
    /// It is the solver's, and says little of what a player has to do.
    pub is_flourish: bool,
    /// It lights a checkpoint.
    pub saves: bool,
    /// It takes a hit even when it goes as planned.
    pub is_hurt: bool,
}

impl Stroke {
    pub(super) fn of(graph: &Graph, link: LinkId, knowledge: Option<&Knowledge>) -> Self {
        let (from, find) = (graph.link(link).from, &graph.link(link).find);
        let mut practice = match knowledge {
            Some(Knowledge::Practised(practice)) => (**practice).clone(),
            _ => Practice::new(find.plan.clone(), Margins::SURE, Odds::default(), 1.0),
        };
        // Only once the way is chosen, or the router would take a flourish over a plain stroke that is easier.
        let is_flourish = is_flourish(graph, graph.link(link), &practice.plan);
        if is_flourish {
            practice.share = practice.share.min(WORST_FLOURISH / (1.0 - practice.timing.made()).max(WORST_FLOURISH));
        }
        let odds = practice.risk();
        let Practice { plan, margins, falls, .. } = practice;
        let Find { to, hero, saves, is_hurt, .. } = *find;
        Self { from, is_flourish, to, hero, plan, margins, odds, falls, saves, is_hurt }
    }
}

pub(super) fn study(runner: &mut Runner<'_>, graph: &Graph, link: LinkId, known: &Knowledge) -> Knowledge {
    let link = graph.link(link);
    let (state, plan, is_guided) = (graph.state_at(link.from), &link.find.plan, link.from.cut.is_some());
    let start = &state.snapshot;
    if let Knowledge::Practised(practice) = known {
        return Knowledge::Practised(Box::new(practice.tried(runner, start)));
    } else if matches!(known, Knowledge::Found) && !is_guided {
        let work = |runner: &mut Runner<'_>| Some(screen(&mut Trial::new(runner, start, plan)?, plan));
        return runner.recall(start, ("screen", plan), work).map_or(Knowledge::Failed, Knowledge::Screened);
    }
    let practised = runner.recall(start, ("practice", plan), |runner| {
        let (mut trial, mut plan) = (Trial::new(runner, start, plan)?, plan.clone());
        if is_guided {
            simplify(&mut trial, &mut plan);
        }
        let margins = centre(&mut trial, &mut plan);
        let slips = slips(&mut trial, &plan);
        let misreading = Odds { hurt: exposure(runner, start, &plan), ..Odds::default() };
        Some((plan, margins, slips.and(misreading)))
    });
    // The solver has played it, so it can be done, whatever becomes of it here.
    let exact = Margins { odds: Odds { missed: 0.5, ..Odds::default() }, window: Ticks(3), ..Margins::SURE };
    let Some((plan, margins, exposure)) =
        practised.or_else(|| is_guided.then(|| (plan.clone(), exact, Odds::default())))
    else {
        return Knowledge::Failed;
    };
    let lag = graph[link.from.node].state.delay.zip(state.delay).map_or(0, |(own, solvers)| (own - solvers).max(0));
    let exposure = exposure.and(Odds { died: (f64::from(lag) * HASTE).min(MOST_HASTE), ..Odds::default() });
    let share = if state.spot.moment == 0 { 1.0 } else { ALERTNESS };
    Knowledge::Practised(Box::new(Practice::new(plan, margins, exposure, share)))
}
