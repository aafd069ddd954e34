//! Picks each tile's pictures from its neighbours. `assets/themes/README.md` maps the sheet.

use super::Rect;
use crate::base::digest::stable_hash;
use crate::collision::{Cell, TileKind};
use crate::level::{Glyph, Grid, Kind, Role};

/// From the back to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Layer {
    BackWall,
    Decoration,
    Ground,
}

/// A place in a theme's tile sheet, 16 to a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TileIndex(pub u8);

impl TileIndex {
    pub const fn new(row: u8, column: u8) -> Self {
        Self(row * 16 + column)
    }

    pub const fn source(self) -> Rect {
        Rect::of_cell(Cell::new(self.0 as i32 % 16, self.0 as i32 / 16))
    }
}

/// In the order of the sheet.
const SLOPES: [TileKind; 6] = [
    TileKind::Rise,
    TileKind::Fall,
    TileKind::GentleRiseLow,
    TileKind::GentleRiseHigh,
    TileKind::GentleFallHigh,
    TileKind::GentleFallLow,
];
const SPIKES: [TileKind; 4] = [TileKind::SpikesUp, TileKind::SpikesDown, TileKind::SpikesLeft, TileKind::SpikesRight];
const SOLID: Role = Role::Tile(TileKind::Solid);
/// Props are two tiles wide, and each stretch of this many columns has at most one on a floor.
const PROP_SPACING: i32 = 6;

/// No glyph further than this from a cell changes what is drawn in it.
pub(crate) const TERRAIN_REACH: crate::collision::Units = crate::collision::Units::tiles(10);

/// What to draw in a cell, for each [`Layer`]. Outside the grid is solid, as it is in play.
pub(crate) fn tiles_at(grid: &Grid<Glyph>, cell: Cell) -> [Option<TileIndex>; 3] {
    let terrain = TilePicker(grid);
    if is_hidden(grid, cell) {
        // Its ground is a sprite, which can fade.
        return [Some(TileIndex::new(7, 8 + dice(cell, "back wall", 8))), None, None];
    }
    [terrain.back_wall(cell), terrain.decoration(cell), terrain.ground(cell)]
}

/// The tile that a cell would have if it were solid.
pub(super) fn solid_tile(grid: &Grid<Glyph>, cell: Cell) -> TileIndex {
    TilePicker(grid).solid(cell)
}

/// Whether a cell is a false wall, or something that false walls and solid ground enclose.
pub(super) fn is_hidden(grid: &Grid<Glyph>, cell: Cell) -> bool {
    let Some(glyph) = grid.get(cell).filter(|glyph| glyph.role().stands_alone()) else {
        return grid.get(cell).is_some_and(|glyph| glyph.kind() == Kind::FalseWall);
    };
    let ends = [(0, -1), (1, 0), (0, 1), (-1, 0)].map(|(columns, rows)| {
        let mut line =
            (1..=4).map(|far| grid.get(cell.offset(columns * far, rows * far)).map_or(Kind::Solid, Glyph::kind));
        line.find(|kind| !kind.role().stands_alone()).unwrap_or(glyph.kind())
    });
    ends.contains(&Kind::FalseWall) && ends.iter().all(|kind| matches!(kind, Kind::FalseWall | Kind::Solid))
}

/// Adds 1, 2, 4 and 8 for each of four cells that passes.
pub(super) fn mask(cells: [Cell; 4], mut passes: impl FnMut(Cell) -> bool) -> u8 {
    cells.into_iter().enumerate().map(|(bit, cell)| u8::from(passes(cell)) << bit).sum()
}

/// A number below `range` that looks random, and is always the same for a cell and a purpose.
fn dice(cell: Cell, purpose: &str, range: u8) -> u8 {
    (stable_hash((cell, purpose)) % u64::from(range)) as u8
}

fn position_in(kinds: &[TileKind], role: Role) -> Option<u8> {
    kinds.iter().position(|&kind| role == Role::Tile(kind)).map(|index| index as u8)
}

struct TilePicker<'a>(&'a Grid<Glyph>);

impl TilePicker<'_> {
    fn role(&self, cell: Cell) -> Role {
        match self.0.get(cell).map_or(SOLID, Glyph::role) {
            role if (role == Role::Area || role.stands_alone()) && is_hidden(self.0, cell) => SOLID,
            role => role,
        }
    }

    fn is_earth(&self, cell: Cell) -> bool {
        self.role(cell) == SOLID || position_in(&SLOPES, self.role(cell)).is_some()
    }

    fn is_bare(&self, cell: Cell) -> bool {
        matches!(self.role(cell), Role::Empty | Role::BackWall)
    }

    fn ground(&self, cell: Cell) -> Option<TileIndex> {
        let role = self.role(cell);
        match role {
            SOLID => Some(self.solid(cell)),
            Role::Tile(TileKind::OneWay) => {
                let joins =
                    |columns| matches!(self.role(cell.offset(columns, 0)), SOLID | Role::Tile(TileKind::OneWay));
                let piece = match (joins(-1), joins(1)) {
                    (false, false) => 0,
                    (false, true) => 1,
                    (true, true) => 2,
                    (true, false) => 3,
                };
                Some(TileIndex::new(6, 12 + piece))
            }
            _ => position_in(&SLOPES, role)
                .map(|slope| TileIndex::new(6, slope))
                .or_else(|| position_in(&SPIKES, role).map(|spikes| TileIndex::new(7, spikes))),
        }
    }

    fn solid(&self, cell: Cell) -> TileIndex {
        let [up, right, down, left] = cell.neighbours();
        let open = mask([up, right, down, left], |side| match self.role(side) {
            SOLID => false,
            Role::Tile(TileKind::Rise | TileKind::GentleRiseHigh) if side == left => false,
            Role::Tile(TileKind::Fall | TileKind::GentleFallHigh) if side == right => false,
            _ => true,
        });
        if let Some(slope) = position_in(&SLOPES, self.role(up)) {
            return TileIndex::new(6, 6 + slope);
        }
        let diagonals = [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(|(columns, rows)| cell.offset(columns, rows));
        let corners = mask(diagonals, |corner| !self.is_earth(corner));
        let is_shallow = || (-2..=2).any(|rows| (-2..=2).any(|columns| !self.is_earth(cell.offset(columns, rows))));
        if open == 0 && corners != 0 {
            TileIndex::new(4, corners)
        } else if open != 0 || self.role(up.offset(0, -1)) != SOLID {
            TileIndex::new(dice(cell, "edge", 4), open)
        } else if is_shallow() {
            TileIndex::new(5, dice(cell, "shallow", 8))
        } else if dice(cell, "is rare", 32) == 0 {
            TileIndex::new(5, 12 + dice(cell, "rare", 4))
        } else {
            TileIndex::new(5, 8 + dice(cell, "deep", 4))
        }
    }

    /// A glyph takes the place of the back wall in the file, so the cells around it vote.
    fn is_walled(&self, cell: Cell) -> bool {
        let vote = |(columns, rows): (i32, i32)| {
            let mut roles = (1..=6).map(|distance| self.role(cell.offset(columns * distance, rows * distance)));
            match roles.find(|role| matches!(*role, Role::Empty | Role::BackWall | SOLID)) {
                Some(Role::BackWall) => 3,
                Some(Role::Empty) => -2,
                _ => 0,
            }
        };
        match self.role(cell) {
            Role::BackWall => true,
            Role::Empty | SOLID => false,
            _ => [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().map(vote).sum::<i32>() > 0,
        }
    }

    fn back_wall(&self, cell: Cell) -> Option<TileIndex> {
        let interior = || TileIndex::new(7, 8 + dice(cell, "back wall", 8));
        if self.role(cell) == SOLID {
            // It shows through rounded corners.
            return (mask(cell.neighbours(), |side| self.role(side) == Role::BackWall).count_ones() > 1).then(interior);
        }
        self.is_walled(cell).then(|| {
            match mask(cell.neighbours(), |side| self.role(side) != SOLID && !self.is_walled(side)) {
                0 => interior(),
                open => TileIndex::new(9, open),
            }
        })
    }

    fn decoration(&self, cell: Cell) -> Option<TileIndex> {
        let is_track = |cell| matches!(self.role(cell), Role::Track | Role::MovingWall);
        if self.role(cell) == Role::Track {
            return Some(TileIndex::new(8, mask(cell.neighbours(), is_track)));
        }
        let is_inside_solid = |cell| self.0.get(cell).is_some() && self.role(cell) == SOLID;
        if !self.is_bare(cell) {
            None
        } else if let Some(prop) = self.prop(cell) {
            Some(prop)
        } else if is_inside_solid(cell.offset(0, 1)) && dice(cell, "on a floor", 5) < 2 {
            Some(TileIndex::new(10, dice(cell, "plant", 8)))
        } else if is_inside_solid(cell.offset(0, -1)) && dice(cell, "on a ceiling", 4) == 0 {
            Some(TileIndex::new(10, 8 + dice(cell, "vine", 8)))
        } else {
            None
        }
    }

    /// The part of a 2×3 prop that covers this cell, if one does.
    fn prop(&self, cell: Cell) -> Option<TileIndex> {
        let height = (0..3).find(|&rows| self.role(cell.offset(0, rows + 1)) == SOLID)?;
        let stretch = Cell::new(cell.column.div_euclid(PROP_SPACING), cell.row + height);
        let base = Cell::new(
            stretch.column * PROP_SPACING + i32::from(dice(stretch, "place", PROP_SPACING as u8 - 2)),
            stretch.row,
        );
        let part = cell.column - base.column;
        // The first four may be trees.
        let prop = dice(stretch, "the prop", 8) | if self.role(base) == Role::BackWall { 4 } else { 0 };
        // A neighbour's sprite is wider than its tile.
        let is_clear = |columns: i32| self.is_bare(base.offset(columns, 0)) || self.is_earth(base.offset(columns, 0));
        let has_room = |columns: i32| {
            self.0.get(base.offset(columns, 1)).is_some_and(|glyph| glyph.role() == SOLID)
                && (0..3).all(|rows| self.is_bare(base.offset(columns, -rows)))
        };
        ((0..2).contains(&part)
            && dice(stretch, "has a prop", 4) > 0
            && (0..2).all(has_room)
            && [-1, 2].into_iter().all(is_clear))
        .then(|| TileIndex::new(13 - height as u8, prop * 2 + part as u8))
    }
}
