//! Boxes and circles, and the exact tests between them. Shapes that only touch do not overlap.

use super::{Cell, Units, Vector};

/// An axis-aligned box. It holds its left and top edges, but not its right and bottom ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Aabb {
    /// The top left corner.
    pub min: Vector,
    /// Width and height.
    pub size: Vector,
}

impl Aabb {
    /// From the top left corner and the size.
    #[inline]
    pub const fn new(min: Vector, size: Vector) -> Self {
        Self { min, size }
    }

    /// From whole pixels.
    #[inline]
    pub const fn px(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self::new(Vector::px(x, y), Vector::px(width, height))
    }

    /// The box of one tile.
    #[inline]
    pub const fn of_cell(cell: Cell) -> Self {
        Self::new(cell.origin(), Vector::new(Units::TILE, Units::TILE))
    }

    /// The first X inside.
    #[inline]
    pub const fn left(self) -> Units {
        self.min.x
    }

    /// The first Y inside.
    #[inline]
    pub const fn top(self) -> Units {
        self.min.y
    }

    /// The first X past the box.
    #[inline]
    pub fn right(self) -> Units {
        self.min.x + self.size.x
    }

    /// The first Y past the box.
    #[inline]
    pub fn bottom(self) -> Units {
        self.min.y + self.size.y
    }

    /// The middle.
    #[inline]
    pub fn centre(self) -> Vector {
        self.min + self.size / 2
    }

    /// The tile that the middle of the bottom edge stands in.
    #[inline]
    pub(crate) fn feet(self) -> Cell {
        Vector::new(self.centre().x, self.bottom() - Units::ONE).cell()
    }

    /// The same box somewhere else.
    #[inline]
    pub fn moved(self, by: Vector) -> Self {
        Self::new(self.min + by, self.size)
    }

    /// Larger by `margin` on each side.
    #[inline]
    pub fn grown(self, margin: Vector) -> Self {
        Self::new(self.min - margin, self.size + margin * 2)
    }

    /// The smallest box around both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        let min = Vector::new(self.left().min(other.left()), self.top().min(other.top()));
        let max = Vector::new(self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self::new(min, max - min)
    }

    /// Whether the two shadows on the X axis share any length.
    #[inline]
    pub fn overlaps_on_x(self, other: Self) -> bool {
        self.left() < other.right() && other.left() < self.right()
    }

    /// Whether the two shadows on the Y axis share any length.
    #[inline]
    pub fn overlaps_on_y(self, other: Self) -> bool {
        self.top() < other.bottom() && other.top() < self.bottom()
    }

    /// Whether the boxes share any area.
    ///
    /// ```
    /// use kado::collision::Aabb;
    /// assert!(Aabb::px(0, 0, 8, 8).overlaps(Aabb::px(7, 7, 8, 8)));
    /// assert!(!Aabb::px(0, 0, 8, 8).overlaps(Aabb::px(8, 0, 8, 8)));
    /// ```
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.overlaps_on_x(other) && self.overlaps_on_y(other)
    }

    /// Whether the point is inside. Boxes laid edge to edge therefore hold each point once.
    #[inline]
    pub fn contains(self, point: Vector) -> bool {
        (self.left()..self.right()).contains(&point.x) && (self.top()..self.bottom()).contains(&point.y)
    }

    /// Every tile that the box overlaps, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let columns = self.left().tile()..=(self.right() - Units::ONE).tile();
        (self.top().tile()..=(self.bottom() - Units::ONE).tile())
            .flat_map(move |row| columns.clone().map(move |column| Cell::new(column, row)))
    }
}

/// A disc without its rim.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Circle {
    /// The middle.
    pub centre: Vector,
    /// From the middle to the rim.
    pub radius: Units,
}

impl Circle {
    /// From the centre and the radius.
    #[inline]
    pub const fn new(centre: Vector, radius: Units) -> Self {
        Self { centre, radius }
    }

    /// Whether d² < (r₁ + r₂)². Squaring both sides keeps the order and spares the square root.
    ///
    /// ```
    /// use kado::collision::{Circle, Units, Vector};
    /// let big = Circle::new(Vector::px(0, 0), Units::px(3));
    /// assert!(big.overlaps(Circle::new(Vector::px(4, 0), Units::px(2))));
    /// assert!(!big.overlaps(Circle::new(Vector::px(5, 0), Units::px(2))));
    /// ```
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        (self.centre - other.centre).length_squared() < (self.radius + other.radius).squared()
    }

    /// Whether the box's nearest point is inside the circle.
    #[inline]
    pub fn overlaps_box(self, other: Aabb) -> bool {
        let nearest = Vector::new(
            self.centre.x.clamp(other.left(), other.right()),
            self.centre.y.clamp(other.top(), other.bottom()),
        );
        self.overlaps(Self::new(nearest, Units::ZERO))
    }

    /// The smallest box around the circle.
    #[inline]
    pub fn bounds(self) -> Aabb {
        Aabb::new(self.centre, Vector::ZERO).grown(Vector::new(self.radius, self.radius))
    }
}
