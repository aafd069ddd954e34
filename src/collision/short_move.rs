//! The mover for the usual move: a small box, less than a tile, and no slope or moving wall near.
//!
//! It samples the same corners as `mover.rs` and gives the same result. With one step on each axis it
//! needs no loop, and it picks sides by arithmetic, because a crowd's directions defeat branch prediction.

use std::hint::select_unpredictable as pick;

use super::{Aabb, Footing, Moved, Terrain, TileSet, Tiles, Units, Vector};

/// Three corners cover an edge up to this long.
pub(super) const LONGEST_SMALL_EDGE: Units = Units::tiles(2);

impl<T: Tiles> Terrain<'_, T> {
    #[inline]
    pub(super) fn is_short_move(&self, hitbox: Aabb, by: Vector) -> bool {
        let is_small = |edge: Units| (Units::TILE + Units::ONE < edge) & (edge <= LONGEST_SMALL_EDGE);
        let reach = hitbox.grown(Vector::new(Units::TILE, Units::TILE));
        is_small(hitbox.size.x) & is_small(hitbox.size.y) & (by.x.abs().max(by.y.abs()) < Units::TILE)
            && !self.tiles.may_have_slopes_near(hitbox)
            && !self.boxes.iter().any(|wall| wall.overlaps(reach))
    }

    #[inline]
    pub(super) fn slide_short(&self, mut hitbox: Aabb, by: Vector, footing: Footing) -> Moved {
        let dx = advance(hitbox.left(), hitbox.size.x, by.x, |x| {
            self.edge_meets(TileSet::WALLS, hitbox.size.y, |offset| Vector::new(x, hitbox.top() + offset))
        });
        hitbox.min.x += dx;

        let is_rising = by.y < Units::ZERO;
        let (floors, reach) = footing.floors_and_reach(by.y, dx);
        let (stoppers, probe) = pick(is_rising, (TileSet::CEILINGS, by.y), (floors, reach + Units::ONE));
        let room = advance(hitbox.top(), hitbox.size.y, probe, |y| {
            self.edge_meets(stoppers, hitbox.size.x, |offset| Vector::new(hitbox.left() + offset, y))
        });
        let dy = pick(room == probe, by.y, room);
        hitbox.min.y += dy;
        Moved {
            hitbox,
            blocked_x: dx != by.x,
            blocked_y: dy.abs() < by.y.abs(),
            grounded: (room != probe) & !is_rising,
        }
    }

    #[inline]
    fn edge_meets(&self, set: TileSet, edge: Units, corner: impl Fn(Units) -> Vector) -> bool {
        let meets = |offset: Units| set.contains(self.tiles.sample(corner(offset)));
        meets(Units::ZERO) | meets(Units::TILE) | meets(edge - Units::ONE)
    }
}

/// How far a box goes along one axis. `blocks` is asked about the leading edge's place if that is in a new tile.
#[inline]
fn advance(start: Units, length: Units, by: Units, blocks: impl FnOnce(Units) -> bool) -> Units {
    let (inset, end_of_tile) =
        pick(by < Units::ZERO, (Units::ZERO, Units::ZERO), (length - Units::ONE, Units::TILE - Units::ONE));
    let edge = start + inset;
    if (edge + by).tile() == edge.tile() {
        return by;
    }
    pick(blocks(edge + by), end_of_tile - edge.within_tile(), by)
}
