//! Hills and ramps: slopes that join, with ground under them. They only ever add to the ground that is there.

use std::collections::BTreeMap;

use super::{Brush, Document, Region};
use crate::collision::{Cell, TileKind};
use crate::level::{Glyph, Kind, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Steep,
    Gentle,
}

impl Grade {
    /// Nothing, unless it is a slope.
    pub fn of(kind: Kind) -> Option<Self> {
        edges_of(kind).filter(|&edges| edges != FULL).map(|edges| match edges.contains(&HALF) {
            true => Self::Gentle,
            false => Self::Steep,
        })
    }

    pub fn other(self) -> Self {
        if self == Self::Gentle { Self::Steep } else { Self::Gentle }
    }

    /// Columns for each row.
    fn run(self) -> i32 {
        if self == Self::Gentle { 2 } else { 1 }
    }
}

/// How high the ground is at a tile's left and right edges, in halves of a tile.
type Heights = [i32; 2];
const HALF: i32 = 1;
const WHOLE: i32 = 2;
const FULL: Heights = [WHOLE, WHOLE];
const SLOPES: [(Kind, Heights); 6] = [
    (Kind::SlopeUp, [0, WHOLE]),
    (Kind::SlopeDown, [WHOLE, 0]),
    (Kind::GentleUpLow, [0, HALF]),
    (Kind::GentleUpHigh, [HALF, WHOLE]),
    (Kind::GentleDownHigh, [WHOLE, HALF]),
    (Kind::GentleDownLow, [HALF, 0]),
];

pub(super) fn edges_of(kind: Kind) -> Option<Heights> {
    let slope = SLOPES.iter().find(|&&(slope, _)| slope == kind).map(|&(_, edges)| edges);
    slope.or((kind.role().tile() == Some(TileKind::Solid)).then_some(FULL))
}

/// How far the surface lies below the level's top at each column's left edge, in halves of a tile.
type Profile<'a> = &'a dyn Fn(i32) -> i32;

impl Document {
    /// A hill whose top follows the stroke as nearly as its slopes can, and which comes down at both ends.
    pub fn hill(&mut self, stroke: &[Cell], grade: Grade) {
        let tops = tops_of(&stroke.iter().map(|&cell| Region::whole(self.size()).nearest(cell)).collect::<Vec<_>>());
        let (Some((&first, _)), Some((&last, _))) = (tops.first_key_value(), tops.last_key_value()) else {
            return;
        };
        // A gentle slope is two tiles long, so its bends keep in step with where the stroke began.
        let (run, anchor) = (grade.run(), stroke[0].column);
        let past_bend = |edge: i32| (edge - anchor).rem_euclid(run);
        let mut pins = pins_of(&tops);
        pins.extend(pins.iter().min_by_key(|pin| pin.row).map(|pin| pin.offset(past_bend(pin.column), 0)));
        let row_at = |bend: i32| {
            pins.iter().map(|pin| pin.row + ((pin.column - bend).abs() + run - 1) / run).min().unwrap_or_default()
        };
        let profile = |edge: i32| row_at(edge - past_bend(edge)) + row_at(edge + past_bend(edge));

        let mut surface = Vec::new();
        let floors: Vec<_> = (first..=last).map(|column| self.raise(column, &profile, &mut surface)).collect();
        for (mut column, mut floor, outwards) in [(first, floors[0], -1), (last, floors[floors.len() - 1], 1)] {
            // Its foot stops at a cliff, and does not pour over.
            while let Some(before) = floor {
                column += outwards;
                floor = self.floor_under(top_of(column, &profile).0).filter(|&row| row <= before + 1);
                floor = floor.and_then(|_| self.raise(column, &profile, &mut surface));
            }
        }
        self.join(surface);
    }

    /// Climbs from the lower end until it is as high as the other. On one row it goes the way that `slope` does.
    pub fn ramp(&mut self, from: Cell, to: Cell, slope: Kind) {
        let [from, to] = [from, to].map(|cell| Region::whole(self.size()).nearest(cell));
        let Region { first, last } = Region::between(from, to);
        let rises = match (to.column - from.column) * (from.row - to.row) {
            0 => edges_of(slope).is_some_and(|[left, right]| left < right),
            product => product > 0,
        };
        let step = WHOLE / Grade::of(slope).map_or(1, Grade::run);
        let profile = |edge: i32| {
            let along = if rises { edge - first.column } else { last.column + 1 - edge };
            (WHOLE * (last.row + 1) - along * step).max(WHOLE * first.row)
        };
        let mut surface = Vec::new();
        (first.column..=last.column).for_each(|column| _ = self.raise(column, &profile, &mut surface));
        self.join(surface);
    }

    fn edges_at(&self, cell: Cell) -> Option<Heights> {
        edges_of(self.grid().get(cell)?.kind())
    }

    /// The first row of solid ground, or the one past the level. Nothing, in the ground or outside.
    fn floor_under(&self, cell: Cell) -> Option<i32> {
        let is_open = |row| {
            let cell = Cell::new(cell.column, row);
            self.grid().get(cell).is_some() && self.edges_at(cell) != Some(FULL)
        };
        (cell.row..).find(|&row| !is_open(row)).filter(|&row| row > cell.row)
    }

    /// Builds one column up from its floor, which it returns. What stood there goes up with it.
    fn raise(&mut self, column: i32, profile: Profile<'_>, surface: &mut Vec<Cell>) -> Option<i32> {
        let (top, edges) = top_of(column, profile);
        let (floor, there) = (self.floor_under(top)?, self.edges_at(top).unwrap_or_default());
        let cells = (top.row..floor).map(|row| Cell::new(column, row));
        let stands = |glyph: &Glyph| glyph.role().stands_alone();
        let standing: Vec<_> =
            cells.clone().filter_map(|cell| Some((cell, self.grid().get(cell).filter(stands)?))).collect();
        cells.skip(1).for_each(|cell| self.shape(cell, FULL));
        self.shape(top, [edges[0].max(there[0]), edges[1].max(there[1])]);
        for (cell, glyph) in standing {
            let is_free = |&cell: &Cell| {
                self.grid().get(cell).is_some_and(|it| matches!(it.role(), Role::Empty | Role::BackWall | Role::Medium))
            };
            let lifted = (cell.row - (floor - top.row)).max(0);
            let free = (0..=lifted).rev().chain(lifted..top.row).map(|row| Cell::new(column, row)).find(is_free);
            // With no room above, the hill gives way.
            self.set(free.unwrap_or(top), glyph);
        }
        surface.push(top);
        Some(floor)
    }

    fn shape(&mut self, cell: Cell, edges: Heights) {
        let kind = SLOPES.iter().find(|&&(_, own)| own == edges).map_or(Kind::Solid, |&(kind, _)| kind);
        self.glyph_for(&Brush::plain(kind)).into_iter().for_each(|glyph| self.set(cell, glyph));
    }

    /// Where two slopes cross, or half of a gentle one is missing, raises the lower edge until they meet.
    fn join(&mut self, changed: Vec<Cell>) {
        let with_neighbours = |cell: Cell| [-1, 0, 1].map(|across| cell.offset(across, 0));
        let mut waiting: Vec<_> = changed.into_iter().flat_map(with_neighbours).collect();
        while let Some(cell) = waiting.pop() {
            let slope = |cell| self.edges_at(cell).filter(|&edges| edges != FULL);
            let Some(edges) = slope(cell) else { continue };
            let joined = [(0, -1), (1, 1)].map(|(side, across)| {
                match (edges[side], slope(cell.offset(across, 0)).map(|other| other[1 - side])) {
                    (own, Some(other)) => own.max(other),
                    (HALF, None) => WHOLE,
                    (own, None) => own,
                }
            });
            if joined != edges {
                self.shape(cell, joined);
                // A full header may have refused the tile.
                waiting.extend(with_neighbours(cell).into_iter().filter(|_| self.edges_at(cell) != Some(edges)));
            }
        }
    }
}

/// The tile that a column's surface passes through.
fn top_of(column: i32, profile: Profile<'_>) -> (Cell, Heights) {
    let depths = [profile(column), profile(column + 1)];
    let row = depths[0].min(depths[1]).div_euclid(WHOLE);
    (Cell::new(column, row), depths.map(|depth| WHOLE * (row + 1) - depth))
}

/// The highest row that a stroke reaches in each column, however fast it was drawn.
fn tops_of(stroke: &[Cell]) -> BTreeMap<i32, i32> {
    let mut tops = BTreeMap::new();
    for (&from, &to) in stroke.iter().take(1).chain(stroke).zip(stroke) {
        let (across, down) = (to.column - from.column, to.row - from.row);
        let steps = across.abs().max(1);
        for step in 1..=steps {
            let row = from.row + (2 * down * step + steps).div_euclid(2 * steps);
            let top = tops.entry(from.column + across.signum() * step).or_insert(row);
            *top = row.min(*top);
        }
    }
    tops
}

/// The corners of tiles that the surface must reach: between each two columns, and beside a lone peak.
fn pins_of(tops: &BTreeMap<i32, i32>) -> Vec<Cell> {
    let mut pins = Vec::new();
    for (&column, &row) in tops {
        let [left, right] = [column - 1, column + 1].map(|beside| tops.get(&beside).copied());
        pins.extend(right.map(|right| Cell::new(column + 1, row.max(right))));
        if [left, right].into_iter().flatten().all(|beside| beside > row) {
            pins.push(Cell::new(if left.is_none() && right.is_some() { column } else { column + 1 }, row));
        }
    }
    pins
}
