//! Builds one landscape around a chain of sections.
//!
//! It starts as solid rock. Wherever the hero can go stays inside a shell of it, so nothing here opens a short cut.

mod back_walls;
mod distance;
mod hills;
mod hollows;
mod islands;
mod scenery;
mod sky;

use std::collections::BTreeMap;
use std::ops::Range;

use super::dice::Dice;
use super::layout::{Origin, Section};
use crate::collision::Cell;
use crate::level::{Draft, Glyph, Grid, Kind, Size, Thing};
use crate::platform::tasks::pause;

/// Room for hills and trees over the highest section. What is not used is cut off.
const SKY_MARGIN: i32 = 36;
/// Of a cliff at the level's edge, so many columns show.
const EDGE: i32 = 3;
/// Rows of air that are kept over the highest thing to stand on.
const VIEW_ABOVE: i32 = 4;

/// What lies under and behind the ground that the hero walks on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    /// Nothing: it floats.
    Aloft,
    /// Piers of rock, with the backdrop between them.
    Arches,
    /// Deep back walls, with few windows.
    Caverns,
}

/// What a cell is to the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Zone {
    Rock,
    /// Air that was drawn, or that a joint needs. No rock is added to it.
    Drawn,
    /// Air over that, within the hero's reach.
    Near,
    /// Sky beyond any reach.
    Far,
    /// Air that is sealed in the rock, or under it.
    Hollow,
}

struct Land<'a> {
    sections: &'a [Section],
    kinds: Grid<Kind>,
    zones: Grid<Zone>,
    setting: Setting,
    dice: Dice,
}

/// Moves the sections to where they are in the draft that it returns. `family` is the theme's.
pub(super) async fn dress(sections: &mut [Section], setting: Setting, family: &str, dice: Dice) -> Option<Draft> {
    let size = frame(sections, setting)?;
    let (kinds, zones) = (Grid::filled(size, Kind::Solid), Grid::filled(size, Zone::Rock));
    let mut land = Land { sections, kinds, zones, setting, dice };
    land.stamp();
    pause().await;
    let roofs = land.open_sky();
    let eaves = land.grow_overhangs();
    land.hang_roots(&roofs);
    let skyline = land.shape_hills().await;
    match setting {
        Setting::Aloft => land.set_afloat(&roofs).await,
        Setting::Arches | Setting::Caverns => land.hollow_out().await,
    }
    pause().await;
    land.wall_cave_mouths(&eaves);
    land.hang_back_walls(&roofs);
    land.plant(family, &skyline);
    pause().await;
    let (draft, spare_rows) = land.to_draft()?;
    sections.iter_mut().for_each(|section| section.at.row -= spare_rows);
    Some(draft)
}

fn frame(sections: &mut [Section], setting: Setting) -> Option<Size> {
    let walked = || sections.iter().filter(|section| section.origin != Origin::Cliff);
    let left = walked().map(|section| section.columns().start).min()? - EDGE;
    let right = walked().map(|section| section.columns().end).max()? + EDGE;
    let top = walked().map(|section| section.rows().start).min()? - SKY_MARGIN;
    let bottom = walked().map(|section| section.rows().end).max()? + if setting == Setting::Aloft { 7 } else { 1 };
    sections.iter_mut().for_each(|section| section.at = section.at.offset(-left, -top));
    Size::checked((right - left) as u64, (bottom - top) as u64).ok()
}

impl Land<'_> {
    fn columns(&self) -> Range<i32> {
        0..self.kinds.size().width.into()
    }

    fn rows(&self) -> Range<i32> {
        0..self.kinds.size().height.into()
    }

    fn kind(&self, cell: Cell) -> Kind {
        self.kinds.get(cell).unwrap_or(Kind::Solid)
    }

    fn zone(&self, cell: Cell) -> Zone {
        self.zones.get(cell).unwrap_or(Zone::Rock)
    }

    fn is_rock(&self, cell: Cell) -> bool {
        self.zone(cell) == Zone::Rock
    }

    /// Whether it is air that rock may grow into.
    fn is_spare(&self, cell: Cell) -> bool {
        matches!(self.zone(cell), Zone::Near | Zone::Far)
    }

    fn put(&mut self, cell: Cell, kind: Kind, zone: Zone) {
        self.kinds.set(cell, kind);
        self.zones.set(cell, zone);
    }

    fn fill(&mut self, cell: Cell) {
        self.put(cell, Kind::Solid, Zone::Rock);
    }

    /// Puts a back wall behind empty air.
    fn shade(&mut self, cell: Cell) {
        if self.kind(cell) == Kind::Empty {
            self.kinds.set(cell, Kind::BackWall);
        }
    }

    fn stamp(&mut self) {
        for section in self.sections {
            for (local, thing) in section.patch.iter().filter(|(_, thing)| thing.kind() != Kind::Solid) {
                let cell = local.offset(section.at.column, section.at.row);
                let headroom = 5 + self.dice.fork("headroom").wave(cell.column, 3, 2);
                let is_spare = section.origin == Origin::Joint
                    && (0..=headroom).all(|rows| section.patch.kind(local.offset(0, rows)) != Kind::Solid);
                self.put(cell, thing.kind(), if is_spare { Zone::Near } else { Zone::Drawn });
            }
        }
    }

    /// Also says how many rows of empty sky it cut off the top.
    fn to_draft(&self) -> Option<(Draft, i32)> {
        let is_needed = |&cell: &Cell| {
            self.zone(cell) == Zone::Near || self.zone(cell) == Zone::Drawn || self.kind(cell) != Kind::Empty
        };
        let spare_rows = (self.kinds.size().cells().find(is_needed)?.row - VIEW_ABOVE).max(0);
        let size = Size { height: self.kinds.size().height - spare_rows as u16, ..self.kinds.size() };
        let mut draft = Draft { grid: Grid::filled(size, Glyph::EMPTY), ..Draft::default() };
        let mut drawn = BTreeMap::new();
        for section in self.sections {
            let special = section.patch.iter().filter(|(_, thing)| !thing.is_plain());
            drawn.extend(special.map(|(cell, thing)| (cell.offset(section.at.column, section.at.row), thing)));
        }
        let mut glyphs = BTreeMap::new();
        for cell in size.cells() {
            let source = cell.offset(0, spare_rows);
            let thing = drawn.get(&source).map_or_else(|| Thing::new(self.kind(source)), |&thing| thing.clone());
            let glyph = (*glyphs.entry(thing).or_insert_with_key(|thing| draft.glyph_for(thing)))?;
            draft.grid.set(cell, glyph);
        }
        Some((draft, spare_rows))
    }
}
