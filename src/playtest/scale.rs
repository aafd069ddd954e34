//! Turns the odds along a route into expected deaths, and those into a figure from 1 to 10.

use super::player::Odds;
use super::ways::strain_of;

/// The strain, in deaths, at each point of the scale. It is a table, so that no platform's `ln` has a say.
const SCALE: [(f64, f64); 11] = [
    (0.0, 1.0),
    (0.07, 1.8),
    (0.25, 2.7),
    (0.45, 3.8),
    (0.7, 4.8),
    (0.95, 5.7),
    (1.3, 6.6),
    (1.6, 7.0),
    (4.5, 8.0),
    (16.0, 9.0),
    (80.0, 10.0),
];

/// What a leap adds to the strain even if it cannot fail.
const EFFORT: f64 = 0.002;
/// The most that one hit on a boss can cost: as a chance of being hurt, and of dying.
const WORST_BOUT: Odds = Odds { hurt: 0.5, missed: 0.0, died: 0.3 };
/// So that a hopeless section still counts as a number.
const LEAST_SURVIVAL: f64 = 0.000_1;

/// The difficulty and the deaths.
pub(super) fn figures(hazards: &[Hazard], leaps: usize, full_hp: u8) -> (f64, f64) {
    let bouts = hazards.chunk_by(|one, next| one.fight.is_some() && one.fight == next.fight && !one.ends_at_checkpoint);
    let hazards: Vec<_> = bouts.map(|bout| if bout[0].fight.is_some() { as_one(bout) } else { bout[0] }).collect();
    let deaths = expected_deaths(&hazards, full_hp);
    let harm = |hazard: &Hazard| strain_of(Odds { hurt: f64::from(-hazard.hp_change).max(0.0), ..Odds::default() });
    let strain: f64 = hazards.iter().map(|hazard| strain_of(hazard.odds) + harm(hazard)).sum();
    (difficulty(deaths + strain + leaps as f64 * EFFORT), rounded(deaths, 100.0))
}

/// All that leads up to one hit on a boss. The search's way there wanders as no player would, so it counts for less and less.
fn as_one(bout: &[Hazard]) -> Hazard {
    let hurt: f64 = bout.iter().map(|hazard| hazard.odds.hurt + f64::from(-hazard.hp_change).max(0.0) / 2.0).sum();
    let died: f64 = bout.iter().map(|hazard| hazard.odds.died).sum();
    let levelled = |sum: f64, most: f64| most * sum / (sum + most);
    let odds = Odds { hurt: levelled(hurt, WORST_BOUT.hurt), missed: 0.0, died: levelled(died, WORST_BOUT.died) };
    Hazard { odds, hp_change: 0, ..bout[bout.len() - 1] }
}

fn difficulty(strain: f64) -> f64 {
    let between = SCALE.windows(2).find(|pair| strain < pair[1].0);
    let exact = between.map_or(10.0, |pair| {
        let [(from, low), (to, high)] = [pair[0], pair[1]];
        low + (high - low) * (strain - from) / (to - from)
    });
    rounded(exact, 10.0)
}

/// The scale read backwards.
pub(crate) fn strain_at(difficulty: f64) -> f64 {
    let between = SCALE.windows(2).find(|pair| difficulty < pair[1].1);
    between.map_or(SCALE[SCALE.len() - 1].0, |pair| {
        let [(from, low), (to, high)] = [pair[0], pair[1]];
        from + (to - from) * (difficulty - low).max(0.0) / (high - low)
    })
}

/// To one part in so many.
pub(super) fn rounded(number: f64, parts: f64) -> f64 {
    (number * parts).round() / parts
}

/// One stroke, as it bears on staying alive.
#[derive(Clone, Copy)]
pub(super) struct Hazard {
    pub odds: Odds,
    /// What it does to the hero's HP even when it goes well.
    pub hp_change: i32,
    pub ends_at_checkpoint: bool,
    /// In a fight: the hits that bosses have left.
    pub fight: Option<u32>,
}

/// A death goes back to the last checkpoint, so a section that is survived one time in n costs n - 1.
fn expected_deaths(hazards: &[Hazard], full_hp: u8) -> f64 {
    let sections = hazards.split_inclusive(|hazard| hazard.ends_at_checkpoint);
    sections.map(|section| 1.0 / survival(section, full_hp.into()).clamp(LEAST_SURVIVAL, 1.0) - 1.0).sum::<f64>() + 0.0
}

fn survival(section: &[Hazard], full_hp: usize) -> f64 {
    // The chance of being here with each HP.
    let mut alive = vec![0.0; full_hp + 1];
    alive[full_hp] = 1.0;
    for hazard in section {
        let (odds, mut next) = (hazard.odds.retried(), vec![0.0; full_hp + 1]);
        for (hp, chance) in (0..).zip(alive).skip(1) {
            // A player who is down to the last HP finds a way without a hit.
            let after = |lost: i32| ((hp + hazard.hp_change).clamp(1, full_hp as i32) - lost) as usize;
            next[after(0)] += chance * odds.made();
            next[after(1)] += chance * odds.hurt;
        }
        alive = next;
    }
    alive[1..].iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hazard(hurt: f64, died: f64, ends_at_checkpoint: bool) -> Hazard {
        Hazard { odds: Odds { hurt, missed: 0.0, died }, hp_change: 0, ends_at_checkpoint, fight: None }
    }

    #[test]
    fn a_checkpoint_turns_a_product_into_a_sum() {
        assert_eq!(expected_deaths(&[hazard(0.0, 0.5, false); 3], 3), 7.0);
        assert_eq!(expected_deaths(&[hazard(0.0, 0.5, true); 3], 3), 3.0);
    }

    #[test]
    fn harm_kills_only_when_the_hp_runs_out() {
        let two_hits = [hazard(0.5, 0.0, false); 2];
        let deaths = [3, 2, 1].map(|hp| rounded(expected_deaths(&two_hits, hp), 100.0));
        assert_eq!(deaths, [0.0, 0.33, 3.0]);
    }
}
