//! Plays a stroke for real, and takes stock of where it leaves the hero.

use crate::collision::{Aabb, Cell, Side, Units};
use crate::playtest::course::{Place, Runner, Spot};
use crate::playtest::player::{End, Flight, Plan, towards};
use crate::sim::{Buttons, Snapshot};

/// A stand that does not last this long is no rest.
const BREATHER: usize = 30;
/// The chance of misreading an ordinary enemy, for each tick that is spent beside it.
const MISREADING: f64 = 0.001;

#[derive(Clone)]
pub(in crate::playtest) struct Arrival {
    pub spot: Spot,
    pub snapshot: Snapshot,
    pub hero: Aabb,
    pub hp: u8,
    pub checkpoint: Option<Cell>,
    /// As [`Runner::delay`].
    pub delay: Option<i32>,
    /// A hero who stays here is soon hurt, or falls.
    pub is_pressed: bool,
    /// Of the stroke, and of the steps to the station after it.
    pub buttons: Vec<Buttons>,
}

impl Arrival {
    /// The simulation as it is.
    pub fn here(runner: &Runner<'_>, end: End) -> Self {
        let hero = runner.sim.hero();
        Self {
            spot: runner.spot(end),
            snapshot: runner.sim.save(),
            hero: hero.hitbox,
            checkpoint: hero.player.checkpoint,
            delay: runner.delay(),
            is_pressed: false,
            buttons: Vec::new(),
            hp: hero.hp,
        }
    }

    pub fn after(runner: &mut Runner<'_>, start: &Snapshot, plan: &Plan) -> Option<Self> {
        runner.restore(start);
        let (buttons, end) = Flight::record(runner, plan);
        (!matches!(end, End::Died | End::Lost)).then(|| Self::settled(runner, end, buttons))
    }

    /// With time to spare, the hero steps to the station, so that what follows does not depend on the way here.
    pub fn settled(runner: &mut Runner<'_>, end: End, mut buttons: Vec<Buttons>) -> Self {
        let landed = Self::here(runner, end);
        if end != End::Stood || landed.spot.moment != 0 {
            return Self { buttons, ..landed };
        }
        let hp = runner.sim.hero().hp;
        if let Place::Floor { station, skid: 0, .. } = landed.spot.place
            && runner.is_sure_footed()
        {
            let steps: Vec<_> = (0..3).flat_map(|_| step_towards(runner, station, 24)).collect();
            let moved = Self::here(runner, end);
            if moved.spot == landed.spot && runner.sim.hero().hp >= hp && !runner.sim.is_finished() {
                buttons.extend(steps);
                return Self { buttons, ..moved };
            }
            runner.restore(&landed.snapshot);
        }
        let is_pressed = (0..BREATHER).map(|_| runner.step(Buttons::NONE)).any(|hero| hero.hp < hp || !hero.grounded);
        Self { buttons, is_pressed, ..landed }
    }
}

/// Holds a direction for as long as brings the hero nearest to `x`, and stops.
pub(super) fn step_towards(runner: &mut Runner<'_>, x: Units, most_ticks: usize) -> Vec<Buttons> {
    const BRAKING: i32 = 77;
    const NEAR_ENOUGH: Units = Units(100);
    let (mut hero, mut buttons) = (runner.sim.hero(), Vec::new());
    let Some(side) = Side::of(x - hero.hitbox.centre().x).filter(|_| (x - hero.hitbox.centre().x).abs() > NEAR_ENOUGH)
    else {
        return buttons;
    };
    while buttons.len() < most_ticks {
        let speed = hero.velocity.x.0.abs();
        let slide = (speed * speed / BRAKING + speed) / 2;
        if (x - hero.hitbox.centre().x).0 * side.sign() <= slide + NEAR_ENOUGH.0 {
            break;
        }
        buttons.push(towards(side));
        hero = runner.step(towards(side));
    }
    for _ in 0..8 {
        buttons.push(Buttons::NONE);
        if runner.step(Buttons::NONE).velocity.x == Units::ZERO {
            break;
        }
    }
    buttons
}

/// The chance of being hurt by misreading the enemies that a stroke passes.
pub(super) fn exposure(runner: &mut Runner<'_>, start: &Snapshot, plan: &Plan) -> f64 {
    runner.restore(start);
    let (mut flight, mut menace) = (Flight::new(runner, 0), 0);
    while flight.step(runner, plan).is_none() {
        if flight.tick % 4 == 0 {
            menace += runner.menace() * 4;
        }
    }
    (f64::from(menace) * MISREADING).min(0.5)
}
