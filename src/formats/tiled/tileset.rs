//! A map's tilesets, embedded or in files: what their tiles stand for, and where Tiled draws them.

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use super::Gid;
use super::linked::{self, Link, Linked};
use super::node::{Node, Part};
use super::property::Property;
use crate::base::finding::{Finding, Report};
use crate::base::phrase::phrase;
use crate::base::text::excerpt;
use crate::formats::export::palette;
use crate::formats::import::outline::Pixels;
use crate::formats::import::source::{Offset, Source};
use crate::level::{Kind, Theme, Thing};

/// A tileset is Kado's if it has a property of this name, or is called this, alone or with a theme.
pub(super) const MARK: &str = "kado";
const MAX_TILESETS: usize = 1024;

/// A name such as `kado`, `kado-sky` or `kado-sky-2`.
fn is_own_name(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let numbered = name.rsplit_once('-').filter(|(_, number)| number.parse::<u32>().is_ok());
    let theme = numbered.map_or(&*name, |(start, _)| start).strip_prefix(MARK).and_then(|rest| rest.strip_prefix('-'));
    name == MARK || Theme::built_in().any(|known| Some(known.name()) == theme)
}

#[derive(Default)]
pub(super) struct Tileset {
    name: String,
    is_own: bool,
    /// One more than its highest id, where that is known.
    end: Option<u32>,
    /// The tiles whose class is a kind.
    things: BTreeMap<u32, Thing>,
    size: Pixels,
    /// In a collection of images, each tile has its own.
    sizes: BTreeMap<u32, Pixels>,
    /// How far from their places its tiles are drawn.
    pub shift: Pixels,
    /// The point of a tile that an object hangs from, as a share of its size.
    pub alignment: Pixels,
}

impl Tileset {
    pub fn read(node: Node<'_>, source: &Source<'_>) -> Result<Self, Finding> {
        let name = excerpt(&node.field("name").unwrap_or_default());
        let is_mark = |property: &Node<'_>| property.field("name").is_some_and(|name| name == MARK);
        let mut tileset = Self {
            is_own: is_own_name(&name) || node.parts(Part::Properties).iter().any(is_mark),
            name,
            end: node.number("tilecount", source)?,
            size: node.pixels(["tilewidth", "tileheight"], source)?,
            shift: node.child("tileoffset").map_or(Ok(Pixels::default()), |shift| shift.pixels(["x", "y"], source))?,
            alignment: alignment(&node.field("objectalignment").unwrap_or_default()),
            ..Self::default()
        };
        node.parts(Part::Tiles).into_iter().try_for_each(|tile| tileset.add(tile, source))?;
        Ok(tileset)
    }

    fn add(&mut self, tile: Node<'_>, source: &Source<'_>) -> Result<(), Finding> {
        let id: u32 = tile.required("id", source)?;
        // A collection of images may have gaps.
        self.end = self.end.map(|end| end.max(id.saturating_add(1)));
        let sizes = [
            tile.pixels(["width", "height"], source)?,
            tile.inside("image").pixels(["width", "height"], source)?,
            tile.pixels(["imagewidth", "imageheight"], source)?,
        ];
        self.sizes.extend(sizes.into_iter().find(|size| size.has_area()).map(|size| (id, size)));
        let Some(kind) = tile.class().and_then(|class| Kind::named(&class)) else { return Ok(()) };
        let mut thing = Thing::new(kind);
        // A tile may well have other properties, for other tools.
        for property in Property::all_of(tile).into_iter().filter(|property| kind.find_property(&property.name).is_ok())
        {
            let set = property.value().and_then(|value| thing.set(&property.name, value));
            if let (Err(finding), true) = (set, self.is_own) {
                return Err(source.at(property.offset, finding));
            }
        }
        self.things.insert(id, thing);
        Ok(())
    }

    /// What can be told of a tileset from the name of its lost file.
    fn lost(file: &str) -> Self {
        let name = excerpt(&Path::new(file).file_stem().unwrap_or_default().to_string_lossy());
        let is_own = is_own_name(&name);
        let things = (0..).zip(palette::tiles()).filter(|_| is_own).collect();
        Self { name, is_own, things, alignment: alignment(""), ..Self::default() }
    }
}

fn alignment(name: &str) -> Pixels {
    let (x, y) = match name {
        "topleft" => (0.0, 0.0),
        "top" => (0.5, 0.0),
        "topright" => (1.0, 0.0),
        "left" => (0.0, 0.5),
        "center" => (0.5, 0.5),
        "right" => (1.0, 0.5),
        "bottom" => (0.5, 1.0),
        "bottomright" => (1.0, 1.0),
        _ => (0.0, 1.0),
    };
    Pixels::new(x, y)
}

/// One tile of a tileset.
#[derive(Clone, Copy)]
pub(super) struct Tile<'a> {
    pub set: &'a Tileset,
    id: u32,
}

impl<'a> Tile<'a> {
    /// What its class and properties make it, before any flip.
    pub fn thing(self) -> Option<&'a Thing> {
        self.set.things.get(&self.id)
    }

    pub fn is_own(self) -> bool {
        self.set.is_own && self.thing().is_some()
    }

    pub fn size(self) -> Option<Pixels> {
        self.set.sizes.get(&self.id).copied().or(Some(self.set.size).filter(|size| size.has_area()))
    }
}

/// A tileset as a map or a template lists it.
#[derive(Clone)]
pub(super) struct Listed {
    offset: Offset,
    pub first_id: u32,
    /// The file that holds it, from the map's folder. Without one, it is embedded.
    pub file: Option<String>,
    tileset: Rc<Tileset>,
}

impl Listed {
    pub fn all_of(map: Node<'_>, source: &Source<'_>) -> Result<Vec<Self>, Finding> {
        let nodes = map.parts(Part::Tilesets);
        if let Some(node) = nodes.get(MAX_TILESETS) {
            return Err(source.at(node.offset(), Finding::error(phrase!("fault-many-tilesets", most = MAX_TILESETS))));
        }
        nodes.into_iter().map(|node| Self::read(node, source)).collect()
    }

    pub fn read(node: Node<'_>, source: &Source<'_>) -> Result<Self, Finding> {
        let (first_id, tileset) = (node.required("firstgid", source)?, Rc::new(Tileset::read(node, source)?));
        Ok(Self { offset: node.offset(), first_id, file: node.file("source"), tileset })
    }

    /// A template's tileset as the map sees it, through the object at `offset`.
    pub fn seen_from(self, template: &str, offset: Offset) -> Self {
        let folder = &template[..template.rfind('/').map_or(0, |end| end + 1)];
        let from_map = |file: String| if Path::new(&file).has_root() { file } else { folder.to_owned() + &file };
        Self { offset, file: self.file.map(from_map), ..self }
    }
}

/// In order of their first ids.
#[derive(Clone, Default)]
pub(super) struct Tilesets(Vec<Listed>);

impl Tilesets {
    /// Reads those that are in files of their own.
    pub fn load(
        mut all: Vec<Listed>,
        linked: &mut Linked<'_>,
        source: &Source<'_>,
        report: &mut Report,
    ) -> Result<Self, Finding> {
        for listed in &mut all {
            let Some(file) = &listed.file else { continue };
            let found =
                linked.read(Link::Tileset, file, Tileset::read).map_err(|fault| source.at(listed.offset, fault))?;
            listed.tileset = Rc::new(found.unwrap_or_else(|| {
                let lost = Tileset::lost(file);
                let hint = if lost.is_own { phrase!("advice-own-tileset") } else { phrase!("advice-lost-tileset") };
                let finding = Finding::warning(phrase!("fault-tileset-missing", file = linked::shown(file)));
                report.add(source.at(listed.offset, finding.hint(hint)));
                lost
            }));
        }
        all.sort_by_key(|listed| listed.first_id);
        Ok(Self(all))
    }

    pub fn find(&self, tile: Gid) -> Option<Tile<'_>> {
        let listed = self.0[..self.0.partition_point(|listed| listed.first_id <= tile.id())].last()?;
        Some(Tile { set: &listed.tileset, id: tile.id() - listed.first_id })
    }

    /// What one of Kado's own tiles stands for, before any flip.
    pub fn own_thing(&self, tile: Gid) -> Option<&Thing> {
        self.find(tile).filter(|tile| tile.set.is_own)?.thing()
    }

    /// The name of the tileset that has this tile, if one does.
    pub fn name_of(&self, tile: Gid) -> Option<&str> {
        let Tile { set, id } = self.find(tile)?;
        set.end.is_none_or(|end| id < end).then_some(&set.name)
    }
}
