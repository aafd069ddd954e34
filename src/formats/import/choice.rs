//! Which tiles of another tileset become which terrain.

use std::fmt;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::base::text::{excerpt, fold, list_items};
use crate::collision::TileKind;
use crate::formats::tiled::Gid;

/// One tile of a map's own tileset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum TileId {
    /// Tiled's global id, without the flip bits, or LDtk's IntGrid value.
    Global(u32),
    /// A place in Pyxel's image bank.
    Bank { column: u16, row: u16 },
}

impl fmt::Display for TileId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Global(id) => write!(out, "{id}"),
            Self::Bank { column, row } => write!(out, "{column}:{row}"),
        }
    }
}

/// Global ids such as `1-40,52`, or places such as `4-31:0-31,1:0`.
#[derive(Clone, Debug, Default)]
pub(crate) struct TileRanges {
    ids: Vec<RangeInclusive<u32>>,
    places: Vec<[RangeInclusive<u32>; 2]>,
}

impl TileRanges {
    pub fn has_ids(&self) -> bool {
        !self.ids.is_empty()
    }

    pub fn has_places(&self) -> bool {
        !self.places.is_empty()
    }

    pub fn contains(&self, tile: TileId) -> bool {
        match tile {
            TileId::Global(id) => self.ids.iter().any(|ids| ids.contains(&id)),
            TileId::Bank { column, row } => {
                self.places.iter().any(|[columns, rows]| columns.contains(&column.into()) && rows.contains(&row.into()))
            }
        }
    }
}

impl FromStr for TileRanges {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut set = Self::default();
        for item in list_items(&fold(text)) {
            match item.split_once(':') {
                Some((columns, rows)) => set.places.push([range(columns)?, range(rows)?]),
                None => {
                    // An id may be copied from a map's data with its flip bits.
                    let (first, last) = range(item)?.into_inner();
                    let flips = first - Gid(first).id();
                    set.ids.push(first - flips..=last - flips);
                }
            }
        }
        if set.has_ids() || set.has_places() { Ok(set) } else { Err("the set is empty".to_owned()) }
    }
}

fn range(text: &str) -> Result<RangeInclusive<u32>, String> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.parse(), last.parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        (Ok(first), Ok(last)) => Err(format!("`{first}-{last}` runs backwards: write `{last}-{first}`")),
        _ => Err(format!("`{}` is not a number or a range such as `1-40`", excerpt(text))),
    }
}

/// How to read a map. The default reads Kado's own tiles and no others.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub solid: Vec<TileRanges>,
    pub one_way: Vec<TileRanges>,
    pub spikes: Vec<TileRanges>,
    /// Which of a Pyxel file's tilemaps.
    pub tilemap: usize,
    /// Which of an LDtk project's levels, and which of its IntGrid layers. The default is the first.
    pub level: Option<String>,
    pub layer: Option<String>,
    /// The side, in tiles, that each cell becomes.
    pub scale: NonZeroU32,
}

impl Default for Choice {
    fn default() -> Self {
        let (solid, one_way, spikes) = Default::default();
        Self { solid, one_way, spikes, tilemap: 0, level: None, layer: None, scale: NonZeroU32::MIN }
    }
}

impl Choice {
    /// Each flag, its terrain and its sets. An earlier one wins over a later one.
    pub(super) fn kinds(&self) -> [(&'static str, TileKind, &[TileRanges]); 3] {
        [
            ("--solid", TileKind::Solid, &self.solid),
            ("--one-way", TileKind::OneWay, &self.one_way),
            ("--spikes", TileKind::SpikesUp, &self.spikes),
        ]
    }

    pub fn sets(&self) -> impl Iterator<Item = &TileRanges> {
        self.kinds().into_iter().flat_map(|(_, _, sets)| sets)
    }

    pub fn has_sets(&self) -> bool {
        self.sets().next().is_some()
    }
}
