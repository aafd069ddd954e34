//! A rotated box as the lab holds it: with its angle in degrees, and a lever to turn it by.

use crate::collision::{RotatedBox, Units, Vector};
use crate::lab::numbers::{TENTH, tenths};
use crate::lab::pair::{Figure, sized};
use crate::picture::Point;

const DEGREES_A_STEP: i32 = 15;
/// The lever turns it more finely than the keys.
const LEVER_DEGREES: f64 = 5.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Plank {
    pub centre: Vector,
    pub half_size: Vector,
    /// Clockwise.
    pub degrees: i32,
}

impl Plank {
    fn heading(self) -> Vector {
        let (sin, cos) = f64::from(self.degrees).to_radians().sin_cos();
        let part = |share: f64| Units((share * 65536.0).round() as i32);
        Vector::new(part(cos), part(sin))
    }

    pub fn shape(self) -> RotatedBox {
        RotatedBox::new(self.centre, self.half_size, self.heading())
    }

    pub fn turn(&mut self, steps: i32) {
        self.degrees = (self.degrees + steps * DEGREES_A_STEP).rem_euclid(360);
    }

    /// The point so far past the middle of its front side.
    pub fn nose(self, beyond: Units) -> Vector {
        self.centre + self.heading().with_length(self.half_size.x + beyond)
    }

    pub fn lever(self) -> Vector {
        self.nose(TENTH * 6)
    }

    /// Its corners and the middles of its sides, which all lie on whole units.
    fn rim_points(self) -> impl Iterator<Item = Vector> {
        let corners = self.shape().corners();
        (0..4).flat_map(move |side| [corners[side], (corners[side] + corners[(side + 1) % 4]) / 2])
    }
}

impl Figure for Plank {
    fn place(self) -> Vector {
        self.centre
    }

    fn placed(self, centre: Vector) -> Self {
        Self { centre, ..self }
    }

    fn is_under(self, point: Vector, reach: Units) -> bool {
        self.shape().overlaps(RotatedBox::new(point, Vector::new(reach, reach), Vector::ZERO))
    }

    fn knobs(self) -> Vec<Vector> {
        vec![self.lever(), self.shape().corners()[3]]
    }

    fn pulled(self, knob: usize, to: Vector) -> Self {
        let (x, y) = (f64::from((to - self.centre).x.0), f64::from((to - self.centre).y.0));
        if knob == 0 {
            return Self {
                degrees: ((y.atan2(x).to_degrees() / LEVER_DEGREES).round() * LEVER_DEGREES) as i32,
                ..self
            };
        }
        let (sin, cos) = f64::from(self.degrees).to_radians().sin_cos();
        let half_size = Vector::new(Units((-x * cos - y * sin) as i32), Units((y * cos - x * sin) as i32));
        Self { half_size, ..self }.resized(Point::ZERO)
    }

    fn resized(self, by: Point) -> Self {
        let half = self.half_size + tenths(by.x, by.y);
        Self { half_size: Vector::new(sized(half.x, 3, 25), sized(half.y, 3, 15)), ..self }
    }

    /// Boxes that share a point of their rims, and no area, touch.
    fn touching_places(self, other: Self) -> Vec<Vector> {
        let places = self.rim_points().flat_map(|own| other.rim_points().map(move |theirs| self.centre + theirs - own));
        places.filter(|&place| !self.placed(place).shape().overlaps(other.shape())).collect()
    }
}
