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

/// How far a box goes along one axis. If its leading edge enters a tile, `blocks` is asked about the first unit there.
#[inline]
fn advance(start: Units, length: Units, by: Units, blocks: impl FnOnce(Units) -> bool) -> Units {
    let is_backward = by < Units::ZERO;
    let edge = start + pick(is_backward, Units::ZERO, length - Units::ONE);
    if (edge + by).tile() == edge.tile() {
        return by;
    }
    let flush = pick(is_backward, Units::ZERO, Units::TILE - Units::ONE) - edge.within_tile();
    pick(blocks(edge + flush + pick(is_backward, -Units::ONE, Units::ONE)), flush, by)
}
