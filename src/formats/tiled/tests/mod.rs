//! Small maps written for each behaviour.

mod faults;
mod foreign;
mod linked;
mod own_tiles;
mod placing;
mod round_trip;
mod things;

use std::io::Write;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};

use crate::formats::Export;
use crate::formats::surroundings::Nowhere;
use crate::formats::{Choice, Converted, Syntax};
use crate::level::{Checked, Draft, Kind};

const STONES: &str = r#"<tileset firstgid="1" name="stones" tilecount="99"><image source="lost.png"/></tileset>"#;

fn tmx(width: u64, height: u64, inside: &str) -> String {
    format!(
        "<map orientation=\"orthogonal\" width=\"{width}\" height=\"{height}\" tilewidth=\"16\" tileheight=\"16\">\n{inside}\n</map>"
    )
}

fn layer(width: u64, height: u64, csv: &str) -> String {
    format!("\n<layer name=\"l\" width=\"{width}\" height=\"{height}\"><data encoding=\"csv\">{csv}</data></layer>")
}

fn infinite(chunks: &[(i64, i64, &str)]) -> String {
    let chunk =
        |(x, y, csv): &(i64, i64, &str)| format!(r#"<chunk x="{x}" y="{y}" width="2" height="2">{csv}</chunk>"#);
    let chunks: String = chunks.iter().map(chunk).collect();
    format!(
        r#"<map infinite="1" width="9999" height="1">{STONES}<layer><data encoding="csv">{chunks}</data></layer></map>"#
    )
}

fn base64(tiles: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => ruzstd::encoding::compress(&bytes[..], &mut packed, ruzstd::encoding::CompressionLevel::Fastest),
        _ => packed = bytes,
    }
    BASE64_STANDARD.encode(packed)
}

fn packed_layer(width: u64, height: u64, data: &str, compression: &str) -> String {
    format!(
        r#"<layer width="{width}" height="{height}"><data encoding="base64" compression="{compression}">
            {data}
        </data></layer>"#
    )
}

fn solid(set: &str) -> Choice {
    Choice { solid: vec![set.parse().unwrap()], ..Choice::default() }
}

fn convert(map: &str, choice: &Choice) -> Converted {
    Converted::from_bytes(Path::new("no-such-folder/map.tmx"), map.as_bytes(), choice)
}

#[track_caller]
fn text_of(converted: &Converted) -> String {
    converted.draft.as_ref().unwrap_or_else(|| panic!("{}", converted.report)).to_text()
}

/// The text of a level that was made from another tileset, without its line for the rules.
#[track_caller]
fn new_text_of(converted: &Converted) -> String {
    text_of(converted).strip_prefix("rules: 2\n---\n").expect("a new level has the newest rules").to_owned()
}

/// What the report says, but for the `P` and the `G` that these small maps lack.
fn messages(converted: &Converted) -> Vec<String> {
    let all = converted.report.findings.iter().map(|finding| finding.message.to_string());
    all.filter(|message| !message.starts_with("the level has no")).collect()
}

/// Kado's tileset with 16 px tiles, of which only a few have classes: see [`SOLID`] and the rest.
fn own_tileset(attributes: &str, inside: &str) -> String {
    let tiles = ["solid", "spikes-up", "coin", "door", "walker"].into_iter().enumerate();
    let tiles: String = tiles.map(|(id, class)| format!("<tile id='{id}' type='{class}'/>")).collect();
    format!("<tileset firstgid='1' name='kado' tilewidth='16' tileheight='16' {attributes}>{inside}{tiles}</tileset>")
}

const SOLID: u32 = 1;
const SPIKES: u32 = 2;
const COIN: u32 = 3;
const DOOR: u32 = 4;
const WALKER: u32 = 5;

/// A map of 6×4 cells with these objects, each on a line of its own from line 3.
fn with_objects(objects: &[&str]) -> Converted {
    let layer = format!("<objectgroup>\n{}\n</objectgroup>", objects.join("\n"));
    convert(&tmx(6, 4, &(own_tileset("", "") + &layer)), &Choice::default())
}

fn draft(text: &str) -> Draft {
    Draft::from_bytes(Path::new("a.level"), text.as_bytes()).unwrap()
}

fn exported(text: &str, syntax: Syntax) -> String {
    Export::map_with("kado-meadow.tsx".to_owned(), &draft(text), syntax).unwrap()
}

#[track_caller]
fn assert_says(converted: &Converted, words: &str) {
    assert!(converted.report.to_string().contains(words), "no `{words}` in:\n{}", converted.report);
}
