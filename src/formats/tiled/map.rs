//! A map's tree as plain numbers: its size, properties, tilesets, patches of tiles and objects.

use super::Gid;
use super::data::{Packing, too_many_cells};
use super::node::{Node, Part};
use super::object::Object;
use super::property::Property;
use super::tileset::Listed;
use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::base::text::excerpt;
use crate::formats::import::Stopwatch;
use crate::formats::import::node::MAX_CELLS;
use crate::formats::import::outline::{MapCell, Pixels, Span};
use crate::formats::import::source::{Offset, Source};
use crate::level::Size;

const MAX_LAYERS: usize = 1024;
/// As many of Tiled's usual 16×16 chunks as the layers may hold.
pub(super) const MAX_CONTENTS: usize = MAX_CELLS / 256;

/// A rectangle of tiles: a layer, or a chunk of one.
pub(super) struct Patch {
    pub offset: Offset,
    pub corner: MapCell,
    /// At least 1.
    pub width: usize,
    pub tiles: Vec<u32>,
    /// The offsets of its layer and groups.
    pub shift: Pixels,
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
}

pub(super) enum Content {
    Tiles(Patch),
    Object(Object),
}

pub(super) struct Map {
    pub offset: Offset,
    /// An infinite map has none.
    pub size: Option<Size>,
    pub properties: Vec<Property>,
    pub tilesets: Vec<Listed>,
    /// A cell's width and height.
    pub cell: Pixels,
    /// From the bottom layer up.
    pub contents: Vec<Content>,
}

impl Map {
    pub fn read(root: Node<'_>, source: &Source<'_>) -> Result<Self, Finding> {
        let offset = root.offset();
        if let Some(kind) = root.kind().filter(|kind| kind != "map") {
            return Err(source.error(offset, phrase!("fault-not-map", found = excerpt(&kind))));
        }
        if let Some(orientation) = root.field("orientation").filter(|orientation| orientation != "orthogonal") {
            return Err(source.error(offset, phrase!("fault-orientation", shape = excerpt(&orientation))));
        }
        let size = match root.field("infinite").as_deref() {
            Some("1" | "true") => None,
            _ => {
                let size = Size::checked(root.required("width", source)?, root.required("height", source)?);
                Some(size.map_err(|finding| source.at(offset, finding))?)
            }
        };
        if size.is_some_and(|size| size.width == 0 || size.height == 0) {
            return Err(source.error(offset, phrase!("fault-no-size")));
        }
        let (properties, tilesets) = (Property::all_of(root), Listed::all_of(root, source)?);
        let cell = Some(root.pixels(["tilewidth", "tileheight"], source)?).filter(|cell| cell.has_area());
        let cell = cell.unwrap_or(Pixels::new(1.0, 1.0));
        let map = Self { offset, size, properties, tilesets, cell, contents: Vec::new() };
        let mut reader = LayerReader { map, source, stopwatch: &Stopwatch::default(), layers: 0, cells: 0 };
        reader.group(root, Pixels::default())?;
        if reader.layers == 0 {
            return Err(source.error(offset, phrase!("fault-no-layers")));
        }
        Ok(reader.map)
    }

    /// All of its cells, unless it is infinite.
    pub fn span(&self) -> Option<Span> {
        let last = |size: Size| MapCell { x: i64::from(size.width) - 1, y: i64::from(size.height) - 1 };
        self.size.map(|size| Span { first: MapCell::default(), last: last(size) })
    }
}

struct LayerReader<'a> {
    map: Map,
    source: &'a Source<'a>,
    stopwatch: &'a Stopwatch,
    layers: usize,
    cells: usize,
}

impl LayerReader<'_> {
    fn group(&mut self, group: Node<'_>, shift: Pixels) -> Result<(), Finding> {
        for layer in group.parts(Part::Layers) {
            self.layers += 1;
            if self.layers > MAX_LAYERS {
                return Err(self
                    .source
                    .at(layer.offset(), Finding::error(phrase!("fault-many-layers", most = MAX_LAYERS))));
            }
            let shift = shift + layer.pixels(["offsetx", "offsety"], self.source)?;
            match layer.kind().as_deref() {
                Some("tilelayer") | None => self.tile_layer(layer, shift)?,
                Some("group") => self.group(layer, shift)?,
                Some("objectgroup") => {
                    for object in layer.parts(Part::Objects) {
                        self.add(object.offset(), Content::Object(Object::read(object, shift, self.source)?))?;
                    }
                }
                Some(_) => {}
            }
        }
        Ok(())
    }

    fn tile_layer(&mut self, layer: Node<'_>, shift: Pixels) -> Result<(), Finding> {
        let (source, data) = (self.source, layer.inside("data"));
        let (packing, chunks) = (Packing::of(data, self.stopwatch), data.parts(Part::Chunks));
        if self.map.size.is_some() && !chunks.is_empty() {
            return Err(source.error(layer.offset(), phrase!("fault-chunks")));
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
            let name = || excerpt(&layer.field("name").unwrap_or_default());
            if let Some(Size { width: columns, height: rows }) = self.map.size.filter(|&map| map != size) {
                return fault(phrase!("fault-layer-size", name = name(), width, height, columns, rows));
            }
            let (count, needed) = (tiles.len() as u64, width * height);
            if count != needed {
                return fault(if is_whole {
                    phrase!("fault-layer-tiles", name = name(), count, width, height, needed)
                } else {
                    phrase!("fault-chunk-tiles", count, width, height, needed)
                });
            }
            let along = |name| if is_whole { Ok(0) } else { frame.required::<i32>(name, source).map(i64::from) };
            let (offset, corner) = (frame.offset(), MapCell { x: along("x")?, y: along("y")? });
            self.cells += tiles.len();
            if self.cells > MAX_CELLS {
                return fault(too_many_cells());
            }
            self.add(offset, Content::Tiles(Patch { offset, corner, width: size.width.max(1).into(), tiles, shift }))?;
        }
        Ok(())
    }

    fn add(&mut self, offset: Offset, content: Content) -> Result<(), Finding> {
        if self.map.contents.len() == MAX_CONTENTS {
            return Err(self.source.at(offset, Finding::error(phrase!("fault-many-objects", most = MAX_CONTENTS))));
        }
        self.map.contents.push(content);
        Ok(())
    }
}
