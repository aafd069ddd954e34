//! Graph paper: where a point of the geometry is on the canvas, and the marks that pages share.

use super::cards::Ink;
use super::chrome::STAGE;
use super::numbers::{WHOLE, short};
use crate::collision::{Aabb, Units, Vector};
use crate::picture::{Canvas, Colour, Point, Rect, Style};

#[derive(Clone, Copy, Debug)]
pub(super) struct Plot {
    pub origin: Point,
    /// This many pixels of the canvas show the length `per`.
    pub pixels: i32,
    pub per: Units,
}

impl Plot {
    /// From the stage's top left corner, at so many pixels to 1.
    pub const fn paper(pixels: i32) -> Self {
        Self { origin: STAGE.corner(), pixels, per: WHOLE }
    }

    /// The same scale, with `point` at `place`.
    pub fn showing(self, point: Vector, place: Point) -> Self {
        Self { origin: self.origin + place - self.point(point), ..self }
    }

    pub fn length(self, length: Units) -> i32 {
        (2 * length.0 * self.pixels + self.per.0).div_euclid(2 * self.per.0)
    }

    pub fn point(self, point: Vector) -> Point {
        self.origin.offset(self.length(point.x), self.length(point.y))
    }

    pub fn rect(self, area: Aabb) -> Rect {
        let (min, max) = (self.point(area.min), self.point(area.min + area.size));
        Rect::new(min.x, min.y, max.x - min.x, max.y - min.y)
    }

    /// The length that so many pixels show.
    pub fn span(self, pixels: i32) -> Units {
        Units((pixels * self.per.0).div_euclid(self.pixels))
    }

    pub fn vector(self, point: Point) -> Vector {
        Vector::new(self.span(point.x - self.origin.x), self.span(point.y - self.origin.y))
    }

    /// A line at each whole number, with the numbers along the top and the left.
    pub fn draw_paper(self, canvas: &mut Canvas) {
        let (first, style) = (self.vector(STAGE.corner()), Style::small(Colour::LILAC.faded(170)));
        for step in 0..=STAGE.width / self.pixels + 1 {
            let whole = |from: Units| WHOLE * (from.0.div_euclid(WHOLE.0) + step);
            let (x, y) = (whole(first.x), whole(first.y));
            let (at, shade) = (self.point(Vector::new(x, y)), |line| if line == Units::ZERO { 50 } else { 18 });
            canvas.fill(Rect { x: at.x, width: 1, ..STAGE }, Colour::MIST.faded(shade(x)));
            canvas.fill(Rect { y: at.y, height: 1, ..STAGE }, Colour::MIST.faded(shade(y)));
            if (STAGE.x + 10..STAGE.right() - 24).contains(&at.x) {
                canvas.text(Point::new(at.x + 2, STAGE.y - 1), &short(x), style);
            }
            if (STAGE.y + 10..STAGE.bottom() - 23).contains(&at.y) {
                canvas.text(Point::new(STAGE.x + 2, at.y - 1), &short(y), style);
            }
        }
    }
}

/// The inside of a shape. The one that the keys move is brighter.
pub(super) fn wash(ink: Ink, is_chosen: bool) -> Colour {
    ink.colour().faded(if is_chosen { 105 } else { 60 })
}

pub(super) fn dashed(canvas: &mut Canvas, from: Point, to: Point, colour: Colour) {
    let (run, steps) = (to - from, (to.x - from.x).abs().max((to.y - from.y).abs()).max(1));
    for step in (0..=steps).filter(|step| step % 4 < 2) {
        let part = |length: i32| (2 * length * step + steps).div_euclid(2 * steps);
        canvas.dot(from.offset(part(run.x), part(run.y)), colour);
    }
}

pub(super) fn dashed_outline(canvas: &mut Canvas, area: Rect, colour: Colour) {
    let (first, last) = (area.corner(), Point::new(area.right() - 1, area.bottom() - 1));
    for corner in [Point::new(last.x, first.y), Point::new(first.x, last.y)] {
        dashed(canvas, first, corner, colour);
        dashed(canvas, corner, last, colour);
    }
}

pub(super) fn thick_line(canvas: &mut Canvas, from: Point, to: Point, colour: Colour) {
    for (x, y) in [(0, 0), (-1, 0), (0, -1), (-1, -1)] {
        canvas.line(from.offset(x, y), to.offset(x, y), colour);
    }
}

pub(super) fn spot(canvas: &mut Canvas, at: Point, colour: Colour) {
    canvas.circle(at, 3, colour, Colour::INK);
}

/// Text over the picture, centred on a point but kept on the stage.
pub(super) fn label(canvas: &mut Canvas, at: Point, text: &str, colour: Colour) {
    let style = Style::small(colour).outlined().centred();
    let margin = (style.font.width(text) / 2 + 2).min(STAGE.width / 2);
    let x = at.x.clamp(STAGE.x + margin, STAGE.right() - margin);
    canvas.text(Point::new(x, (at.y - 6).clamp(STAGE.y, STAGE.bottom() - 11)), text, style);
}
