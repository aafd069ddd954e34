//! Every fight in rounds, in the campaign and among the test levels: it can be won, but not without thought.

use std::fs;
use std::path::PathBuf;

use kado::{Buttons, Level, Search, Sim, solve};

use crate::common::levels_in;

fn beat(tick: u32, period: u32, held: u32, button: Buttons) -> Buttons {
    if tick.checked_rem(period).is_some_and(|phase| phase < held) { button } else { Buttons::NONE }
}

fn campaign_fights() -> Vec<PathBuf> {
    levels_in("levels").into_iter().filter(|path| fs::read_to_string(path).unwrap().contains(" round=")).collect()
}

#[test]
fn the_solver_beats_each_boss() {
    let paths = levels_in("tests/levels/rounds");
    assert_eq!(paths.len(), 6);
    for path in paths {
        let mut search = Search::default();
        (search.time, search.states) = (None, Some(300_000));
        assert!(solve(&Level::load(&path).unwrap(), &search).replay.is_some(), "{path:?}");
    }
}

#[test]
fn standing_still_and_spinning_wins_no_round() {
    for path in levels_in("tests/levels/rounds").into_iter().chain(campaign_fights()) {
        let mut sim = Sim::new(&Level::load(&path).unwrap());
        let start = sim.save();
        for (walk, period) in (0..=270).step_by(30).flat_map(|walk| [2, 17, 30].map(|period| (walk, period))) {
            sim.restore(&start);
            (0..walk).for_each(|_| sim.step(Buttons::RIGHT));
            (0..3600).for_each(|tick| sim.step(beat(tick, period, 1, Buttons::ATTACK)));
            assert_eq!(sim.tally().keys + sim.tally().doors, 0, "{path:?}, after walking {walk} ticks");
        }
    }
}

#[test]
fn pacing_jumping_and_spinning_on_a_beat_beats_no_boss_of_the_campaign() {
    let paces = [(1, 0), (60, 40), (100, 90), (150, 110)];
    let jumps = [(0, 0), (20, 10), (30, 28), (45, 30)];
    for path in campaign_fights() {
        let mut sim = Sim::new(&Level::load(&path).unwrap());
        let start = sim.save();
        for (pace, jump) in paces.into_iter().flat_map(|pace| jumps.map(|jump| (pace, jump))) {
            for (spin, dash) in [(10, 0), (21, 0), (21, 45)] {
                sim.restore(&start);
                for tick in 0..3 * 3600 {
                    let side = if tick % (pace.0 + pace.1) < pace.0 { Buttons::RIGHT } else { Buttons::LEFT };
                    let presses = beat(tick, spin, 2, Buttons::ATTACK) | beat(tick, dash, 2, Buttons::DASH);
                    sim.step(side | beat(tick, jump.0, jump.1, Buttons::JUMP) | presses);
                }
                assert!(!sim.is_finished(), "{path:?}: {pace:?}, {jump:?}, {spin}, {dash}");
            }
        }
    }
}
