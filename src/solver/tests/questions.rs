//! What Kado's own tools ask: slices, snapshots, withheld moves and any number of cores.

use super::{ask, within};
use crate::level::{Move, Moves};
use crate::platform::cores;
use crate::solver::{Obstacle, Question, Solving, Verdict};
use crate::{Buttons, Level, Sim};

const FERRY: &str = include_str!("../../../tests/levels/ferry.level");
const GAUNTLET: &str = include_str!("../../../tests/levels/gauntlet.level");
const HIGH_LEDGE: &str = include_str!("../../../tests/levels/fooling/high-ledge.level");

fn level(text: &str) -> Level {
    Level::parse(text).unwrap()
}

#[test]
fn coins_that_lie_on_the_way_cost_no_further_search() {
    let level = level("without: jump, dash\n---\n.\n.POOOOOOOOOOOOOOG\n#################");
    let [plain, all] = [false, true].map(|all| {
        let mut question = within(1000);
        question.search.all = all;
        ask(&level, question)
    });
    assert_eq!((all.verdict, all.states), (Verdict::Solved, plain.states));
}

#[test]
fn the_answer_is_the_same_on_any_number_of_cores() {
    for text in [FERRY, GAUNTLET, HIGH_LEDGE] {
        let [one, three] = [1, 3].map(|count| {
            let solution = cores::with_only(count, || ask(&level(text), within(20_000)));
            (solution.states, solution.simulated, solution.replay, solution.attempt)
        });
        assert_eq!(one, three);
    }
}

#[test]
fn a_search_in_slices_shows_a_route_that_gets_further() {
    let level = level(HIGH_LEDGE);
    let mut solving = Solving::new(&level, within(10_000));
    let column = |solving: &Solving| solving.best_so_far().play(&level).unwrap().hero().hitbox.feet().column;
    let mut columns = vec![column(&solving)];
    while solving.advance(&mut |_| true).is_none() {
        columns.push(column(&solving));
    }
    assert!(columns.len() > 2 && columns[0] < 5 && columns[columns.len() - 1] > 40, "{columns:?}");
}

#[test]
fn a_search_can_start_from_a_snapshot_after_a_death() {
    let level = level(FERRY);
    let mut sim = Sim::new(&level);
    [Buttons::RETRY].into_iter().chain([Buttons::NONE; 100]).for_each(|buttons| sim.step(buttons));
    let solution = ask(&level, Question { from: Some(sim.save()), ..within(100_000) });
    solution.replay.unwrap().buttons().for_each(|buttons| sim.step(buttons));
    assert!(sim.is_finished() && sim.tally().deaths == 1);
}

#[test]
fn a_move_that_is_done_without_is_not_given_by_a_gift() {
    let level = level(include_str!("../../../tests/levels/kinds/gift.level"));
    let given = level.header().withheld.without(level.never_allowed());
    assert_eq!(ask(&level, within(100_000)).verdict, Verdict::Solved);
    assert_ne!(ask(&level, Question { without: given, ..within(20_000) }).verdict, Verdict::Solved);
}

#[test]
fn doing_without_the_spin_walls_a_goal_in_behind_blocks() {
    let level = level("....B...\n.P..B.G.\n########");
    let obstacle = |without| ask(&level, Question { without, ..within(10_000) }).obstacle;
    assert_eq!(
        [Moves::default(), Moves::default().with(Move::Spin)].map(obstacle),
        [None, Some(Obstacle::GoalWalledIn)]
    );
}
