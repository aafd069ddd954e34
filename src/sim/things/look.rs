//! How a thing says what it looks like. `assets/sprites/README.md` maps the sheets.

use crate::base::time::Ticks;
use crate::collision::{Cell, Side, Vector};
use crate::level::Hue;

/// What a thing's looks can depend on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Status {
    /// For animation. It runs on while play is held.
    pub time: Ticks,
    pub cell: Cell,
    pub hue: Hue,
    /// How many other channels or pairs had that colour first.
    pub hue_sharers: usize,
    pub is_on: bool,
    pub since_use: Option<Ticks>,
    pub timer: Ticks,
    pub is_channel_on: bool,
    pub channel_time_left: Ticks,
    /// How long until it sets off along its track.
    pub wait: Ticks,
    /// The hero will come back here.
    pub is_checkpoint: bool,
    /// A blow would hit it now.
    pub is_target: bool,
    /// Which way the hero is. Nothing, outside play.
    pub hero: Option<Side>,
}

/// Without a sheet, a tile is the theme's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Figure(Figure),
    /// A tile in each cell, from the column of its open sides.
    Tiles {
        sheet: Option<&'static str>,
        row: i32,
        is_shivering: bool,
    },
    /// One of the theme's tiles.
    Tile {
        row: i32,
        column: i32,
        is_shivering: bool,
    },
    /// Like [`Look::Tiles`], but closed towards the ground too.
    Pool {
        sheet: &'static str,
        row: i32,
    },
    /// Its cells as solid ground, in front of the actors, so many eighths see-through.
    Ground {
        faded: u8,
    },
    /// Fills its area, in front of everything, with an edge on the side that leads.
    Tide {
        sheet: &'static str,
        frame: i32,
        leading: Vector,
    },
}

/// One frame of a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Figure {
    pub sheet: &'static str,
    /// Of a cell of the sheet, in pixels.
    pub size: (i32, i32),
    pub row: i32,
    pub frame: i32,
    /// On the bottom of its tile, and not centred.
    pub stands: bool,
    pub facing: Side,
    /// In pixels.
    pub raised: i32,
}

impl Figure {
    pub const fn centred(sheet: &'static str, row: i32, frame: i32) -> Self {
        Self { sheet, size: (16, 16), row, frame, stands: false, facing: Side::Right, raised: 0 }
    }

    pub const fn standing(sheet: &'static str, row: i32, frame: i32) -> Self {
        Self { stands: true, ..Self::centred(sheet, row, frame) }
    }

    /// The size of a tile.
    pub const fn small(sheet: &'static str, row: i32, frame: i32) -> Self {
        Self { size: (8, 8), ..Self::centred(sheet, row, frame) }
    }
}

impl Look {
    pub const fn tiles(sheet: &'static str, row: i32) -> Self {
        Self::Tiles { sheet: Some(sheet), row, is_shivering: false }
    }
}

/// The frame of a looping animation.
pub(crate) fn frame(time: Ticks, each: u32, frames: u32) -> i32 {
    (time.0 / each % frames) as i32
}

/// The frame of an animation that stops on its last one.
pub(crate) fn frame_once(time: Ticks, each: u32, frames: u32) -> i32 {
    (time.0 / each).min(frames - 1) as i32
}
