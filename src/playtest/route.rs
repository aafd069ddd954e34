//! The easiest route as the model player plays it: its leaps, their chances, and the deaths to expect.

use std::ops::Range;

use super::course::{Course, Memory, Place, Runner};
use super::player::{Flight, Margins, Odds, Trial};
use super::rating::Leap;
use super::scale::{Hazard, figures, rounded};
use super::ways::{Graph, Stroke};
use crate::base::time::Ticks;
use crate::collision::{Cell, Vector};
use crate::picture::Point;

/// A stroke that fails less often than this by its margins is not worth the tries.
const RARE: f64 = 0.01;
/// The part of a stroke's odds that comes from its margins. They see what is too rare for the tries to meet.
const MARGINS_SHARE: f64 = 0.2;

#[derive(Clone, Default)]
pub(super) struct Route {
    pub leaps: Vec<Leap>,
    pub walks: Vec<Vec<Point>>,
    pub falls: Vec<Point>,
    /// The difficulty and the deaths, if it gets to a goal.
    pub figures: Option<(f64, f64)>,
    pub strokes: Vec<Stroke>,
    /// For each leap, which of those it is made of.
    pub parts: Vec<Range<usize>>,
}

/// One stroke, played.
struct Played {
    path: Vec<Point>,
    /// Where the feet were last on the ground, and how much of the path came before.
    take_off: Option<(Cell, usize)>,
    start: Cell,
    hp_change: i32,
    odds: Odds,
    falls: Vec<Vector>,
}

impl Route {
    /// Without `is_final` there are no figures, and the chances come from the margins alone, which is far quicker.
    pub fn of(strokes: Vec<Stroke>, graph: &Graph, course: &Course, memory: &mut Memory, is_final: bool) -> Self {
        let played = course.run_all(memory, &strokes, |runner, stroke| play(runner, graph, stroke, is_final));
        let (mut route, mut first) = (Self { strokes, ..Self::default() }, 0);
        for last in 0..played.len() {
            if route.strokes[last].to.place.is_ground() || last + 1 == played.len() {
                route.add(first..last + 1, &played[first..=last]);
                first = last + 1;
            }
        }
        if is_final && route.strokes.last().is_none_or(|last| last.to.place == Place::Goal) {
            let hazard = |(stroke, played): (&Stroke, &Played)| {
                let start = graph.state_at(stroke.from).spot;
                let fight = (start.moment != 0).then_some(start.stage.boss_hits_left);
                Hazard { odds: played.odds, hp_change: played.hp_change, ends_at_checkpoint: stroke.saves, fight }
            };
            let hazards: Vec<_> = route.strokes.iter().zip(&played).map(hazard).collect();
            route.figures = Some(figures(&hazards, route.leaps.len(), course.level.header().hp));
        }
        route
    }

    fn add(&mut self, part: Range<usize>, played: &[Played]) {
        let mut path: Vec<_> = played.iter().flat_map(|played| played.path.iter().copied()).collect();
        let chance = played.iter().map(|played| played.odds.made()).product::<f64>().clamp(0.0, 1.0);
        let window = self.strokes[part.clone()]
            .iter()
            .map(|stroke| stroke.margins.window)
            .fold(Margins::SURE.window, Ticks::min);
        self.falls.extend(played.iter().flat_map(|played| &played.falls).map(|&at| Point::of(at)));
        let (cell, run_up) = played[0].take_off.unwrap_or((played[0].start, 0));
        if played[0].take_off.is_none() && played.len() == 1 && window == Margins::SURE.window && chance > 0.95 {
            return self.walks.push(path);
        }
        self.walks.push(path[..=run_up].to_vec());
        self.leaps.push(Leap { cell, chance: rounded(chance, 1000.0), window, path: path.split_off(run_up) });
        self.parts.push(part);
    }
}

fn play(runner: &mut Runner<'_>, graph: &Graph, stroke: &Stroke, has_trials: bool) -> Played {
    let (start, plan) = (graph.start_of(stroke.from), &stroke.plan);
    runner.restore(start);
    let mut flight = Flight::new(runner, 0);
    let (first, mut take_off) = (flight.hero, None);
    let (mut path, mut feet) = (vec![Point::of(first.hitbox.centre())], first.hitbox.feet());
    loop {
        let (before, end) = (flight.hero, flight.step(runner, plan));
        // A hero at a ledge stands with its middle over the gap.
        if before.grounded && runner.course.has_floor_under(before.hitbox.feet()) {
            feet = before.hitbox.feet();
        }
        if before.grounded && !flight.hero.grounded {
            take_off.get_or_insert((feet, path.len() - 1));
        }
        path.push(Point::of(flight.hero.hitbox.centre()));
        if end.is_some() {
            break;
        }
    }
    let can_fail = has_trials && stroke.margins.odds.made() < 1.0 - RARE;
    let sample = |runner: &mut Runner<'_>| Some(Trial::new(runner, start, plan)?.sample(plan));
    let (tried, falls) = can_fail.then(|| runner.recall(start, ("trials", plan), sample)).flatten().unzip();
    let odds = stroke.margins.odds.mixed(MARGINS_SHARE, tried.unwrap_or(stroke.margins.odds), 1.0 - MARGINS_SHARE);
    let odds = odds.scaled(stroke.share).and(stroke.exposure);
    let hp_change = i32::from(flight.hero.hp) - i32::from(first.hp);
    Played { path, take_off, start: first.hitbox.feet(), hp_change, odds, falls: falls.unwrap_or_default() }
}
