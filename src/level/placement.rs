//! Where an actor stands, given the tile of its glyph.

use super::{Glyph, Grid, Kind, Role};
use crate::collision::{Aabb, Cell, Footing, Terrain, TileGrid, TileKind, Tiles, Units, Vector};

/// A hitbox, measured from the top left of its sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape(pub Aabb);

impl Shape {
    /// 12×12 inside a 16×16 sprite.
    pub const ACTOR: Self = Self(Aabb::px(2, 2, 12, 12));
    /// 24×24 inside a 32×32 sprite.
    pub const BOSS: Self = Self(Aabb::px(4, 4, 24, 24));
    /// 4×4 inside a 16×16 sprite.
    pub const SHOT: Self = Self(Aabb::px(6, 6, 4, 4));

    pub fn of(enemy: Kind) -> Self {
        if enemy.is_boss() { Self::BOSS } else { Self::ACTOR }
    }

    /// The hitbox resting on the middle of a tile's bottom edge.
    pub fn standing_in(self, cell: Cell) -> Aabb {
        let size = self.0.size;
        Aabb::new(cell.origin() + Vector::new((Units::TILE - size.x) / 2, Units::TILE - size.y), size)
    }

    /// The hitbox hanging from the middle of a tile's top edge.
    pub(super) fn hanging_in(self, cell: Cell) -> Aabb {
        self.standing_in(cell).moved(Vector::down(self.0.size.y - Units::TILE))
    }

    /// Standing, and nudged up to 2 px sideways off a wall.
    pub fn fitted_in(self, cell: Cell, tiles: &TileGrid) -> Option<Aabb> {
        let centred = self.standing_in(cell);
        let mut nudged = [0, 1, -1, 2, -2].into_iter().map(|pixels| centred.moved(Vector::px(pixels, 0)));
        nudged.find(|&hitbox| Terrain::new(tiles, &[]).is_free(hitbox))
    }
}

/// Where the player comes back for a checkpoint: the nearest spot that is not in or over spikes.
pub(super) fn respawn_spot(checkpoint: Cell, grid: &Grid<Glyph>, tiles: &TileGrid) -> Option<Aabb> {
    let open_between = |columns: i32| {
        (columns.min(0)..=columns.max(0)).all(|column| tiles.get(checkpoint.offset(column, 0)) != TileKind::Solid)
    };
    [0, -1, 1, -2, 2]
        .into_iter()
        .filter(|&columns| open_between(columns))
        .filter_map(|columns| Shape::ACTOR.fitted_in(checkpoint.offset(columns, 0), tiles))
        .find(|&hitbox| !falls_onto_spikes(hitbox, grid, tiles))
}

/// Whether a player who is put here, and presses nothing, meets spikes.
pub(super) fn falls_onto_spikes(hitbox: Aabb, grid: &Grid<Glyph>, tiles: &TileGrid) -> bool {
    // From higher than this, the player has time to steer away.
    const FALL: Units = Units::tiles(32);
    let landed = Terrain::new(&DoorsOpen { grid, tiles }, &[]).slide(hitbox, Vector::down(FALL), Footing::Free).hitbox;
    tiles.has_spikes_in(hitbox.union(landed))
}

/// A door or a gate may be open after a death, so it is no floor to come back on.
struct DoorsOpen<'a> {
    grid: &'a Grid<Glyph>,
    tiles: &'a TileGrid,
}

impl Tiles for DoorsOpen<'_> {
    fn sample(&self, point: Vector) -> TileKind {
        match self.grid.get(point.cell()).map(Glyph::role) {
            Some(Role::Barrier) => TileKind::Empty,
            _ => self.tiles.sample(point),
        }
    }
}
