//! Plays a route's strokes in one run. Each was found from a state of its own, so the hero has to get back in step.

use super::arrival::{Arrival, step_towards};
use super::graph::Graph;
use super::practice::Stroke;
use super::survey::Target;
use crate::playtest::course::{Place, Runner};
use crate::playtest::player::{Act, End};
use crate::sim::Buttons;

/// How finely, and how long, a moment to set off is waited for.
const WAIT: usize = 3;
const LONGEST_WAIT: usize = 900;
const LONGEST_WALK: usize = 600;

pub(in crate::playtest) struct Performance {
    /// Up to `rest`.
    pub buttons: Vec<Buttons>,
    /// The last state in which the hero could stay.
    pub rest: Arrival,
}

impl Performance {
    pub fn new(rest: Arrival) -> Self {
        Self { buttons: rest.buttons.clone(), rest }
    }

    /// Goes on until the target is met or a stroke cannot be made to work. Says how many strokes lie behind.
    pub fn follow(&mut self, runner: &mut Runner<'_>, graph: &Graph, strokes: &[Stroke], target: &Target) -> usize {
        let mut done = 0;
        while done < strokes.len() && !target.is_met_by(&self.rest) {
            // One long walk does for many short ones.
            let is_walk = |stroke: &&Stroke| {
                let only_steers = stroke.plan.acts.iter().all(|(_, act)| matches!(act, Act::Steer(_)));
                only_steers && !stroke.saves && stroke.to.group() == self.rest.spot.group()
            };
            let walks = strokes[done..strokes.len() - 1].iter().take_while(is_walk).count();
            let mut skips = (walks > 0).then_some(walks).into_iter().chain([0]);
            let go_on =
                |skip: usize| Some(skip + self.reach_next_rest(runner, graph, &strokes[done + skip..], target)?);
            let Some(count) = skips.find_map(go_on) else {
                break;
            };
            done += count;
        }
        done
    }

    /// Walks to where the first stroke was found from, and waits there for as long as it takes.
    fn reach_next_rest(
        &mut self,
        runner: &mut Runner<'_>,
        graph: &Graph,
        strokes: &[Stroke],
        target: &Target,
    ) -> Option<usize> {
        let meant = graph.state_at(strokes[0].from);
        let is_afoot =
            matches!(meant.spot.place, Place::Floor { .. }) && meant.spot.place.shares_ground(self.rest.spot.place);
        for walks in [3, 0].into_iter().filter(|&walks| is_afoot || walks == 0) {
            runner.restore(&self.rest.snapshot);
            let mut before: Vec<_> =
                (0..walks).flat_map(|_| step_towards(runner, meant.hero.centre().x, LONGEST_WALK)).collect();
            let round = runner.round().map_or(0, |round| (2 * round.0 as usize).min(LONGEST_WAIT));
            for _ in 0..=round / WAIT {
                if runner.sim.hero().hp < self.rest.hp {
                    break;
                }
                let start = Arrival::here(runner, End::Stood);
                if let Some((count, buttons, rest)) = play(runner, &start, strokes, target) {
                    self.buttons.extend(before.into_iter().chain(buttons));
                    self.rest = rest;
                    return Some(count);
                }
                runner.restore(&start.snapshot);
                (0..WAIT).for_each(|_| _ = runner.step(Buttons::NONE));
                before.extend([Buttons::NONE; WAIT]);
            }
        }
        None
    }
}

/// As many strokes as lead to a rest or the target: their number, their buttons and their end.
fn play(
    runner: &mut Runner<'_>,
    start: &Arrival,
    strokes: &[Stroke],
    target: &Target,
) -> Option<(usize, Vec<Buttons>, Arrival)> {
    let (mut now, mut buttons) = (start.clone(), Vec::new());
    for (count, stroke) in (1..).zip(strokes) {
        let next =
            Arrival::after(runner, &now.snapshot, &stroke.plan).filter(|next| stroke.is_hurt || next.hp >= now.hp)?;
        let is_there = match stroke.to.place {
            // Whether a kick was near enough shows in what follows.
            Place::Air { .. } => !next.spot.place.is_ground(),
            _ => next.spot.place.shares_ground(stroke.to.place) && next.spot.stage == stroke.to.stage,
        };
        buttons.extend(&next.buttons);
        if target.is_met_by(&next) || (is_there && next.spot.place.is_ground() && !next.is_pressed) {
            return Some((count, buttons, next));
        }
        now = is_there.then_some(next)?;
    }
    None
}
