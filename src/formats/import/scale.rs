//! Makes each tile of a draft a square of tiles.

use std::num::NonZeroU32;

use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::collision::{Cell, TileKind};
use crate::level::{Draft, Glyph, Grid, Legend, MAX_HEADER_KEYS, Role, Size, Thing, medium_at};

pub(in crate::formats) fn scaled(mut draft: Draft, scale: NonZeroU32) -> Result<Draft, Finding> {
    if scale == NonZeroU32::MIN {
        return Ok(draft);
    }
    let times = |length: u16| u64::from(length) * u64::from(scale.get());
    let size = Size::checked(times(draft.grid.size().width), times(draft.grid.size().height))
        .map_err(|finding| finding.hint(phrase!("advice-scale", scale = scale.get())))?;
    let side = scale.get().min(Size::MAX_SIDE as u32) as i32;
    let (old, legend) = (std::mem::replace(&mut draft.grid, Grid::filled(size, Glyph::EMPTY)), draft.legend());
    let mut enlarger = Enlarger { old: &old, legend, side, draft, terrain: Vec::new() };
    for (cell, glyph) in old.iter() {
        enlarger.fill(cell, glyph)?;
    }
    enlarger.lay_tracks();
    let mut draft = enlarger.draft;
    let comments = std::mem::take(&mut draft.row_comments).into_iter();
    draft.row_comments = comments.map(|(row, text)| (times(row).min(u16::MAX.into()) as u16, text)).collect();
    Ok(draft)
}

struct Enlarger<'a> {
    old: &'a Grid<Glyph>,
    legend: Legend,
    side: i32,
    draft: Draft,
    /// The glyphs that slopes are made of, whose usual characters the legend may have taken.
    terrain: Vec<(TileKind, Glyph)>,
}

impl Enlarger<'_> {
    fn corner_of(&self, old: Cell) -> Cell {
        Cell::new(old.column * self.side, old.row * self.side)
    }

    /// Where in its square an actor or an item stands.
    fn foot(&self) -> Cell {
        Cell::new(self.side / 2, self.side - 1)
    }

    fn terrain(&mut self, kind: TileKind) -> Result<Glyph, Finding> {
        if let Some(&(_, glyph)) = self.terrain.iter().find(|known| known.0 == kind) {
            return Ok(glyph);
        }
        let glyph = self.draft.glyph_for(&Thing::new(Glyph::of(Role::Tile(kind)).kind()));
        let full = || Finding::error(phrase!("fault-header-would-fill", most = MAX_HEADER_KEYS));
        glyph.ok_or_else(full).inspect(|&glyph| self.terrain.push((kind, glyph)))
    }

    fn fill(&mut self, cell: Cell, glyph: Glyph) -> Result<(), Finding> {
        let (side, corner, role) = (self.side, self.corner_of(cell), glyph.role());
        // Water must not drain from around a coin.
        let around = medium_at(self.old, cell).unwrap_or_default();
        for part in (0..side * side).map(|index| Cell::new(index % side, index / side)) {
            let piece = match role {
                Role::Tile(kind) => match part_of(kind, side, part.column, side - 1 - part.row) {
                    Some(same) if same == kind => glyph,
                    Some(other) => self.terrain(other)?,
                    None => around,
                },
                Role::Track => around,
                // A room reaches as far as its marks do.
                _ if role.stands_alone() && role != Role::Room && part != self.foot() => around,
                _ => glyph,
            };
            self.draft.grid.set(corner.offset(part.column, part.row), piece);
        }
        Ok(())
    }

    fn role_at(&self, cell: Cell) -> Role {
        self.old.get(cell).unwrap_or_default().role()
    }

    fn is_rider(&self, cell: Cell) -> bool {
        let has_speed = || self.legend.thing(self.old.get(cell).unwrap_or_default()).whole("speed") > 0;
        self.role_at(cell) == Role::MovingWall || self.role_at(cell) == Role::Fixture && has_speed()
    }

    /// A track stays one tile thick, and what rides it goes exactly `side` times as far.
    fn lay_tracks(&mut self) {
        let (old, mut seen) = (self.old, Grid::filled(self.old.size(), false));
        for (start, _) in old.iter().filter(|(_, glyph)| glyph.role() == Role::Track) {
            if seen.get(start) == Some(true) {
                continue;
            }
            let mut cells = seen.flood(start, true, |cell| self.role_at(cell) == Role::Track);
            cells.sort_unstable();
            let mut sides = cells.iter().flat_map(|&cell| cell.neighbours().map(|side| (cell, side)));
            // It passes through the same tile of each square: one on the side by which it leaves its wall.
            let through = match sides.find(|&(_, side)| self.role_at(side) == Role::MovingWall) {
                Some((exit, wall)) => {
                    let edge = |exit: i32, wall: i32| if exit < wall { 0 } else { self.side - 1 };
                    Cell::new(edge(exit.column, wall.column), edge(exit.row, wall.row))
                }
                None => self.foot(),
            };
            cells.into_iter().for_each(|cell| self.lay_track(cell, through));
        }
    }

    fn lay_track(&mut self, cell: Cell, through: Cell) {
        let glyph = self.old.get(cell).unwrap_or_default();
        let middle = self.corner_of(cell).offset(through.column, through.row);
        self.draft.grid.set(middle, glyph);
        for next in cell.neighbours() {
            let steps = if self.role_at(next) == Role::Track || self.is_rider(next) { 1..self.side } else { 0..0 };
            for step in steps {
                let tile = middle.offset((next.column - cell.column) * step, (next.row - cell.row) * step);
                if self.draft.grid.get(tile).is_some_and(|there| matches!(there.role(), Role::Empty | Role::Medium)) {
                    self.draft.grid.set(tile, glyph);
                }
            }
        }
    }
}

/// One tile of enlarged terrain, `across` from its left and `up` from its bottom.
fn part_of(kind: TileKind, side: i32, across: i32, up: i32) -> Option<TileKind> {
    use TileKind::*;
    let back = side - 1 - across;
    // `run` is how far the tile lies from the slope's low end, and `pieces` climb one tile.
    let slope = |run: i32, pieces: &[TileKind]| {
        let length = pieces.len() as i32;
        match up - run / length {
            0 => Some(pieces[(run % length) as usize]),
            ..0 => Some(Solid),
            _ => None,
        }
    };
    match kind {
        Rise => slope(across, &[Rise]),
        Fall => slope(back, &[Fall]),
        GentleRiseLow => slope(across, &[GentleRiseLow, GentleRiseHigh]),
        GentleRiseHigh => slope(side + across, &[GentleRiseLow, GentleRiseHigh]),
        GentleFallLow => slope(back, &[GentleFallLow, GentleFallHigh]),
        GentleFallHigh => slope(side + back, &[GentleFallLow, GentleFallHigh]),
        _ => Some(kind),
    }
}
