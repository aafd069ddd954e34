//! Exact values for circles, boxes, points and tiles.

use crate::collision::{Aabb, Cell, Circle, Units, Vector};

fn circle(x: f64, y: f64, radius: f64) -> Circle {
    let units = |pixels: f64| Units((pixels * 256.0).round() as i32);
    Circle::new(Vector::new(units(x), units(y)), units(radius))
}

#[test]
fn circles_hit_when_their_centres_are_nearer_than_the_sum_of_their_radii() {
    assert!(circle(0.0, 0.0, 3.0).overlaps(circle(4.0, 0.0, 2.0)));
    assert!(circle(5.0, 5.0, 0.5).overlaps(circle(6.0, 5.2, 1.0)));
    // Their boxes overlap.
    assert!(!circle(0.0, 0.0, 6.0).overlaps(circle(9.0, 9.0, 6.0)));
}

#[test]
fn tangent_circles_miss_and_one_unit_more_hits() {
    for (x, y) in [(5.0, 0.0), (0.0, -5.0), (3.0, 4.0), (-4.0, 3.0)] {
        assert!(!circle(0.0, 0.0, 3.0).overlaps(circle(x, y, 2.0)));
        assert!(circle(0.0, 0.0, 3.0).overlaps(circle(x, y, 2.0 + 1.0 / 256.0)));
    }
}

#[test]
fn circles_at_opposite_corners_of_the_largest_level_do_not_overflow() {
    assert!(!circle(0.0, 0.0, 14.0).overlaps(circle(32768.0, 32768.0, 12.0)));
    // In 32 bits, this distance squared is zero.
    assert!(!circle(0.0, 0.0, 14.0).overlaps(circle(256.0, 0.0, 12.0)));
}

#[test]
fn a_circle_meets_a_box_at_its_nearest_point() {
    let tile = Aabb::px(8, 8, 8, 8);
    assert!(circle(12.0, 12.0, 1.0).overlaps_box(tile));
    assert!(!circle(5.0, 4.0, 5.0).overlaps_box(tile) && circle(5.0, 4.0, 5.01).overlaps_box(tile));
    assert!(!circle(21.0, 12.0, 5.0).overlaps_box(tile) && circle(21.0, 12.0, 5.01).overlaps_box(tile));
}

#[test]
fn boxes_that_share_an_edge_or_a_corner_miss_and_one_unit_nearer_hits() {
    let middle = Aabb::px(0, 0, 8, 8);
    for (x, y) in [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)] {
        let other = middle.moved(Vector::px(8 * x, 8 * y));
        assert!(!middle.overlaps(other));
        assert!(middle.overlaps(other.moved(Vector::new(Units(-x), Units(-y)))));
    }
}

#[test]
fn a_box_holds_its_left_and_top_edges_but_not_its_right_and_bottom() {
    let holds = |x, y| Aabb::px(0, 0, 8, 8).contains(Vector::new(Units(x), Units(y)));
    assert!(holds(0, 0) && holds(2047, 2047));
    assert!(!holds(2048, 0) && !holds(0, 2048) && !holds(-1, 0) && !holds(0, -1));
}

#[test]
fn position_to_tile_is_floor_division() {
    assert_eq!([-2049, -2048, -1, 0, 2047, 2048].map(|units| Units(units).tile()), [-2, -1, -1, 0, 0, 1]);
    assert_eq!(Aabb::px(0, 8, 16, 8).cells().collect::<Vec<_>>(), [Cell::new(0, 1), Cell::new(1, 1)]);
}
