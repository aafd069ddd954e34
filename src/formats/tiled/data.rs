//! Decodes the tiles of a layer or a chunk: XML tags, CSV, JSON lists, or base64, packed or not.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT as BASE64;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::node::{Node, Part};
use crate::base::finding::Finding;
use crate::base::phrase::{Phrase, phrase};
use crate::base::text::excerpt;
use crate::formats::import::Stopwatch;
use crate::formats::import::json::Json;
use crate::formats::import::node::MAX_CELLS;
use crate::formats::import::source::Source;
use crate::platform::files::MAX_FILE_BYTES;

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
                if others.is_empty() { Ok(numbers.to_vec()) } else { Err(phrase!("fault-data-item")) }
            }
            (Node::Xml(_), "") => {
                let tags = holder.parts(Part::Tiles).into_iter();
                return tags.map(|tag| Ok(tag.number("gid", source)?.unwrap_or(0))).collect();
            }
            (_, "" | "csv") => csv(&holder.text("data")),
            (_, "base64") => self.base64(&holder.text("data")),
            (_, other) => Err(phrase!("fault-data-encoding", name = other)),
        };
        tiles.map_err(|message| source.error(holder.offset(), self.stopwatch.refusal().unwrap_or(message)))
    }

    fn base64(&self, text: &str) -> Result<Vec<u32>, Phrase> {
        let mut letters = text.as_bytes().to_vec();
        letters.retain(|byte| !byte.is_ascii_whitespace());
        let packed = BASE64.decode(letters).map_err(|error| phrase!("fault-base64", said = error.to_string()))?;
        let bytes = match self.compression.as_str() {
            _ if packed.is_empty() => packed,
            "" => packed,
            "gzip" => self.unpack(GzDecoder::new(self.stopwatch.timing(&packed)))?,
            "zlib" => self.unpack(ZlibDecoder::new(self.stopwatch.timing(&packed)))?,
            "zstd" => self.unzstd(self.stopwatch.timing(&packed))?,
            other => return Err(phrase!("fault-data-compression", name = other)),
        };
        match bytes.as_chunks() {
            (tiles, []) => Ok(tiles.iter().copied().map(u32::from_le_bytes).collect()),
            _ => Err(phrase!("fault-half-tile")),
        }
    }

    fn unzstd(&self, packed: impl Read) -> Result<Vec<u8>, Phrase> {
        let mut decoder = StreamingDecoder::new_with_max_window_size(packed, MAX_FILE_BYTES)
            .map_err(|error| phrase!("fault-zstd", most = MAX_FILE_BYTES >> 20, said = error.to_string()))?;
        let bytes = self.unpack(&mut decoder)?;
        let frame = decoder.into_frame_decoder();
        match frame.get_checksum_from_data() {
            Some(sum) if Some(sum) != frame.get_calculated_checksum() => Err(phrase!("fault-zstd-checksum")),
            _ => Ok(bytes),
        }
    }

    fn unpack(&self, decoder: impl Read) -> Result<Vec<u8>, Phrase> {
        let mut bytes = Vec::new();
        match decoder.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes) {
            Ok(length) if length as u64 <= MAX_FILE_BYTES => Ok(bytes),
            Ok(_) => Err(phrase!("fault-data-large", packing = self.compression, most = MAX_FILE_BYTES >> 20)),
            Err(error) => Err(phrase!("fault-data-damaged", packing = self.compression, said = error.to_string())),
        }
    }
}

fn csv(text: &str) -> Result<Vec<u32>, Phrase> {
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
                return Err(phrase!("fault-data-value", value = shown, place = tiles.len() + 1));
            }
        }
    }
    Ok(tiles)
}

pub(super) fn too_many_cells() -> Phrase {
    phrase!("fault-many-cells", most = MAX_CELLS, size = MAX_FILE_BYTES >> 20)
}
