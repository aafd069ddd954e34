//! The easiest way on from a state of play.

use super::course::{Course, Memory, Runner};
use super::solving::{GoesOn, Question, ask};
use super::ways::{Arrival, Guide, Router, Stroke, Survey, Target};
use crate::collision::{Aabb, Vector};
use crate::level::Level;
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
pub(crate) fn show_me(level: &Level, from: &Snapshot, goes_on: GoesOn<'_>) -> Option<Vec<Buttons>> {
    let (course, memory) = (&Course::of(level), &mut Memory::default());
    let (dead_for, mut start) = course.run(memory, |runner| {
        runner.restore(from);
        (runner.revive(), runner.sim.save())
    });
    let mut buttons = vec![Buttons::NONE; dead_for];
    let question = Question { from: Some(&start), without: None, states: Some(SOLVER_STATES) };
    let solved = ask(level, question, goes_on)?.buttons;
    let (target, solved) = solved.map(|run| course.run(memory, |runner| first_leg(runner, &start, &run))).unzip();
    let mut guide = solved.as_ref().map(|run| course.run(memory, |runner| Guide::new(runner, &start, run)));
    let (target, mut best) = (target.unwrap_or_default(), solved.map(|run| [buttons.clone(), run].concat()));
    for _ in 0..MOST_PLANS {
        let mut survey = Survey::new(course, memory, &start, guide.take().unwrap_or_default(), target.clone());
        let mut router = Router::default();
        while goes_on() && router.advance(course, memory, &mut survey) {}
        let Some(&end) = survey.ends.first() else {
            break;
        };
        best = Some([buttons.clone(), survey.graph.buttons_to(end)].concat());
        let (first, strokes) = (&survey.graph.nodes[0].state, router.strokes(&survey));
        let (played, stopped_at) = course.run(memory, |runner| perform(runner, first, &strokes, &target));
        buttons.extend(played);
        let Some(state) = stopped_at else {
            best = Some(buttons);
            break;
        };
        start = state;
    }
    // Without the solver's way to say which checkpoint is next, it has gone on to the goal.
    best.map(|run| course.run(memory, |runner| first_leg(runner, from, &run)).1)
}

/// Plays strokes one after another. If one fails short of the target, it also gives the last rest before that.
fn perform(
    runner: &mut Runner<'_>,
    first: &Arrival,
    strokes: &[Stroke],
    target: &Target,
) -> (Vec<Buttons>, Option<Snapshot>) {
    let (mut now, mut buttons) = (first.clone(), first.buttons.clone());
    let mut rest = (buttons.len(), first.snapshot.clone());
    for stroke in strokes {
        let next = Arrival::after(runner, &now.snapshot, &stroke.plan);
        let Some(next) = next.filter(|next| next.spot.group() == stroke.to.group() && next.hp >= now.hp) else {
            break;
        };
        buttons.extend(&next.buttons);
        if target.is_met_by(&next) {
            return (buttons, None);
        } else if next.spot.place.is_ground() {
            rest = (buttons.len(), next.snapshot.clone());
        }
        now = next;
    }
    buttons.truncate(rest.0);
    (buttons, Some(rest.1))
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
    let target = Target { checkpoint, havens: None, area: Some(area.grown(LEEWAY)) };
    (target, run[..last.map_or(run.len(), |last| last + 1)].to_vec())
}
