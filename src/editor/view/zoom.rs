//! How large a tile is drawn.

use crate::collision::Cell;
use crate::editor::document::Region;
use crate::level::Size;
use crate::picture::{Point, Rect};

/// In [`PARTS`] of a pixel for each tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Zoom(i32);

const PARTS: i32 = 256;

impl Zoom {
    pub const DOUBLE: Self = Self(16 * PARTS);
    /// As in the game.
    pub const FULL: Self = Self(8 * PARTS);
    /// The furthest at which tiles have their art.
    pub const HALF: Self = Self(4 * PARTS);
    const ONE_PIXEL: Self = Self(PARTS);

    /// The largest at which all of a level fits, up to the game's own. Tiles keep to whole pixels while they have two.
    pub fn fitting(level: Size, room: Rect) -> Self {
        let along = |room: i32, tiles: u16| room * PARTS / i32::from(tiles.max(1));
        match Self(along(room.width, level.width).min(along(room.height, level.height)).max(1)) {
            most if most >= Self::FULL => Self::FULL,
            most if most >= Self::HALF => Self::HALF,
            Self(most) if most >= 2 * PARTS => Self(most / PARTS * PARTS),
            most => most,
        }
    }

    /// By halving and doubling. It goes out to a pixel a tile, or as much further as the `whole` level needs.
    pub fn stepped(self, steps: i32, whole: Self) -> Self {
        let power = self.0.ilog2();
        match steps.signum() {
            1 => Self(2 << power).min(Self::DOUBLE),
            -1 => Self(if self.0 == 1 << power { self.0 / 2 } else { 1 << power }).max(whole.min(Self::ONE_PIXEL)),
            _ => self,
        }
    }

    /// Rounded up, so that the pixel where a tile starts is one of its own.
    pub fn of_tiles(self, tiles: i32) -> i32 {
        (tiles * self.0 + PARTS - 1).div_euclid(PARTS)
    }

    /// A length of the game's.
    pub fn of_pixels(self, pixels: i32) -> i32 {
        (pixels * self.0).div_euclid(Self::FULL.0)
    }

    /// What a length at this zoom is at another.
    pub fn rescaled(self, length: i32, other: Self) -> i32 {
        (i64::from(length) * i64::from(other.0) / i64::from(self.0)) as i32
    }

    /// Never less than a pixel.
    pub fn area_of(self, Region { first, last }: Region) -> Rect {
        let [left, top, right, bottom] =
            [first.column, first.row, last.column + 1, last.row + 1].map(|tiles| self.of_tiles(tiles));
        Rect::new(left, top, (right - left).max(1), (bottom - top).max(1))
    }

    pub fn cell_at(self, point: Point) -> Cell {
        Cell::new((point.x * PARTS).div_euclid(self.0), (point.y * PARTS).div_euclid(self.0))
    }

    /// Pixels a tile, as a whole number if it is one.
    pub fn status(self) -> serde_json::Value {
        if self.0 % PARTS == 0 { (self.0 / PARTS).into() } else { (f64::from(self.0) / f64::from(PARTS)).into() }
    }
}
