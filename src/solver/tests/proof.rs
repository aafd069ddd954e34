//! The proof against real play.

use super::{ask, within};
use crate::level::{Kind, Move};
use crate::solver::space::Space;
use crate::solver::{Question, Verdict, proof};
use crate::testing::Dice;
use crate::{Buttons, Level, Sim};

/// Cramped, and full of what a flood could get wrong.
const TERRAIN: &str = "######DDDKKBB%=/\\14^CO";

/// Says whether play finished the level, and whether the proof refuted it. Never both.
#[track_caller]
fn confront(text: &str, play: impl Iterator<Item = Buttons>) -> (bool, bool) {
    let level = Level::parse(text).unwrap();
    let space = Space::of(&level, level.never_allowed(), &mut || false).unwrap();
    let mut sim = Sim::new(&level);
    let start = sim.save();
    play.for_each(|buttons| sim.step(buttons));
    let Ok(reach) = crate::platform::tasks::run_through(proof::reach(&level, &space)) else {
        // A search from a snapshot does not ask the proof.
        let verdict = ask(&level, Question { from: Some(start), ..within(600) }).verdict;
        assert!(!sim.is_finished() && verdict != Verdict::Solved, "{text}");
        return (false, true);
    };
    for (item, &(cell, _)) in level.layout().items.iter().enumerate() {
        assert!(reach.touches(cell) || !sim.is_taken(item), "{cell:?} in\n{text}");
    }
    (sim.is_finished(), false)
}

#[track_caller]
fn assert_both_are_common(results: impl Iterator<Item = (bool, bool)>, least: usize) {
    let (finished, refuted) = results.fold((0, 0), |sums, is| (sums.0 + usize::from(is.0), sums.1 + usize::from(is.1)));
    assert!(finished > least && refuted > least, "{finished} finished, {refuted} refuted");
}

#[test]
fn nothing_that_random_play_or_the_search_reaches_is_called_unreachable() {
    let results = (0..400).map(Dice::new).map(|mut dice| {
        let text = format!("{}\n---\n{}", dice.pick(&["", "", "without: spin"]), dice.level(28, 6, TERRAIN));
        confront(&text, dice.play().take(1500))
    });
    assert_both_are_common(results, 50);
}

#[test]
fn the_same_holds_among_things_of_every_kind() {
    let results = (0..150).map(Dice::new).map(|mut dice| {
        let text = dice.level_of_things(28, 6, TERRAIN);
        confront(&text, dice.play().take(1500))
    });
    assert_both_are_common(results, 10);
}

/// A corridor that things block and open, so that nearly every verdict turns on them.
fn corridor(dice: &mut Dice) -> String {
    const LEGEND: &str = "glyph !: switch channel=red\nglyph ?: switch channel=blue time=1\nglyph |: gate channel=red\n\
        glyph I: gate channel=blue\nglyph i: gate channel=blue open=true\nglyph 0: warp\nglyph $: bomb fuse=0.5\n\
        glyph Q: ball\nglyph Z: cracked\nglyph g: gift move=spin\nglyph r: key colour=red\nglyph d: door colour=red";
    let mut floor: Vec<_> = (0..9).map(|_| dice.pick(b"!!??$$QgrK||IiZZBdD#TC..")).collect();
    let mut free: Vec<_> = (0..floor.len()).collect();
    for glyph in dice.pick(&["PG", "PG00"]).bytes() {
        floor[free.swap_remove(dice.roll(0..free.len() as i32) as usize)] = glyph;
    }
    let row = |is_floor: bool| -> String {
        let shown = floor.iter().map(|&glyph| if is_floor || b"|IiZBdD#".contains(&glyph) { glyph } else { b'.' });
        shown.flat_map(|glyph| ['.', glyph.into(), '.']).collect()
    };
    let (rules, without) = (dice.pick(&[1, 2, 2]), dice.pick(&["", "without: spin\n"]));
    format!("rules: {rules}\n{without}{LEGEND}\n---\n{0}\n{0}\n{1}\n{2}", row(false), row(true), "#".repeat(27))
}

#[test]
fn the_same_holds_where_warps_gates_bombs_and_gifts_decide() {
    let mut has_needed_gift = false;
    let results = (0..500).map(Dice::new).map(|mut dice| {
        let text = corridor(&mut dice);
        let retry = |(tick, buttons)| if tick % 700 == 699 { Buttons::RETRY } else { buttons };
        let result = confront(&text, dice.play().take(2000).enumerate().map(retry));
        let level = Level::parse(&text).unwrap();
        has_needed_gift |=
            result.0 && level.header().withheld.contains(Move::Spin) && level.layout().all(Kind::Gift).count() > 0;
        result
    });
    assert_both_are_common(results, 80);
    assert!(has_needed_gift);
}
