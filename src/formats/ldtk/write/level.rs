//! A draft as a level of a project: plain terrain in the IntGrid layer, and everything else as entities.

use std::io;

use serde_json::{Value as Json, json};

use super::definitions::{Definitions, Entity, corner_of, is_rectangle, side_of};
use super::text::{Ids, blank, with};
use crate::collision::Cell;
use crate::formats::export::rectangles;
use crate::formats::export::sheet::SIDE;
use crate::level::{Draft, Edition, Grid, Thing};

/// Of a larger level, the pictures would outweigh the rest many times. LDtk draws them again.
const MOST_PICTURED_CELLS: usize = 1 << 16;
/// So many with all their fields are within what can be read back.
const MOST_ENTITIES: usize = 16_384;

/// `place` counts the project's levels from 0.
pub(super) fn of(draft: &Draft, place: usize, definitions: &Definitions, ids: &mut Ids) -> io::Result<Json> {
    let (uid, size, legend) = (ids.definition(), draft.grid.size(), draft.legend());
    let is_pictured = size.cells().nth(MOST_PICTURED_CELLS).is_none();
    let (mut values, mut tiles, mut entities) = (Vec::new(), Vec::new(), Vec::new());
    let mut taken = Grid::filled(size, false);
    for (index, (cell, glyph)) in draft.grid.iter().enumerate() {
        let value = definitions.values.get(&glyph.kind());
        values.push(value.map_or(0, |_| glyph.kind() as u32));
        if let Some(value) = value.filter(|_| is_pictured) {
            let (from, at) = (corner_of(value.tile), [cell.column * SIDE, cell.row * SIDE]);
            tiles.push(json!({
                "px": at, "src": [from.x, from.y], "f": 0, "t": value.tile, "d": [value.rule, index], "a": 1,
            }));
        }
        if let Some(entity) = definitions.entities.get(&glyph.kind()).filter(|_| taken.get(cell) == Some(false)) {
            if entities.len() == MOST_ENTITIES {
                return Err(io::Error::other(format!("the level would be past the limit of {MOST_ENTITIES} entities")));
            }
            let cells = rectangles::take(&draft.grid, cell, &mut taken);
            entities.push(instance(&legend.thing(glyph), entity, cell, cells, ids));
        }
    }
    let mut layer = |name: &str, kind: &str, definition: u32| {
        let own = json!({
            "__identifier": name, "__type": kind, "__cWid": size.width, "__cHei": size.height, "__gridSize": SIDE,
            "iid": ids.instance(), "levelId": uid, "layerDefUid": definition,
        });
        blank("layerInstance", own)
    };
    let mut things = layer("Things", "Entities", definitions.things_layer);
    things["entityInstances"] = entities.into();
    let pictures = json!({ "__tilesetDefUid": definitions.tileset, "__tilesetRelPath": definitions.image });
    let mut terrain = with(layer("Terrain", "IntGrid", definitions.terrain_layer), pictures);
    (terrain["intGridCsv"], terrain["autoLayerTiles"]) = (values.into(), tiles.into());

    let entry = |key: &str| draft.entries().filter(|entry| entry.0 == key).last().map(|entry| entry.1);
    // A text without the key has the first rules, and a project's level the newest.
    let value = |key: &str| entry(key).or((key == "rules").then_some(Edition::default().name()));
    let fields: Vec<_> = definitions.level_fields.iter().map(|field| field.instance(value(&field.key))).collect();
    let own = json!({
        "identifier": identifier(entry("name").unwrap_or_default(), place), "iid": ids.instance(), "uid": uid,
        "pxWid": i32::from(size.width) * SIDE, "pxHei": i32::from(size.height) * SIDE, "fieldInstances": fields,
    });
    let mut level = blank("level", own);
    level["layerInstances"] = vec![things, terrain].into();
    Ok(level)
}

fn identifier(name: &str, place: usize) -> String {
    let words = name.split(|character: char| !character.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let identifier = words.collect::<Vec<_>>().join("_");
    let can_start = |letter: char| letter.is_ascii_alphabetic();
    if identifier.starts_with(can_start) { identifier } else { format!("Level_{place}") }
}

fn instance(thing: &Thing, entity: &Entity, cell: Cell, (columns, rows): (i32, i32), ids: &mut Ids) -> Json {
    let (kind, corner, defined) = (thing.kind(), [cell.column * SIDE, cell.row * SIDE], &entity.definition);
    let (place, width, height) = match is_rectangle(kind) {
        true => (corner, columns * SIDE, rows * SIDE),
        false => ([corner[0] + SIDE / 2, corner[1] + SIDE], side_of(kind), side_of(kind)),
    };
    let text = |key: &str| thing.get(key).filter(|_| thing.is_set(key)).map(|value| value.to_string());
    let fields: Vec<_> = entity.fields.iter().map(|field| field.instance(text(&field.key).as_deref())).collect();
    json!({
        "__identifier": defined["identifier"], "__grid": [cell.column, cell.row],
        "__pivot": [defined["pivotX"], defined["pivotY"]], "__tags": defined["tags"], "__tile": defined["tileRect"],
        "__smartColor": defined["color"], "iid": ids.instance(), "width": width, "height": height,
        "defUid": entity.uid, "px": place, "fieldInstances": fields,
    })
}
