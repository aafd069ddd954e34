//! Leaps that need nearly perfect timing.

use crate::base::time::Ticks;
use crate::playtest::course::Runner;
use crate::playtest::player::Flight;
use crate::playtest::rating::{Flaw, FlawKind};
use crate::playtest::route::Route;
use crate::playtest::ways::{Graph, Stroke};

const FAIR_WINDOW: Ticks = Ticks(3);

pub(in crate::playtest) fn tight_leaps(runner: &mut Runner<'_>, graph: &Graph, route: &Route) -> Vec<Flaw> {
    // Taking the hit is a way past an enemy too, and a boss gives another chance.
    let is_tight = |stroke: &&Stroke| {
        let (odds, is_fight) = (stroke.margins.odds, graph.state_at(stroke.from).spot.moment != 0);
        stroke.margins.window < FAIR_WINDOW && !is_fight && !stroke.is_flourish && odds.died + odds.missed > odds.hurt
    };
    let flaws = route.leaps.iter().zip(&route.parts).filter_map(|(leap, part)| {
        let stroke = route.strokes[part.clone()].iter().find(is_tight)?;
        runner.restore(graph.start_of(stroke.from));
        let buttons = [graph.buttons_before(stroke.from), Flight::record(runner, &stroke.plan).0].concat();
        let ticks = if stroke.margins.window == Ticks(1) { "1 tick" } else { "2 ticks" };
        let message = format!("even on the easiest route, a press here has a window of only {ticks}");
        let start = graph.state_at(stroke.from);
        let cell = if start.spot.place.is_ground() { leap.cell } else { start.hero.feet() };
        Some(Flaw::new(FlawKind::TightLeap, cell, message, &runner.course.level, &buttons))
    });
    flaws.collect()
}
