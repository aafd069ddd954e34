//! The easiest way on from a state of play.

use super::course::{Course, Memory, Runner};
use super::solving::{Asking, GoesOn, Question};
use super::ways::{Guide, Performance, Router, Survey, Target};
use crate::collision::{Aabb, Vector};
use crate::level::Level;
use crate::platform::tasks::pause;
use crate::sim::{Buttons, Snapshot};

const SOLVER_STATES: u64 = 300_000;
/// How far from the solver's way an easier one is looked for.
const LEEWAY: Vector = Vector::px(128, 96);
/// How often the way is planned again from where its strokes have really led.
const MOST_PLANS: usize = 6;

/// The buttons of each tick from `from` to the next checkpoint on the way to a goal, or to the goal.
///
/// They are for a simulation without assists. If `goes_on` returns false, it gives the best way that it has by then.
#[cfg_attr(not(feature = "game"), allow(dead_code))]
pub(crate) async fn show_me(level: &Level, from: &Snapshot, goes_on: GoesOn<'_>) -> Option<Vec<Buttons>> {
    way_on(&Course::of(level), &mut Memory::default(), from, goes_on).await
}

pub(super) async fn way_on(
    course: &Course,
    memory: &mut Memory,
    from: &Snapshot,
    goes_on: GoesOn<'_>,
) -> Option<Vec<Buttons>> {
    let (dead_for, mut start) = course.run(memory, |runner| {
        runner.restore(from);
        (runner.revive(), runner.sim.save())
    });
    let mut buttons = vec![Buttons::NONE; dead_for];
    let mut asking = Asking::new(Question { from: Some(start.clone()), without: None, states: Some(SOLVER_STATES) });
    let solved = loop {
        match asking.advance(course, memory, goes_on) {
            Some(answer) => break answer.buttons,
            None if goes_on() => pause().await,
            None => return None,
        }
    };
    pause().await;
    let (target, solved) = solved.map(|run| course.run(memory, |runner| first_leg(runner, &start, &run))).unzip();
    let mut guide = solved.as_ref().map(|run| course.run(memory, |runner| Guide::new(runner, &start, run)));
    let (target, mut best) = (target.unwrap_or_default(), solved.map(|run| [buttons.clone(), run].concat()));
    for _ in 0..MOST_PLANS {
        pause().await;
        let mut survey = Survey::new(course, memory, &start, guide.take().unwrap_or_default(), target.clone());
        let mut router = Router::default();
        while goes_on() && router.advance(course, memory, &mut survey) {
            pause().await;
        }
        let Some(&end) = survey.ends.first() else {
            break;
        };
        best = Some([buttons.clone(), survey.graph.buttons_to(end)].concat());
        let (graph, strokes) = (&survey.graph, router.strokes(&survey));
        let mut performance = Performance::new(graph.nodes[0].state.clone());
        course.run(memory, |runner| performance.follow(runner, graph, &strokes, &target));
        buttons.extend(&performance.buttons);
        if target.is_met_by(&performance.rest) {
            best = Some(buttons);
            break;
        } else if performance.buttons.len() == graph.nodes[0].state.buttons.len() {
            break;
        }
        start = performance.rest.snapshot;
    }
    pause().await;
    // Without the solver's way to say which checkpoint is next, it has gone on to the goal.
    best.map(|run| course.run(memory, |runner| first_leg(runner, from, &run)).1)
}

/// A run up to the ground after the first checkpoint that it lights.
fn first_leg(runner: &mut Runner<'_>, start: &Snapshot, run: &[Buttons]) -> (Target, Vec<Buttons>) {
    runner.restore(start);
    let first = runner.sim.hero();
    let (mut area, mut checkpoint) = (first.hitbox, None);
    let last = run.iter().position(|&held| {
        let hero = runner.step(held);
        area = Aabb::union(area, hero.hitbox);
        checkpoint = hero.player.checkpoint.filter(|&lit| Some(lit) != first.player.checkpoint);
        checkpoint.is_some() && hero.grounded
    });
    let target = Target { checkpoint, area: Some(area.grown(LEEWAY)) };
    (target, run[..last.map_or(run.len(), |last| last + 1)].to_vec())
}
