//! Page 3: a point in a box, which holds its left and top edges but not the other two.

use super::boxes::Axis;
use super::cards::{Card, Ink};
use super::hand::Hand;
use super::numbers::{less_or_not, place, short, tenths};
use super::page::{Page, Verdict};
use super::pair::Pair;
use super::plot::{Plot, dashed, label, thick_line, wash};
use super::tools::Tool;
use crate::collision::{Aabb, Units, Vector};
use crate::picture::{Canvas, Colour, Font, Point, Rect};
use crate::shell::context::Context;
use crate::shell::words::Words;

const IN: Colour = Ink::Green.colour();
const OUT: Colour = Ink::Red.colour();

/// The box, and the point as a box without size.
pub(super) struct PointInBox(pub Pair<Aabb>);

impl PointInBox {
    pub fn new() -> Self {
        let figures = [Aabb::new(tenths(40, 30), tenths(40, 30)), Aabb::new(tenths(95, 20), Vector::ZERO)];
        Self(Pair::new(figures, Plot::paper(20)))
    }

    fn shapes(&self) -> (Aabb, Vector) {
        (self.0.figures[0], self.0.figures[1].min)
    }
}

pub(super) fn verdict(area: Aabb, point: Vector) -> Verdict {
    let closed = Aabb::new(area.min, area.size + Vector::new(Units::ONE, Units::ONE));
    Verdict::of(area.contains(point), closed.contains(point))
}

pub(super) fn axis_card(axis: Axis, area: Aabb, point: Vector, words: &Words) -> Card {
    let ([start, end], at) = (axis.ends(area), axis.of(point));
    // Level with the box on the other axis, only this one decides.
    let level = [Vector::new(point.x, area.top()), Vector::new(area.left(), point.y)][axis as usize];
    Card::titled(words.say(["lab-point-x", "lab-point-y"][axis as usize]))
        .large(format!(
            "{} {} {}",
            Ink::Green.on(short(start)),
            if start <= at { "≤" } else { ">" },
            Ink::Blue.on(short(at))
        ))
        .large(format!("{} {} {}", Ink::Blue.on(short(at)), less_or_not(at < end), Ink::Red.on(short(end))))
        .marked(area.contains(level))
}

pub(super) fn draw(area: Aabb, point: Vector, is_box_chosen: bool, plot: Plot, words: &Words, canvas: &mut Canvas) {
    let shown = plot.rect(area);
    let [top_left, top_right, bottom_left, bottom_right] =
        [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| shown.corner().offset(x * shown.width, y * shown.height));
    canvas.fill(shown, wash(Ink::Dim, is_box_chosen));
    for corner in [top_right, bottom_left] {
        thick_line(canvas, top_left, corner, IN);
        for shift in [0, -1] {
            let side = if corner == top_right { Point::new(shift, 0) } else { Point::new(0, shift) };
            dashed(canvas, corner + side, bottom_right + side, OUT);
        }
        canvas.circle(corner, 3, Colour::NIGHT, OUT);
    }
    canvas.circle(bottom_right, 3, Colour::NIGHT, OUT);
    canvas.circle(top_left, 3, IN, IN);
    let (inside, outside, middle) = (words.say("lab-edge-in"), words.say("lab-edge-out"), shown.centre());
    let beside = |text: &str| Font::Small.width(text) / 2 + 6;
    label(canvas, Point::new(middle.x, shown.y - 8), &inside, IN);
    label(canvas, Point::new(shown.x - beside(&inside), middle.y), &inside, IN);
    label(canvas, Point::new(middle.x, shown.bottom() + 8), &outside, OUT);
    label(canvas, Point::new(shown.right() + beside(&outside), middle.y), &outside, OUT);

    let at = plot.point(point);
    canvas.circle(at, 4, Ink::Blue.colour(), Colour::INK);
    canvas.circle(at, 1, Colour::WHITE, Colour::WHITE);
    // On a plate, because it often lies across an edge.
    let (text, is_on_top_edge) = (place(point), at.y < shown.y + 8 && shown.grown(8).contains(at));
    let plate = Rect::around(at.offset(0, if is_on_top_edge { 12 } else { -12 }), Font::Small.width(&text) + 3, 11);
    canvas.fill(plate, Colour::INK);
    label(canvas, plate.centre(), &text, Colour::ICE);
}

impl Page for PointInBox {
    fn update(&mut self, hand: &Hand, _cx: &mut Context) {
        self.0.update(hand);
    }

    fn verdict(&self) -> Option<Verdict> {
        let (area, point) = self.shapes();
        Some(verdict(area, point))
    }

    fn readout(&self, words: &Words) -> Vec<Vec<Card>> {
        let (area, point) = self.shapes();
        let shapes = Card::default()
            .line(words.fill("lab-box-from", &[("from", &place(area.min)), ("to", &place(area.min + area.size))]))
            .line(Ink::Blue.on(words.fill("lab-point-at", &[("at", &place(point))])));
        let edges = Card::titled(words.say("lab-half-open"))
            .line(Ink::Green.on(words.say("lab-edges-in")))
            .line(Ink::Red.on(words.say("lab-edges-out")));
        let holders = neighbourhood(area).filter(|other| other.contains(point)).count();
        let tiling = Card::titled(words.say("lab-tiling")).line(words.fill("lab-holders", &[("count", &holders)]));
        vec![
            vec![shapes],
            Axis::BOTH.map(|axis| axis_card(axis, area, point, words).with_picture(18)).into(),
            vec![edges],
            vec![tiling],
        ]
    }

    fn lesson(&self, words: &Words) -> String {
        words.say("lab-point-lesson")
    }

    fn tools(&self) -> Vec<Tool> {
        Pair::<Aabb>::TOOLS.into()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas) {
        let ((area, point), plot) = (self.shapes(), self.0.plot);
        plot.draw_paper(canvas);
        for other in neighbourhood(area).filter(|&other| other != area) {
            canvas.outline(plot.rect(other), Colour::LILAC.faded(50));
            canvas.fill(plot.rect(other), Colour::SKY.faded(if other.contains(point) { 35 } else { 0 }));
        }
        draw(area, point, self.0.chosen == 0, plot, &cx.words, canvas);
        self.0.draw_grips(canvas);
    }

    /// Each axis as a number line.
    fn illustrate(&self, cards: &[Rect], canvas: &mut Canvas) {
        let (area, point) = self.shapes();
        for (axis, card) in Axis::BOTH.into_iter().zip(&cards[1..]) {
            let at = |length: Units| Point::new(card.x + 6 + Plot::paper(8).length(length), card.bottom() - 10);
            let [start, end] = axis.ends(area).map(at);
            canvas.line(at(Units::ZERO), Point::new(card.right() - 6, start.y), Colour::VIOLET);
            thick_line(canvas, start, end, IN);
            canvas.circle(start, 3, IN, IN);
            canvas.circle(end, 3, Colour::DUSK, OUT);
            canvas.fill(Rect::around(at(axis.of(point)), 2, 12), Ink::Blue.colour());
        }
    }

    fn status(&self) -> serde_json::Value {
        self.0.status()
    }
}

/// The box, and eight like it laid edge to edge round it.
fn neighbourhood(area: Aabb) -> impl Iterator<Item = Aabb> {
    (0..9).map(move |index| area.moved(Vector::new(area.size.x * (index % 3 - 1), area.size.y * (index / 3 - 1))))
}
