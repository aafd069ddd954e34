//! The proof against real play. `tests/headless/solve.rs` has the levels that must be solved.

use super::meter::Meter;
use super::search::{Ending, Searcher};
use super::space::Space;
use super::{Search, proof};
use crate::testing::Dice;
use crate::{Level, Sim};

/// Cramped, and full of what a flood could get wrong.
const TERRAIN: &str = "######DDDKKBB%=/\\14^CO";

#[test]
fn nothing_that_random_play_or_the_search_reaches_is_called_unreachable() {
    let (mut finished, mut refuted) = (0, 0);
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let text = format!("{}\n---\n{}", dice.pick(&["", "", "without: spin"]), dice.level(28, 6, TERRAIN));
        let level = Level::parse(&text).unwrap();
        let space = Space::of(&level);
        let mut sim = Sim::new(&level);
        dice.play().take(1500).for_each(|buttons| sim.step(buttons));
        finished += u32::from(sim.is_finished());
        let Ok(reach) = proof::reach(&level, &space, || false) else {
            // `solve` trusts the proof and does not search, so this asks the search itself.
            let (search, mut watch) = (Search { time: None, states: Some(1000), all: false }, |_| true);
            let ending = Searcher::new(&level, &space).run(&[], None, &mut Meter::new(&search, &mut watch)).ending;
            assert!(!sim.is_finished() && ending != Ending::Finished, "{text}");
            refuted += 1;
            continue;
        };
        for (item, &(cell, _)) in level.layout().items.iter().enumerate() {
            assert!(reach.touches(cell) || !sim.is_taken(item), "{cell:?} in\n{text}");
        }
    }
    assert!(finished > 50 && refuted > 50, "{finished} finished, {refuted} refuted");
}

#[test]
fn coins_that_lie_on_the_way_cost_no_further_search() {
    let level = Level::parse(".\n.POOOOOOOOOOOOOOG\n#################").unwrap();
    let [plain, all] = [false, true].map(|all| super::solve(&level, &Search { all, ..Search::default() }));
    assert_eq!((all.verdict, all.states), (super::Verdict::Solved, plain.states));
}
