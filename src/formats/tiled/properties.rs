//! A level's header as map properties, and back.
//!
//! Each key is a property. Tiled sorts those, keeps one of each name and has no comments, so one more
//! property records the header as it was written. Where the two differ, the properties are right.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::node::{MAX_NODES, Node, Part, past_limit};
use super::source::{Offset, Source};
use crate::base::finding::{Finding, Report, Severity};
use crate::base::text::{excerpt, fold, lines, plain};
use crate::level::MAX_HEADER_KEYS;
use crate::level::{Draft, Header, HeaderLine, Size};

/// No header key has a colon.
const RECORD: &str = "kado:source";

pub(super) struct Property {
    offset: Offset,
    name: String,
    value: String,
}

impl Property {
    pub fn all_of(map: Node<'_>) -> Vec<Self> {
        let read = |node: Node<'_>| Self {
            offset: node.offset(),
            name: node.field("name").unwrap_or_default().into_owned(),
            // XML has a value of several lines as the element's text.
            value: node.field("value").unwrap_or_else(|| node.text("value")).into_owned(),
        };
        map.parts(Part::Properties).into_iter().map(read).collect()
    }
}

#[derive(Default, Deserialize, Serialize)]
struct Record {
    /// Each key with its value. Comments have `;` for a key.
    header: Vec<(String, String)>,
    /// Comments, by the row that they stand above.
    rows: BTreeMap<u16, String>,
}

/// Text as XML and Tiled can hold it.
fn shown(text: &str) -> String {
    plain(text).replace(['\u{feff}', '\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

/// The names and values of a draft's properties, in Tiled's order.
pub(super) fn of(draft: &Draft) -> BTreeMap<String, String> {
    let mut properties: BTreeMap<_, _> = draft.entries().map(|(key, value)| (shown(key), shown(value))).collect();
    let mut plain_header: Vec<_> = properties.iter().collect();
    plain_header.sort_by_key(|&(key, _)| usual_place(key));
    let header = draft.header.iter().map(|line| match line {
        HeaderLine::Comments(comments) => (";".to_owned(), comments.clone()),
        HeaderLine::Glyph { character, thing } => (format!("glyph {character}"), thing.to_string()),
        HeaderLine::Entry { key, value } => (key.clone(), value.clone()),
    });
    let record = Record { header: header.collect(), rows: draft.row_comments.clone() };
    if !record.rows.is_empty() || !record.header.iter().map(|(key, value)| (key, value)).eq(plain_header) {
        let json = serde_json::to_string(&record).unwrap_or_default();
        let escaped = json.replace('\u{fffe}', "\\ufffe").replace('\u{ffff}', "\\uffff");
        properties.insert(RECORD.to_owned(), escaped);
    }
    properties
}

fn makes_sense(key: &str, value: &str) -> bool {
    Header::default().apply(key, value).is_ok() && crate::level::Offer::built_in().lacks(key, value).is_none()
}

/// Where a key goes when nothing records its place.
fn usual_place(key: &str) -> usize {
    Header::KEYS.iter().position(|&known| known == key).unwrap_or(usize::MAX)
}

/// Fills in a draft's header and comments, and gives the offset of each entry's property.
pub(super) fn read(
    properties: &[Property],
    is_foreign: bool,
    draft: &mut Draft,
    source: &Source<'_>,
    report: &mut Report,
) -> Result<Vec<Offset>, Finding> {
    let (mut record, mut values) = (Record::default(), BTreeMap::new());
    for Property { offset, name, value } in properties {
        let mut warn = |message: &str, hint: &str| {
            report.add_with(Severity::Warning, || {
                source.at(*offset, Finding::warning(format!("the property `{}` {message}", excerpt(name))).hint(hint))
            });
        };
        if name == RECORD {
            // Each line of the record starts so, and takes ten times the room once it is parsed.
            if value.matches('[').nth(MAX_NODES).is_some() {
                return Err(source.at(*offset, past_limit(MAX_NODES, "JSON values")));
            }
            match serde_json::from_str(value) {
                Ok(parsed) => record = parsed,
                Err(_) => warn("is damaged, so comments and the order of keys are lost", "delete it"),
            }
        } else if is_foreign && !makes_sense(&fold(&excerpt(name)), value) {
            // It is meant for another game.
        } else if let Some(key) = Some(fold(name)).filter(|key| is_key(key)) {
            values.insert(shown(&key), (*offset, value.as_str()));
        } else {
            warn("cannot be a header key, and is left out", "a key has no `:` or `=`, and does not start with `;`");
        }
        if values.len() > MAX_HEADER_KEYS {
            return Err(source.at(*offset, past_limit(MAX_HEADER_KEYS, "header keys")));
        }
    }
    let offsets = restore(&record, &values, draft);
    match offsets.get(MAX_HEADER_KEYS) {
        Some(&offset) => Err(source.at(offset, past_limit(MAX_HEADER_KEYS, "header keys"))),
        None => Ok(offsets),
    }
}

fn restore(record: &Record, values: &BTreeMap<String, (Offset, &str)>, draft: &mut Draft) -> Vec<Offset> {
    let recorded = || record.header.iter().enumerate().filter(|(_, (key, _))| is_key(key));
    // Of a key that is set twice, the property stands for the last.
    let last_lines: BTreeMap<_, _> = recorded().map(|(index, (key, _))| (shown(key), index)).collect();
    let entry = |key: &str, value: &str| HeaderLine::Entry {
        key: key.to_owned(),
        value: value.replace(['\r', '\n', '\0'], " ").trim().to_owned(),
    };
    let mut offsets = Vec::new();
    for (index, (key, written)) in record.header.iter().enumerate() {
        let name = shown(key);
        if key == ";" {
            draft.header.extend(comments_in(written).map(HeaderLine::Comments));
        } else if let Some(&(offset, value)) = values.get(&name).filter(|_| is_key(key)) {
            let is_edited = last_lines.get(&name) == Some(&index) && value != shown(written);
            draft.header.push(entry(key, if is_edited { value } else { written }));
            offsets.push(offset);
        }
    }
    let mut added: Vec<_> = values.iter().filter(|&(key, _)| !last_lines.contains_key(key)).collect();
    added.sort_by_key(|&(key, _)| usual_place(key));
    for (key, &(offset, value)) in added {
        draft.header.push(entry(key, value));
        offsets.push(offset);
    }
    let rows = record.rows.range(..=Size::MAX_SIDE as u16);
    draft.row_comments = rows.filter_map(|(&row, text)| Some((row, comments_in(text)?))).collect();
    offsets
}

/// Whether a `.level` file would read this back as the same key.
fn is_key(key: &str) -> bool {
    !key.is_empty() && fold(key) == key && !key.starts_with(';') && !key.contains([':', '=', '\r', '\n', '\0'])
}

/// Only the comment lines, so that an edited record cannot add rows to the level.
fn comments_in(text: &str) -> Option<String> {
    let comments = lines(text).filter(|line| line.is_comment() && !line.text.contains('\0'));
    Some(comments.flat_map(|line| [line.text.trim_end(), "\n"]).collect::<String>()).filter(|text| !text.is_empty())
}
