//! Tiles that are carried about: between places, between levels, and as text between programs.

use std::collections::BTreeSet;
use std::path::Path;

use rustc_hash::FxHashMap;

use super::{Brush, Document, Region};
use crate::base::finding::Report;
use crate::collision::Cell;
use crate::level::{Draft, Glyph, Grid, HeaderLine, Kind, Legend, Role};

/// Copied tiles, with what their characters meant then.
#[derive(Clone)]
pub(crate) struct Clip {
    pub tiles: Grid<Glyph>,
    pub legend: Legend,
}

impl Clip {
    pub fn of(draft: Draft) -> Self {
        Self { legend: draft.legend(), tiles: draft.grid }
    }

    /// Rows that were cut from a file without its header may use the legend of the level that they go into.
    pub fn read(text: &str, fallback: &Legend) -> Result<Self, Report> {
        let read = |text: &str| Draft::from_bytes(Path::new("clipboard.level"), text.as_bytes()).map(Self::of);
        read(text).or_else(|report| {
            let header = Draft { header: lines_of(fallback, |_| true), ..Draft::default() }.to_text();
            read(&(header + text)).map_err(|_| report)
        })
    }

    /// As a level, with only the lines of the legend that it uses.
    pub fn to_draft(&self) -> Draft {
        let used: BTreeSet<_> = self.tiles.iter().map(|(_, glyph)| glyph.character()).collect();
        let header = lines_of(&self.legend, |character| used.contains(&character));
        Draft { header, grid: self.tiles.clone(), ..Draft::default() }
    }
}

fn lines_of(legend: &Legend, is_wanted: impl Fn(char) -> bool) -> Vec<HeaderLine> {
    let wanted = legend.entries().filter(|(glyph, _)| is_wanted(glyph.character()));
    wanted.map(|(glyph, thing)| HeaderLine::Glyph { character: glyph.character(), thing: thing.clone() }).collect()
}

/// What the empty tiles of a clip do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gaps {
    Erase,
    SeeThrough,
}

impl Document {
    pub fn copy(&self, region: Region) -> Clip {
        let glyph =
            |cell: Cell| self.grid().get(cell.offset(region.first.column, region.first.row)).unwrap_or_default();
        Clip { tiles: Grid::from_fn(region.size(), glyph), legend: self.legend.clone() }
    }

    /// Puts tiles down with their top left at `first`. A character that means something else here gets another.
    /// A copy of the start is left out while the level keeps its own, and a copied pair of warps is a new pair.
    pub fn paste(&mut self, clip: &Clip, first: Cell, gaps: Gaps) {
        let shows = |glyph: Glyph| gaps == Gaps::Erase || glyph.role() != Role::Empty;
        let keeps_start =
            self.starts().any(|at| !clip.tiles.get(at.offset(-first.column, -first.row)).is_some_and(shows));
        let (mut glyphs, mut warps) = (FxHashMap::default(), Vec::new());
        for (cell, copied) in clip.tiles.iter() {
            let cell = cell.offset(first.column, first.row);
            let copied = match copied.kind() {
                Kind::Start if keeps_start => Glyph::EMPTY,
                Kind::Warp => {
                    warps.push((copied, cell));
                    Glyph::EMPTY
                }
                _ => copied,
            };
            if shows(copied)
                && let Some(glyph) =
                    *glyphs.entry(copied).or_insert_with(|| self.glyph_for(&Brush::picked(copied, &clip.legend)))
            {
                self.set(cell, glyph);
            }
        }
        warps.sort_by_key(|(copied, _)| copied.character());
        for pair in warps.chunk_by(|one, other| one.0 == other.0) {
            let brush = self.paired_with_room(&Brush::picked(pair[0].0, &clip.legend), pair.len());
            if let Some(glyph) = self.glyph_for(&brush) {
                pair.iter().for_each(|&(_, cell)| self.set(cell, glyph));
            }
        }
    }

    /// The same for tiles that come straight from this level.
    pub fn put_back(&mut self, tiles: &Grid<Glyph>, first: Cell) {
        tiles.iter().for_each(|(cell, glyph)| self.set(cell.offset(first.column, first.row), glyph));
    }
}
