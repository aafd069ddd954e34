//! Numbers as the lab writes them.
//!
//! The tests on shapes do not depend on scale. On graph paper, 1 is 100 [`Units`], so that lengths,
//! sums and squares are exact decimals, and only roots are ever rounded.

use std::fmt::Display;

use crate::collision::{Units, Vector};

/// 1 on graph paper.
pub(super) const WHOLE: Units = Units(100);
/// Shapes are moved and sized in these.
pub(super) const TENTH: Units = Units(10);

pub(super) const fn tenths(x: i32, y: i32) -> Vector {
    Vector::new(Units(x * TENTH.0), Units(y * TENTH.0))
}

pub(super) fn nearest_tenth(length: Units) -> Units {
    TENTH * (length + TENTH / 2).0.div_euclid(TENTH.0)
}

/// With a minus sign, not a hyphen.
pub(super) fn signed(number: impl Display) -> String {
    number.to_string().replace('-', "−")
}

/// `count` tenths, hundredths and so on, without the zeros that come after the first `least` decimals.
fn decimal(count: i64, places: u32, least: usize) -> String {
    let (sign, one) = (if count < 0 { "−" } else { "" }, 10i64.pow(places));
    let fraction = format!("{:01$}", count.abs() % one, places as usize);
    let fraction = &fraction[..fraction.trim_end_matches('0').len().max(least)];
    format!("{sign}{}{}{fraction}", count.abs() / one, if fraction.is_empty() { "" } else { "." })
}

/// As `2.70`.
pub(super) fn long(length: Units) -> String {
    decimal(length.0.into(), 2, 2)
}

/// As `2.7`.
pub(super) fn short(length: Units) -> String {
    decimal(length.0.into(), 2, 0)
}

pub(super) fn place(point: Vector) -> String {
    format!("({}, {})", short(point.x), short(point.y))
}

/// A squared length, exactly.
pub(super) fn square(area: i64) -> String {
    decimal(area, 4, 2)
}

/// The sign to write between two numbers.
pub(super) fn less_or_not(is_less: bool) -> &'static str {
    if is_less { "<" } else { "≥" }
}

/// Two lengths in units, rounded to two decimals, or to as many as it takes to show that they differ.
pub(super) fn told_apart(lengths: [f64; 2]) -> [String; 2] {
    const MOST_PLACES: usize = 9;
    let rounded = |places| lengths.map(|length| format!("{:.places$}", length / f64::from(WHOLE.0)));
    (2..=MOST_PLACES).map(rounded).find(|[first, second]| first != second).unwrap_or_else(|| rounded(2))
}
