//! Page 1: circle against circle, with the root and without it.

use super::cards::{Card, Ink};
use super::hand::Hand;
use super::numbers::{TENTH, less_or_not, long, square, tenths, told_apart};
use super::page::{Page, Verdict};
use super::pair::{Figure, Pair, sized};
use super::plot::{Plot, dashed, label, spot, thick_line, wash};
use super::tools::Tool;
use crate::collision::{Circle, Units, Vector};
use crate::picture::{Canvas, Colour, Font, Point, Rect};
use crate::shell::context::Context;
use crate::shell::words::Words;

pub(super) struct Circles(pub Pair<Circle>);

impl Circles {
    pub fn new() -> Self {
        let circles = [Circle::new(tenths(28, 19), TENTH * 15), Circle::new(tenths(53, 44), TENTH * 12)];
        Self(Pair::new(circles, Plot::paper(30)))
    }
}

impl Figure for Circle {
    fn place(self) -> Vector {
        self.centre
    }

    fn placed(self, centre: Vector) -> Self {
        Self { centre, ..self }
    }

    fn is_under(self, point: Vector, reach: Units) -> bool {
        self.overlaps(Self::new(point, reach))
    }

    /// On both sides, so that one is always on the stage.
    fn knobs(self) -> Vec<Vector> {
        [-self.radius, self.radius].map(|x| self.centre + Vector::across(x)).into()
    }

    fn pulled(self, _knob: usize, to: Vector) -> Self {
        Self { radius: Units((to - self.centre).length_squared().isqrt() as i32), ..self }.resized(Point::ZERO)
    }

    fn resized(self, by: Point) -> Self {
        Self { radius: sized(self.radius + TENTH * if by.x == 0 { by.y } else { by.x }, 3, 22), ..self }
    }

    /// Whole sides of right triangles with r₁ + r₂ as the long side. The 3-4-5 ones are always among them.
    fn touching_places(self, other: Self) -> Vec<Vector> {
        let reach = self.radius + other.radius;
        let sides = (-reach.0..=reach.0).map(Units).map(|x| (x, Units((reach.squared() - x.squared()).isqrt() as i32)));
        let offsets = sides.flat_map(|(x, y)| [Vector::new(x, y), Vector::new(x, -y)]);
        offsets
            .filter(|offset| offset.length_squared() == reach.squared())
            .map(|offset| other.centre + offset)
            .collect()
    }
}

/// d², and r₁ + r₂.
fn measures([red, blue]: [Circle; 2]) -> (i64, Units) {
    ((blue.centre - red.centre).length_squared(), red.radius + blue.radius)
}

/// d and r₁ + r₂, as text.
fn rounded(circles: [Circle; 2]) -> [String; 2] {
    let (squared, reach) = measures(circles);
    told_apart([(squared as f64).sqrt(), reach.0.into()])
}

pub(super) fn verdict(circles: [Circle; 2]) -> Verdict {
    let (squared, reach) = measures(circles);
    Verdict::of(circles[0].overlaps(circles[1]), squared == reach.squared())
}

/// The form with a root, and beside it the squared one.
pub(super) fn both_forms(circles @ [red, blue]: [Circle; 2], words: &Words) -> Vec<Card> {
    let (offset, (squared, reach), is_hit) = (blue.centre - red.centre, measures(circles), red.overlaps(blue));
    let ([distance, sum], sign) = (rounded(circles), less_or_not(is_hit));
    let equals = if squared.isqrt().pow(2) == squared { "=" } else { "≈" };
    let root = Card::titled(words.say("lab-with-root"))
        .line("d = √(dx² + dy²)")
        .line(format!("   = √{} {equals} {}", square(squared), Ink::Gold.on(&distance)))
        .line(format!("d {sign} r₁ + r₂"))
        .large(format!("{} {sign} {}", Ink::Gold.on(&distance), sum));
    let squares = Card::titled(words.say("lab-without-root"))
        .line("d² = dx² + dy²")
        .line(format!("    = {} + {}", square(offset.x.squared()), square(offset.y.squared())))
        .line(format!("d² {sign} (r₁ + r₂)²"))
        .large(format!("{} {sign} {}", Ink::Gold.on(square(squared)), square(reach.squared())));
    vec![root.marked(is_hit), squares.marked(is_hit)]
}

pub(super) fn draw(circles: [Circle; 2], chosen: Option<usize>, plot: Plot, canvas: &mut Canvas) {
    let [from, to] = circles.map(|circle| plot.point(circle.centre));
    for (index, (circle, ink)) in circles.into_iter().zip(Ink::PAIR).enumerate() {
        let inside = wash(ink, chosen == Some(index));
        canvas.circle(plot.point(circle.centre), plot.length(circle.radius), inside, ink.colour());
    }
    let (corner, offset) = (Point::new(to.x, from.y), circles[1].centre - circles[0].centre);
    let (across, down) = (if to.x < from.x { -1 } else { 1 }, if to.y < from.y { -1 } else { 1 });
    dashed(canvas, from, corner, Colour::MIST);
    dashed(canvas, corner, to, Colour::MIST);
    if (to.x - from.x).abs().min((to.y - from.y).abs()) > 12 {
        let inner = corner.offset(-5 * across, 5 * down);
        canvas.line(inner, Point::new(inner.x, corner.y), Colour::MIST);
        canvas.line(inner, Point::new(corner.x, inner.y), Colour::MIST);
    }
    for (index, (name, way)) in [("r₁", -1), ("r₂", 1)].into_iter().enumerate() {
        let (centre, radius, colour) =
            ([from, to][index], plot.length(circles[index].radius), Ink::PAIR[index].colour());
        canvas.line(centre, centre.offset(way * across * radius, 0), colour);
        label(canvas, centre.offset(way * across * (radius / 2).max(8), 10 * down), name, colour);
    }
    thick_line(canvas, from, to, Colour::GOLD);
    [from, to].into_iter().zip(Ink::PAIR).for_each(|(centre, ink)| spot(canvas, centre, ink.colour()));

    // Each label stands outside the triangle, by its own side.
    let middle = Point::new(from.x.midpoint(to.x), from.y.midpoint(to.y));
    let beside = |text: &str| (Font::Small.width(text) / 2 + 5) * across;
    let (dx, dy) = (format!("dx {}", long(offset.x)), format!("dy {}", long(offset.y)));
    let distance = format!("d {}", rounded(circles)[0]);
    let is_flat = (to.y - from.y).abs() < 20;
    label(canvas, Point::new(middle.x, from.y - 8 * down), &dx, Colour::MIST);
    label(canvas, Point::new(to.x + beside(&dy), middle.y), &dy, Colour::MIST);
    let place =
        if is_flat { Point::new(middle.x, to.y + 9 * down) } else { middle.offset(-beside(&distance), 6 * down) };
    label(canvas, place, &distance, Colour::GOLD);
}

impl Page for Circles {
    fn update(&mut self, hand: &Hand, _cx: &mut Context) {
        self.0.update(hand);
    }

    fn verdict(&self) -> Option<Verdict> {
        Some(verdict(self.0.figures))
    }

    fn readout(&self, words: &Words) -> Vec<Vec<Card>> {
        let [red, blue] = self.0.figures;
        let step = |name: &str, from: Units, to: Units| {
            format!("{name} = {} − {} = {}", Ink::Blue.on(long(to)), Ink::Red.on(long(from)), long(to - from))
        };
        let radii = format!("{} + {}", Ink::Red.on(long(red.radius)), Ink::Blue.on(long(blue.radius)));
        let sides = Card::titled(words.say("lab-circles-rule"))
            .line(step("dx", red.centre.x, blue.centre.x))
            .line(step("dy", red.centre.y, blue.centre.y))
            .line(format!("r₁ + r₂ = {radii} = {}", long(measures(self.0.figures).1)));
        let bars = Card::titled(words.say("lab-circles-bars")).line("d").line("r₁ + r₂").with_picture(3);
        vec![vec![sides], both_forms(self.0.figures, words), vec![bars]]
    }

    fn lesson(&self, words: &Words) -> String {
        words.say("lab-circles-lesson")
    }

    fn tools(&self) -> Vec<Tool> {
        Pair::<Circle>::TOOLS.into()
    }

    fn draw(&self, _cx: &Context, canvas: &mut Canvas) {
        let Pair { figures, chosen, plot, .. } = self.0;
        plot.draw_paper(canvas);
        draw(figures, Some(chosen), plot, canvas);
        self.0.draw_grips(canvas);
    }

    /// The distance, over the two radii laid end to end.
    fn illustrate(&self, cards: &[Rect], canvas: &mut Canvas) {
        let (scale, [red, _], (squared, reach)) = (Plot::paper(21), self.0.figures, measures(self.0.figures));
        let bar =
            |row: i32, length: Units| Rect::new(cards[3].x + 38, cards[3].y + 15 + 11 * row, scale.length(length), 6);
        canvas.fill(bar(0, Units(squared.isqrt() as i32)), Colour::GOLD);
        canvas.fill(bar(1, reach), Ink::Blue.colour());
        canvas.fill(bar(1, red.radius), Ink::Red.colour());
        let end = Point::new(bar(1, reach).right(), cards[3].y + 13);
        dashed(canvas, end, end.offset(0, 21), Colour::WHITE);
    }

    fn status(&self) -> serde_json::Value {
        self.0.status()
    }
}
