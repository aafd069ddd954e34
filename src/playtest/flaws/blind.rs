//! Plays the route under the game's own camera, and finds the leaps whose landings it had not shown.

use crate::collision::{Aabb, Units, Vector};
use crate::picture::Camera;
use crate::playtest::course::{Kick, Runner};
use crate::playtest::player::{End, Flight};
use crate::playtest::rating::{Flaw, FlawKind};
use crate::playtest::route::Route;
use crate::playtest::ways::{Graph, NodeId, Origin, Stroke};
use crate::sim::{Buttons, Happened, Snapshot};

/// A player who stands still gives the camera this many ticks to settle.
const PAUSE: usize = 30;
const LONGEST_FALL: usize = 600;
/// How much of a floor, to each side of where the hero lands, would tell a player that it is there.
const GLIMPSE: Units = Units::px(64);

/// The last moment in which the hero could have stayed, or had a kick to aim.
#[derive(Clone)]
struct Commitment {
    from: Origin,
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
}

pub(in crate::playtest) fn blind_leaps(runner: &mut Runner<'_>, graph: &Graph, route: &Route) -> Vec<Flaw> {
    runner.restore(&graph[NodeId(0)].state.snapshot);
    let mut viewer = Viewer { camera: Camera::on(&runner.sim), runner, views: Vec::new() };
    let (mut flaws, mut leaps) = (Vec::new(), route.leaps.iter().zip(&route.parts).peekable());
    let (mut take_off, mut last_kick, mut is_told) = (None::<Commitment>, None::<Commitment>, false);
    for (number, stroke) in route.strokes.iter().enumerate() {
        let (commitment, end) = viewer.watch(graph, stroke);
        take_off = take_off.or(commitment.clone());
        last_kick = last_kick.or(commitment);
        if end == End::Kicked(Kick::Adrift) {
            continue;
        }
        let landing = viewer.landing(end);
        // The camera leads a chain sideways, but nothing tells a player what is at the foot of a drop.
        let is_below = |from: &Commitment| end == End::Stood && landing.top() >= viewer.views[from.views - 1].bottom();
        let unseen = [last_kick.take(), take_off.clone().filter(is_below)].into_iter().flatten();
        let unseen: Vec<_> =
            unseen.filter(|from| !viewer.views[..from.views].iter().rev().any(|view| view.overlaps(landing))).collect();
        if let Some((leap, _)) = leaps.peek().filter(|(_, part)| !is_told && part.contains(&number))
            && let Some(buttons) = unseen.iter().find_map(|from| deadly_guess(viewer.runner, graph, from))
        {
            let message = "the camera has not shown where this leap lands, and a wrong guess is deadly".to_owned();
            flaws.push(Flaw::new(FlawKind::BlindLeap, leap.cell, message, &viewer.runner.course.level, &buttons));
            is_told = true;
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
            self.camera = Camera::on(sim);
        }
        self.camera.follow(sim);
        let view = self.camera.view().as_aabb();
        if self.views.last() != Some(&view) {
            self.views.push(view);
        }
    }

    fn watch(&mut self, graph: &Graph, stroke: &Stroke) -> (Option<Commitment>, End) {
        let (from, plan) = (stroke.from, &stroke.plan);
        self.runner.restore(graph.start_of(from));
        let can_pause = self.runner.is_at_rest() && !graph.state_at(from).is_pressed;
        (0..if can_pause { PAUSE } else { 1 }).for_each(|_| self.look());
        let (mut flight, mut buttons, mut commitment) = (Flight::new(self.runner, 0), Vec::new(), None);
        loop {
            // A fall from the start is nobody's choice.
            let is_chosen = from.node != NodeId(0) || buttons.iter().any(|&held| held != Buttons::NONE);
            if commitment.is_none() && !flight.hero.grounded && is_chosen {
                let (snapshot, views) = (self.runner.sim.save(), self.views.len());
                commitment = Some(Commitment { from, buttons: buttons.clone(), snapshot, views });
            }
            buttons.push(flight.buttons(plan));
            let end = flight.step(self.runner, plan);
            self.look();
            if let Some(end) = end {
                return (commitment, end);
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
fn deadly_guess(runner: &mut Runner<'_>, graph: &Graph, commitment: &Commitment) -> Option<Vec<Buttons>> {
    let held = commitment
        .buttons
        .last()
        .map_or(Buttons::NONE, |held| held.only(Buttons::LEFT | Buttons::RIGHT | Buttons::JUMP));
    let guesses = [held, Buttons::NONE, Buttons::RIGHT, Buttons::LEFT];
    guesses.into_iter().find_map(|guess| {
        runner.restore(&commitment.snapshot);
        let heroes = (1..=LONGEST_FALL).map(|ticks| (ticks, runner.step(guess)));
        let (ticks, last) = { heroes }.find(|(_, hero)| hero.grounded || hero.hp == 0)?;
        (last.hp == 0)
            .then(|| [graph.buttons_before(commitment.from), commitment.buttons.clone(), vec![guess; ticks]].concat())
    })
}
