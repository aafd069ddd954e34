//! Curves for bosses and limbs to follow, in integers.

use crate::base::time::Ticks;
use crate::collision::{Units, Vector};

/// Much like a sine, from zero upwards: two parabolas.
pub(super) fn wave(time: Ticks, period: u32, height: Units) -> Units {
    let half = period / 2;
    let (along, sign) = (i64::from(time.0 % half), if (time.0 / half).is_multiple_of(2) { 1 } else { -1 });
    let half = i64::from(half);
    Units((sign * i64::from(height.0) * 4 * along * (half - along) / (half * half)) as i32)
}

/// A point on an ellipse with these radii, clockwise from the top.
pub(super) fn orbit(time: Ticks, period: u32, radii: Vector) -> Vector {
    Vector::new(wave(time, period, radii.x), -wave(time + Ticks(period / 4), period, radii.y))
}

/// So many parts of the way from one point to another.
pub(super) fn between(from: Vector, to: Vector, part: u32, whole: u32) -> Vector {
    let share = |length: Units| Units((i64::from(length.0) * i64::from(part) / i64::from(whole.max(1))) as i32);
    from + Vector::new(share(to.x - from.x), share(to.y - from.y))
}

/// Sets off fast, slows down, and stays at the end.
pub(super) fn ease(from: Vector, to: Vector, time: Ticks, whole: Ticks) -> Vector {
    between(to, from, (whole - time).0.pow(2), whole.0.pow(2))
}
