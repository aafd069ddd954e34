//! Finds the format version and one tilemap in Pyxel's TOML.
//!
//! Parsed TOML takes a hundred times the room of its text, so only those two parts are parsed.

use std::ops::{Range, RangeInclusive};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::archive::RESOURCE;
use crate::base::finding::Finding;
use crate::base::phrase::{Phrase, phrase};
use crate::base::text::lines;

/// Their tilemaps are laid out alike. A low number tells nothing of a file's age: Pyxel 2.9 saves version 1.
const READABLE_VERSIONS: RangeInclusive<i64> = 1..=4;
const MAX_PART_BYTES: usize = 2 << 20;
const MAX_PART_KEYS: usize = 4096;
const MAX_DEPTH: usize = 16;

#[derive(Deserialize)]
pub(super) struct Tilemap {
    pub width: u64,
    pub height: u64,
    /// Each row lists the column and the row, in the image bank, of each of its tiles.
    pub data: Vec<Vec<u16>>,
}

#[derive(Deserialize)]
struct Version {
    format_version: i64,
}

/// Some TOML writers put short tables here, above the first heading.
#[derive(Deserialize)]
struct Inline {
    #[serde(default)]
    tilemaps: Vec<Tilemap>,
}

pub(super) fn tilemap(text: &str, index: usize) -> Result<Tilemap, Finding> {
    let Parts { top, wanted, tilemaps } = Parts::of(text, index);
    check_version(parse::<Version>(text, top.clone())?.format_version)?;
    if let Some(part) = wanted {
        return parse(text, part);
    }
    let inline = parse::<Inline>(text, top)?.tilemaps;
    let hint = match tilemaps.max(inline.len()) {
        0 => phrase!("advice-no-tilemaps"),
        count => phrase!("advice-tilemaps", last = count - 1),
    };
    inline.into_iter().nth(index).ok_or_else(|| Finding::error(phrase!("fault-no-tilemap", index)).hint(hint))
}

fn check_version(version: i64) -> Result<(), Finding> {
    if READABLE_VERSIONS.contains(&version) {
        return Ok(());
    }
    let (first, last) = READABLE_VERSIONS.into_inner();
    Err(Finding::error(if version < first {
        phrase!("fault-pyxel-older", version, first, last)
    } else {
        phrase!("fault-pyxel-newer", version, first, last)
    }))
}

struct Parts {
    /// What stands above the first heading.
    top: Range<usize>,
    /// What stands below the wanted `[[tilemaps]]`.
    wanted: Option<Range<usize>>,
    tilemaps: usize,
}

impl Parts {
    fn of(text: &str, index: usize) -> Self {
        let mut parts = Self { top: 0..text.len(), wanted: None, tilemaps: 0 };
        let mut rest = text.trim_start();
        while !rest.is_empty() {
            let start = text.len() - rest.len();
            let (line, after) = rest.split_at(rest.bytes().position(|byte| byte == b'\n').unwrap_or(rest.len()));
            rest = after.trim_ascii_start();
            let Some(name) = heading(line) else { continue };
            for part in [Some(&mut parts.top), parts.wanted.as_mut()].into_iter().flatten() {
                part.end = part.end.min(start);
            }
            if name == "tilemaps" {
                if parts.tilemaps == index {
                    parts.wanted = Some(start + line.len()..text.len());
                }
                parts.tilemaps += 1;
            }
        }
        parts
    }
}

/// The name in `[name]` or `[[name]]`. A row of numbers has none.
fn heading(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.trim_start_matches(['[', ' ', '"']);
    name.starts_with(char::is_alphabetic).then(|| name.split([']', ' ', '"']).next())?
}

fn parse<T: DeserializeOwned>(text: &str, part: Range<usize>) -> Result<T, Finding> {
    let (start, part) = (part.start, &text[part]);
    let past = |fault: Phrase| Err(Finding::error(fault));
    if part.len() > MAX_PART_BYTES {
        return past(phrase!("fault-table-large", file = RESOURCE, most = MAX_PART_BYTES >> 20));
    }
    if part.matches(['=', '.', '{']).nth(MAX_PART_KEYS).is_some() {
        return past(phrase!("fault-table-keys", file = RESOURCE, most = MAX_PART_KEYS));
    }
    let deepen = |depth: &mut usize, byte| {
        *depth = (*depth + usize::from(matches!(byte, b'[' | b'{'))).saturating_sub(matches!(byte, b']' | b'}').into());
        Some(*depth)
    };
    if part.bytes().scan(0, deepen).any(|depth| depth > MAX_DEPTH) {
        return past(phrase!("fault-table-deep", file = RESOURCE, most = MAX_DEPTH));
    }
    toml::from_str(part).map_err(|error: toml::de::Error| {
        let before = text.get(..start + error.span().map_or(0, |span| span.start)).unwrap_or_default();
        let cause: String = error.message().chars().take(200).collect();
        Finding::error(phrase!("fault-pyxel-syntax", line = lines(before).count(), file = RESOURCE, said = cause))
    })
}
