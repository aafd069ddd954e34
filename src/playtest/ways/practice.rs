//! Gets to know one stroke: first by a few rough tries, and then by practice.

use super::arrival::exposure;
use super::graph::{Graph, Link, LinkId, Origin};
use super::toll::Toll;
use crate::base::time::Ticks;
use crate::collision::Aabb;
use crate::level::Move;
use crate::playtest::course::{Place, Runner, Spot};
use crate::playtest::player::{Margins, Odds, Plan, Trial, centre, screen, simplify, slips};

/// How much of its risk a stroke in a fight keeps. A player answers what a boss does, and does not replay a plan.
const ALERTNESS: f64 = 0.35;
/// The chance of losing a race, for each tick that has to be made up to keep with the solver, and at most.
const HASTE: f64 = 0.001;
const MOST_HASTE: f64 = 0.25;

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
    /// The risk that no timing explains.
    exposure: Odds,
    share: f64,
}

impl Practice {
    pub fn risk(&self) -> Odds {
        self.margins.odds.scaled(self.share).and(self.exposure)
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
        !matches!(self, Self::Found | Self::Screened(_))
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
    pub exposure: Odds,
    /// How much of the risk of its timing counts.
    pub share: f64,
    /// It is the solver's, and says little of what a player has to do.
    pub is_flourish: bool,
    /// It lights a checkpoint.
    pub saves: bool,
}

impl Stroke {
    pub(super) fn of(graph: &Graph, link: LinkId, knowledge: Option<&Knowledge>) -> Self {
        let (from, find) = (graph.link(link).from, &graph.link(link).find);
        let Practice { plan, margins, exposure, share } = match knowledge {
            Some(Knowledge::Practised(practice)) => (**practice).clone(),
            _ => Practice { plan: find.plan.clone(), margins: Margins::SURE, exposure: Odds::default(), share: 1.0 },
        };
        // Only once the way is chosen, or the router would take a flourish over a plain stroke that is easier.
        let is_flourish = is_flourish(graph, graph.link(link), &plan);
        let share = if is_flourish {
            share.min(WORST_FLOURISH / (1.0 - margins.odds.made()).max(WORST_FLOURISH))
        } else {
            share
        };
        Self { from, is_flourish, to: find.to, hero: find.hero, plan, margins, exposure, share, saves: find.saves }
    }
}

pub(super) fn study(runner: &mut Runner<'_>, graph: &Graph, link: LinkId, known: &Knowledge) -> Knowledge {
    let link = graph.link(link);
    let (state, plan, is_guided) = (graph.state_at(link.from), &link.find.plan, link.from.cut.is_some());
    let start = &state.snapshot;
    if matches!(known, Knowledge::Found) && !is_guided {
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
    let exact = Margins { odds: Odds { missed: 0.5, ..Odds::default() }, window: Ticks(3) };
    let Some((plan, margins, exposure)) =
        practised.or_else(|| is_guided.then(|| (plan.clone(), exact, Odds::default())))
    else {
        return Knowledge::Failed;
    };
    let lag = graph[link.from.node].state.delay.zip(state.delay).map_or(0, |(own, solvers)| (own - solvers).max(0));
    let exposure = exposure.and(Odds { died: (f64::from(lag) * HASTE).min(MOST_HASTE), ..Odds::default() });
    let share = if state.spot.moment == 0 { 1.0 } else { ALERTNESS };
    Knowledge::Practised(Box::new(Practice { plan, margins, exposure, share }))
}
