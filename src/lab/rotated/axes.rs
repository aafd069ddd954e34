//! The four axes of two rotated boxes, drawn round them with the shadows that fall on each.

use crate::collision::{RotatedBox, Shadow, Units, Vector};
use crate::lab::cards::Ink;
use crate::lab::chrome::STAGE;
use crate::lab::plot::{Plot, dashed, label, thick_line};
use crate::picture::{Canvas, Colour, Point};

pub(super) struct Projection {
    pub name: &'static str,
    /// That of the box which the axis belongs to.
    pub ink: Ink,
    pub shadows: [Shadow; 2],
    /// It is the one that the test stopped at.
    pub is_separator: bool,
    axis: Vector,
}

pub(super) fn projections([red, blue]: [RotatedBox; 2]) -> [Projection; 4] {
    let axes = [red.axes(), blue.axes()].concat();
    let separator = axes.iter().position(|&axis| Some(axis) == red.separating_axis(blue));
    std::array::from_fn(|index| Projection {
        name: ["A", "B", "C", "D"][index],
        ink: Ink::PAIR[index / 2],
        shadows: [red.shadow(axes[index]), blue.shadow(axes[index])],
        is_separator: separator == Some(index),
        axis: axes[index],
    })
}

impl Projection {
    /// A length along the axis, from a dot product with it.
    pub fn in_units(&self, product: i64) -> f64 {
        product as f64 / (self.axis.length_squared() as f64).sqrt()
    }

    /// The pixel at `product` along the axis, and so many pixels to one side of the stage's middle.
    fn pixel(&self, product: i64, aside: i32, plot: Plot) -> Point {
        let (x, y) = (self.in_units(self.axis.x.0.into()), self.in_units(self.axis.y.0.into()));
        let middle = plot.vector(STAGE.centre());
        let along = self.in_units(product);
        let across = f64::from(middle.y.0) * x - f64::from(middle.x.0) * y + f64::from(plot.span(aside).0);
        plot.point(Vector::new(Units((along * x - across * y) as i32), Units((along * y + across * x) as i32)))
    }

    pub fn draw(&self, shapes: [RotatedBox; 2], plot: Plot, canvas: &mut Canvas) {
        // Each box's axes lie on their own side and at their own distance, so that parallel ones stay apart.
        let (side, distance) = if self.ink == Ink::Red { (-1, 66) } else { (1, 74) };
        let pixel = |product: i64, outwards: i32| self.pixel(product, side * (distance + outwards), plot);
        let product = |point: Vector| RotatedBox::new(point, Vector::ZERO, Vector::ZERO).shadow(self.axis).start;
        let (middle, a_pixel) =
            (product(plot.vector(STAGE.centre())), self.axis.length_squared().isqrt() * i64::from(plot.span(1).0));
        let [red, blue] = self.shadows;
        let (first, last) =
            (red.start.min(blue.start).min(middle - 45 * a_pixel), red.end.max(blue.end).max(middle + 45 * a_pixel));
        let colour = if self.is_separator { Colour::GOLD } else { Colour::LILAC };
        canvas.line(pixel(first, 0), pixel(last, 0), colour);
        for ((shadow, shape), (ink, lane)) in
            self.shadows.into_iter().zip(shapes).zip(Ink::PAIR.into_iter().zip([-2, 3]))
        {
            thick_line(canvas, pixel(shadow.start, lane), pixel(shadow.end, lane), ink.colour());
            let ends =
                shape.corners().into_iter().filter(|&corner| [shadow.start, shadow.end].contains(&product(corner)));
            for corner in ends.filter(|_| self.is_separator) {
                dashed(canvas, plot.point(corner), pixel(product(corner), lane), ink.colour().faded(120));
            }
        }
        if self.is_separator {
            let gap = red.end.min(blue.end).midpoint(red.start.max(blue.start));
            dashed(canvas, self.pixel(gap, -STAGE.width, plot), self.pixel(gap, STAGE.width, plot), Colour::GOLD);
        }
        label(canvas, pixel(middle, 11), self.name, if self.is_separator { Colour::GOLD } else { self.ink.colour() });
    }
}
