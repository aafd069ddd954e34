//! The level as the hitbox meets it, in spots of 2×2 tiles.
//!
//! A 12 px box always covers at least one whole spot, and covers both when it goes from one spot
//! to the next. So wherever the hero can go, a path of open spots goes too.

use crate::collision::{Aabb, Cell, TileKind, Vector};
use crate::level::{Glyph, Grid, Kind, Level, Move};

/// 2×2 tiles, named by the top left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    pub fn cells(self) -> [Cell; 4] {
        [self.0, self.0.offset(1, 0), self.0.offset(0, 1), self.0.offset(1, 1)]
    }

    /// Up, right, down, left.
    pub fn neighbours(self) -> [Self; 4] {
        self.0.neighbours().map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Room {
    /// Holds something that is solid for good.
    Walled,
    /// Holds part of a door or a gate, and no wall.
    Door,
    Open,
}

pub(super) struct Space {
    pub rooms: Grid<Room>,
    /// For each tile of a door or a gate, its place among the layout's things.
    doors: Grid<Option<u32>>,
}

impl Space {
    pub fn of(level: &Level) -> Self {
        let (grid, can_break) = (level.grid(), !level.header().withheld.contains(Move::Spin));
        let mut doors = Grid::filled(grid.size(), None);
        let has_bomb = level.layout().enemies.iter().any(|(thing, _)| thing.kind() == Kind::Bomb);
        for (door, placed) in (0..)
            .zip(&level.layout().things)
            .filter(|(_, placed)| matches!(placed.thing.kind(), Kind::Door | Kind::Gate))
        {
            placed.cells.iter().for_each(|&cell| doors.set(cell, Some(door)));
        }
        let rooms = Grid::from_fn(grid.size(), |corner| {
            Spot(corner).cells().into_iter().fold(Room::Open, |room, cell| {
                match grid.get(cell).map_or(Kind::Solid, Glyph::kind) {
                    kind if kind.role().tile() == Some(TileKind::Solid) => Room::Walled,
                    Kind::Breakable if !can_break => Room::Walled,
                    Kind::Cracked if !(can_break && has_bomb) => Room::Walled,
                    Kind::Door | Kind::Gate if room == Room::Open => Room::Door,
                    _ => room,
                }
            })
        });
        Self { rooms, doors }
    }

    pub fn room(&self, spot: Spot) -> Room {
        self.rooms.get(spot.0).unwrap_or(Room::Walled)
    }

    pub fn door_at(&self, cell: Cell) -> Option<usize> {
        self.doors.get(cell).flatten().map(|door| door as usize)
    }

    /// Whether the hero may fit, given which doors are open.
    pub fn admits(&self, spot: Spot, is_open: impl Fn(usize) -> bool) -> bool {
        match self.room(spot) {
            Room::Walled => false,
            Room::Door => spot.cells().into_iter().filter_map(|cell| self.door_at(cell)).all(is_open),
            Room::Open => true,
        }
    }
}
