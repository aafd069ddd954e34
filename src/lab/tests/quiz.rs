//! Page 8.

use std::collections::BTreeSet;

use super::*;
use crate::lab::quiz::{Question, Quiz};

#[test]
fn it_starts_with_two_circles_and_then_a_bullet() {
    let mut bench = Bench::new(Quiz::new());
    bench.shows("Circle at (0, 0), radius 3");
    bench.shows("Circle at (4, 0), radius 2");
    bench.tap(Space);
    assert_eq!((bench.page.verdict(), bench.cards().len()), (None, 3), "nothing is given away, or skipped");
    bench.tap(KeyH);
    bench.shows("16.00 < 25.00");
    bench.shows("Right!");
    bench.tap(Enter);
    bench.shows("Bullet at (5, 5), radius 0.5");
    bench.shows("Enemy at (6, 5.2), radius 1");
    bench.tap(KeyM);
    bench.tap(KeyH);
    bench.shows("1.04 < 2.25");
    bench.shows("Score: 1 of 2");
}

#[test]
fn made_up_questions_of_each_kind_hit_miss_and_touch_and_are_marked_by_the_real_tests() {
    let (mut bench, mut seen) = (Bench::new(Quiz::new()), BTreeSet::new());
    for asked in 1..=300 {
        let question = bench.page.question();
        let is_hit = match question {
            Question::Circles([red, blue]) => red.overlaps(blue),
            Question::Boxes([red, blue]) => red.overlaps(blue),
            Question::Point(area, point) => area.contains(point),
        };
        bench.tap(if is_hit { KeyH } else { KeyM });
        bench.shows(&format!("Score: {asked} of {asked}"));
        assert_eq!(bench.cards()[3..].iter().flat_map(comparisons).all(|(.., favours)| favours), is_hit);
        seen.insert((question.name(), question.verdict().name()));
        bench.tap(Space);
    }
    assert_eq!(seen.len(), 9, "{seen:?}");
}
