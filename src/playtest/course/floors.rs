//! Cuts the ground into stretches that can be walked from end to end, each with stations to set off from.

use crate::collision::{Aabb, Cell, Side, TileKind, TileSet, Units, Vector};
use crate::level::{Glyph, Grid, Level, Role, Size};

const SPACING: Units = Units::px(24);
/// How far the outermost station is from its end.
const BRINK: Units = Units::px(10);
const NONE: u32 = u32::MAX;

pub(in crate::playtest) struct Stretch {
    /// The leftmost cell.
    pub first: Cell,
    pub left: Units,
    pub right: Units,
    /// No part of it slides or gives way.
    pub is_firm: bool,
}

impl Stretch {
    /// The station nearest to `x`. They are counted from the nearer end, so more floor in the middle moves none.
    pub fn station(&self, x: Units, forward: Side) -> Units {
        let (half, middle) = ((self.right - self.left) / 2, (self.left + self.right) / 2);
        let side = Side::of(x - middle).unwrap_or(forward);
        let number = (half - (x - middle).abs()).max(Units::ZERO).0 / SPACING.0;
        let from_end = BRINK + SPACING * number;
        if from_end + Units::TILE > half { middle } else { middle + (half - from_end) * side.sign() }
    }

    pub fn span(&self) -> Aabb {
        Aabb::new(self.first.origin(), Vector::new(self.right - self.left, Units::TILE))
    }

    /// How far `x` is from the nearer end.
    pub fn margin(&self, x: Units) -> Units {
        (x - self.left).min(self.right - x)
    }
}

pub(super) struct Floors {
    numbers: Grid<u32>,
    stretches: Vec<Stretch>,
}

/// Two floors join only if they are covered alike, so that a door or a spike ends a stretch.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cover {
    Open,
    Removable,
    Blocked,
}

impl Floors {
    pub fn of(level: &Level) -> Self {
        let (grid, size) = (level.grid(), level.grid().size());
        let role = |cell: Cell| grid.get(cell).map_or(Role::Tile(TileKind::Solid), Glyph::role);
        let is_slope = |cell: Cell| role(cell).tile().is_some_and(|tile| tile.slope().is_some());
        let cover_by = |cell: Cell| match role(cell).tile() {
            Some(tile) if tile == TileKind::Solid || tile.is_spikes() => Cover::Blocked,
            _ if role(cell).can_give_way() => Cover::Removable,
            _ => Cover::Open,
        };
        let cover = |cell: Cell| {
            let is_floor = role(cell).tile().map_or(role(cell).can_give_way(), |tile| TileSet::FLOORS.contains(tile));
            let (low, high) = (cell.offset(0, -1), cell.offset(0, -2));
            let is_buried = role(low).tile() == Some(TileKind::Solid) || is_slope(low);
            let cover = if cover_by(low) == Cover::Open { cover_by(high) } else { cover_by(low) };
            ((is_floor || is_slope(cell)) && !is_buried).then_some(cover)
        };
        // The level's lower edge is a floor too.
        let tall = Size { height: size.height + 1, ..size };
        let mut floors = Self { numbers: Grid::filled(tall, NONE), stretches: Vec::new() };
        for column in 0..i32::from(size.width) {
            for cell in (0..i32::from(tall.height)).map(|row| Cell::new(column, row)) {
                let Some(own) = cover(cell) else {
                    continue;
                };
                let joins = |&before: &Cell| {
                    floors.at(before).is_some_and(|stretch| stretch.right == cell.origin().x)
                        && cover(before) == Some(own)
                        && (before.row == cell.row || is_slope(if before.row < cell.row { before } else { cell }))
                };
                let before = [0, 1, -1].map(|rows| cell.offset(-1, rows)).into_iter().find(joins);
                let number = before.and_then(|before| floors.numbers.get(before)).unwrap_or_else(|| {
                    let left = cell.origin().x;
                    floors.stretches.push(Stretch { first: cell, left, right: left, is_firm: true });
                    floors.stretches.len() as u32 - 1
                });
                let stretch = &mut floors.stretches[number as usize];
                stretch.right += Units::TILE;
                stretch.is_firm &= matches!(role(cell), Role::Tile(_));
                floors.numbers.set(cell, number);
            }
        }
        floors
    }

    pub fn at(&self, cell: Cell) -> Option<&Stretch> {
        self.stretches.get(self.numbers.get(cell)? as usize)
    }

    /// What a grounded box stands on: the floor under its middle, or at a ledge the one under its edge.
    pub fn under(&self, hero: Aabb, forward: Side) -> Option<&Stretch> {
        let reach = hero.size.x / 2 - Units::ONE;
        let across = [Units::ZERO, reach * forward.sign(), -reach * forward.sign()].map(|by| hero.centre().x + by);
        let points = across.into_iter().flat_map(|x| [0, 1].map(|up| Vector::new(x, hero.bottom() - Units(up))));
        points.into_iter().find_map(|point| self.at(point.cell()))
    }
}
