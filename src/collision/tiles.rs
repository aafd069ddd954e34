//! Kinds of tile, sets of kinds, and the grid that holds them.

use super::short_move::LONGEST_SMALL_EDGE;
use super::{Aabb, Cell, Side, Units, Vector};

/// What a tile is, as far as collision goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TileKind {
    /// Nothing.
    #[default]
    Empty,
    /// Blocks from every side.
    Solid,
    /// Blocks only what comes from above.
    OneWay,
    /// 45°, higher on the right.
    Rise,
    /// 45°, higher on the left.
    Fall,
    /// The lower tile of a gentle slope that is higher on the right.
    GentleRiseLow,
    /// The upper tile of a gentle slope that is higher on the right.
    GentleRiseHigh,
    /// The upper tile of a gentle slope that is higher on the left.
    GentleFallHigh,
    /// The lower tile of a gentle slope that is higher on the left.
    GentleFallLow,
    /// Spikes on a floor.
    SpikesUp,
    /// Spikes on a ceiling.
    SpikesDown,
    /// Spikes that point left.
    SpikesLeft,
    /// Spikes that point right.
    SpikesRight,
}

impl TileKind {
    /// The height profile, if this is a slope.
    #[inline]
    pub(crate) const fn slope(self) -> Option<Slope> {
        const HALF: Units = Units::px(4);
        let (uphill, base, run) = match self {
            Self::Rise => (Side::Right, Units::ZERO, 1),
            Self::Fall => (Side::Left, Units::ZERO, 1),
            Self::GentleRiseLow => (Side::Right, Units::ZERO, 2),
            Self::GentleRiseHigh => (Side::Right, HALF, 2),
            Self::GentleFallHigh => (Side::Left, HALF, 2),
            Self::GentleFallLow => (Side::Left, Units::ZERO, 2),
            _ => return None,
        };
        Some(Slope { uphill, base, run })
    }

    #[inline]
    pub(crate) const fn is_spikes(self) -> bool {
        matches!(self, Self::SpikesUp | Self::SpikesDown | Self::SpikesLeft | Self::SpikesRight)
    }

    /// The part of a spike tile that kills. It is smaller than the picture, so a graze is forgiven.
    pub(crate) fn harmful_part(self, cell: Cell) -> Option<Aabb> {
        let part = match self {
            Self::SpikesUp => Aabb::px(1, 4, 6, 4),
            Self::SpikesDown => Aabb::px(1, 0, 6, 4),
            Self::SpikesLeft => Aabb::px(4, 1, 4, 6),
            Self::SpikesRight => Aabb::px(0, 1, 4, 6),
            _ => return None,
        };
        Some(part.moved(cell.origin()))
    }
}

/// A set of tile kinds. Whether a tile blocks a move is membership of such a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TileSet(u32);

impl TileSet {
    /// What blocks a sideways move with the whole of its face.
    pub const WALLS: Self = Self(0).with(TileKind::Solid);
    /// What stops a fall at its top edge.
    pub const FLOORS: Self = Self::WALLS.with(TileKind::OneWay);
    /// What stops a rise at its bottom edge.
    pub const CEILINGS: Self = Self::WALLS
        .with(TileKind::Rise)
        .with(TileKind::Fall)
        .with(TileKind::GentleRiseLow)
        .with(TileKind::GentleRiseHigh)
        .with(TileKind::GentleFallHigh)
        .with(TileKind::GentleFallLow);

    const fn with(self, kind: TileKind) -> Self {
        Self(self.0 | 1 << kind as u32)
    }

    /// Whether the kind is a member.
    #[inline]
    pub const fn contains(self, kind: TileKind) -> bool {
        self.0 & 1 << kind as u32 != 0
    }
}

/// The height profile of a slope tile. Everything under the profile is solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slope {
    pub(super) uphill: Side,
    base: Units,
    /// Units across for each unit up.
    run: i32,
}

impl Slope {
    #[inline]
    fn distance_from_foot(self, x: Units) -> Units {
        match self.uphill {
            Side::Right => x.within_tile(),
            Side::Left => Units::TILE - Units::ONE - x.within_tile(),
        }
    }

    /// The Y of the surface at the point's X, in the tile that holds the point.
    #[inline]
    pub fn surface_at(self, point: Vector) -> Units {
        let height = self.base + self.distance_from_foot(point.x) / self.run + Units::ONE;
        Units::tiles(point.y.tile() + 1) - height
    }

    /// The Y at which a box rests on this tile: the surface under its most uphill part.
    #[inline]
    pub(super) fn surface_under(self, hitbox: Aabb, cell: Cell) -> Units {
        let tile = Aabb::of_cell(cell);
        let x = match self.uphill {
            Side::Right => hitbox.right().min(tile.right()) - Units::ONE,
            Side::Left => hitbox.left().max(tile.left()),
        };
        self.surface_at(Vector::new(x, tile.top()))
    }

    /// How many units uphill, counting the one at `point`, have their surface at or below `y`.
    #[inline]
    pub(super) fn run_below(self, point: Vector, y: Units) -> Units {
        let height = Units::tiles(point.y.tile() + 1) - y;
        ((height - self.base) * self.run - self.distance_from_foot(point.x)).max(Units::ZERO)
    }
}

/// Something that the mover can sample. Wrap a [`TileGrid`] to watch which corners it asks for.
pub trait Tiles {
    /// The kind of the tile that holds the point.
    fn sample(&self, point: Vector) -> TileKind;

    /// False promises that no slope is within a tile of the box, which spares reading height profiles.
    #[inline]
    fn may_have_slopes_near(&self, _hitbox: Aabb) -> bool {
        true
    }
}

/// A rectangle of tiles. Everything outside it is solid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileGrid {
    width: u16,
    height: u16,
    kinds: Vec<TileKind>,
    /// One bit a tile, which keeps it in the cache: whether a small box with its top left there may be
    /// near a slope. Empty until there is one.
    near_slope: Vec<u8>,
}

impl TileGrid {
    /// An empty grid of so many columns and rows.
    pub fn new(width: u16, height: u16) -> Self {
        let kinds = vec![TileKind::Empty; usize::from(width) * usize::from(height)];
        Self { width, height, kinds, near_slope: Vec::new() }
    }

    /// The box around all tiles.
    pub fn bounds(&self) -> Aabb {
        Aabb::new(Vector::ZERO, Cell::new(self.width.into(), self.height.into()).origin())
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        let (column, row) = (cell.column as u32 as usize, cell.row as u32 as usize);
        let width = usize::from(self.width);
        (column < width && row < usize::from(self.height)).then(|| row * width + column)
    }

    /// The kind of a tile.
    #[inline]
    pub fn get(&self, cell: Cell) -> TileKind {
        self.index(cell).map_or(TileKind::Solid, |index| self.kinds[index])
    }

    /// Changes a tile. The outside cannot be changed.
    pub fn set(&mut self, cell: Cell, kind: TileKind) {
        if let Some(index) = self.index(cell) {
            self.kinds[index] = kind;
        }
        if kind.slope().is_some() {
            self.near_slope.resize(self.kinds.len().div_ceil(8), 0);
            let small = Vector::new(LONGEST_SMALL_EDGE, LONGEST_SMALL_EDGE);
            let touching = Aabb::of_cell(cell).union(Aabb::new(cell.origin() - small, small));
            for corner in touching.grown(Vector::new(Units::TILE, Units::TILE)).cells() {
                self.index(corner).into_iter().for_each(|index| self.near_slope[index / 8] |= 1 << (index % 8));
            }
        }
    }

    /// Whether the box overlaps the harmful part of any spikes.
    pub(crate) fn has_spikes_in(&self, hitbox: Aabb) -> bool {
        hitbox.cells().any(|cell| self.get(cell).harmful_part(cell).is_some_and(|part| part.overlaps(hitbox)))
    }
}

impl Tiles for TileGrid {
    #[inline]
    fn sample(&self, point: Vector) -> TileKind {
        self.get(point.cell())
    }

    #[inline]
    fn may_have_slopes_near(&self, hitbox: Aabb) -> bool {
        let is_small = hitbox.size.x.max(hitbox.size.y) <= LONGEST_SMALL_EDGE;
        !self.near_slope.is_empty()
            && (!is_small
                || self.index(hitbox.min.cell()).is_none_or(|index| self.near_slope[index / 8] >> (index % 8) & 1 != 0))
    }
}
