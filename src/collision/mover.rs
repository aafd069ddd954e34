//! Moves a box through tiles: all of X, then all of Y, by sampling leading corners.

use super::{Aabb, Side, Slope, TileGrid, TileSet, Tiles, Units, Vector};

/// Where to sample along an edge: the corners of cells no larger than a tile, and the last unit.
///
/// The two ends alone are not enough. A 12 px edge can span three tiles, and the middle one would
/// pass between them.
///
/// ```
/// use kado::collision::{Units, cell_corners};
/// assert_eq!(cell_corners(Units::px(8)).count(), 2);
/// assert_eq!(cell_corners(Units::px(12)).count(), 3);
/// ```
#[inline]
pub fn cell_corners(edge: Units) -> impl Iterator<Item = Units> + Clone {
    let last = edge - Units::ONE;
    let count = (last - Units::ONE).tile() + 2;
    (0..count).map(move |index| Units::tiles(index).min(last))
}

/// How a move treats the floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Footing {
    /// Goes exactly where it is sent.
    #[default]
    Free,
    /// Follows the ground down, by at most the distance moved sideways.
    Walking,
    /// Passes through one-way floors.
    Dropping,
}

impl Footing {
    /// What stops a box that falls by `dy` after moving by `dx`, and how far down it looks for that.
    #[inline]
    pub(super) fn floors_and_reach(self, dy: Units, dx: Units) -> (TileSet, Units) {
        match self {
            Self::Free => (TileSet::FLOORS, dy),
            Self::Walking => (TileSet::FLOORS, dy.max(dx.abs())),
            Self::Dropping => (TileSet::WALLS, dy),
        }
    }
}

/// Where a move ended, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moved {
    /// The box after the move.
    pub hitbox: Aabb,
    /// The move along X was cut short, flush against something.
    pub blocked_x: bool,
    /// The move along Y was cut short, flush against something.
    pub blocked_y: bool,
    /// The box stands on something, and was not moving up.
    pub grounded: bool,
}

/// Everything that blocks a move: tiles, and boxes that lie off the grid.
#[derive(Debug)]
pub struct Terrain<'a, T = TileGrid> {
    pub(super) tiles: &'a T,
    pub(super) boxes: &'a [Aabb],
}

impl<'a, T: Tiles> Terrain<'a, T> {
    /// From a map and the moving walls near it.
    pub const fn new(tiles: &'a T, boxes: &'a [Aabb]) -> Self {
        Self { tiles, boxes }
    }

    /// Moves a free box: all of X, then all of Y from the corrected X. The result is free too.
    ///
    /// ```
    /// use kado::collision::{Aabb, Cell, Footing, Terrain, TileGrid, TileKind, Vector};
    /// let mut tiles = TileGrid::new(8, 8);
    /// tiles.set(Cell::new(2, 1), TileKind::Solid);
    /// let moved = Terrain::new(&tiles, &[]).slide(Aabb::px(4, 5, 12, 12), Vector::px(1, 1), Footing::Free);
    /// assert!(moved.blocked_x);
    /// assert_eq!(moved.hitbox.min, Vector::px(4, 6));
    /// ```
    #[inline]
    pub fn slide(&self, hitbox: Aabb, by: Vector, footing: Footing) -> Moved {
        if self.is_short_move(hitbox, by) {
            self.slide_short(hitbox, by, footing)
        } else {
            self.slide_in_steps(hitbox, by, footing)
        }
    }

    /// Any move, at most one tile at a time.
    #[inline(never)]
    pub(super) fn slide_in_steps(&self, hitbox: Aabb, by: Vector, footing: Footing) -> Moved {
        let (beside, blocked_x) = self.sweep_x(hitbox, by.x);
        let (dy, grounded) = if by.y < Units::ZERO {
            (-self.room_above(beside, -by.y), false)
        } else {
            let (floors, reach) = footing.floors_and_reach(by.y, beside.left() - hitbox.left());
            // Looking one unit further tells a box that ends flush from one that ends in the air.
            let room = self.room_below(beside, reach + Units::ONE, floors);
            if room <= reach { (room, true) } else { (by.y, false) }
        };
        Moved { hitbox: beside.moved(Vector::down(dy)), blocked_x, blocked_y: dy.abs() < by.y.abs(), grounded }
    }

    /// Whether the box overlaps nothing solid.
    pub fn is_free(&self, hitbox: Aabb) -> bool {
        !self.boxes.iter().any(|wall| wall.overlaps(hitbox))
            && hitbox.cells().all(|cell| {
                let kind = self.tiles.sample(cell.origin());
                match kind.slope() {
                    Some(slope) => hitbox.bottom() <= slope.surface_under(hitbox, cell),
                    None => !TileSet::WALLS.contains(kind),
                }
            })
    }

    /// Returns the box after moving along X, and whether it was blocked.
    #[inline]
    fn sweep_x(&self, mut hitbox: Aabb, by: Units) -> (Aabb, bool) {
        let Some(side) = Side::of(by) else {
            return (hitbox, false);
        };
        let mut remaining = by.abs();
        while remaining > Units::ZERO {
            // `ahead` is the first unit past the leading edge. A step ends with that unit's tile.
            let (ahead, rest_of_tile) = match side {
                Side::Right => (hitbox.right(), Units::TILE - hitbox.right().within_tile()),
                Side::Left => {
                    let ahead = hitbox.left() - Units::ONE;
                    (ahead, ahead.within_tile() + Units::ONE)
                }
            };
            if rest_of_tile == Units::TILE && self.column_blocks(hitbox, ahead, side) {
                return (hitbox, true);
            }
            let mut step = self.nearest_box(remaining.min(rest_of_tile), |wall| {
                wall.overlaps_on_y(hitbox).then(|| gap_to(wall, hitbox, side))
            });
            let foot = Vector::new(ahead, hitbox.bottom() - Units::ONE);
            if self.tiles.may_have_slopes_near(hitbox)
                && let Some(slope) = self.tiles.sample(foot).slope()
                && slope.uphill == side
            {
                let rise;
                (step, rise) = self.climb(hitbox, slope, foot, step);
                hitbox.min.y -= rise;
            }
            if step == Units::ZERO {
                return (hitbox, true);
            }
            hitbox.min.x += step * side.sign();
            remaining -= step;
        }
        (hitbox, false)
    }

    /// Whether the column of tiles that the leading edge is about to enter stops it.
    #[inline]
    fn column_blocks(&self, hitbox: Aabb, ahead: Units, side: Side) -> bool {
        cell_corners(hitbox.size.y).any(|offset| {
            let corner = Vector::new(ahead, hitbox.top() + offset);
            let kind = self.tiles.sample(corner);
            if !TileSet::CEILINGS.contains(kind) {
                return false;
            }
            // A slope lets in a box that is above it, or level with its foot.
            kind.slope().is_none_or(|slope| {
                let step_up = if slope.uphill == side { Units::ONE } else { Units::ZERO };
                slope.surface_at(corner) < hitbox.bottom() - step_up
            })
        })
    }

    /// Returns how much of `step` the box can go up a slope, and how far that lifts it.
    fn climb(&self, hitbox: Aabb, slope: Slope, foot: Vector, step: Units) -> (Units, Units) {
        let uphill = |distance: Units| Vector::across(distance * slope.uphill.sign());
        // A box is a ceiling only from its near edge on, so the step ends there.
        let step =
            self.nearest_box(step, |wall| Some(gap_to(wall, hitbox, slope.uphill)).filter(|&gap| gap > Units::ZERO));
        let rise_after = |step: Units| {
            if step == Units::ZERO {
                return Units::ZERO;
            }
            (hitbox.bottom() - slope.surface_at(foot + uphill(step - Units::ONE))).max(Units::ZERO)
        };
        let headroom = self.room_above(hitbox.union(hitbox.moved(uphill(step))), rise_after(step));
        let step = step.min(slope.run_below(foot, hitbox.bottom() - headroom));
        (step, rise_after(step))
    }

    /// How far the box can rise, up to `limit`.
    #[inline]
    fn room_above(&self, hitbox: Aabb, limit: Units) -> Units {
        let limit = self.nearest_box(limit, |wall| wall.overlaps_on_x(hitbox).then(|| hitbox.top() - wall.bottom()));
        let mut room = hitbox.top().within_tile();
        while room < limit {
            let y = hitbox.top() - room - Units::ONE;
            let blocks = |offset| TileSet::CEILINGS.contains(self.tiles.sample(Vector::new(hitbox.left() + offset, y)));
            if cell_corners(hitbox.size.x).any(blocks) {
                return room;
            }
            room += Units::TILE;
        }
        limit
    }

    /// How far the box can fall, up to `limit`.
    #[inline]
    fn room_below(&self, hitbox: Aabb, limit: Units, floors: TileSet) -> Units {
        let mut limit =
            self.nearest_box(limit, |wall| wall.overlaps_on_x(hitbox).then(|| wall.top() - hitbox.bottom()));
        let mut room = Units::ZERO;
        while room < limit {
            let y = hitbox.bottom() + room;
            // Only an edge that enters a row meets its floors, so a one-way floor lifts nobody.
            let entering = y.within_tile() == Units::ZERO;
            if entering || self.tiles.may_have_slopes_near(hitbox.moved(Vector::down(room))) {
                for offset in cell_corners(hitbox.size.x) {
                    let corner = Vector::new(hitbox.left() + offset, y);
                    let kind = self.tiles.sample(corner);
                    if entering && floors.contains(kind) {
                        return room;
                    }
                    if let Some(slope) = kind.slope() {
                        limit = limit.min((slope.surface_under(hitbox, corner.cell()) - hitbox.bottom()).max(room));
                    }
                }
            }
            room += Units::TILE - y.within_tile();
        }
        limit
    }

    /// The smallest gap to an off-grid box ahead, up to `limit`. A negative gap is a box behind.
    #[inline]
    fn nearest_box(&self, limit: Units, gap: impl Fn(Aabb) -> Option<Units>) -> Units {
        self.boxes.iter().filter_map(|&wall| gap(wall)).filter(|&gap| gap >= Units::ZERO).fold(limit, Units::min)
    }
}

/// From the box's edge on one side to the near edge of a wall.
#[inline]
fn gap_to(wall: Aabb, hitbox: Aabb, side: Side) -> Units {
    match side {
        Side::Right => wall.left() - hitbox.right(),
        Side::Left => hitbox.left() - wall.right(),
    }
}
