//! Writes a draft as a Tiled map, with its tileset and that tileset's image.

use std::collections::HashMap;
use std::io;

use serde_json::{Value, json};

use super::sheet::{self, COLUMNS, SIDE};
use super::{properties, tileset};
use crate::formats::Syntax;
use crate::level::{Draft, Glyph, Header, Theme};

const XML_DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;

/// The files of one map.
pub(crate) struct Export {
    pub map: String,
    /// The name and the bytes of each file that goes beside the map. Maps of one theme share them.
    pub tileset: [(String, Vec<u8>); 2],
}

impl Export {
    pub fn of(draft: &Draft, syntax: Syntax) -> io::Result<Self> {
        let mut header = Header::default();
        // A draft with a bad value can still be written.
        draft.entries().for_each(|(key, value)| drop(header.apply(key, value)));
        let name = tileset::name_for(header.theme);
        let (image, background) = (format!("{name}.png"), background(header.theme));
        let (file, map, tileset) = match syntax {
            Syntax::Xml => {
                let file = format!("{name}.tsx");
                (file.clone(), xml_map(draft, &file, background), xml_tileset(&name, &image))
            }
            Syntax::Json => {
                let file = format!("{name}.tsj");
                (file.clone(), json_map(draft, &file, background), json_tileset(&name, &image))
            }
        };
        Ok(Self { map, tileset: [(image, sheet::paint(header.theme).to_png()?), (file, tileset.into_bytes())] })
    }
}

/// A colour that the theme's tiles stand out against.
fn background(theme: Theme) -> &'static str {
    match theme.name() {
        "works" => "#9d8fd0",
        "sky" => "#4fb0dc",
        _ => "#a0e6ee",
    }
}

/// The tiles' numbers with commas between them, a line for each row.
fn rows(draft: &Draft) -> String {
    let number = |(id, glyph): (u32, Glyph)| (glyph, if glyph == Glyph::EMPTY { 0 } else { id }.to_string());
    let numbers: HashMap<_, _> = (1..).zip(Glyph::all()).map(number).collect();
    let mut text = String::new();
    for (cell, glyph) in draft.grid.iter() {
        text += match (cell.column, cell.row) {
            (0, 0) => "",
            (0, _) => ",\n",
            _ => ",",
        };
        text += &numbers[&glyph];
    }
    text
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn xml_map(draft: &Draft, tileset: &str, background: &str) -> String {
    let size = format!(r#"width="{}" height="{}""#, draft.grid.size().width, draft.grid.size().height);
    let property = |(name, value): (String, String)| {
        format!("  <property name=\"{}\" value=\"{}\"/>\n", escaped(&name), escaped(&value))
    };
    let (properties, rows) = (properties::of(draft).into_iter().map(property).collect::<String>(), rows(draft));
    format!(
        r#"{XML_DECLARATION}
<map version="1.8" orientation="orthogonal" renderorder="right-down" {size} tilewidth="{SIDE}" tileheight="{SIDE}" infinite="0" backgroundcolor="{background}" nextlayerid="2" nextobjectid="1">
 <properties>
{properties} </properties>
 <tileset firstgid="1" source="{tileset}"/>
 <layer id="1" name="level" {size}>
  <data encoding="csv">
{rows}
</data>
 </layer>
</map>
"#
    )
}

fn xml_tileset(name: &str, image: &str) -> String {
    let (area, mark) = (sheet::area(), tileset::MARK);
    let (width, height, count) = (area.width, area.height, COLUMNS * area.height / SIDE);
    let tile = |(id, glyph): (u32, Glyph)| format!(" <tile id=\"{id}\" type=\"{}\"/>\n", glyph.name());
    let tiles: String = (0..).zip(Glyph::all()).map(tile).collect();
    format!(
        r#"{XML_DECLARATION}
<tileset version="1.8" name="{name}" tilewidth="{SIDE}" tileheight="{SIDE}" tilecount="{count}" columns="{COLUMNS}">
 <properties>
  <property name="{mark}" type="bool" value="true"/>
 </properties>
 <image source="{image}" width="{width}" height="{height}"/>
{tiles}</tileset>
"#
    )
}

/// Written by hand, so that each row of the level is one line.
fn json_map(draft: &Draft, tileset: &str, background: &str) -> String {
    let size = format!(r#""width": {}, "height": {}"#, draft.grid.size().width, draft.grid.size().height);
    let property = |(name, value)| format!("\n  {}", json!({ "name": name, "type": "string", "value": value }));
    let properties: Vec<_> = properties::of(draft).into_iter().map(property).collect();
    let (properties, rows) = (properties.join(","), rows(draft));
    format!(
        r#"{{
 "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
 {size}, "tilewidth": {SIDE}, "tileheight": {SIDE}, "infinite": false,
 "backgroundcolor": "{background}", "nextlayerid": 2, "nextobjectid": 1,
 "properties": [{properties}
 ],
 "tilesets": [{{ "firstgid": 1, "source": "{tileset}" }}],
 "layers": [{{
  "type": "tilelayer", "id": 1, "name": "level", "x": 0, "y": 0, {size},
  "opacity": 1, "visible": true, "data": [
{rows}
  ]
 }}]
}}
"#
    )
}

fn json_tileset(name: &str, image: &str) -> String {
    let area = sheet::area();
    let tiles: Value = (0..).zip(Glyph::all()).map(|(id, glyph)| json!({ "id": id, "type": glyph.name() })).collect();
    let tileset = json!({
        "type": "tileset", "version": "1.8", "name": name, "tilewidth": SIDE, "tileheight": SIDE,
        "tilecount": COLUMNS * area.height / SIDE, "columns": COLUMNS, "margin": 0, "spacing": 0,
        "image": image, "imagewidth": area.width, "imageheight": area.height,
        "properties": [{ "name": tileset::MARK, "type": "bool", "value": true }],
        "tiles": tiles,
    });
    format!("{tileset:#}\n")
}
