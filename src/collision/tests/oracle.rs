//! A slow mover that tries one unit at a time, and tests the whole box against every tile under it.
//!
//! It shares no sampling and no height profile with the real one.

use crate::collision::{Aabb, Cell, Footing, Moved, TileGrid, TileKind, Units, Vector};

const TILE: i32 = 8 * 256;

pub(super) struct Oracle<'a> {
    pub tiles: &'a TileGrid,
    pub boxes: &'a [Aabb],
}

/// How many units of a tile are solid, from its bottom up, at `x` units from its left edge.
fn height(kind: TileKind, x: i32) -> i32 {
    let from_right = TILE - 1 - x;
    match kind {
        TileKind::Solid => TILE,
        TileKind::Rise => x + 1,
        TileKind::Fall => from_right + 1,
        TileKind::GentleRiseLow => x / 2 + 1,
        TileKind::GentleRiseHigh => (TILE + x) / 2 + 1,
        TileKind::GentleFallHigh => (TILE + from_right) / 2 + 1,
        TileKind::GentleFallLow => from_right / 2 + 1,
        _ => 0,
    }
}

fn shifted(hitbox: Aabb, x: i32, y: i32) -> Aabb {
    hitbox.moved(Vector::new(Units(x), Units(y)))
}

impl Oracle<'_> {
    pub fn is_free(&self, hitbox: Aabb) -> bool {
        self.is_free_of(hitbox, |_| true)
    }

    fn is_free_of(&self, hitbox: Aabb, counts: impl Fn(TileKind) -> bool) -> bool {
        let (left, right, top, bottom) = (hitbox.left().0, hitbox.right().0 - 1, hitbox.top().0, hitbox.bottom().0 - 1);
        for row in top.div_euclid(TILE)..=bottom.div_euclid(TILE) {
            for column in left.div_euclid(TILE)..=right.div_euclid(TILE) {
                let kind = self.tiles.get(Cell::new(column, row));
                let under = |x: i32| height(kind, (x - column * TILE).clamp(0, TILE - 1));
                let highest = under(left).max(under(right));
                if highest > 0 && bottom >= (row + 1) * TILE - highest && counts(kind) {
                    return false;
                }
            }
        }
        !self.boxes.iter().any(|wall| wall.overlaps(hitbox))
    }

    /// One unit sideways. Only a slope that rises that way may lift the box, and by one unit.
    pub fn step_across(&self, hitbox: Aabb, sign: i32) -> Option<Aabb> {
        let (level, lifted) = (shifted(hitbox, sign, 0), shifted(hitbox, sign, -1));
        if self.is_free(level) {
            return Some(level);
        }
        let is_uphill = |kind| (height(kind, TILE - 1) - height(kind, 0)).signum() == sign;
        let climbs = self.is_free_of(level, |kind| !is_uphill(kind));
        (climbs && self.is_free(shifted(hitbox, 0, -1)) && self.is_free(lifted)).then_some(lifted)
    }

    /// One unit up or down.
    pub fn step_along_y(&self, hitbox: Aabb, sign: i32, footing: Footing) -> Option<Aabb> {
        let next = shifted(hitbox, 0, sign);
        let lands = sign > 0
            && footing != Footing::Dropping
            && hitbox.bottom().0 % TILE == 0
            && next
                .cells()
                .any(|cell| cell.row * TILE == hitbox.bottom().0 && self.tiles.get(cell) == TileKind::OneWay);
        (self.is_free(next) && !lands).then_some(next)
    }

    pub fn slide(&self, start: Aabb, by: Vector, footing: Footing) -> Moved {
        let go = |from: Aabb, units: i32, step: &dyn Fn(Aabb) -> Option<Aabb>| {
            std::iter::successors(Some(from), |&at| step(at)).take(units as usize + 1).last().unwrap()
        };
        let fall = |at| self.step_along_y(at, 1, footing);
        let beside = go(start, by.x.0.abs(), &|at| self.step_across(at, by.x.0.signum()));
        let mut end = go(beside, by.y.0.abs(), &|at| self.step_along_y(at, by.y.0.signum(), footing));
        let blocked_y = end.top() - beside.top() != by.y;
        if footing == Footing::Walking && by.y >= Units::ZERO {
            let spare = (beside.left() - start.left()).abs() - by.y;
            end = Some(go(end, spare.0.max(0), &fall)).filter(|&low| fall(low).is_none()).unwrap_or(end);
        }
        let grounded = by.y >= Units::ZERO && fall(end).is_none();
        Moved { hitbox: end, blocked_x: beside.left() - start.left() != by.x, blocked_y, grounded }
    }
}
