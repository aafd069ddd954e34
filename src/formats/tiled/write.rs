//! Spells a map and Kado's tileset, in XML and in JSON.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};

use super::arrange::{Arrangement, Object, all_properties};
use super::property::shown;
use super::tileset;
use crate::formats::Syntax;
use crate::formats::export::palette;
use crate::formats::export::sheet::{self, COLUMNS, SIDE};
use crate::level::{Hue, Size, Theme, Value};

const XML_DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
/// For layers of objects, in the order of [`Hue::ALL`].
const HUE_COLOURS: [&str; Hue::ALL.len()] = ["#e0a000", "#e02040", "#1040e0", "#109030", "#a000c0"];
/// For those that have no hue, in turn.
const OTHER_COLOURS: [&str; 4] = ["#303040", "#007c80", "#804820", "#ffffff"];

pub(super) struct MapText {
    pub size: Size,
    pub properties: BTreeMap<String, String>,
    pub theme: Theme,
    /// Its file.
    pub tileset: String,
    pub arrangement: Arrangement,
}

struct ObjectLayer<'a> {
    id: usize,
    name: String,
    colour: &'a str,
    /// Each with its id.
    objects: Vec<(usize, &'a Object)>,
}

impl MapText {
    pub fn spelt(&self, syntax: Syntax) -> String {
        let Arrangement { pictures, rectangles, .. } = &self.arrangement;
        // The layer of pictures is on top, and is there even if empty, to place the first one in.
        let named = rectangles.iter().map(|(&(kind, hue), objects)| (kind.name(), hue, objects));
        let (mut layers, mut ids) = (Vec::new(), 1..);
        for (index, (name, hue, objects)) in named.chain([("things", None, pictures)]).enumerate() {
            let (name, colour) = match hue {
                Some(hue) => (format!("{} {name}", Hue::NAMES[hue as usize]), HUE_COLOURS[hue as usize]),
                None => (name.to_owned(), OTHER_COLOURS[index % OTHER_COLOURS.len()]),
            };
            let objects = objects.iter().zip(&mut ids).map(|(object, id)| (id, object)).collect();
            layers.push(ObjectLayer { id: index + 2, name, colour, objects });
        }
        match syntax {
            Syntax::Xml => self.xml(&layers, ids.start),
            Syntax::Json => self.json(&layers, ids.start),
        }
    }

    fn header(&self) -> Vec<(String, Value)> {
        self.properties.iter().map(|(name, value)| (name.clone(), Value::Text(value.clone()))).collect()
    }

    /// A colour that the theme's tiles stand out against.
    fn background(&self) -> &'static str {
        match self.theme.name() {
            "works" => "#9d8fd0",
            "sky" => "#4fb0dc",
            _ => "#a0e6ee",
        }
    }

    fn xml(&self, layers: &[ObjectLayer<'_>], next_object: usize) -> String {
        let size = format!(r#"width="{}" height="{}""#, self.size.width, self.size.height);
        let (background, tileset, rows) = (self.background(), &self.tileset, &self.arrangement.rows);
        let (properties, next_layer) = (xml_properties(&self.header(), " "), layers.len() + 2);
        let layer = |ObjectLayer { id, name, colour, objects }: &ObjectLayer<'_>| {
            let objects: String = objects.iter().map(|&(id, object)| xml_object(id, object)).collect();
            format!(" <objectgroup id=\"{id}\" name=\"{name}\" color=\"{colour}\">\n{objects} </objectgroup>\n")
        };
        let layers: String = layers.iter().map(layer).collect();
        format!(
            r#"{XML_DECLARATION}
<map version="1.8" orientation="orthogonal" renderorder="right-down" {size} tilewidth="{SIDE}" tileheight="{SIDE}" infinite="0" backgroundcolor="{background}" nextlayerid="{next_layer}" nextobjectid="{next_object}">
{properties} <tileset firstgid="1" source="{tileset}"/>
 <layer id="1" name="level" {size}>
  <data encoding="csv">
{rows}
</data>
 </layer>
{layers}</map>
"#
        )
    }

    /// Written by hand, so that each row of the level, and each object, is one line.
    fn json(&self, layers: &[ObjectLayer<'_>], next_object: usize) -> String {
        let size = format!(r#""width": {}, "height": {}"#, self.size.width, self.size.height);
        let (background, tileset, rows) = (self.background(), &self.tileset, &self.arrangement.rows);
        let lines = |all: Vec<Json>| all.iter().map(|one| format!("\n  {one}")).collect::<Vec<_>>().join(",");
        let (properties, next_layer) = (lines(json_properties(&self.header())), layers.len() + 2);
        let layer = |ObjectLayer { id, name, colour, objects }: &ObjectLayer<'_>| {
            let objects = lines(objects.iter().map(|&(id, object)| json_object(id, object)).collect());
            format!(
                r#", {{
  "type": "objectgroup", "id": {id}, "name": "{name}", "color": "{colour}", "x": 0, "y": 0,
  "opacity": 1, "visible": true, "draworder": "topdown", "objects": [{objects}
  ]
 }}"#
            )
        };
        let layers: String = layers.iter().map(layer).collect();
        format!(
            r#"{{
 "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
 {size}, "tilewidth": {SIDE}, "tileheight": {SIDE}, "infinite": false,
 "backgroundcolor": "{background}", "nextlayerid": {next_layer}, "nextobjectid": {next_object},
 "properties": [{properties}
 ],
 "tilesets": [{{ "firstgid": 1, "source": "{tileset}" }}],
 "layers": [{{
  "type": "tilelayer", "id": 1, "name": "level", "x": 0, "y": 0, {size},
  "opacity": 1, "visible": true, "data": [
{rows}
  ]
 }}{layers}]
}}
"#
        )
    }
}

/// Its x, y, width and height. A tile hangs from its bottom left corner, and a rectangle from its top left.
fn frame(object: &Object) -> [i32; 4] {
    let row = object.corner.row + i32::from(object.tile.is_some());
    [object.corner.column, row, object.columns, object.rows].map(|cells| cells * SIDE)
}

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Whole(_) => "int",
        Value::Time(_) => "float",
        Value::Flag(_) => "bool",
        Value::Word(_) | Value::Text(_) => "string",
    }
}

fn escaped(text: &str) -> String {
    shown(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn xml_properties(properties: &[(String, Value)], indent: &str) -> String {
    let property = |(name, value): &(String, Value)| {
        let kind = Some(type_of(value)).filter(|&kind| kind != "string");
        let kind = kind.map(|kind| format!(" type=\"{kind}\"")).unwrap_or_default();
        format!("{indent} <property name=\"{}\"{kind} value=\"{}\"/>\n", escaped(name), escaped(&value.to_string()))
    };
    format!("{indent}<properties>\n{}{indent}</properties>\n", properties.iter().map(property).collect::<String>())
}

fn xml_element(tag: &str, attributes: &str, properties: &[(String, Value)], indent: &str) -> String {
    if properties.is_empty() {
        return format!("{indent}<{tag} {attributes}/>\n");
    }
    format!("{indent}<{tag} {attributes}>\n{}{indent}</{tag}>\n", xml_properties(properties, &format!("{indent} ")))
}

fn xml_object(id: usize, object: &Object) -> String {
    let ([x, y, width, height], kind) = (frame(object), object.kind.name());
    let look = object.tile.map_or(format!("name=\"{kind}\""), |tile| format!("gid=\"{tile}\""));
    let attributes = format!(r#"id="{id}" type="{kind}" {look} x="{x}" y="{y}" width="{width}" height="{height}""#);
    xml_element("object", &attributes, &object.properties, "  ")
}

fn json_properties(properties: &[(String, Value)]) -> Vec<Json> {
    let property = |(name, value): &(String, Value)| {
        let typed = match value {
            Value::Word(text) | Value::Text(text) => shown(text).into(),
            other => other.to_string().parse::<Json>().unwrap_or_default(),
        };
        json!({ "name": name, "type": type_of(value), "value": typed })
    };
    properties.iter().map(property).collect()
}

fn json_object(id: usize, object: &Object) -> Json {
    let ([x, y, width, height], kind) = (frame(object), object.kind.name());
    let mut json = json!({
        "id": id, "type": kind, "name": if object.tile.is_some() { "" } else { kind },
        "x": x, "y": y, "width": width, "height": height, "rotation": 0, "visible": true,
        "properties": json_properties(&object.properties),
    });
    object.tile.into_iter().for_each(|tile| json["gid"] = tile.into());
    json
}

/// Each tile has its kind for a class, and every property of that kind, which Tiled then offers on its objects.
pub(super) fn tileset(name: &str, syntax: Syntax) -> String {
    let (area, things) = (sheet::area(), palette::tiles());
    let (width, height, count) = (area.width, area.height, COLUMNS * area.height / SIDE);
    let tiles = things.iter().enumerate().map(|(id, thing)| (id, thing.kind().name(), all_properties(thing)));
    let mark = [(tileset::MARK.to_owned(), Value::Flag(true))];
    if syntax == Syntax::Json {
        let tiles = tiles.map(|(id, kind, all)| json!({ "id": id, "type": kind, "properties": json_properties(&all) }));
        let tileset = json!({
            "type": "tileset", "version": "1.8", "name": name, "tilewidth": SIDE, "tileheight": SIDE,
            "tilecount": count, "columns": COLUMNS, "margin": 0, "spacing": 0,
            "image": format!("{name}.png"), "imagewidth": width, "imageheight": height,
            "properties": json_properties(&mark), "tiles": tiles.collect::<Json>(),
        });
        return format!("{tileset:#}\n");
    }
    let tiles = tiles.map(|(id, kind, all)| xml_element("tile", &format!("id=\"{id}\" type=\"{kind}\""), &all, " "));
    let (tiles, mark) = (tiles.collect::<String>(), xml_properties(&mark, " "));
    format!(
        r#"{XML_DECLARATION}
<tileset version="1.8" name="{name}" tilewidth="{SIDE}" tileheight="{SIDE}" tilecount="{count}" columns="{COLUMNS}">
{mark} <image source="{name}.png" width="{width}" height="{height}"/>
{tiles}</tileset>
"#
    )
}
