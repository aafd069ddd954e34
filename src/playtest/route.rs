//! The easiest route as the model player plays it: its leaps, their chances, and the deaths to expect.

use std::ops::Range;

use super::course::{Batch, Course, Memory, Place, Runner};
use super::player::{Flight, Margins};
use super::rating::Leap;
use super::scale::{Hazard, figures, rounded};
use super::ways::{Graph, Stroke};
use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::picture::Point;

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
}

/// The easiest route, while its strokes are played.
pub(super) struct Judging(Batch<Stroke, Played>);

impl Judging {
    pub fn new(strokes: Vec<Stroke>) -> Self {
        Self(Batch::new(strokes))
    }

    /// Does a slice, and gives the route if that was the last.
    pub fn advance(&mut self, course: &Course, memory: &mut Memory, graph: &Graph) -> Option<Route> {
        let tried = self.0.advance(course, memory, |runner, stroke| play(runner, graph, stroke))?;
        let (strokes, played): (Vec<_>, Vec<_>) = tried.into_iter().unzip();
        let hazard = |(stroke, played): (&Stroke, &Played)| {
            let start = graph.state_at(stroke.from).spot;
            let fight = (start.moment != 0).then_some(start.stage.boss_hits_left);
            Hazard { odds: stroke.odds, hp_change: played.hp_change, ends_at_checkpoint: stroke.saves, fight }
        };
        let hazards: Vec<_> = strokes.iter().zip(&played).map(hazard).collect();
        let mut route = Route::of(strokes, &played);
        if route.strokes.last().is_none_or(|last| last.to.place == Place::Goal) {
            route.figures = Some(figures(&hazards, route.leaps.len(), course.level.header().hp));
        }
        Some(route)
    }
}

impl Route {
    /// Of a way that is not yet the easiest. It has no figures.
    pub fn in_outline(runner: &mut Runner<'_>, graph: &Graph, strokes: Vec<Stroke>) -> Self {
        let played: Vec<_> = strokes.iter().map(|stroke| play(runner, graph, stroke)).collect();
        Self::of(strokes, &played)
    }

    fn of(strokes: Vec<Stroke>, played: &[Played]) -> Self {
        let (mut route, mut first) = (Self { strokes, ..Self::default() }, 0);
        for last in 0..played.len() {
            if route.strokes[last].to.place.is_ground() || last + 1 == played.len() {
                route.add(first..last + 1, &played[first..=last]);
                first = last + 1;
            }
        }
        route
    }

    fn add(&mut self, part: Range<usize>, played: &[Played]) {
        let mut path: Vec<_> = played.iter().flat_map(|played| played.path.iter().copied()).collect();
        let chance =
            self.strokes[part.clone()].iter().map(|stroke| stroke.odds.made()).product::<f64>().clamp(0.0, 1.0);
        let window = self.strokes[part.clone()]
            .iter()
            .map(|stroke| stroke.margins.window)
            .fold(Margins::SURE.window, Ticks::min);
        self.falls.extend(self.strokes[part.clone()].iter().flat_map(|stroke| &stroke.falls).map(|&at| Point::of(at)));
        let (cell, run_up) = played[0].take_off.unwrap_or((played[0].start, 0));
        if played[0].take_off.is_none() && played.len() == 1 && window == Margins::SURE.window && chance > 0.95 {
            return self.walks.push(path);
        }
        self.walks.push(path[..=run_up].to_vec());
        self.leaps.push(Leap { cell, chance: rounded(chance, 1000.0), window, path: path.split_off(run_up) });
        self.parts.push(part);
    }
}

fn play(runner: &mut Runner<'_>, graph: &Graph, stroke: &Stroke) -> Played {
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
    let hp_change = i32::from(flight.hero.hp) - i32::from(first.hp);
    Played { path, take_off, start: first.hitbox.feet(), hp_change }
}
