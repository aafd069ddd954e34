//! Pages 1 to 4.

use std::ops::Fn;

use super::*;
use crate::collision::{Units, Vector};
use crate::lab::boxes::Boxes;
use crate::lab::circles::Circles;
use crate::lab::numbers::tenths;
use crate::lab::point::PointInBox;
use crate::lab::rotated::{Plank, Rotated};

/// Plays about with a page, checking it after every change. Hits, misses and touches must all come up.
fn explore<P: Page>(page: P, check: impl Fn(&Bench<P>)) {
    let (mut bench, mut seen) = (Bench::new(page), [0; 3]);
    for _ in 0..1500 {
        bench.fiddle();
        check(&bench);
        seen[bench.page.verdict().unwrap() as usize] += 1;
    }
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}

fn on_paper(length: Units) -> f64 {
    f64::from(length.0) / 100.0
}

#[test]
fn the_circles_open_on_a_miss() {
    let bench = Bench::new(Circles::new());
    bench.shows("3.54 ≥ 2.70");
    bench.shows("12.50 ≥ 7.29");
    assert_eq!(bench.page.verdict(), Some(Verdict::Miss));
}

#[test]
fn both_circle_forms_show_the_real_numbers_and_the_real_verdict() {
    explore(Circles::new(), |bench| {
        let ([red, blue], cards) = (bench.page.0.figures, bench.cards());
        let (squared, reach) = ((red.centre - blue.centre).length_squared(), red.radius + blue.radius);
        assert_eq!(bench.is_hit(), red.overlaps(blue));
        cards[1..3].iter().for_each(|card| assert_says(card, red.overlaps(blue)));
        let ((distance, sum, _), (left, right, _)) = (comparisons(&cards[1])[0], comparisons(&cards[2])[0]);
        assert_eq!((left, right, sum), (squared as f64 / 1e4, reach.squared() as f64 / 1e4, on_paper(reach)));
        assert!((distance - left.sqrt()).abs() < 0.00501);
        assert_eq!(distance == sum, bench.page.verdict() == Some(Verdict::Touch));
    });
}

#[test]
fn a_hit_that_two_decimals_would_hide_gets_more_of_them() {
    let mut bench = Bench::new(Circles::new());
    bench.page.0.figures[1].centre = bench.page.0.figures[0].centre + tenths(26, 7);
    bench.page.0.figures[1].centre.y += Units(2);
    bench.shows("2.698 < 2.700");
}

#[test]
fn a_circle_dragged_near_the_other_snaps_to_an_exact_touch() {
    let mut bench = Bench::new(Circles::new());
    let (plot, [red, blue]) = (bench.page.0.plot, bench.page.0.figures);
    bench.drag(plot.point(blue.centre), plot.point(red.centre + tenths(16, 21)));
    assert_eq!(bench.page.0.figures[1].centre - red.centre, Vector::new(Units(162), Units(216)));
    assert_eq!(bench.page.verdict(), Some(Verdict::Touch));
    bench.shows("2.70 ≥ 2.70");
}

#[test]
fn both_circles_are_resized_by_knob_wheel_and_keys() {
    let mut bench = Bench::new(Circles::new());
    let knob = pixel(&bench.page.status()["knobs"][0][1]).unwrap();
    bench.drag(knob, knob.offset(15, 0));
    bench.shows("2.00 + 1.20");
    bench.tick([Event::Pointer(pixel(&bench.page.status()["blue"]).unwrap()), Event::Wheel(-3)]);
    bench.shows("2.00 + 0.90");
    bench.hold(&[ShiftLeft, ArrowRight], 1);
    bench.tap(Tab);
    bench.hold(&[ShiftLeft, ArrowLeft], 1);
    bench.shows("1.90 + 1.00");
}

#[test]
fn the_centre_form_and_the_edge_form_agree_with_the_real_test_on_each_axis() {
    explore(Boxes::new(), |bench| {
        let ([red, blue], cards) = (bench.page.0.figures, bench.cards());
        assert_eq!(bench.is_hit(), red.overlaps(blue));
        cards[2..4].iter().for_each(|card| assert_says(card, red.overlaps_on_x(blue)));
        cards[4..6].iter().for_each(|card| assert_says(card, red.overlaps_on_y(blue)));
        let numbers =
            |card: usize, line: usize| Some(comparisons(&cards[card])[line]).map(|(left, right, _)| [left, right]);
        assert_eq!(
            numbers(2, 0),
            Some([(red.centre() - blue.centre()).x.abs(), (red.size + blue.size).x / 2].map(on_paper))
        );
        assert_eq!(numbers(5, 1), Some([blue.top(), red.bottom()].map(on_paper)));
    });
}

#[test]
fn the_point_is_in_exactly_when_the_real_test_says_so() {
    explore(PointInBox::new(), |bench| {
        let ([area, point], cards) = (bench.page.0.figures, bench.cards());
        assert_eq!((bench.is_hit(), point.size), (area.contains(point.min), Vector::ZERO));
        assert_says(&cards[1], area.contains(Vector::new(point.left(), area.centre().y)));
        assert_says(&cards[2], area.contains(Vector::new(area.centre().x, point.top())));
        assert_eq!(comparisons(&cards[1])[1].0, on_paper(point.left()));
    });
}

#[test]
fn a_point_dragged_to_an_edge_is_in_on_the_left_and_top_only() {
    for (x, y, verdict) in
        [(39, 45, Verdict::Hit), (60, 29, Verdict::Hit), (79, 45, Verdict::Touch), (60, 59, Verdict::Touch)]
    {
        let mut bench = Bench::new(PointInBox::new());
        bench.drag(pixel(&bench.page.status()["blue"]).unwrap(), bench.page.0.plot.point(tenths(x, y)));
        assert_eq!(bench.page.verdict(), Some(verdict));
        bench.shows("hold the point: 1");
    }
}

#[test]
fn each_axis_of_the_rotated_boxes_shows_the_real_shadows() {
    explore(Rotated::new(), |bench| {
        let ([red, blue], cards) = (bench.page.0.figures.map(Plank::shape), bench.cards());
        assert_eq!(bench.is_hit(), red.overlaps(blue));
        for (card, axis) in cards[1..5].iter().zip([red.axes(), blue.axes()].concat()) {
            assert_says(card, red.shadow(axis).overlaps(blue.shadow(axis)));
            let offset = bench.page.0.figures[1].centre - bench.page.0.figures[0].centre;
            let [x, y, along_x, along_y] = [offset.x, offset.y, axis.x, axis.y].map(on_paper);
            assert!(
                (comparisons(card)[0].0 - (x * along_x + y * along_y).abs() / along_x.hypot(along_y)).abs() < 0.00501
            );
        }
        let first_gap = cards[1..5].iter().position(|card| card.holds == Some(false));
        bench.shows(&format!("{} separates", first_gap.map_or("None", |index| &"ABCD"[index..=index])));
        assert_eq!(lines(&cards[6])[1] == "False hit", red.bounds().overlaps(blue.bounds()) && !red.overlaps(blue));
    });
}

#[test]
fn the_rotated_boxes_open_on_a_false_hit_and_turn_by_key_and_lever() {
    let mut bench = Bench::new(Rotated::new());
    bench.shows("False hit");
    assert_eq!(bench.cards().iter().filter(|card| card.holds == Some(false)).count(), 1);
    bench.tap(KeyE);
    assert_eq!(bench.page.0.figures[1].degrees, 300);
    let status = bench.page.status();
    bench.drag(pixel(&status["knobs"][0][0]).unwrap(), pixel(&status["red"]).unwrap().offset(30, 30));
    assert_eq!(bench.page.0.figures[0].degrees, 45);
    assert!(bench.is_hit());
}
