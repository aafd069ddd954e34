//! Page 2: box against box, as two shadows on each axis.

use super::cards::{Card, Ink};
use super::chrome::STAGE;
use super::hand::Hand;
use super::numbers::{less_or_not, short, tenths};
use super::page::{Page, Verdict};
use super::pair::{Figure, Pair, sized};
use super::plot::{Plot, dashed, spot, wash};
use super::tools::Tool;
use crate::collision::{Aabb, Units, Vector};
use crate::picture::{Canvas, Colour, Point, Rect, Style};
use crate::shell::context::Context;
use crate::shell::words::Words;

/// The strips along the bottom and the right of the stage that the shadows fall on.
const STRIP: i32 = 14;

pub(super) struct Boxes(pub Pair<Aabb>);

impl Boxes {
    pub fn new() -> Self {
        let boxes = [Aabb::new(tenths(20, 20), tenths(40, 30)), Aabb::new(tenths(70, 40), tenths(30, 25))];
        Self(Pair::new(boxes, Plot::paper(20)))
    }
}

/// A box without size is a point, and stays one.
impl Figure for Aabb {
    fn place(self) -> Vector {
        self.min
    }

    fn placed(self, min: Vector) -> Self {
        Self { min, ..self }
    }

    fn middle(self) -> Vector {
        self.centre()
    }

    fn kept_in(self, room: Aabb) -> Self {
        let last = room.min + room.size - self.size;
        self.placed(Vector::new(self.left().clamp(room.left(), last.x), self.top().clamp(room.top(), last.y)))
    }

    fn is_under(self, point: Vector, reach: Units) -> bool {
        self.grown(Vector::new(reach, reach)).contains(point)
    }

    fn knobs(self) -> Vec<Vector> {
        (self.size != Vector::ZERO).then_some(self.min + self.size).into_iter().collect()
    }

    fn pulled(self, _knob: usize, to: Vector) -> Self {
        Self::new(self.min, Vector::new(sized(to.x - self.left(), 5, 60), sized(to.y - self.top(), 5, 50)))
    }

    fn resized(self, by: Point) -> Self {
        self.knobs().first().map_or(self, |&knob| self.pulled(0, knob + tenths(by.x, by.y)))
    }

    /// The nearest place against each of the other's sides.
    fn touching_places(self, other: Self) -> Vec<Vector> {
        let (first, last) = (other.min - self.size, other.min + other.size);
        let (x, y) = (self.left().clamp(first.x, last.x), self.top().clamp(first.y, last.y));
        vec![Vector::new(first.x, y), Vector::new(last.x, y), Vector::new(x, first.y), Vector::new(x, last.y)]
    }
}

#[derive(Clone, Copy)]
pub(super) enum Axis {
    X,
    Y,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::X, Self::Y];

    pub fn name(self) -> &'static str {
        ["X", "Y"][self as usize]
    }

    pub fn of(self, vector: Vector) -> Units {
        [vector.x, vector.y][self as usize]
    }

    /// Where a box's shadow starts and ends.
    pub fn ends(self, area: Aabb) -> [Units; 2] {
        [[area.left(), area.right()], [area.top(), area.bottom()]][self as usize]
    }

    fn overlaps(self, [red, blue]: [Aabb; 2]) -> bool {
        [red.overlaps_on_x(blue), red.overlaps_on_y(blue)][self as usize]
    }
}

pub(super) fn verdict([red, blue]: [Aabb; 2]) -> Verdict {
    Verdict::of(red.overlaps(blue), red.grown(Vector::new(Units::ONE, Units::ONE)).overlaps(blue))
}

fn centre_form(axis: Axis, boxes: [Aabb; 2]) -> Card {
    let (centres, sizes) = (boxes.map(|area| axis.of(area.centre())), boxes.map(|area| axis.of(area.size)));
    let inked =
        |[red, blue]: [Units; 2], sign| format!("{} {sign} {}", Ink::Red.on(short(red)), Ink::Blue.on(short(blue)));
    let (apart, reach) = ((centres[0] - centres[1]).abs(), (sizes[0] + sizes[1]) / 2);
    Card::default()
        .large(format!(
            "{}  {} {} {}",
            Ink::Dim.on(axis.name()),
            short(apart),
            less_or_not(apart < reach),
            short(reach)
        ))
        .line(format!("|{}| = {}", inked(centres, "−"), short(apart)))
        .line(format!("({})/2 = {}", inked(sizes, "+"), short(reach)))
        .marked(axis.overlaps(boxes))
}

pub(super) fn edge_form(axis: Axis, boxes: [Aabb; 2], words: &Words) -> Card {
    let starts_before_end = |one: usize, other: usize| {
        let (start, end) = (axis.ends(boxes[one])[0], axis.ends(boxes[other])[1]);
        format!("{} {} {}", Ink::PAIR[one].on(short(start)), less_or_not(start < end), Ink::PAIR[other].on(short(end)))
    };
    let overlaps = axis.overlaps(boxes);
    Card::default()
        .large(format!("{}  {}", Ink::Dim.on(axis.name()), starts_before_end(0, 1)))
        .large(format!("    {}", starts_before_end(1, 0)))
        .line(words.say(if overlaps { "lab-shadows-overlap" } else { "lab-shadows-apart" }))
        .marked(overlaps)
}

pub(super) fn draw(boxes: [Aabb; 2], chosen: Option<usize>, plot: Plot, canvas: &mut Canvas) {
    let (floor, wall) = (STAGE.bottom() - STRIP, STAGE.right() - STRIP);
    let areas @ [red, blue] = boxes.map(|area| plot.rect(area));
    for (area, ink) in areas.into_iter().zip(Ink::PAIR) {
        let faint = ink.colour().faded(110);
        for x in [area.x, area.right() - 1] {
            dashed(canvas, Point::new(x, floor), Point::new(x, area.bottom()), faint);
        }
        for y in [area.y, area.bottom() - 1] {
            dashed(canvas, Point::new(wall, y), Point::new(area.right(), y), faint);
        }
    }
    canvas.fill(Rect { y: floor, ..STAGE }, Colour::INK);
    canvas.fill(Rect { x: wall, ..STAGE }, Colour::INK);
    canvas.text(Point::new(STAGE.x + 4, floor + 1), "X", Style::large(Colour::LILAC));
    canvas.text(Point::new(wall + 4, STAGE.y + 2), "Y", Style::large(Colour::LILAC));
    let shared = red.within(blue);
    let mut cast = |area: Rect, lane: i32, colour: Colour| {
        canvas.fill(Rect { y: floor + lane, height: 3, ..area }, colour);
        canvas.fill(Rect { x: wall + lane, width: 3, ..area }, colour);
    };
    cast(red, 2, Ink::Red.colour());
    cast(shared, 5, Colour::GOLD);
    cast(blue, 8, Ink::Blue.colour());
    for (index, (area, ink)) in areas.into_iter().zip(Ink::PAIR).enumerate() {
        canvas.fill(area, wash(ink, chosen == Some(index)));
        canvas.outline(area, ink.colour());
        spot(canvas, area.centre(), ink.colour());
    }
    canvas.fill(shared, Colour::GOLD.faded(150));
}

impl Page for Boxes {
    fn update(&mut self, hand: &Hand, _cx: &mut Context) {
        self.0.update(hand);
    }

    fn verdict(&self) -> Option<Verdict> {
        Some(verdict(self.0.figures))
    }

    fn readout(&self, words: &Words) -> Vec<Vec<Card>> {
        let boxes = self.0.figures;
        let centres = Card::titled(words.say("lab-centre-form")).line("|c₁ − c₂| < (w₁ + w₂)/2");
        let edges = Card::titled(words.say("lab-edge-form")).line("min₁ < max₂").line("min₂ < max₁");
        let [x, y] = Axis::BOTH.map(|axis| vec![centre_form(axis, boxes), edge_form(axis, boxes, words)]);
        let is_hit = boxes[0].overlaps(boxes[1]);
        let result = Card::titled(words.say("lab-forms-agree")).line(words.say(if is_hit {
            "lab-boxes-hit"
        } else {
            "lab-boxes-miss"
        }));
        vec![vec![centres.line(Ink::Dim.on(words.say("lab-centre-key"))), edges], x, y, vec![result]]
    }

    fn lesson(&self, words: &Words) -> String {
        words.say("lab-boxes-lesson")
    }

    fn tools(&self) -> Vec<Tool> {
        Pair::<Aabb>::TOOLS.into()
    }

    fn draw(&self, _cx: &Context, canvas: &mut Canvas) {
        self.0.plot.draw_paper(canvas);
        draw(self.0.figures, Some(self.0.chosen), self.0.plot, canvas);
        self.0.draw_grips(canvas);
    }

    fn status(&self) -> serde_json::Value {
        self.0.status()
    }
}
