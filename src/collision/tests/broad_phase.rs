//! The broad phase finds what testing all pairs finds.

use crate::collision::{Aabb, BodyId, BroadPhase, Units, Vector};
use crate::testing::Dice;

/// Some lie outside the area, and a few are far larger than a cell.
fn body(dice: &mut Dice) -> Aabb {
    let width = if dice.percent(2) { 300 } else { dice.pick(&[4, 8, 12, 24]) };
    Aabb::px(dice.roll(-40..296), dice.roll(-40..200), width, dice.pick(&[4, 12, 40]))
}

#[test]
fn pairs_and_searches_equal_testing_everything_as_bodies_move() {
    for seed in 0..60 {
        let dice = &mut Dice::new(seed);
        let mut grid = BroadPhase::new(Vector::px(256, 160), Units::px(dice.pick(&[4, 16, 50, 512])));
        let mut bodies: Vec<_> = (0..80).map(|id| (BodyId(id), body(dice))).collect();
        for _ in 0..5 {
            for (id, bounds) in &mut bodies {
                *bounds = if dice.percent(30) { body(dice) } else { bounds.moved(Vector::px(dice.roll(-3..4), 1)) };
                grid.place(*id, *bounds);
            }
            let touching = |area: Aabb| bodies.iter().filter(move |(_, other)| other.overlaps(area)).map(|&(id, _)| id);
            let all_pairs =
                bodies.iter().flat_map(|&(a, bounds)| touching(bounds).filter(move |&b| a < b).map(move |b| (a, b)));
            let mut pairs = Vec::new();
            grid.for_each_pair(|a, b| pairs.push((a, b)));
            pairs.retain(|&(a, b)| bodies[a.index()].1.overlaps(bodies[b.index()].1));
            pairs.sort();
            assert_eq!(pairs, all_pairs.collect::<Vec<_>>(), "seed {seed}");

            let (area, mut found) = (body(dice), Vec::new());
            grid.overlapping(area, &mut found);
            assert_eq!(found, touching(area).collect::<Vec<_>>(), "seed {seed}");
        }
    }
}

#[test]
fn a_search_visits_only_what_is_near_even_beside_one_huge_body() {
    let mut grid = BroadPhase::new(Vector::px(3200, 3200), Units::px(32));
    grid.place(BodyId(10_000), Aabb::px(0, 0, 3200, 3200));
    (0..10_000).for_each(|id| grid.place(BodyId(id as u32), Aabb::px(id % 100 * 32, id / 100 * 32, 12, 12)));
    let mut visited = 0;
    grid.for_each_candidate(Aabb::px(3000, 3000, 12, 12), |_, _| visited += 1);
    assert!((2..=10).contains(&visited), "{visited}");
}
