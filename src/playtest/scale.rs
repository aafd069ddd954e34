//! Turns the odds along a route into expected deaths, and those into a figure from 1 to 10.

use super::player::Odds;

/// The strain, in deaths, at each point of the scale. It is a table, so that no platform's `ln` has a say.
const SCALE: [(f64, f64); 12] = [
    (0.0, 1.0),
    (0.01, 1.4),
    (0.05, 2.0),
    (0.15, 2.5),
    (0.35, 3.0),
    (1.0, 4.0),
    (2.5, 5.0),
    (6.0, 6.0),
    (14.0, 7.0),
    (35.0, 8.0),
    (90.0, 9.0),
    (250.0, 10.0),
];

/// So that a hopeless section still counts as a number.
const LEAST_SURVIVAL: f64 = 0.000_1;

pub(super) fn difficulty(strain: f64) -> f64 {
    let between = SCALE.windows(2).find(|pair| strain < pair[1].0);
    let exact = between.map_or(10.0, |pair| {
        let [(from, low), (to, high)] = [pair[0], pair[1]];
        low + (high - low) * (strain - from) / (to - from)
    });
    rounded(exact, 10.0)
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
}

/// A death goes back to the last checkpoint, so a section that is survived one time in n costs n - 1.
pub(super) fn expected_deaths(hazards: &[Hazard], full_hp: u8) -> f64 {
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
            let after = |lost: i32| (hp + hazard.hp_change - lost).clamp(0, full_hp as i32) as usize;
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
        Hazard { odds: Odds { hurt, missed: 0.0, died }, hp_change: 0, ends_at_checkpoint }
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
