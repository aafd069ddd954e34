//! A level's fields as the entries of its header.

use super::names::{key_of, word_among};
use super::stage::{Field, Stage};
use crate::base::finding::{Finding, Report, Severity};
use crate::base::phrase::phrase;
use crate::base::text::list_items;
use crate::formats::import::keys::{entry, is_key, makes_sense};
use crate::formats::import::source::{Offset, Source};
use crate::level::{Draft, Edition, MAX_HEADER_KEYS, Move, Offer};

/// Fills in a draft's header, and gives the field of each entry. Of a level that `is_foreign`, only what makes sense.
pub(super) fn read(
    stage: &Stage,
    identifier: &str,
    is_foreign: bool,
    draft: &mut Draft,
    source: &Source<'_>,
    report: &mut Report,
) -> Result<Vec<Offset>, Finding> {
    let mut entries = Vec::new();
    for field @ Field { offset, name, .. } in &stage.fields {
        let key = key_of(name);
        let value = field.value().map(|value| spelt(&key, value));
        if is_foreign && !value.as_ref().is_ok_and(|value| makes_sense(&key, value)) {
            continue;
        }
        let line = value.and_then(|value| {
            entry(&key, &value).filter(|_| is_key(&key)).ok_or_else(|| Finding::error(phrase!("fault-not-a-key", name)))
        });
        match line {
            Ok(line) => entries.push((key, line, *offset)),
            Err(fault) => {
                let severity = Severity::Warning;
                report.add_with(severity, || source.at(*offset, Finding { severity, ..fault }));
            }
        }
        // Two more may follow.
        if entries.len() + 2 > MAX_HEADER_KEYS {
            return Err(source.error(*offset, phrase!("fault-many-keys", most = MAX_HEADER_KEYS)));
        }
    }
    for (key, value) in [("rules", Edition::NEWEST.name()), ("name", &identifier.replace('_', " "))] {
        if let Some(line) = entry(key, value).filter(|_| entries.iter().all(|(own, ..)| own != key)) {
            entries.insert(0, (key.to_owned(), line, stage.offset));
        }
    }
    let offsets;
    (draft.header, offsets) = entries.into_iter().map(|(_, line, offset)| (line, offset)).unzip();
    Ok(offsets)
}

/// An enum's values as a header spells them.
fn spelt(key: &str, value: &str) -> String {
    match key {
        "without" => {
            let moves = list_items(value).map(|item| word_among(item, Move::ALL.map(Move::name)));
            moves.collect::<Vec<_>>().join(", ")
        }
        "theme" | "music" => {
            let known = if key == "theme" { &Offer::built_in().themes } else { &Offer::built_in().tunes };
            word_among(value, known.iter().map(|name| name.as_str())).to_owned()
        }
        _ => value.to_owned(),
    }
}
