//! The header as a form: every known key, and then those that only this file has.

use std::path::Path;

use crate::base::finding::Severity;
use crate::base::name::Name;
use crate::base::text::{fold, list_items};
use crate::editor::document::Document;
use crate::editor::fit::Slot;
use crate::editor::form::{Chip, Field, Row, Scale};
use crate::editor::form::{Form, Remark};
use crate::editor::names;
use crate::level::{Edition, Header, Move, Offer, Theme};
use crate::shell::ui::TextField;
use crate::shell::words::Words;

const MOVES_A_ROW: usize = 6;

/// What a row stands for.
pub(super) struct Setting {
    key: String,
    /// The row's first value. Nothing, if the file's is a bad one.
    opened: Option<String>,
}

pub(super) fn rows(document: &Document, file: &Path, offer: &Offer, words: &Words) -> (Vec<Row>, Vec<Setting>) {
    let (draft, mut keys) = (document.draft(), Vec::new());
    let own = || draft.entries().map(|(key, _)| key.to_owned());
    let titles = ["name".to_owned()].into_iter().chain(names::translated_keys("name"));
    for key in
        titles.chain(own().filter(|key| language_of(key).is_some())).chain(Header::KEYS.map(String::from)).chain(own())
    {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    let mut rows = (Vec::new(), Vec::new());
    for key in keys {
        let value = draft.entries().filter(|&(other, _)| other == key).last().map(|(_, value)| value);
        let mut label = match language_of(&key) {
            Some(code) => names::in_language(&words.say("key-name"), code, words),
            None if Header::KEYS.contains(&key.as_str()) => names::label("key", &key, words),
            None => key.clone(),
        };
        let fields = if key == "without" { moves(value, words) } else { vec![field(&key, value, file, offer, words)] };
        for field in fields {
            // Accepting the form must also put right a bad value that a row cannot show as it is.
            let opened = (!value.is_some_and(|value| is_bad(&key, value))).then(|| field.value());
            rows.extend([(Row { label: std::mem::take(&mut label), field }, Setting { key: key.clone(), opened })]);
        }
    }
    rows
}

/// On as many rows as it takes to show them all.
fn moves(value: Option<&str>, words: &Words) -> Vec<Field> {
    let chip = |held: &Move| Chip {
        label: names::label("move", held.name(), words),
        word: held.name().to_owned(),
        is_on: list_items(value.unwrap_or_default()).any(|item| fold(item) == held.name()),
    };
    Move::ALL.chunks(MOVES_A_ROW).map(|row| Field::AnyOf(row.iter().map(chip).collect(), 0)).collect()
}

fn field(key: &str, value: Option<&str>, file: &Path, offer: &Offer, words: &Words) -> Field {
    let entry = |placeholder: &str| TextField::new(value.unwrap_or_default(), placeholder);
    let chip = |prefix: &str, word: &str, is_on| {
        let label = if word.is_empty() { words.say("key-music-none") } else { names::label(prefix, word, words) };
        Chip { label, word: word.to_owned(), is_on }
    };
    let one_of = |prefix: &str, choices: Vec<&str>, default: &str| {
        let chosen = fold(value.unwrap_or(default));
        let mut chips: Vec<_> = choices.into_iter().map(|word| chip(prefix, word, word == chosen)).collect();
        // A name that the pack lacks stays until another is chosen.
        if !chips.iter().any(|chip| chip.is_on) && !is_bad(key, &chosen) {
            chips.push(chip(prefix, &chosen, true));
        }
        Field::OneOf(chips)
    };
    let number = |placeholder: &str, most: i32| {
        let caption = words.fill("unit-range", &[("least", &1), ("most", &most)]);
        Field::Number(entry(placeholder), Scale { caption, ..Scale::whole(1, most) })
    };
    match key {
        "name" => Field::Text(entry(&file.file_stem().unwrap_or_default().to_string_lossy())),
        "theme" => one_of("theme", offer.themes.iter().map(Name::as_str).collect(), Theme::default().name()),
        "music" => one_of("tune", [""].into_iter().chain(offer.tunes.iter().map(Name::as_str)).collect(), ""),
        "rules" => one_of("rules", Edition::ALL.map(Edition::name).into(), Edition::default().name()),
        "hp" => number(&Header::default().hp.to_string(), Header::MAX_HP.into()),
        "par" => number("", Header::MAX_PAR_SECONDS as i32),
        _ => Field::Text(entry("")),
    }
}

/// The code in a key that gives the name in another language.
fn language_of(key: &str) -> Option<&str> {
    key.strip_prefix("name-").filter(|_| Header::default().apply(key, "").is_ok())
}

fn is_bad(key: &str, value: &str) -> bool {
    Header::default().apply(key, value).is_err_and(|finding| finding.severity == Severity::Error)
}

/// The keys whose rows differ from how they opened, with their new values.
fn changes<'a>(form: &'a Form, settings: &'a [Setting]) -> impl Iterator<Item = (&'a str, String)> {
    let mut values = form.rows.iter().map(|row| row.field.value());
    settings.chunk_by(|one, other| one.key == other.key).filter_map(move |rows| {
        let mut new: Vec<_> = values.by_ref().take(rows.len()).collect();
        let has_changed = rows.iter().zip(&new).any(|(row, new)| row.opened.as_ref() != Some(new));
        new.retain(|part| !part.is_empty());
        has_changed.then(|| (rows[0].key.as_str(), new.join(", ")))
    })
}

fn is_refused((key, value): &(&str, String)) -> bool {
    !value.is_empty() && is_bad(key, value)
}

pub(super) fn remark(form: &Form, settings: &[Setting], words: &Words) -> Option<Remark> {
    let hint = |key: &str| match language_of(key) {
        Some(_) => words.say("form-translation-hint"),
        None if Header::KEYS.contains(&key) => words.find(&format!("key-{key}-hint")).unwrap_or_default(),
        None => words.say("key-unknown-hint"),
    };
    match changes(form, settings).find(is_refused) {
        Some((key, _)) => Some(Remark::Refusal(hint(key))),
        None => {
            let warning = |row| cut_off(form, settings, row, words);
            // While a name is being typed it is that row's, and on a button it is any row's.
            let rows = if form.focus < settings.len() { form.focus..form.focus + 1 } else { 0..settings.len() };
            let hint = || settings.get(form.focus).map(|setting| Remark::Hint(hint(&setting.key)));
            rows.into_iter().find_map(warning).map(Remark::Warning).or_else(hint)
        }
    }
}

fn cut_off(form: &Form, settings: &[Setting], row: usize, words: &Words) -> Option<String> {
    let author = form.rows[settings.iter().position(|setting| setting.key == "author")?].field.value();
    let slot = match settings[row].key.as_str() {
        "author" => Slot::Author,
        key if key == "name" || language_of(key).is_some() => {
            Slot::Name { author: &author, number: "", is_on_map: false }
        }
        _ => return None,
    };
    slot.warning(&form.rows[row].field.value(), words)
}

/// As one step. Untouched keys stay as they were typed.
pub(super) fn apply(form: &Form, settings: &[Setting], document: &mut Document) {
    let changes: Vec<_> = changes(form, settings).filter(|change| !is_refused(change)).collect();
    document.set_entries(changes.iter().map(|(key, value)| (*key, value.as_str())));
    document.end_step();
}
