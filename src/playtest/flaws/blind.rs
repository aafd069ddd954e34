//! Plays the route under the game's own camera, and finds the leaps whose landings it had not shown.

use crate::collision::{Aabb, Cell, Units, Vector};
use crate::picture::Camera;
use crate::playtest::course::{Kick, Runner};
use crate::playtest::player::{End, Flight};
use crate::playtest::rating::{Flaw, FlawKind};
use crate::playtest::route::Route;
use crate::playtest::ways::{Graph, NodeId, Origin, Stroke};
use crate::sim::{Buttons, Happened, Sim, Snapshot};

/// A player who stands still gives the camera this many ticks to settle.
const PAUSE: usize = 30;
const LONGEST_FALL: usize = 600;
/// How much of a floor, to each side of where the hero lands, would tell a player that it is there.
const GLIMPSE: Units = Units::px(64);

/// The last moment in which the hero could have stayed, or had a kick to aim.
#[derive(Clone)]
struct Commitment {
    origin: Origin,
    hero: Aabb,
    /// Of the stroke, so far.
    buttons: Vec<Buttons>,
    snapshot: Snapshot,
    views: usize,
}

struct Viewer<'r, 'c> {
    runner: &'r mut Runner<'c>,
    camera: Camera,
    /// All that it has shown, in order.
    views: Vec<Aabb>,
    has_warped: bool,
}

pub(in crate::playtest) fn blind_leaps(runner: &mut Runner<'_>, graph: &Graph, route: &Route) -> Vec<Flaw> {
    runner.restore(&graph[NodeId(0)].state.snapshot);
    let mut viewer = Viewer { camera: Camera::on(&runner.sim), runner, views: Vec::new(), has_warped: false };
    let (mut flaws, mut leaps) = (Vec::new(), route.leaps.iter().zip(&route.parts).peekable());
    let (mut take_off, mut last_kick, mut is_told) = (None::<Commitment>, None::<Commitment>, false);
    for (number, stroke) in route.strokes.iter().enumerate() {
        let (commitment, passing, end) = viewer.watch(graph, stroke);
        take_off = take_off.or(commitment.clone());
        last_kick = passing.or(last_kick).or(commitment);
        // A warp is no leap, and a flourish of the solver's is not what a player would do.
        if std::mem::take(&mut viewer.has_warped) || stroke.is_flourish {
            (take_off, last_kick) = (None, None);
        }
        if end == End::Kicked(Kick::Adrift) {
            continue;
        }
        let landing = viewer.landing(end);
        let (views, runner) = (&viewer.views, &mut *viewer.runner);
        let has_shown =
            |from: &Commitment, area: Aabb| views[..from.views].iter().rev().any(|view| view.overlaps(area));
        // The camera leads a chain sideways, but nothing tells a player what is at the foot of a drop.
        let is_drop = |from: &Commitment| {
            let way = landing.centre() - from.hero.centre();
            end == End::Stood && landing.top() >= views[from.views - 1].bottom() && way.y * 3 > way.x.abs() * 2
        };
        let commitments = [(last_kick.take(), true), (take_off.clone().filter(is_drop), false)];
        for (from, is_last) in commitments.into_iter().filter_map(|(from, is_last)| Some((from?, is_last))) {
            let is_unfair = |death: Aabb| is_last || !has_shown(&from, death);
            if let Some((leap, part)) = leaps.peek().filter(|(_, part)| !is_told && part.contains(&number))
                && !has_shown(&from, landing)
                && let Some(buttons) = deadly_guess(runner, graph, &from, is_unfair)
            {
                let Cell { column, row } = stroke.hero.feet();
                let message = format!(
                    "the camera has not shown where this leap lands, at column {column}, row {row}, and a wrong guess is deadly"
                );
                let cell =
                    if from.origin.node == route.strokes[part.start].from.node { leap.cell } else { from.hero.feet() };
                flaws.push(Flaw::new(FlawKind::BlindLeap, cell, message, &runner.course.level, &buttons));
                is_told = true;
            }
        }
        if leaps.next_if(|(_, part)| part.end == number + 1).is_some() || end == End::Stood {
            (take_off, is_told) = (None, false);
        }
        if end == End::Kicked(Kick::Swim) {
            take_off = None;
        }
    }
    flaws
}

impl Viewer<'_, '_> {
    fn look(&mut self) {
        let sim = &self.runner.sim;
        if sim.happenings().iter().any(|happening| happening.what == Happened::Warped) {
            (self.camera, self.has_warped) = (Camera::on(sim), true);
        }
        self.camera.follow(sim);
        let view = self.camera.view().as_aabb();
        if self.views.last() != Some(&view) {
            self.views.push(view);
        }
    }

    /// Whether the hero could take something here that was in view at the start: a thing to spin, or a short floor.
    fn passes_a_step(&self, start: &Commitment, hero: Aabb) -> bool {
        let (course, view) = (self.runner.course, self.views[start.views - 1]);
        let is_other = |area: Aabb| view.overlaps(area) && !area.overlaps(start.hero.grown(Vector::px(24, 24)));
        let perch =
            course.perch_below(hero.centre()).filter(|&perch| Some(perch) != course.perch_below(start.hero.centre()));
        let mut passes = perch.map(Aabb::of_cell).is_some_and(is_other);
        self.runner.sim.for_each_thing(hero.grown(Vector::px(40, 64)), |seen, area| {
            passes |= Sim::body_of(seen, area).is_some() && is_other(area);
        });
        passes
    }

    /// Plays a stroke. Gives its commitment, and the last moment in which it passed up another step.
    fn watch(&mut self, graph: &Graph, stroke: &Stroke) -> (Option<Commitment>, Option<Commitment>, End) {
        let (from, plan) = (stroke.from, &stroke.plan);
        self.runner.restore(graph.start_of(from));
        let can_pause = self.runner.is_at_rest() && !graph.state_at(from).is_pressed;
        (0..if can_pause { PAUSE } else { 1 }).for_each(|_| self.look());
        let (mut flight, mut buttons, mut commitment) = (Flight::new(self.runner, 0), Vec::new(), None);
        let mut passing = None;
        loop {
            // A fall from the start is nobody's choice.
            let is_chosen = from.node != NodeId(0) || buttons.iter().any(|&held| held != Buttons::NONE);
            if commitment.is_none() && !flight.hero.grounded && is_chosen {
                let (snapshot, views) = (self.runner.sim.save(), self.views.len());
                commitment = Some(Commitment {
                    origin: from,
                    hero: flight.hero.hitbox,
                    buttons: buttons.clone(),
                    snapshot,
                    views,
                });
            }
            if let Some(first) = commitment.as_ref().filter(|_| flight.tick % 4 == 0 && !flight.hero.grounded)
                && self.passes_a_step(first, flight.hero.hitbox)
            {
                let (snapshot, views) = (self.runner.sim.save(), self.views.len());
                passing = Some(Commitment {
                    origin: from,
                    hero: flight.hero.hitbox,
                    buttons: buttons.clone(),
                    snapshot,
                    views,
                });
            }
            buttons.push(flight.buttons(plan));
            let end = flight.step(self.runner, plan);
            self.look();
            if let Some(end) = end {
                return (commitment, passing, end);
            }
        }
    }

    /// What a player has to have seen of the place that the hero has just come to.
    fn landing(&self, end: End) -> Aabb {
        let hero = self.runner.sim.hero().hitbox;
        match self.runner.course.stretch_under(hero).filter(|_| end == End::Stood) {
            Some(floor) => {
                let (left, right) = (floor.left.max(hero.left() - GLIMPSE), floor.right.min(hero.right() + GLIMPSE));
                Aabb::new(Vector::new(left, hero.bottom()), Vector::new(right - left, Units::TILE))
            }
            None => hero.grown(Vector::px(8, 8)),
        }
    }
}

/// A run from the start in which the player holds one direction after committing, and dies before any ground.
fn deadly_guess(
    runner: &mut Runner<'_>,
    graph: &Graph,
    commitment: &Commitment,
    is_unfair: impl Fn(Aabb) -> bool,
) -> Option<Vec<Buttons>> {
    let held = commitment
        .buttons
        .last()
        .map_or(Buttons::NONE, |held| held.only(Buttons::LEFT | Buttons::RIGHT | Buttons::JUMP));
    // Held all the way, or only until the hero is clear of the ledge.
    let steers =
        [Buttons::RIGHT, Buttons::LEFT].into_iter().flat_map(|way| [LONGEST_FALL, 8, 16, 24].map(|ticks| (way, ticks)));
    [(held, LONGEST_FALL), (Buttons::NONE, 0)].into_iter().chain(steers).find_map(|(guess, held_for)| {
        runner.restore(&commitment.snapshot);
        let mut fall = Vec::new();
        let last = (0..LONGEST_FALL).find_map(|tick| {
            fall.push(if tick < held_for { guess } else { Buttons::NONE });
            Some(runner.step(fall[tick])).filter(|hero| hero.grounded || hero.hp == 0)
        })?;
        (last.hp == 0 && is_unfair(last.hitbox))
            .then(|| [graph.buttons_before(commitment.origin), commitment.buttons.clone(), fall].concat())
    })
}
