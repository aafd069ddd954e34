//! Plays the route under the game's own camera, and finds the leaps whose landings it had not shown.

use crate::collision::{Aabb, Cell, Units, Vector};
use crate::picture::Camera;
use crate::playtest::course::{Course, Kick, Runner};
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

struct Viewer {
    camera: Camera,
    /// All that it has shown, in order.
    views: Vec<Aabb>,
    has_warped: bool,
}

pub(in crate::playtest) struct BlindLeaps {
    viewer: Viewer,
    /// How many of the route's strokes and leaps have been watched.
    strokes: usize,
    leaps: usize,
    take_off: Option<Commitment>,
    last_kick: Option<Commitment>,
    /// This leap has its finding already.
    is_told: bool,
    pub flaws: Vec<Flaw>,
}

impl BlindLeaps {
    pub fn new(runner: &mut Runner<'_>, graph: &Graph) -> Self {
        runner.restore(&graph[NodeId(0)].state.snapshot);
        let viewer = Viewer { camera: Camera::on(&runner.sim), views: Vec::new(), has_warped: false };
        Self { viewer, strokes: 0, leaps: 0, take_off: None, last_kick: None, is_told: false, flaws: Vec::new() }
    }

    /// Does a slice. Returns false if that was the last.
    pub fn advance(&mut self, runner: &mut Runner<'_>, graph: &Graph, route: &Route) -> bool {
        while self.strokes < route.strokes.len() && !runner.has_spent_slice() {
            self.watch_next(runner, graph, route);
            self.strokes += 1;
        }
        self.strokes < route.strokes.len()
    }

    fn watch_next(&mut self, runner: &mut Runner<'_>, graph: &Graph, route: &Route) {
        let stroke = &route.strokes[self.strokes];
        let (commitment, passing, end) = self.viewer.watch(runner, graph, stroke);
        self.take_off = self.take_off.take().or(commitment.clone());
        self.last_kick = passing.or(self.last_kick.take()).or(commitment);
        // A warp is no leap, and a flourish of the solver's is not what a player would do.
        if std::mem::take(&mut self.viewer.has_warped) || stroke.is_flourish {
            (self.take_off, self.last_kick) = (None, None);
        }
        if end == End::Kicked(Kick::Adrift) {
            return;
        }
        let (part, last_kick) = (route.parts.get(self.leaps), self.last_kick.take());
        if let Some(part) = part.filter(|part| !self.is_told && part.contains(&self.strokes))
            && let Some((from, buttons)) = self.unfair_death(runner, graph, last_kick, end)
        {
            let Cell { column, row } = stroke.hero.feet();
            let message = format!(
                "the camera has not shown where this leap lands, at column {column}, row {row}, and a wrong guess is deadly"
            );
            let is_first = from.origin.node == route.strokes[part.start].from.node;
            let cell =
                if is_first { brink(runner.course, route.leaps[self.leaps].cell, column) } else { from.hero.feet() };
            self.flaws.push(Flaw::new(FlawKind::BlindLeap, cell, message, &runner.course.level, &buttons));
            self.is_told = true;
        }
        let has_landed = part.is_some_and(|part| part.end == self.strokes + 1);
        self.leaps += usize::from(has_landed);
        if has_landed || end == End::Stood {
            (self.take_off, self.is_told) = (None, false);
        } else if end == End::Kicked(Kick::Swim) {
            self.take_off = None;
        }
    }

    /// A commitment from which the place that the hero has just come to was not shown, and a run that dies of that.
    fn unfair_death(
        &self,
        runner: &mut Runner<'_>,
        graph: &Graph,
        last_kick: Option<Commitment>,
        end: End,
    ) -> Option<(Commitment, Vec<Buttons>)> {
        let (views, landing) = (&self.viewer.views, landing(runner, end));
        let has_shown =
            |from: &Commitment, area: Aabb| views[..from.views].iter().rev().any(|view| view.overlaps(area));
        // The camera leads a chain sideways, but nothing tells a player what is at the foot of a drop.
        let is_drop = |from: &Commitment| {
            let way = landing.centre() - from.hero.centre();
            end == End::Stood && landing.top() >= views[from.views - 1].bottom() && way.y * 3 > way.x.abs() * 2
        };
        [(last_kick, true), (self.take_off.clone().filter(is_drop), false)].into_iter().find_map(|(from, is_last)| {
            let from = from.filter(|from| !has_shown(from, landing))?;
            let buttons = deadly_guess(runner, graph, &from, |death| is_last || !has_shown(&from, death))?;
            Some((from, buttons))
        })
    }
}

impl Viewer {
    fn look(&mut self, sim: &Sim) {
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
    fn passes_a_step(&self, runner: &Runner<'_>, start: &Commitment, hero: Aabb) -> bool {
        let (course, view) = (runner.course, self.views[start.views - 1]);
        let is_other = |area: Aabb| view.overlaps(area) && !area.overlaps(start.hero.grown(Vector::px(24, 24)));
        let perch =
            course.perch_below(hero.centre()).filter(|&perch| Some(perch) != course.perch_below(start.hero.centre()));
        let mut passes = perch.map(Aabb::of_cell).is_some_and(is_other);
        runner.sim.for_each_thing(hero.grown(Vector::px(40, 64)), |seen, area| {
            passes |= Sim::body_of(seen, area).is_some() && is_other(area);
        });
        passes
    }

    /// Plays a stroke. Gives its commitment, and the last moment in which it passed up another step.
    fn watch(
        &mut self,
        runner: &mut Runner<'_>,
        graph: &Graph,
        stroke: &Stroke,
    ) -> (Option<Commitment>, Option<Commitment>, End) {
        let (from, plan) = (stroke.from, &stroke.plan);
        runner.restore(graph.start_of(from));
        let can_pause = runner.is_at_rest() && !graph.state_at(from).is_pressed;
        (0..if can_pause { PAUSE } else { 1 }).for_each(|_| self.look(&runner.sim));
        let (mut flight, mut buttons, mut commitment) = (Flight::new(runner, 0), Vec::new(), None);
        let mut passing = None;
        loop {
            // A fall from the start is nobody's choice.
            let is_chosen = from.node != NodeId(0) || buttons.iter().any(|&held| held != Buttons::NONE);
            if commitment.is_none() && !flight.hero.grounded && is_chosen {
                let (snapshot, views) = (runner.sim.save(), self.views.len());
                commitment = Some(Commitment {
                    origin: from,
                    hero: flight.hero.hitbox,
                    buttons: buttons.clone(),
                    snapshot,
                    views,
                });
            }
            if let Some(first) = commitment.as_ref().filter(|_| flight.tick % 4 == 0 && !flight.hero.grounded)
                && self.passes_a_step(runner, first, flight.hero.hitbox)
            {
                let (snapshot, views) = (runner.sim.save(), self.views.len());
                passing = Some(Commitment {
                    origin: from,
                    hero: flight.hero.hitbox,
                    buttons: buttons.clone(),
                    snapshot,
                    views,
                });
            }
            buttons.push(flight.buttons(plan));
            let end = flight.step(runner, plan);
            self.look(&runner.sim);
            if let Some(end) = end {
                return (commitment, passing, end);
            }
        }
    }
}

/// Where the floor of a take-off ends, towards the landing. A jump can start well before the edge that hides it.
fn brink(course: &Course, take_off: Cell, landing_column: i32) -> Cell {
    let way = landing_column - take_off.column;
    let ahead = (1..=way.abs()).map(|step| take_off.offset(step * way.signum(), 0));
    ahead.take_while(|&cell| course.has_floor_under(cell)).last().unwrap_or(take_off)
}

/// What a player has to have seen of the place that the hero has just come to.
fn landing(runner: &Runner<'_>, end: End) -> Aabb {
    let hero = runner.sim.hero().hitbox;
    match runner.course.stretch_under(hero).filter(|_| end == End::Stood) {
        Some(floor) => {
            let (left, right) = (floor.left.max(hero.left() - GLIMPSE), floor.right.min(hero.right() + GLIMPSE));
            Aabb::new(Vector::new(left, hero.bottom()), Vector::new(right - left, Units::TILE))
        }
        None => hero.grown(Vector::px(8, 8)),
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
    // A jump from well before the edge clears it only if it is kept up for a while.
    let cut_short = (8..=48).step_by(8).map(|ticks| (held, ticks));
    let mut guesses = [(held, LONGEST_FALL), (Buttons::NONE, 0)].into_iter().chain(steers).chain(cut_short);
    guesses.find_map(|(guess, held_for)| {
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
