//! Places and areas in whole pixels.

use std::ops::{Add, Sub};

use crate::collision::{Aabb, Cell, Vector};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The pixel that holds a point of the simulation.
    pub const fn of(vector: Vector) -> Self {
        Self::new(vector.x.pixel(), vector.y.pixel())
    }

    pub const fn offset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    pub const fn as_vector(self) -> Vector {
        Vector::px(self.x, self.y)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        self.offset(other.x, other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.offset(-other.x, -other.y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn of(area: Aabb) -> Self {
        Self::new(area.min.x.pixel(), area.min.y.pixel(), area.size.x.pixel(), area.size.y.pixel())
    }

    pub const fn of_cell(cell: Cell) -> Self {
        Self::of(Aabb::of_cell(cell))
    }

    pub const fn around(centre: Point, width: i32, height: i32) -> Self {
        Self::new(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    pub const fn as_aabb(self) -> Aabb {
        Aabb::px(self.x, self.y, self.width, self.height)
    }

    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The first column past it.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row past it.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// The middle of the bottom edge.
    pub const fn foot(self) -> Point {
        Point::new(self.centre().x, self.bottom())
    }

    pub const fn at(self, corner: Point) -> Self {
        Self::new(corner.x, corner.y, self.width, self.height)
    }

    pub const fn moved(self, x: i32, y: i32) -> Self {
        self.at(self.corner().offset(x, y))
    }

    /// Larger by `margin` on each side, or smaller if that is negative.
    pub const fn grown(self, margin: i32) -> Self {
        Self::new(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin)
    }

    /// The part that lies in both. It may have no area.
    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, (self.right().min(other.right()) - x).max(0), (self.bottom().min(other.bottom()) - y).max(0))
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }
}
