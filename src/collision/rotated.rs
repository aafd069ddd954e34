//! Boxes at any angle, tested by the separating axis theorem.

use super::{Aabb, Units, Vector};

/// A box at any angle, without its rim.
///
/// Its corners are rounded to whole units once, when it is made. Every test on those corners is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RotatedBox {
    centre: Vector,
    /// From the centre to the middles of two neighbouring sides.
    halves: [Vector; 2],
}

/// What a shape covers of an axis, as dot products with it: lengths, times the length of the axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shadow {
    /// The lower end.
    pub start: i64,
    /// The upper end.
    pub end: i64,
}

impl Shadow {
    /// Whether two shadows on the same axis share any length.
    pub fn overlaps(self, other: Self) -> bool {
        self.start < other.end && other.start < self.end
    }
}

impl RotatedBox {
    /// A box of twice `half_size`, turned so that its width lies along `heading`.
    ///
    /// The length of `heading` does not matter, and zero leaves the box unturned.
    ///
    /// ```
    /// use kado::collision::{RotatedBox, Vector};
    /// let turned = RotatedBox::new(Vector::ZERO, Vector::px(10, 5), Vector::px(4, 3));
    /// assert_eq!(turned.corners(), [Vector::px(-5, -10), Vector::px(11, 2), Vector::px(5, 10), Vector::px(-11, -2)]);
    /// ```
    pub fn new(centre: Vector, half_size: Vector, heading: Vector) -> Self {
        /// Bits kept after the point in the heading's length, so that a short heading is as good as a long one.
        const FRACTION: u32 = 31;
        let heading = if heading == Vector::ZERO { Vector::across(Units::ONE) } else { heading };
        let (x, y) = (i128::from(heading.x.0), i128::from(heading.y.0));
        let length = ((x * x + y * y) << (2 * FRACTION)).isqrt();
        let part = |of: i128, half: Units| {
            let scaled = (of * i128::from(half.abs().0)) << FRACTION;
            Units(((scaled + scaled.signum() * length / 2) / length) as i32)
        };
        let along = |x, y, half| Vector::new(part(x, half), part(y, half));
        Self { centre, halves: [along(x, y, half_size.x), along(-y, x, half_size.y)] }
    }

    /// Clockwise, from the one that is top left in an unturned box.
    pub fn corners(self) -> [Vector; 4] {
        let [across, down] = self.halves;
        [-across - down, across - down, across + down, down - across].map(|offset| self.centre + offset)
    }

    /// The smallest axis-aligned box around it.
    pub fn bounds(self) -> Aabb {
        let [across, down] = self.halves;
        let reach = Vector::new(across.x.abs() + down.x.abs(), across.y.abs() + down.y.abs());
        Aabb::new(self.centre, Vector::ZERO).grown(reach)
    }

    /// The two directions at right angles to its sides: along its width, then along its height.
    pub fn axes(self) -> [Vector; 2] {
        let [across, down] = self.halves;
        [Vector::new(down.y, -down.x), Vector::new(-across.y, across.x)]
    }

    /// Its projection on an axis through the origin.
    pub fn shadow(self, axis: Vector) -> Shadow {
        let dot = |of: Vector| i64::from(of.x.0) * i64::from(axis.x.0) + i64::from(of.y.0) * i64::from(axis.y.0);
        let (middle, reach) = (dot(self.centre), dot(self.halves[0]).abs() + dot(self.halves[1]).abs());
        Shadow { start: middle - reach, end: middle + reach }
    }

    /// The first of this box's axes, or else of the other's, on which the two shadows share no length.
    pub fn separating_axis(self, other: Self) -> Option<Vector> {
        self.axes().into_iter().chain(other.axes()).find(|&axis| !self.shadow(axis).overlaps(other.shadow(axis)))
    }

    /// Whether the boxes share any area, which is when no axis separates them.
    ///
    /// Boxes that only touch do not overlap, and a box without area overlaps nothing.
    ///
    /// ```
    /// use kado::collision::{RotatedBox, Vector};
    /// let plank = |x, y| RotatedBox::new(Vector::px(x, y), Vector::px(20, 5), Vector::px(4, 3));
    /// assert!(plank(0, 0).overlaps(plank(-6, 7)));
    /// // Side by side, exactly 10 px apart. Their bounding boxes give a false hit.
    /// assert!(!plank(0, 0).overlaps(plank(-6, 8)));
    /// assert!(plank(0, 0).bounds().overlaps(plank(-6, 8).bounds()));
    /// ```
    pub fn overlaps(self, other: Self) -> bool {
        self.separating_axis(other).is_none()
    }
}
