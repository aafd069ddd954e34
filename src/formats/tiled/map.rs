//! A map's tree as plain numbers: its size, properties, tilesets and patches of tiles.

use super::Gid;
use super::data::{MAX_CELLS, Packing, too_many_cells};
use super::node::{Node, Part, past_limit};
use super::properties::Property;
use super::source::{Offset, Source};
use super::tileset::Listed;
use crate::base::finding::Finding;
use crate::base::text::excerpt;
use crate::collision::Cell;
use crate::formats::import::Stopwatch;
use crate::level::Size;

const MAX_LAYERS: usize = 1024;
/// As many of Tiled's usual 16×16 chunks as the layers may hold.
const MAX_PATCHES: usize = MAX_CELLS / 256;

/// A tile's place as Tiled shows it. In an infinite map it may be negative.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct MapCell {
    pub x: i64,
    pub y: i64,
}

impl MapCell {
    pub fn offset(self, cell: Cell) -> Self {
        Self { x: self.x + i64::from(cell.column), y: self.y + i64::from(cell.row) }
    }

    pub fn named_in(self, finding: Finding) -> Finding {
        Finding { message: format!("{} (at tile {}, {})", finding.message, self.x, self.y), ..finding }
    }
}

/// A rectangle of tiles: a layer, a chunk of one, or an object that shows a tile.
pub(super) struct Patch {
    pub offset: Offset,
    pub corner: MapCell,
    /// At least 1.
    pub width: usize,
    pub tiles: Vec<u32>,
    pub is_object: bool,
    /// Tiled draws it some pixels away from its cells.
    pub is_shifted: bool,
}

impl Patch {
    /// Each stretch of one tile within a row: where it starts, its length and the tile.
    pub fn runs(&self) -> impl Iterator<Item = (MapCell, usize, Gid)> {
        let rows = self.tiles.chunks(self.width).zip(self.corner.y..);
        let runs = rows.flat_map(|(row, y)| {
            row.chunk_by(u32::eq).scan(self.corner.x, move |x, run| {
                let start = std::mem::replace(x, *x + run.len() as i64);
                Some((MapCell { x: start, y }, run.len(), Gid(run[0])))
            })
        });
        runs.filter(|(_, _, tile)| tile.id() != 0)
    }

    pub fn has_tile_at(&self, spot: MapCell) -> bool {
        let (x, y, width) = (spot.x - self.corner.x, spot.y - self.corner.y, self.width as i64);
        let tile = usize::try_from(y * width + x).ok().and_then(|index| self.tiles.get(index));
        (0..width).contains(&x) && tile.is_some_and(|&tile| Gid(tile).id() != 0)
    }
}

pub(super) struct Map {
    pub offset: Offset,
    /// An infinite map has none.
    pub size: Option<Size>,
    pub properties: Vec<Property>,
    pub tilesets: Vec<Listed>,
    /// From the bottom layer up.
    pub patches: Vec<Patch>,
    /// The first object whose tile, if it has one, is in a template file.
    pub template: Option<Offset>,
}

impl Map {
    pub fn read(root: Node<'_>, source: &Source<'_>) -> Result<Self, Finding> {
        let offset = root.offset();
        if let Some(kind) = root.kind().filter(|kind| kind != "map") {
            return Err(source.error(offset, format!("this is not a Tiled map, but a `{}`", excerpt(&kind))));
        }
        if let Some(orientation) = root.field("orientation").filter(|orientation| orientation != "orthogonal") {
            let shape = if orientation == "staggered" { "staggered isometric".into() } else { excerpt(&orientation) };
            let finding = source.error(offset, format!("the map's orientation is {shape}, which Kado cannot read"));
            return Err(finding.hint("a level is a grid of squares: use an orthogonal map"));
        }
        let size = match root.field("infinite").as_deref() {
            Some("1" | "true") => None,
            _ => {
                let size = Size::checked(root.required("width", source)?, root.required("height", source)?);
                Some(size.map_err(|finding| source.at(offset, finding))?)
            }
        };
        if size.is_some_and(|size| size.width == 0 || size.height == 0) {
            return Err(source.error(offset, "the map's width or height is 0"));
        }
        let (properties, tilesets) = (Property::all_of(root), Listed::all_of(root, source)?);
        let map = Self { offset, size, properties, tilesets, patches: Vec::new(), template: None };
        let tile = [root.number("tilewidth", source)?, root.number("tileheight", source)?];
        let stopwatch = &Stopwatch::default();
        let mut reader =
            LayerReader { map, source, stopwatch, tile: tile.map(|side| side.unwrap_or(1.0)), layers: 0, cells: 0 };
        reader.group(root, false)?;
        if reader.layers == 0 {
            return Err(source.error(offset, "the map has no layers"));
        }
        Ok(reader.map)
    }
}

struct LayerReader<'a> {
    map: Map,
    source: &'a Source<'a>,
    stopwatch: &'a Stopwatch,
    /// A cell's width and height in pixels.
    tile: [f64; 2],
    layers: usize,
    cells: usize,
}

impl LayerReader<'_> {
    fn group(&mut self, group: Node<'_>, is_shifted: bool) -> Result<(), Finding> {
        for layer in group.parts(Part::Layers) {
            self.layers += 1;
            if self.layers > MAX_LAYERS {
                return Err(self.source.at(layer.offset(), past_limit(MAX_LAYERS, "layers")));
            }
            let is_moved = |name| layer.field(name).is_some_and(|pixels| pixels.parse() != Ok(0.0));
            let is_shifted = is_shifted || is_moved("offsetx") || is_moved("offsety");
            match layer.kind().as_deref() {
                Some("tilelayer") | None => self.tile_layer(layer, is_shifted)?,
                Some("group") => self.group(layer, is_shifted)?,
                Some("objectgroup") => {
                    layer.parts(Part::Objects).into_iter().try_for_each(|object| self.object(object, is_shifted))?;
                }
                Some(_) => {}
            }
        }
        Ok(())
    }

    fn tile_layer(&mut self, layer: Node<'_>, is_shifted: bool) -> Result<(), Finding> {
        let (source, data) = (self.source, layer.inside("data"));
        let (packing, chunks) = (Packing::of(data, self.stopwatch), data.parts(Part::Chunks));
        if self.map.size.is_some() && !chunks.is_empty() {
            return Err(source.error(layer.offset(), "this layer has chunks, but the map is not marked as infinite"));
        }
        let is_whole = chunks.is_empty();
        for (frame, holder) in chunks.into_iter().map(|chunk| (chunk, chunk)).chain(is_whole.then_some((layer, data))) {
            let fault = |message| Err(source.error(frame.offset(), message));
            let tiles = packing.decode(holder, source)?;
            if tiles.is_empty() && is_whole && self.map.size.is_none() {
                continue;
            }
            let (width, height): (u64, u64) = (frame.required("width", source)?, frame.required("height", source)?);
            let size = Size::checked(width, height).map_err(|finding| source.at(frame.offset(), finding))?;
            let what = || match layer.field("name") {
                _ if !is_whole => "this chunk".to_owned(),
                name => format!("the layer `{}`", excerpt(&name.unwrap_or_default())),
            };
            if let Some(map) = self.map.size.filter(|&map| map != size) {
                return fault(format!("{} is {width}×{height}, but the map is {}×{}", what(), map.width, map.height));
            }
            if tiles.len() as u64 != width * height {
                let (count, needed) = (tiles.len(), width * height);
                return fault(format!("{} has {count} tiles, but its size of {width}×{height} needs {needed}", what()));
            }
            let along = |name| if is_whole { Ok(0) } else { frame.required::<i32>(name, source).map(i64::from) };
            let (offset, corner) = (frame.offset(), MapCell { x: along("x")?, y: along("y")? });
            self.add(Patch { offset, corner, width: size.width.max(1).into(), tiles, is_object: false, is_shifted })?;
        }
        Ok(())
    }

    /// An object that shows a tile stands for that tile in the cell under its centre.
    fn object(&mut self, object: Node<'_>, is_shifted: bool) -> Result<(), Finding> {
        let Some(mut tile) = object.number("gid", self.source)?.map(Gid) else {
            self.map.template = self.map.template.or(object.field("template").map(|_| object.offset()));
            return Ok(());
        };
        let number = |name, default: f64| object.number(name, self.source).map(|number| number.unwrap_or(default));
        // It hangs from its bottom left corner, and turns clockwise about that.
        let (right, down) = (number("width", self.tile[0])? / 2.0, -number("height", self.tile[1])? / 2.0);
        let degrees = number("rotation", 0.0)?;
        let (sine, cosine) = degrees.to_radians().sin_cos();
        let centre =
            [number("x", 0.0)? + right * cosine - down * sine, number("y", 0.0)? + right * sine + down * cosine];
        let [x, y] = [0, 1].map(|axis| i64::from((centre[axis] / self.tile[axis]).floor() as i32));
        for _ in 0..((degrees / 90.0).round() as i64).rem_euclid(4) {
            tile = tile.turned();
        }
        let (offset, corner) = (object.offset(), MapCell { x, y });
        self.add(Patch { offset, corner, width: 1, tiles: vec![tile.0], is_object: true, is_shifted })
    }

    fn add(&mut self, patch: Patch) -> Result<(), Finding> {
        self.cells += patch.tiles.len();
        if self.cells > MAX_CELLS {
            return Err(self.source.error(patch.offset, too_many_cells()));
        }
        if self.map.patches.len() == MAX_PATCHES {
            return Err(self.source.at(patch.offset, past_limit(MAX_PATCHES, "chunks and tile objects")));
        }
        self.map.patches.push(patch);
        Ok(())
    }
}
