//! A red and a blue shape on graph paper, which the mouse and the keys move and resize.

use serde_json::json;

use super::cards::Ink;
use super::chrome::STAGE;
use super::hand::Hand;
use super::numbers::{TENTH, nearest_tenth, tenths};
use super::plot::Plot;
use super::tools::Tool;
use crate::collision::{Aabb, Units, Vector};
use crate::picture::{Canvas, Colour, Point, Rect};

/// How near, in pixels, the mouse grabs a knob, and a dragged shape snaps to an exact touch.
const REACH: i32 = 5;
/// Shapes keep this far from the stage's edges.
const MARGIN: i32 = 20;

pub(super) trait Figure: Copy {
    /// The point that it is moved by.
    fn place(self) -> Vector;

    fn placed(self, place: Vector) -> Self;

    /// A point near its middle.
    fn middle(self) -> Vector {
        self.place()
    }

    /// Moved, if need be, so that it stays within reach in `room`.
    fn kept_in(self, room: Aabb) -> Self {
        let place = self.place();
        self.placed(Vector::new(place.x.clamp(room.left(), room.right()), place.y.clamp(room.top(), room.bottom())))
    }

    fn is_under(self, point: Vector, reach: Units) -> bool;

    /// Points to pull on, which resize or turn it.
    fn knobs(self) -> Vec<Vector>;

    fn pulled(self, knob: usize, to: Vector) -> Self;

    /// Larger by so many tenths, across and down.
    fn resized(self, by: Point) -> Self;

    /// Places where it would touch the other exactly.
    fn touching_places(self, other: Self) -> Vec<Vector>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Grip {
    /// With the way from the mouse to the shape's place.
    Body(Vector),
    Knob(usize),
}

pub(super) struct Pair<F> {
    pub figures: [F; 2],
    /// The one that the keys move.
    pub chosen: usize,
    pub plot: Plot,
    grip: Option<Grip>,
    hovered: Option<(usize, Grip)>,
}

impl<F: Figure> Pair<F> {
    pub const TOOLS: [Tool; 4] = [Tool::MOVE, Tool::RESIZE, Tool::SWAP, Tool::TOUCH];

    pub fn new(figures: [F; 2], plot: Plot) -> Self {
        Self { figures, chosen: 1, plot, grip: None, hovered: None }
    }

    fn room(&self) -> Aabb {
        let area = STAGE.grown(-MARGIN);
        let corner = |x, y| snapped(self.plot.vector(Point::new(x, y)));
        Aabb::new(corner(area.x, area.y), corner(area.right(), area.bottom()) - corner(area.x, area.y))
    }

    /// Where shapes overlap, the one whose middle is nearer is meant.
    fn grip_at(&self, pointer: Point) -> Option<(usize, Grip)> {
        let (point, reach) = (self.plot.vector(pointer), self.plot.span(REACH));
        let knobs = (0..2).flat_map(|index| {
            (0..).zip(self.figures[index].knobs()).map(move |(knob, at)| (at, index, Grip::Knob(knob)))
        });
        let bodies = (0..).zip(self.figures).filter(|(_, figure)| figure.is_under(point, reach));
        let distance = |&(at, ..): &(Vector, usize, Grip)| (at - point).length_squared();
        let nearest = bodies
            .map(|(index, figure)| (figure.middle(), index, Grip::Body(figure.place() - point)))
            .chain(knobs.filter(|knob| distance(knob) <= reach.squared()))
            .min_by_key(distance);
        nearest.map(|(_, index, grip)| (index, grip)).filter(|_| STAGE.contains(pointer))
    }

    fn touching_places(&self, figure: F) -> impl Iterator<Item = Vector> {
        let (places, room) = (figure.touching_places(self.figures[1 - self.chosen]), self.room());
        places.into_iter().filter(move |&place| figure.placed(place).kept_in(room).place() == place)
    }

    fn nearest_touch(&self, figure: F) -> Option<Vector> {
        self.touching_places(figure).min_by_key(|&place| (place - figure.place()).length_squared())
    }

    pub fn update(&mut self, hand: &Hand) {
        if let Some(pressed) = hand.pressed {
            let found = self.grip_at(pressed);
            (self.chosen, self.grip) = found.map_or((self.chosen, None), |(index, grip)| (index, Some(grip)));
        }
        self.grip = self.grip.filter(|_| hand.dragged.is_some());
        self.hovered = hand.pointer.and_then(|pointer| self.grip_at(pointer));
        if self.grip.is_none() {
            let scrolled = self.hovered.filter(|_| hand.wheel != 0).map(|(index, _)| index);
            self.chosen = scrolled.unwrap_or(self.chosen ^ usize::from(hand.used(Tool::SWAP)));
        }
        let figure = self.figures[self.chosen];
        let changed = match self.grip.zip(hand.dragged.map(|pointer| self.plot.vector(pointer))) {
            Some((Grip::Knob(knob), point)) => figure.pulled(knob, point),
            Some((Grip::Body(offset), point)) => {
                let free = figure.placed(snapped(point + offset)).kept_in(self.room());
                let is_near =
                    |&place: &Vector| (place - free.place()).length_squared() < self.plot.span(REACH).squared();
                self.nearest_touch(free).filter(is_near).map_or(free, |place| figure.placed(place))
            }
            None if hand.used(Tool::TOUCH) => self.nearest_touch(figure).map_or(figure, |place| figure.placed(place)),
            None if hand.wheel != 0 => figure.resized(Point::new(hand.wheel, hand.wheel)),
            None if hand.nudge == Point::ZERO => figure,
            None if hand.is_resizing => figure.resized(hand.nudge),
            None => figure.placed(snapped(figure.place()) + tenths(hand.nudge.x, hand.nudge.y)),
        };
        self.figures[self.chosen] = changed.kept_in(self.room());
    }

    /// The knobs, and during a drag the places that the shape's middle snaps to.
    pub fn draw_grips(&self, canvas: &mut Canvas) {
        let figure = self.figures[self.chosen];
        for place in self.touching_places(figure).filter(|_| matches!(self.grip, Some(Grip::Body(_)))) {
            canvas.fill(Rect::around(self.plot.point(figure.placed(place).middle()), 2, 2), Colour::ICE);
        }
        for (index, ink) in Ink::PAIR.into_iter().enumerate() {
            for (knob, at) in self.figures[index].knobs().into_iter().enumerate() {
                let is_lit =
                    self.grip.map(|grip| (self.chosen, grip)).or(self.hovered) == Some((index, Grip::Knob(knob)));
                let area = Rect::around(self.plot.point(at), 4, 4).grown(is_lit.into());
                canvas.fill(area.grown(1), Colour::INK);
                canvas.fill(area, if index == self.chosen { Colour::WHITE } else { ink.colour() });
            }
        }
    }

    pub fn status(&self) -> serde_json::Value {
        let pixel = |at: Vector| [self.plot.point(at).x, self.plot.point(at).y];
        let [red, blue] = self.figures.map(|figure| pixel(figure.middle()));
        let knobs = self.figures.map(|figure| figure.knobs().into_iter().map(pixel).collect::<Vec<_>>());
        json!({ "red": red, "blue": blue, "knobs": knobs })
    }
}

pub(super) fn snapped(point: Vector) -> Vector {
    Vector::new(nearest_tenth(point.x), nearest_tenth(point.y))
}

/// A length in tenths, within the given numbers of them.
pub(super) fn sized(length: Units, least: i32, most: i32) -> Units {
    nearest_tenth(length).clamp(TENTH * least, TENTH * most)
}
