//! Takes the resource text out of a `.pyxres` zip.

use std::io::Read;

use zip::ZipArchive;

use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::formats::import::Stopwatch;
use crate::platform::files::MAX_FILE_BYTES;

pub(super) const RESOURCE: &str = "pyxel_resource.toml";
/// Pyxel 1 kept each image and tilemap as a file in this folder.
const OLD_FOLDER: &str = "pyxel_resource/";
const MAX_RECORDS: usize = 1024;

pub(super) fn unpack(bytes: &[u8]) -> Result<Vec<u8>, Finding> {
    // The zip reader indexes every entry first, and starts again at each false end of the archive.
    let is_record = |bytes: &&[u8]| matches!(bytes, [b'P', b'K', 1, 2] | [b'P', b'K', 5 | 6, 6]);
    if bytes.windows(4).filter(is_record).nth(MAX_RECORDS).is_some() {
        return Err(Finding::error(phrase!("fault-zip-entries", most = MAX_RECORDS)));
    }
    let stopwatch = Stopwatch::default();
    unzip(bytes, &stopwatch).map_err(|finding| stopwatch.refusal().map_or(finding, Finding::error))
}

fn unzip(bytes: &[u8], stopwatch: &Stopwatch) -> Result<Vec<u8>, Finding> {
    let mut archive = ZipArchive::new(stopwatch.timing(bytes)).map_err(damaged)?;
    if archive.index_for_name(RESOURCE).is_none() {
        let is_old = bytes.windows(OLD_FOLDER.len()).any(|name| name == OLD_FOLDER.as_bytes());
        return Err(if is_old {
            Finding::error(phrase!("fault-pyxel-old"))
        } else {
            Finding::error(phrase!("fault-not-pyxel", file = RESOURCE))
        });
    }
    let mut unpacked = Vec::new();
    let entry = archive.by_name(RESOURCE).map_err(damaged)?;
    entry.take(MAX_FILE_BYTES + 1).read_to_end(&mut unpacked).map_err(damaged)?;
    if unpacked.len() as u64 > MAX_FILE_BYTES {
        return Err(Finding::error(phrase!("fault-pyxel-large", file = RESOURCE, most = MAX_FILE_BYTES >> 20)));
    }
    Ok(unpacked)
}

fn damaged(error: impl std::error::Error) -> Finding {
    Finding::error(phrase!("fault-pyxel-damaged", said = error.to_string()))
}
