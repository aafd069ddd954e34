//! Guesses how far each spot is from a target. A wrong guess costs time, never a wrong verdict.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::space::{Space, Spot};
use crate::collision::{Aabb, Cell, TileKind, TileSet, Units, Vector};
use crate::level::{Glyph, Grid, Kind, Level, Move, Role};

/// A guessed distance. One easy tile is [`Cost::TILE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost(pub u32);

impl Cost {
    pub const TILE: u32 = 8;
    pub const NO_WAY: Self = Self(u32::MAX);
}

/// How much of a jump it takes to be somewhere, in tiles flown sideways.
type Effort = i16;
const EFFORT_TO_RISE: Effort = 2;
const OUT_OF_REACH: Effort = 1000;

/// What entering a spot costs, by the way that it is entered.
#[derive(Clone, Copy)]
struct Toll {
    rising: u8,
    sideways: u8,
    falling: u8,
    /// Its top row is a one-way floor.
    under_floor: bool,
}

/// The price of every step. Flying far from any foothold is dear, so a field follows the footholds.
pub(super) struct Tolls {
    tolls: Grid<Toll>,
    can_drop: bool,
    /// The warp that leads to a spot.
    warps: FxHashMap<Cell, Cell>,
}

impl Tolls {
    pub fn of(level: &Level, space: &Space) -> Self {
        let (grid, allows) = (level.grid(), |wanted| !level.header().withheld.contains(wanted));
        let range: Effort = if allows(Move::Jump) { 11 } else { 2 } + if allows(Move::Dash) { 10 } else { 0 };
        let mut rising = footholds(level, space);
        let rows = 0..i32::from(grid.size().height);
        spread(&mut rising, space, rows.clone().rev(), 1, EFFORT_TO_RISE);
        let mut gliding = rising.clone();
        spread(&mut gliding, space, rows, -1, 0);
        let tolls = Grid::from_fn(grid.size(), |corner| {
            let roles = Spot(corner).cells().map(|cell| grid.get(cell).map(Glyph::role));
            let spiked = roles.iter().any(|role| matches!(role, Some(Role::Tile(kind)) if kind.is_spikes()));
            let base = Cost::TILE as Effort * if spiked { 6 } else { 1 };
            let toll = |efforts: &Grid<Effort>| {
                let excess = (efforts.get(corner).unwrap_or(OUT_OF_REACH) - range).clamp(0, 5);
                (base + excess * 36) as u8
            };
            let under_floor = roles[2..].contains(&Some(Role::Tile(TileKind::OneWay)));
            Toll { rising: toll(&rising), sideways: toll(&gliding), falling: base as u8, under_floor }
        });
        let warps = level.layout().things.iter().filter_map(|warp| Some((Spot::of(warp.leads_to?).0, warp.cell)));
        Self { tolls, can_drop: allows(Move::Drop), warps: warps.collect() }
    }

    /// The cheapest way from every spot to any of `targets`, each of which has a cost of its own.
    /// With a `hero`, it stops well past that spot, so that a near target costs little on a huge map.
    pub fn field(
        &self,
        targets: impl Iterator<Item = (Cell, Cost)>,
        hero: Option<Spot>,
        admits: impl Fn(Spot) -> bool,
    ) -> Field {
        const MARGIN: u32 = 200 * Cost::TILE;
        let mut costs = Grid::filled(self.tolls.size(), Cost::NO_WAY);
        let mut waiting = BinaryHeap::new();
        let offer = |costs: &mut Grid<Cost>, waiting: &mut BinaryHeap<_>, spot: Spot, cost: Cost| {
            if costs.get(spot.0).is_some_and(|known| cost < known) && admits(spot) {
                costs.set(spot.0, cost);
                waiting.push(Reverse((cost, spot)));
            }
        };
        for (cell, cost) in targets {
            Spot::around(cell).into_iter().for_each(|spot| offer(&mut costs, &mut waiting, spot, cost));
        }
        let mut horizon = Cost::NO_WAY;
        while let Some(Reverse((cost, spot))) = waiting.pop().filter(|Reverse((cost, _))| *cost < horizon) {
            if Some(spot) == hero {
                horizon = horizon.min(Cost(cost.0.saturating_add(MARGIN)));
            }
            let Some(toll) = self.tolls.get(spot.0).filter(|_| costs.get(spot.0) == Some(cost)) else {
                continue;
            };
            for from in self.warps.get(&spot.0).into_iter().flat_map(|&warp| Spot::around(warp)) {
                offer(&mut costs, &mut waiting, from, Cost(cost.0.saturating_add(Cost::TILE)));
            }
            let falling = if toll.under_floor && !self.can_drop { u8::MAX } else { toll.falling };
            for (from, toll) in spot.neighbours().into_iter().zip([falling, toll.sideways, toll.rising, toll.sideways])
            {
                offer(&mut costs, &mut waiting, from, Cost(cost.0.saturating_add(toll.into())));
            }
        }
        Field { costs, horizon }
    }
}

pub(super) struct Field {
    costs: Grid<Cost>,
    /// What everything beyond the worked-out part costs.
    horizon: Cost,
}

impl Field {
    pub fn at(&self, spot: Spot) -> Cost {
        self.costs.get(spot.0).unwrap_or(Cost::NO_WAY).min(self.horizon)
    }

    /// From the best of the spots that hold a tile.
    pub fn at_tile(&self, cell: Cell) -> Cost {
        Spot::around(cell).into_iter().map(|spot| self.at(spot)).min().unwrap_or(Cost::NO_WAY)
    }
}

/// The effort in each spot where a jump can start. A spring starts with some in hand.
fn footholds(level: &Level, space: &Space) -> Grid<Effort> {
    let (grid, layout, allows) = (level.grid(), level.layout(), |wanted| !level.header().withheld.contains(wanted));
    let role = |cell: Cell| grid.get(cell).map_or(Role::Tile(TileKind::Solid), Glyph::role);
    let is_ground = |cell: Cell| match role(cell) {
        Role::Tile(kind) => TileSet::FLOORS.contains(kind) || kind.slope().is_some(),
        role => role.can_give_way() || role == Role::Surface,
    };
    let is_wall = |cell: Cell| {
        matches!(
            role(cell),
            Role::Tile(TileKind::Solid) | Role::Surface | Role::Block | Role::Barrier | Role::MovingWall
        )
    };
    let mut efforts = Grid::from_fn(grid.size(), |corner| {
        let is_safe = |cell: Cell| !matches!(role(cell), Role::Tile(kind) if kind.is_spikes());
        let stands = (0..2).any(|column| is_ground(corner.offset(column, 2)) && is_safe(corner.offset(column, 1)));
        let wall_within =
            |columns: i32, step: i32, first: i32| (0..columns).any(|n| is_wall(corner.offset(first + n * step, 1)));
        let climbs =
            || (wall_within(1, -1, -1) && wall_within(7, 1, 2)) || (wall_within(1, 1, 2) && wall_within(7, -1, -1));
        if stands
            || role(corner) == Role::Medium
            || (allows(Move::WallJump) && space.admits(Spot(corner), |_| true) && climbs())
        {
            0
        } else {
            OUT_OF_REACH
        }
    });
    let mut mark = |area: Aabb, effort: Effort| {
        for cell in area.cells() {
            efforts.set(cell, efforts.get(cell).map_or(effort, |known| known.min(effort)));
        }
    };
    let can_bounce = allows(Move::Spin) && allows(Move::Bounce);
    let spots_near = |centre: Vector| Aabb::new(centre - Vector::px(20, 20), Vector::px(32, 32));
    for placed in &layout.things {
        let stops = placed.track.as_ref().map_or(&[Vector::ZERO][..], |track| &track.stops);
        match placed.thing.kind() {
            Kind::Spring => mark(Aabb::new(placed.cell.offset(-1, -1).origin(), Vector::px(16, 8)), -10),
            Kind::Orb | Kind::Switch | Kind::Saw if can_bounce => {
                stops.iter().for_each(|&stop| mark(spots_near(placed.area.centre() + stop), 0));
            }
            _ => {}
        }
    }
    for (_, home) in layout.enemies.iter().filter(|_| can_bounce) {
        mark(spots_near(home.centre()), 0);
    }
    for track in layout.wall_tracks() {
        let deck =
            Aabb::new(track.home.min - Vector::px(8, 16), Vector::new(track.home.size.x + Units::TILE, Units::TILE));
        track.stops.iter().for_each(|&stop| mark(deck.moved(stop), 0));
    }
    efforts
}

/// Carries efforts from row to row, and both ways along each row.
fn spread(
    efforts: &mut Grid<Effort>,
    space: &Space,
    rows: impl Iterator<Item = i32>,
    from_row: i32,
    row_effort: Effort,
) {
    let columns = 0..i32::from(efforts.size().width);
    let mut relax = |cell: Cell, from: Cell, extra: Effort| {
        if let (Some(here), Some(there)) = (efforts.get(cell), efforts.get(from))
            && there + extra < here
            && space.admits(Spot(from), |_| true)
        {
            efforts.set(cell, there + extra);
        }
    };
    for row in rows {
        for cell in columns.clone().map(|column| Cell::new(column, row)) {
            relax(cell, cell.offset(0, from_row), row_effort);
            relax(cell, cell.offset(-1, 0), 1);
        }
        for cell in columns.clone().rev().map(|column| Cell::new(column, row)) {
            relax(cell, cell.offset(1, 0), 1);
        }
    }
}
