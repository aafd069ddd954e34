//! The solver's run, cut into strokes. They bridge what no simple stroke can.

use rustc_hash::FxHashMap;

use super::arrival::Arrival;
use super::haul::Find;
use super::toll::effort_of;
use crate::collision::Aabb;
use crate::level::Moves;
use crate::playtest::course::{Kick, Runner, Spot, Stage};
use crate::playtest::player::{End, Flight, Plan};
use crate::sim::{Buttons, Snapshot};

/// A run along the ground is cut this often, but not this close to a take-off.
const RUN: usize = 30;
const RUN_UP: usize = 18;
/// In deaths: how much a player would rather do something simpler, and a guess at the risk.
const ODDNESS: f64 = 0.01;
const DOUBT: f64 = 0.06;

#[derive(Default)]
pub(in crate::playtest) struct Guide {
    buttons: Vec<Buttons>,
    /// The states between strokes, each with its tick. The first is the start.
    pub(super) cuts: Vec<(usize, Arrival)>,
    /// Those of the stroke that starts at each.
    moves: Vec<Moves>,
    /// At each, whether anything moves nearby or a clock runs.
    is_lively: Vec<bool>,
    /// The cuts at each place.
    passes: FxHashMap<Spot, Vec<usize>>,
}

impl Guide {
    pub fn new(runner: &mut Runner<'_>, start: &Snapshot, buttons: &[Buttons]) -> Self {
        runner.restore(start);
        let grounded: Vec<_> = buttons.iter().map(|&buttons| runner.step(buttons).grounded).collect();
        runner.restore(start);
        let endless = Plan { runs_until: Some(i32::MAX), ..Plan::default() };
        let (mut cuts, mut flight) = (vec![(0, Arrival::here(runner, End::Stood))], Flight::new(runner, 0));
        let is_astir =
            |runner: &Runner<'_>| runner.round().is_some() || runner.delay().is_some() || runner.fight().is_some();
        let (mut moves, mut is_lively) = (Vec::new(), vec![is_astir(runner)]);
        for (tick, &held) in (1..).zip(buttons) {
            let kick = flight.press(runner, &endless, held);
            let is_long = flight.tick as usize >= RUN;
            let is_running_on = is_long && grounded[tick..].iter().take(RUN_UP).all(|&is_grounded| is_grounded);
            // A jump that has been pressed already belongs to this stroke.
            let stands = flight.hero.grounded
                && !flight.hero.player.jump_wanted.is_running()
                && (flight.has_flown || is_running_on);
            let swims = is_long && flight.hero.flow.is_swimming && !flight.hero.grounded;
            if let Some(end) = kick.or(stands.then_some(End::Stood)).or(swims.then_some(End::Kicked(Kick::Swim))) {
                cuts.push((tick, Arrival::here(runner, end)));
                is_lively.push(is_astir(runner));
                moves.push(std::mem::replace(&mut flight, Flight::new(runner, 0)).moves);
                if end == End::Finished {
                    break;
                }
            }
        }
        let mut passes = FxHashMap::<_, Vec<_>>::default();
        for (number, (_, cut)) in cuts.iter().enumerate() {
            passes.entry(cut.spot.as_haven()).or_default().push(number);
        }
        Self { buttons: buttons.to_vec(), cuts, moves, is_lively, passes }
    }

    pub fn footholds(&self) -> impl Iterator<Item = Spot> {
        let spots = self.cuts.iter().map(|(_, state)| state.spot).filter(|spot| spot.place.is_ground());
        spots.map(|spot| Spot { place: spot.place.stilled(), ..spot })
    }

    pub(super) fn cuts_at(&self, spot: Spot) -> &[usize] {
        self.passes.get(&spot.as_haven()).map_or(&[], Vec::as_slice)
    }

    pub(super) fn cuts_near(&self, area: Aabb, stage: Stage) -> impl Iterator<Item = usize> {
        let is_near = move |state: &Arrival| state.spot.stage == stage && state.hero.overlaps(area);
        self.cuts.iter().enumerate().filter(move |(_, (_, state))| is_near(state)).map(|(cut, _)| cut)
    }

    pub(super) fn buttons_to(&self, cut: usize) -> Vec<Buttons> {
        self.buttons[..self.cuts[cut].0].to_vec()
    }

    /// The stroke that starts at a cut.
    pub(super) fn find(&self, cut: usize) -> Option<Find> {
        let ((from, start), (to, end)) = (self.cuts.get(cut)?, self.cuts.get(cut + 1)?);
        let held = from.checked_sub(1).map_or(Buttons::NONE, |before| self.buttons[before]);
        let (plan, is_hurt) = (Plan::of_run(held, &self.buttons[*from..*to]), end.hp < start.hp);
        Some(Find {
            to: end.spot,
            hero: end.hero,
            effort: effort_of(plan.acts.len(), 0, is_hurt, false) + ODDNESS,
            doubt: DOUBT + plan.slip_chance(),
            plan,
            moves: self.moves[cut],
            saves: start.checkpoint != end.checkpoint,
            is_hurt,
            is_sure: false,
            // It starts from a state that took perfect timing, which flatters it. So where all is still, and the
            // survey's strokes are enough, it is routed by only if the survey was stuck without it.
            is_spare: !self.is_lively[cut],
        })
    }
}
