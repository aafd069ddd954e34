//! The header as a form: every known key, and then those that only this file has.

use std::path::Path;

use super::entry::Entry;
use super::field::{Chip, Field, Row};
use super::form::{Form, Remark};
use crate::base::finding::Severity;
use crate::base::text::{fold, list_items};
use crate::editor::document::Document;
use crate::level::{Header, Move, Offer, Theme};
use crate::shell::words::Words;

/// What a row stands for.
pub(super) struct Setting {
    key: String,
    /// The row's first value. Nothing, if the file's is a bad one.
    opened: Option<String>,
}

pub(super) fn rows(document: &Document, file: &Path, words: &Words) -> (Vec<Row>, Vec<Setting>) {
    let (draft, mut keys) = (document.draft(), Header::KEYS.to_vec());
    for (key, _) in draft.entries() {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    let row = |&key: &&str| {
        let value = draft.entries().filter(|&(other, _)| other == key).last().map(|(_, value)| value);
        let entry = |placeholder: &str| Entry::new(value.unwrap_or_default(), placeholder);
        let chip = |prefix: &str, word: &'static str, value: &str| Chip {
            label: words.say(&format!("{prefix}-{word}")),
            word,
            is_on: list_items(value).any(|item| fold(item) == word),
        };
        let field = match key {
            "name" => Field::Text(entry(&file.file_stem().unwrap_or_default().to_string_lossy())),
            "theme" => {
                let value = value.map_or_else(|| Theme::default().name().to_owned(), str::to_owned);
                Field::OneOf(Offer::built_in().themes.iter().map(|name| chip("world", name.as_str(), &value)).collect())
            }
            "without" => Field::AnyOf(Move::ALL.map(|held| chip("move", held.name(), value.unwrap_or(""))).into(), 0),
            "hp" => Field::Number(entry(&Header::default().hp.to_string()), 1..=Header::MAX_HP.into()),
            "par" => Field::Number(entry(""), 1..=Header::MAX_PAR_SECONDS as i32),
            _ => Field::Text(entry("")),
        };
        // Accepting the form must also put right a bad value that a row cannot show as it is.
        let opened = (!value.is_some_and(|value| is_bad(key, value))).then(|| field.value());
        let label = if Header::KEYS.contains(&key) { words.say(&format!("key-{key}")) } else { key.to_owned() };
        (Row { label, field }, Setting { key: key.to_owned(), opened })
    };
    keys.iter().map(row).unzip()
}

fn is_bad(key: &str, value: &str) -> bool {
    Header::default().apply(key, value).is_err_and(|finding| finding.severity == Severity::Error)
}

/// The keys whose rows differ from how they opened, with their new values.
fn changes<'a>(form: &'a Form, settings: &'a [Setting]) -> impl Iterator<Item = (&'a str, String)> {
    let values = form.rows.iter().map(|row| row.field.value());
    let changed = settings.iter().zip(values).filter(|(setting, new)| setting.opened.as_ref() != Some(new));
    changed.map(|(setting, new)| (setting.key.as_str(), new))
}

fn is_refused((key, value): &(&str, String)) -> bool {
    !value.is_empty() && is_bad(key, value)
}

pub(super) fn remark(form: &Form, settings: &[Setting], words: &Words) -> Option<Remark> {
    let hint = |key: &str| match Header::KEYS.contains(&key) {
        true => words.say(&format!("key-{key}-hint")),
        false => words.say("key-unknown-hint"),
    };
    match changes(form, settings).find(is_refused) {
        Some((key, _)) => Some(Remark::Refusal(hint(key))),
        None => settings.get(form.focus).map(|setting| Remark::Hint(hint(&setting.key))),
    }
}

/// As one step. Untouched keys stay as they were typed.
pub(super) fn apply(form: &Form, settings: &[Setting], document: &mut Document) {
    let changes: Vec<_> = changes(form, settings).filter(|change| !is_refused(change)).collect();
    document.set_entries(changes.iter().map(|(key, value)| (*key, value.as_str())));
    document.end_step();
}
