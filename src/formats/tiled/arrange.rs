//! Sorts the cells of a draft into a layer of tiles and layers of objects.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::legend::{CHARACTER, Finder};
use crate::collision::Cell;
use crate::formats::export::{palette, rectangles};
use crate::formats::import::flat::Piece;
use crate::level::{Draft, Glyph, Grid, Hue, Kind, Legend, Role, Thing, Value};

/// A tile object, or without a tile a rectangle.
pub(super) struct Object {
    pub kind: Kind,
    pub tile: Option<u32>,
    pub corner: Cell,
    pub columns: i32,
    pub rows: i32,
    pub properties: Vec<(String, Value)>,
}

pub(super) struct Arrangement {
    /// The tiles' numbers with commas between them, a line for each row.
    pub rows: String,
    pub pictures: Vec<Object>,
    /// A rectangle has no picture, so each kind in each of its colours gets a layer, which shows both.
    pub rectangles: BTreeMap<(Kind, Option<Hue>), Vec<Object>>,
}

/// How a glyph goes into a map.
struct Way {
    piece: Piece,
    hue: Option<Hue>,
    tile: u32,
    is_object: bool,
}

impl Way {
    fn of(glyph: Glyph, legend: &Legend, finder: &Finder, tiles: &[Thing]) -> Self {
        let (kind, mut piece) = (glyph.kind(), Piece::from(legend.thing(glyph)));
        let is_found = finder.gives(&piece.thing, glyph);
        piece.character = (!is_found).then(|| glyph.character());
        let is_painted = kind.is_built_in()
            || kind.properties().is_empty() && matches!(kind.role(), Role::Tile(_) | Role::Surface | Role::Medium);
        let hue = palette::hue_property(kind).map(|_| legend.hue(&piece.thing));
        // An object has the properties of its tile, unless it sets them itself.
        let tinted = hue.and_then(|hue| palette::in_hue(kind, hue));
        let is_overridden = |tile: &Thing| tile.values().iter().all(|&(name, ..)| piece.thing.is_set(name));
        let picture = tinted.filter(is_overridden).unwrap_or(Thing::new(kind));
        let tile = tiles.iter().position(|tile| *tile == picture).map_or(0, |index| index as u32 + 1);
        Self { is_object: !(is_found && is_painted && piece.thing.values().is_empty()), piece, hue, tile }
    }

    fn object(&self, corner: Cell, (columns, rows): (i32, i32)) -> Object {
        let (Piece { thing, character }, tile) = (&self.piece, ((columns, rows) == (1, 1)).then_some(self.tile));
        // Tiled shows a tile object its tile's properties. A rectangle needs its own, to be edited at all.
        let mut properties = if tile.is_some() { set_properties(thing) } else { all_properties(thing) };
        properties.extend(character.map(|character| (CHARACTER.to_owned(), Value::Text(character.into()))));
        Object { kind: thing.kind(), tile, corner, columns, rows, properties }
    }
}

fn set_properties(thing: &Thing) -> Vec<(String, Value)> {
    thing.values().into_iter().map(|(name, _, value)| (name.to_owned(), value.clone())).collect()
}

pub(super) fn all_properties(thing: &Thing) -> Vec<(String, Value)> {
    let unset = thing.kind().properties().iter().filter(|property| !thing.is_set(property.name));
    let defaults = unset.map(|property| (property.name.to_owned(), property.default_value()));
    set_properties(thing).into_iter().chain(defaults).collect()
}

impl Arrangement {
    /// Nothing, if it would take more objects than that.
    pub fn of(draft: &Draft, most_objects: usize) -> Option<Self> {
        let (legend, tiles) = (draft.legend(), palette::tiles());
        let (finder, mut ways) = (Finder::new(legend.clone()), FxHashMap::default());
        let mut arrangement = Self { rows: String::new(), pictures: Vec::new(), rectangles: BTreeMap::new() };
        let (mut taken, mut room) = (Grid::filled(draft.grid.size(), false), most_objects);
        for (cell, glyph) in draft.grid.iter() {
            let (way, number) = &*ways.entry(glyph).or_insert_with(|| {
                let way = Way::of(glyph, &legend, &finder, &tiles);
                let number = if way.is_object || glyph == Glyph::EMPTY { 0 } else { way.tile };
                (way, number.to_string())
            });
            arrangement.rows += match (cell.column, cell.row) {
                (0, 0) => "",
                (0, _) => ",\n",
                _ => ",",
            };
            arrangement.rows += number;
            if way.is_object && taken.get(cell) == Some(false) {
                room = room.checked_sub(1)?;
                let object = way.object(cell, rectangles::take(&draft.grid, cell, &mut taken));
                match object.tile {
                    Some(_) => arrangement.pictures.push(object),
                    None => arrangement.rectangles.entry((object.kind, way.hue)).or_default().push(object),
                }
            }
        }
        Some(arrangement)
    }
}
