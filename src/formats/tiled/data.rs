//! Decodes the tiles of a layer or a chunk: XML tags, CSV, JSON lists, or base64, packed or not.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT as BASE64;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::json::Json;
use super::node::{Node, Part};
use super::source::Source;
use crate::base::finding::Finding;
use crate::base::text::excerpt;
use crate::formats::import::Stopwatch;
use crate::platform::files::MAX_FILE_BYTES;

/// The cells of all layers together. Unpacked, each takes four bytes.
pub(super) const MAX_CELLS: usize = MAX_FILE_BYTES as usize / 4;

/// How a layer and its chunks store their tiles.
pub(super) struct Packing<'a> {
    stopwatch: &'a Stopwatch,
    encoding: String,
    compression: String,
}

impl<'a> Packing<'a> {
    pub fn of(data: Node<'_>, stopwatch: &'a Stopwatch) -> Self {
        let field = |name| excerpt(&data.field(name).unwrap_or_default());
        Self { stopwatch, encoding: field("encoding"), compression: field("compression") }
    }

    /// The tiles that `holder` has, with their flip bits. There may be too few or too many.
    pub fn decode(&self, holder: Node<'_>, source: &Source<'_>) -> Result<Vec<u32>, Finding> {
        let tiles = match (holder, self.encoding.as_str()) {
            (Node::Json(object), _) if let Some(Json::List { numbers, others }) = object.get("data") => {
                if others.is_empty() { Ok(numbers.to_vec()) } else { Err(not_a_tile("an item of `data`")) }
            }
            (Node::Xml(_), "") => {
                let tags = holder.parts(Part::Tiles).into_iter();
                return tags.map(|tag| Ok(tag.number("gid", source)?.unwrap_or(0))).collect();
            }
            (_, "" | "csv") => csv(&holder.text("data")),
            (_, "base64") => self.base64(&holder.text("data")),
            (_, other) => Err(format!("unknown encoding `{other}`: Kado reads `csv` and `base64`")),
        };
        tiles.map_err(|message| source.error(holder.offset(), self.stopwatch.refusal().unwrap_or(message)))
    }

    fn base64(&self, text: &str) -> Result<Vec<u32>, String> {
        let mut letters = text.as_bytes().to_vec();
        letters.retain(|byte| !byte.is_ascii_whitespace());
        let packed = BASE64.decode(letters).map_err(|error| format!("the base64 data is damaged: {error}"))?;
        let bytes = match self.compression.as_str() {
            _ if packed.is_empty() => packed,
            "" => packed,
            "gzip" => self.unpack(GzDecoder::new(self.stopwatch.timing(&packed)))?,
            "zlib" => self.unpack(ZlibDecoder::new(self.stopwatch.timing(&packed)))?,
            "zstd" => self.unzstd(self.stopwatch.timing(&packed))?,
            other => return Err(format!("unknown compression `{other}`: Kado reads `gzip`, `zlib` and `zstd`")),
        };
        match bytes.as_chunks() {
            (tiles, []) => Ok(tiles.iter().copied().map(u32::from_le_bytes).collect()),
            _ => Err("the data ends in the middle of a tile: it is truncated".to_owned()),
        }
    }

    fn unzstd(&self, packed: impl Read) -> Result<Vec<u8>, String> {
        let mut decoder = StreamingDecoder::new_with_max_window_size(packed, MAX_FILE_BYTES).map_err(|error| {
            format!("the zstd data is damaged, or unpacks past the limit of {} MiB: {error}", MAX_FILE_BYTES >> 20)
        })?;
        let bytes = self.unpack(&mut decoder)?;
        let frame = decoder.into_frame_decoder();
        match frame.get_checksum_from_data() {
            Some(sum) if Some(sum) != frame.get_calculated_checksum() => {
                Err("the zstd data is damaged: its checksum is wrong".to_owned())
            }
            _ => Ok(bytes),
        }
    }

    fn unpack(&self, decoder: impl Read) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        match decoder.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes) {
            Ok(length) if length as u64 <= MAX_FILE_BYTES => Ok(bytes),
            Ok(_) => {
                Err(format!("the {} data unpacks past the limit of {} MiB", self.compression, MAX_FILE_BYTES >> 20))
            }
            Err(error) => Err(format!("the {} data is truncated or damaged: {error}", self.compression)),
        }
    }
}

fn csv(text: &str) -> Result<Vec<u32>, String> {
    let text = text.trim_ascii();
    let mut tiles = Vec::new();
    for item in text.as_bytes().strip_suffix(b",").unwrap_or(text.as_bytes()).split(|&byte| byte == b',') {
        let digits = item.trim_ascii();
        let add = |tile: u32, digit: &u8| tile.checked_mul(10)?.checked_add(char::from(*digit).to_digit(10)?);
        match digits.iter().try_fold(0, add).filter(|_| !digits.is_empty()) {
            _ if text.is_empty() => {}
            Some(_) if tiles.len() == MAX_CELLS => return Err(too_many_cells()),
            Some(tile) => tiles.push(tile),
            None => {
                let shown = excerpt(&String::from_utf8_lossy(digits));
                return Err(not_a_tile(&format!("`{shown}`, value {} of the data,", tiles.len() + 1)));
            }
        }
    }
    Ok(tiles)
}

fn not_a_tile(what: &str) -> String {
    format!("{what} is not a tile's number")
}

pub(super) fn too_many_cells() -> String {
    format!(
        "the layers together are past the limit of {MAX_CELLS} tiles, which is {} MiB unpacked",
        MAX_FILE_BYTES >> 20
    )
}
