//! The separating axis test against an oracle that projects nothing: it cuts one box down by the other's sides.

use std::ops::Range;

use crate::collision::{Aabb, RotatedBox, Units, Vector};
use crate::testing::Dice;

/// A point `(x, y, w)` at `(x / w, y / w)`, or a line `(a, b, c)` with `ax + by + c > 0` on its inner side.
type Triple = [i128; 3];

/// The line through two points, or the point on two lines.
fn cross([a, b, c]: Triple, [d, e, f]: Triple) -> Triple {
    [b * f - c * e, c * d - a * f, a * e - b * d]
}

fn sides(shape: RotatedBox) -> [Triple; 4] {
    let corners = shape.corners().map(|corner| [corner.x.0.into(), corner.y.0.into(), 1]);
    [0, 1, 2, 3].map(|side| cross(corners[side], corners[(side + 1) % 4]))
}

#[derive(Debug, PartialEq)]
enum Shared {
    Nothing,
    Rim,
    Area,
}

/// Finds the corners of the common part in exact fractions. It has area if three of them are not in line.
fn oracle(first: RotatedBox, second: RotatedBox) -> Shared {
    let lines = [sides(first), sides(second)].concat();
    let side_of = |line: &Triple, point: &Triple| (0..3).map(|part| line[part] * point[part]).sum::<i128>();
    let crossings = lines.iter().flat_map(|&one| lines.iter().map(move |&other| cross(one, other)));
    let corners: Vec<_> =
        crossings.filter(|point| point[2] > 0 && lines.iter().all(|line| side_of(line, point) >= 0)).collect();
    // A common part without area lies wholly on one of the sides that cut it.
    if corners.is_empty() {
        Shared::Nothing
    } else if lines.iter().any(|line| corners.iter().all(|corner| side_of(line, corner) == 0)) {
        Shared::Rim
    } else {
        Shared::Area
    }
}

fn vector(dice: &mut Dice, range: Range<i32>) -> Vector {
    Vector::new(Units(dice.roll(range.clone())), Units(dice.roll(range)))
}

fn pairs(count: usize, scale: i32) -> impl Iterator<Item = (RotatedBox, RotatedBox)> {
    let mut dice = Dice::new(scale as u64);
    let mut shape = move || {
        let [centre, half_size, heading] =
            [-scale..scale, 1..scale, -scale..scale].map(|range| vector(&mut dice, range));
        RotatedBox::new(centre, half_size, heading)
    };
    (0..count).map(move |_| (shape(), shape()))
}

#[test]
fn boxes_overlap_exactly_when_their_common_part_has_area() {
    // Small boxes often touch exactly. The large ones are as large as a level can be.
    for (scale, least_touching) in [(5, 200), (300, 0), (Units::tiles(4096).0, 0)] {
        let mut seen = [0; 3];
        for (first, second) in pairs(10_000, scale) {
            let shared = oracle(first, second);
            assert_eq!(first.overlaps(second), shared == Shared::Area, "{first:?} {second:?}");
            assert_eq!(second.overlaps(first), shared == Shared::Area, "{first:?} {second:?}");
            seen[shared as usize] += 1;
        }
        assert!(seen[0] > 1000 && seen[1] >= least_touching && seen[2] > 1000, "{seen:?}");
    }
}

#[test]
fn the_separating_axis_has_one_box_s_corners_on_each_side() {
    let apart: Vec<_> =
        pairs(5000, 40).filter_map(|(one, other)| Some((one, other, one.separating_axis(other)?))).collect();
    assert!(apart.len() > 1000);
    for (one, other, axis) in apart {
        let along = |shape: RotatedBox| shape.corners().map(|corner| corner.x.0 * axis.x.0 + corner.y.0 * axis.y.0);
        let is_before = |low: [i32; 4], high: [i32; 4]| low.iter().max() <= high.iter().min();
        assert_ne!(axis, Vector::ZERO);
        assert!(is_before(along(one), along(other)) || is_before(along(other), along(one)));
    }
}

#[test]
fn unturned_boxes_agree_with_the_axis_aligned_test() {
    let mut dice = Dice::new(1);
    for _ in 0..5000 {
        let [one, other] = [(); 2].map(|()| (vector(&mut dice, -6..6), vector(&mut dice, 1..5)));
        let turned = |(centre, half_size)| RotatedBox::new(centre, half_size, Vector::ZERO);
        let plain = |(centre, half_size)| Aabb::new(centre, Vector::ZERO).grown(half_size);
        assert_eq!(turned(one).bounds(), plain(one));
        assert_eq!(turned(one).overlaps(turned(other)), plain(one).overlaps(plain(other)));
    }
}

#[test]
fn corners_lie_within_a_unit_of_the_true_turn_and_span_the_bounds() {
    let mut dice = Dice::new(2);
    for longest in [4, 1 << 29].repeat(2500) {
        let (half, heading) = (vector(&mut dice, 0..Units::tiles(4096).0), vector(&mut dice, -longest..longest));
        let shape = RotatedBox::new(Vector::ZERO, half, heading);
        let (sin, cos) = f64::from(heading.y.0).atan2(heading.x.0.into()).sin_cos();
        let (x, y, corner) = (f64::from(half.x.0), f64::from(half.y.0), shape.corners()[2]);
        assert!((f64::from(corner.x.0) - (x * cos - y * sin)).abs() < 1.01, "{half:?} {heading:?}");
        assert!((f64::from(corner.y.0) - (x * sin + y * cos)).abs() < 1.01, "{half:?} {heading:?}");
        let points = shape.corners().map(|corner| Aabb::new(corner, Vector::ZERO));
        assert_eq!(points.into_iter().reduce(Aabb::union), Some(shape.bounds()));
    }
}

#[test]
fn a_box_without_area_overlaps_nothing() {
    let around = RotatedBox::new(Vector::ZERO, Vector::px(9, 9), Vector::px(1, 2));
    for half_size in [Vector::ZERO, Vector::px(3, 0), Vector::px(0, 3)] {
        let flat = RotatedBox::new(Vector::ZERO, half_size, Vector::px(3, 1));
        assert!(!flat.overlaps(around) && !around.overlaps(flat));
    }
}
