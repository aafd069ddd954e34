//! A level's header as map properties, and back.
//!
//! Each key is a property. Tiled sorts those, keeps one of each name and has no comments or legend, so one more
//! property records the header as it was written. Where the two differ, the properties and the objects are right.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::map::Map;
use super::property::{Property, shown};
use crate::base::finding::{Finding, Report, Severity};
use crate::base::phrase::{Phrase, phrase};
use crate::base::text::{excerpt, fold, lines};
use crate::formats::import::keys::{entry, is_key, line_of, makes_sense};
use crate::formats::import::node::MAX_NODES;
use crate::formats::import::source::{Offset, Source};
use crate::level::{Draft, Edition, Header, HeaderLine, MAX_HEADER_KEYS, Size};

/// No header key has a colon.
const RECORD: &str = "kado:source";
/// In the record, this and a character are the key of a legend's line.
const GLYPH: &str = "glyph:";

#[derive(Default, Deserialize, Serialize)]
struct Record {
    /// Each key with its value. Comments have `;` for a key.
    header: Vec<(String, String)>,
    /// Comments, by the row that they stand above.
    rows: BTreeMap<u16, String>,
    /// The characters of the legend that the grid lacked.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    unused: String,
}

/// The names and values of a draft's properties, in Tiled's order.
pub(super) fn of(draft: &Draft) -> BTreeMap<String, String> {
    let mut properties: BTreeMap<_, _> = draft.entries().map(|(key, value)| (shown(key), shown(value))).collect();
    let mut plain_header: Vec<_> = properties.iter().collect();
    plain_header.sort_by_key(|&(key, _)| usual_place(key));
    let header = draft.header.iter().map(|line| match line {
        HeaderLine::Comments(comments) => (";".to_owned(), comments.clone()),
        HeaderLine::Entry { key, value } => (key.clone(), value.clone()),
        HeaderLine::Glyph { character, thing } => (format!("{GLYPH}{character}"), thing.to_string()),
    });
    let mut unused: BTreeSet<_> = draft.legend().entries().map(|(glyph, _)| glyph.character()).collect();
    for (_, glyph) in draft.grid.iter() {
        unused.remove(&glyph.character());
    }
    let record = Record { header: header.collect(), rows: draft.row_comments.clone(), unused: unused.iter().collect() };
    if !record.rows.is_empty() || !record.header.iter().map(|(key, value)| (key, value)).eq(plain_header) {
        let json = serde_json::to_string(&record).unwrap_or_default();
        let escape = |(character, safe): (char, char)| {
            if character == safe { character.into() } else { format!("\\u{:04x}", u32::from(character)) }
        };
        properties.insert(RECORD.to_owned(), json.chars().zip(shown(&json).chars()).map(escape).collect());
    }
    properties
}

/// Where a key goes when nothing records its place.
fn usual_place(key: &str) -> usize {
    Header::KEYS.iter().position(|&known| known == key).unwrap_or(usize::MAX)
}

pub(super) struct Restored {
    /// The property of each header entry.
    pub entries: Vec<Offset>,
    pub record: Offset,
    /// The characters of the legend that the grid lacked when the map was written.
    pub unused: String,
}

/// Fills in a draft's header, comments and recorded legend. A level that `is_new` gets the newest rules.
pub(super) fn read(
    map: &Map,
    is_foreign: bool,
    is_new: bool,
    draft: &mut Draft,
    source: &Source<'_>,
    report: &mut Report,
) -> Result<Restored, Finding> {
    let (mut record, mut record_offset, mut values) = (Record::default(), map.offset, BTreeMap::new());
    if is_new {
        values.insert("rules".to_owned(), (map.offset, Edition::NEWEST.name()));
    }
    for property @ Property { offset, name, .. } in &map.properties {
        let mut warn = |fault: fn(String) -> Phrase| {
            report.add_with(Severity::Warning, || source.at(*offset, Finding::warning(fault(excerpt(name)))));
        };
        match property.value() {
            Ok(value) if name == RECORD => {
                // Each line of the record starts so, and takes ten times the room once it is parsed.
                if value.matches('[').nth(MAX_NODES).is_some() {
                    return Err(source.at(*offset, Finding::error(phrase!("fault-many-values", most = MAX_NODES))));
                }
                match serde_json::from_str(value) {
                    Ok(parsed) => (record, record_offset) = (parsed, *offset),
                    Err(_) => warn(|name| phrase!("fault-record-damaged", name)),
                }
            }
            // It is meant for another game.
            value if is_foreign && !value.as_ref().is_ok_and(|value| makes_sense(&fold(&excerpt(name)), value)) => {}
            Err(_) => warn(|name| phrase!("fault-class-left-out", name)),
            Ok(value) if !is_key(&fold(name)) || entry(&fold(name), value).is_none() => {
                warn(|name| phrase!("fault-not-a-key", name))
            }
            Ok(value) => drop(values.insert(shown(&fold(name)), (*offset, value))),
        }
        if values.len() > MAX_HEADER_KEYS {
            return Err(source.at(*offset, Finding::error(phrase!("fault-many-keys", most = MAX_HEADER_KEYS))));
        }
    }
    let entries = restore(&record, &values, draft);
    if draft.header.iter().filter(|line| !matches!(line, HeaderLine::Comments(_))).count() > MAX_HEADER_KEYS {
        return Err(source.at(record_offset, Finding::error(phrase!("fault-many-keys", most = MAX_HEADER_KEYS))));
    }
    Ok(Restored { entries, record: record_offset, unused: record.unused.chars().take(MAX_HEADER_KEYS).collect() })
}

fn restore(record: &Record, values: &BTreeMap<String, (Offset, &str)>, draft: &mut Draft) -> Vec<Offset> {
    let recorded = || record.header.iter().enumerate().filter(|(_, (key, _))| is_key(key));
    // Of a key that is set twice, the property stands for the last.
    let last_lines: BTreeMap<_, _> = recorded().map(|(index, (key, _))| (shown(key), index)).collect();
    let (mut offsets, mut characters) = (Vec::new(), BTreeSet::new());
    for (index, (key, written)) in record.header.iter().enumerate() {
        let name = shown(key);
        if key == ";" {
            draft.header.extend(comments_in(written).map(HeaderLine::Comments));
        } else if let Some(character) = key.strip_prefix(GLYPH).filter(|_| characters.len() <= MAX_HEADER_KEYS) {
            let is_first = |line: &HeaderLine| matches!(line, HeaderLine::Glyph { character, .. } if characters.insert(*character));
            draft.header.extend(line_of(&format!("glyph {character}: {written}")).filter(is_first));
        } else if let Some(&(offset, value)) = values.get(&name).filter(|_| is_key(key)) {
            let is_edited = last_lines.get(&name) == Some(&index) && value != shown(written);
            let line = entry(key, if is_edited { value } else { written });
            draft.header.extend(line.inspect(|_| offsets.push(offset)));
        }
    }
    let mut added: Vec<_> = values.iter().filter(|&(key, _)| !last_lines.contains_key(key)).collect();
    added.sort_by_key(|&(key, _)| usual_place(key));
    for (key, &(offset, value)) in added {
        draft.header.extend(entry(key, value).inspect(|_| offsets.push(offset)));
    }
    let rows = record.rows.range(..=Size::MAX_SIDE as u16);
    draft.row_comments = rows.filter_map(|(&row, text)| Some((row, comments_in(text)?))).collect();
    offsets
}

/// Only the comment lines, so that an edited record cannot add rows to the level.
fn comments_in(text: &str) -> Option<String> {
    let comments = lines(text).filter(|line| line.is_comment() && !line.text.contains('\0'));
    Some(comments.flat_map(|line| [line.text.trim_end(), "\n"]).collect::<String>()).filter(|text| !text.is_empty())
}
