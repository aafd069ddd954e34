//! Lengths, positions and tile coordinates.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// A length, or a length per tick, in 1/256 of a pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Units(pub i32);

impl Units {
    /// No length.
    pub const ZERO: Self = Self(0);
    /// The smallest length.
    pub const ONE: Self = Self(1);
    /// One pixel.
    pub const PIXEL: Self = Self(256);
    /// The side of a tile: 8 pixels.
    pub const TILE: Self = Self::px(8);

    /// A whole number of pixels.
    #[inline]
    pub const fn px(pixels: i32) -> Self {
        Self(pixels * Self::PIXEL.0)
    }

    /// A whole number of tiles.
    #[inline]
    pub const fn tiles(tiles: i32) -> Self {
        Self(tiles * Self::TILE.0)
    }

    /// The pixel that holds this coordinate, by floor division.
    #[inline]
    pub const fn pixel(self) -> i32 {
        self.0.div_euclid(Self::PIXEL.0)
    }

    /// The tile that holds this coordinate, by floor division: just left of 0 is tile -1.
    #[inline]
    pub const fn tile(self) -> i32 {
        self.0.div_euclid(Self::TILE.0)
    }

    /// How far this coordinate lies into its tile.
    #[inline]
    pub const fn within_tile(self) -> Self {
        Self(self.0.rem_euclid(Self::TILE.0))
    }

    /// The length without its sign.
    #[inline]
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// The square, which needs 64 bits.
    #[inline]
    pub const fn squared(self) -> i64 {
        self.0 as i64 * self.0 as i64
    }

    /// In pixels, for display. Exact, because 256 is a power of two.
    pub fn as_pixels(self) -> f64 {
        f64::from(self.0) / f64::from(Self::PIXEL.0)
    }

    /// One `step` closer to `target`, without passing it.
    #[inline]
    pub(crate) fn towards(self, target: Self, step: Self) -> Self {
        self + (target - self).clamp(-step, step)
    }
}

/// A position, size or velocity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vector {
    /// Rightwards.
    pub x: Units,
    /// Downwards.
    pub y: Units,
}

impl Vector {
    /// The origin, or no motion.
    pub const ZERO: Self = Self::px(0, 0);

    /// From its two parts.
    #[inline]
    pub const fn new(x: Units, y: Units) -> Self {
        Self { x, y }
    }

    /// From whole pixels.
    #[inline]
    pub const fn px(x: i32, y: i32) -> Self {
        Self::new(Units::px(x), Units::px(y))
    }

    /// Along X only.
    #[inline]
    pub const fn across(x: Units) -> Self {
        Self::new(x, Units::ZERO)
    }

    /// Along Y only.
    #[inline]
    pub const fn down(y: Units) -> Self {
        Self::new(Units::ZERO, y)
    }

    /// The tile that holds this point.
    #[inline]
    pub const fn cell(self) -> Cell {
        Cell::new(self.x.tile(), self.y.tile())
    }

    /// x² + y², in square units.
    #[inline]
    pub const fn length_squared(self) -> i64 {
        self.x.squared() + self.y.squared()
    }

    /// The same direction at another length. Zero stays zero.
    pub(crate) fn with_length(self, length: Units) -> Self {
        let own = self.length_squared().isqrt().max(1);
        let scale = |part: Units| Units((i64::from(part.0) * i64::from(length.0) / own) as i32);
        Self::new(scale(self.x), scale(self.y))
    }
}

macro_rules! arithmetic {
    ($type:ident { $($field:tt),+ }) => {
        impl Add for $type {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self { Self { $($field: self.$field + other.$field),+ } }
        }
        impl Sub for $type {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self { Self { $($field: self.$field - other.$field),+ } }
        }
        impl Neg for $type {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self { Self { $($field: -self.$field),+ } }
        }
        impl Mul<i32> for $type {
            type Output = Self;
            #[inline]
            fn mul(self, factor: i32) -> Self { Self { $($field: self.$field * factor),+ } }
        }
        impl Div<i32> for $type {
            type Output = Self;
            #[inline]
            fn div(self, divisor: i32) -> Self { Self { $($field: self.$field / divisor),+ } }
        }
        impl AddAssign for $type {
            #[inline]
            fn add_assign(&mut self, other: Self) { *self = *self + other; }
        }
        impl SubAssign for $type {
            #[inline]
            fn sub_assign(&mut self, other: Self) { *self = *self - other; }
        }
    };
}

arithmetic!(Units { 0 });
arithmetic!(Vector { x, y });

/// The place of a tile. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From 0 at the top.
    pub row: i32,
    /// From 0 at the left.
    pub column: i32,
}

impl Cell {
    /// From a column and a row.
    #[inline]
    pub const fn new(column: i32, row: i32) -> Self {
        Self { row, column }
    }

    /// The tile's top left corner.
    #[inline]
    pub const fn origin(self) -> Vector {
        Vector::new(Units::tiles(self.column), Units::tiles(self.row))
    }

    /// The cell so many columns right and rows down.
    #[inline]
    pub const fn offset(self, columns: i32, rows: i32) -> Self {
        Self::new(self.column + columns, self.row + rows)
    }

    /// The four cells that share an edge with this one: up, right, down, left.
    #[inline]
    pub const fn neighbours(self) -> [Self; 4] {
        [self.offset(0, -1), self.offset(1, 0), self.offset(0, 1), self.offset(-1, 0)]
    }
}

/// A horizontal direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    /// Towards smaller X.
    Left,
    /// Towards larger X.
    #[default]
    Right,
}

impl Side {
    /// The way that a distance points, unless it is zero.
    #[inline]
    pub const fn of(distance: Units) -> Option<Self> {
        match distance.0 {
            0 => None,
            ..0 => Some(Self::Left),
            _ => Some(Self::Right),
        }
    }

    /// -1 or 1.
    #[inline]
    pub const fn sign(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }

    /// The other side.
    #[inline]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
