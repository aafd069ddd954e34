//! Small maps written for each behaviour.

mod faults;
mod foreign;
mod own_tiles;
mod round_trip;

use std::io::Write;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};

use crate::formats::{Choice, Converted};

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

#[track_caller]
fn assert_says(converted: &Converted, words: &str) {
    assert!(converted.report.to_string().contains(words), "no `{words}` in:\n{}", converted.report);
}
