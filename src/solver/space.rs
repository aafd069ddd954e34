//! The level as the hitbox meets it, in spots of 2×2 tiles.
//!
//! A 12 px box always covers at least one whole spot, and covers both when it goes from one spot
//! to the next. So wherever the hero can go, a path of open spots goes too.

use std::collections::BTreeSet;

use crate::collision::{Aabb, Cell, TileKind, Units, Vector};
use crate::level::{Grid, Kind, Level, Move, Moves, Placed};

/// 2×2 tiles, named by the top left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Spot(pub Cell);

impl Spot {
    /// The covered spot nearest to the middle of the hitbox.
    pub fn of(hitbox: Aabb) -> Self {
        Self((hitbox.min + Vector::px(2, 2)).cell())
    }

    /// The four spots that hold a tile.
    pub fn around(cell: Cell) -> [Self; 4] {
        [cell.offset(-1, -1), cell.offset(0, -1), cell.offset(-1, 0), cell].map(Self)
    }

    /// The spots from whose middle a spin reaches a switch or an orb with this centre.
    pub fn within_spin_of(centre: Vector) -> impl Iterator<Item = Self> {
        const REACH: Units = Units::px(20);
        let near = Aabb::new(centre - Vector::px(32, 32), Vector::px(56, 56)).cells();
        near.filter(move |corner| {
            (corner.offset(1, 1).origin() - centre).length_squared() <= REACH.squared() + Units::px(4).squared()
        })
        .map(Self)
    }

    pub fn cells(self) -> [Cell; 4] {
        [self.0, self.0.offset(1, 0), self.0.offset(0, 1), self.0.offset(1, 1)]
    }

    /// Up, right, down, left.
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        self.0.neighbours().map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Room {
    /// Holds something that is solid for good.
    Walled,
    /// Holds part of a door, a gate or a cracked wall, and no wall.
    Door,
    Open,
}

pub(super) struct Space {
    pub rooms: Grid<Room>,
    /// For each tile of one of those, one more than its place among the layout's things.
    doors: Grid<u32>,
}

impl Space {
    /// For a hero who never gets these moves. Nothing, if it was told to stop.
    pub fn of(level: &Level, withheld: Moves, must_stop: &mut dyn FnMut() -> bool) -> Option<Self> {
        let (grid, layout) = (level.grid(), level.layout());
        let can_break = !withheld.contains(Move::Spin);
        let has_bomb = layout.enemies.iter().any(|(thing, _)| thing.kind() == Kind::Bomb);
        // A spot past the last row or column holds the level's edge.
        let (columns, rows) = (i32::from(grid.size().width) - 1, i32::from(grid.size().height) - 1);
        let rooms = Grid::from_fn(grid.size(), |corner| {
            if corner.column < columns && corner.row < rows { Room::Open } else { Room::Walled }
        });
        let mut space = Self { rooms, doors: Grid::filled(grid.size(), 0) };
        for (number, (cell, glyph)) in grid.iter().enumerate() {
            if number % (1 << 16) == 1 << 15 && must_stop() {
                return None;
            }
            let is_wall = match glyph.kind() {
                Kind::Breakable => !can_break,
                Kind::Cracked => !(can_break && has_bomb),
                kind => kind.role().tile() == Some(TileKind::Solid),
            };
            if is_wall {
                Spot::around(cell).into_iter().for_each(|spot| space.rooms.set(spot.0, Room::Walled));
            }
        }
        let is_door = |placed: &Placed| matches!(placed.thing.kind(), Kind::Door | Kind::Gate | Kind::Cracked);
        for (number, placed) in (1..).zip(&layout.things).filter(|(_, placed)| is_door(placed)) {
            for &cell in &placed.cells {
                space.doors.set(cell, number);
                for spot in Spot::around(cell) {
                    if space.room(spot) == Room::Open {
                        space.rooms.set(spot.0, Room::Door);
                    }
                }
            }
        }
        Some(space)
    }

    #[inline]
    pub fn room(&self, spot: Spot) -> Room {
        self.rooms.get(spot.0).unwrap_or(Room::Walled)
    }

    /// The open ones among some spots, in groups that walls and doors keep apart.
    pub fn sides(&self, spots: impl Iterator<Item = Spot>) -> Vec<Vec<Spot>> {
        let mut left: BTreeSet<_> = spots.filter(|&spot| self.room(spot) == Room::Open).collect();
        let mut sides = Vec::new();
        while let Some(first) = left.pop_first() {
            let (mut side, mut done) = (vec![first], 0);
            while let Some(spot) = side.get(done) {
                side.extend(spot.neighbours().into_iter().filter(|next| left.remove(next)));
                done += 1;
            }
            sides.push(side);
        }
        sides
    }

    pub fn door_at(&self, cell: Cell) -> Option<usize> {
        (self.doors.get(cell)? as usize).checked_sub(1)
    }

    /// Whether the hero may fit, given which doors are open.
    #[inline]
    pub fn admits(&self, spot: Spot, is_open: impl Fn(usize) -> bool) -> bool {
        match self.room(spot) {
            Room::Walled => false,
            Room::Door => spot.cells().into_iter().filter_map(|cell| self.door_at(cell)).all(is_open),
            Room::Open => true,
        }
    }
}
