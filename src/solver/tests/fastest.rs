//! Shortening a route.

use super::{ask, within};
use crate::platform::cores;
use crate::solver::{Question, Solution, Verdict};
use crate::{Buttons, Level, Sim};

const DOORS: &str = include_str!("../../../tests/levels/fooling/decoy-doors.level");

fn fastest(level: &Level, states: u64) -> Solution {
    ask(level, Question { is_hurried: true, ..within(states) })
}

fn runway(header: &str) -> Level {
    Level::parse(format!("{header}\n---\n{}P{}G\n{}", ".\n".repeat(6), ".".repeat(88), "#".repeat(90))).unwrap()
}

#[test]
fn momentum_crosses_a_flat_floor_twice_as_fast_as_running() {
    let (level, plain) = (runway("rules: 2"), runway("rules: 2\nwithout: momentum"));
    let mut walk = Sim::new(&level);
    while !walk.is_finished() {
        walk.step(Buttons::RIGHT);
    }
    let [with, without] = [level, plain].map(|level| fastest(&level, 15_000).ticks.unwrap().0);
    assert!(with * 2 < walk.ticks().0 && with < without, "{with}, {without} and {:?}", walk.ticks());
}

#[test]
fn more_budget_never_gives_a_longer_route_and_each_is_a_real_one() {
    let level = Level::parse(DOORS).unwrap();
    let first = ask(&level, within(100_000));
    let lengths = [0, 10, 40_000].map(|more| {
        let solution = fastest(&level, first.states + more);
        let end = solution.replay.unwrap().play(&level).unwrap();
        assert_eq!((end.is_finished(), end.tally().deaths, Some(end.ticks())), (true, 0, solution.ticks));
        end.ticks()
    });
    assert!(Some(lengths[0]) == first.ticks && lengths[1] <= lengths[0] && lengths[2] < lengths[1], "{lengths:?}");
}

#[test]
fn the_shortened_route_is_the_same_on_any_number_of_cores() {
    let [one, three] = [1, 3].map(|count| cores::with_only(count, || fastest(&runway("rules: 2"), 10_000).replay));
    assert!(one.is_some() && one == three);
}

#[test]
fn a_level_with_no_way_has_its_usual_verdict() {
    assert_eq!(fastest(&Level::parse("...#...\n.P.#.G.\n#######").unwrap(), 1000).verdict, Verdict::Unreachable);
}
