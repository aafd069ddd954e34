//! A thing's properties as a form, made from the table of kinds.

use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::editor::document::Document;
use crate::editor::fit::Slot;
use crate::editor::form::{Chip, Field, Row, Scale};
use crate::editor::form::{Form, Remark};
use crate::editor::names;
use crate::level::{Hue, LONGEST_NAME, LONGEST_TEXT, Link, Property, PropertyType, Thing, Unit, Value};
use crate::shell::ui::TextField;
use crate::shell::words::Words;

/// The button that changes every thing like the chosen one.
pub(super) const ALL_ALIKE: &str = "form-all-alike";

pub(super) struct Properties {
    /// As it was when the form opened.
    thing: Thing,
    /// Nothing, for the brush.
    pub cell: Option<Cell>,
    /// For each row, its key, its property and its first value.
    rows: Vec<(String, &'static Property, String)>,
}

impl Properties {
    pub fn open(thing: Thing, cell: Option<Cell>, document: &Document, words: &Words) -> (Self, Form) {
        let kind = thing.kind();
        let keys = kind
            .properties()
            .iter()
            .flat_map(|property| keys(&thing, property).into_iter().map(move |key| (key, property)));
        let (rows, opened) = keys
            .map(|(key, property)| {
                let field = field(&thing, &key, property, document, words);
                let (label, opened) = (names::property_name(kind, property, &key, words), field.value());
                (Row { label, field }, (key, property, opened))
            })
            .unzip();
        let has_others = cell.is_some_and(|cell| document.cells_of(&thing).count() > document.joined(cell).len());
        let buttons: &[_] =
            if has_others { &["form-this-one", ALL_ALIKE, "form-cancel"] } else { &["form-ok", "form-cancel"] };
        let name = names::kind_name(kind, words);
        let title = if cell.is_some() { name } else { words.fill("form-brush", &[("kind", &name)]) };
        let form = Form::new(title, names::kind_tip(kind, words), rows, buttons);
        (Self { thing, cell, rows: opened }, form)
    }

    /// The thing with every good value of the form, and the first row that has a bad one.
    pub fn read(&self, form: &Form) -> (Thing, Option<usize>) {
        let (mut thing, mut bad) = (self.thing.clone(), None);
        for (index, ((key, _, opened), row)) in self.rows.iter().zip(&form.rows).enumerate() {
            let value = row.field.value();
            if value != *opened && thing.set(key, &value).is_err() {
                bad = bad.or(Some(index));
            }
        }
        (thing, bad)
    }

    pub fn remark(&self, form: &Form, words: &Words) -> Option<Remark> {
        let kind = self.thing.kind();
        if let Some((key, property, _)) = self.read(form).1.map(|row| &self.rows[row]) {
            let name = names::property_name(kind, property, key, words);
            let (id, limit) = match property.kind {
                PropertyType::Whole { .. } => ("form-bad-whole", scale(property, words).caption),
                PropertyType::Seconds { .. } => ("form-bad-number", scale(property, words).caption),
                PropertyType::Name(_) => ("form-too-long", LONGEST_NAME.to_string()),
                _ => ("form-too-long", LONGEST_TEXT.to_string()),
            };
            return Some(Remark::Refusal(words.fill(id, &[("name", &name), ("limit", &limit)])));
        }
        if let Some(Row { field: field @ Field::Text(_), .. }) = form.rows.get(form.focus)
            && let Some(warning) = Slot::Speech.warning(&field.value(), words)
        {
            return Some(Remark::Warning(warning));
        }
        Some(Remark::Hint(match self.rows.get(form.focus) {
            Some((key, property, _)) if key != property.name => words.say("form-translation-hint"),
            Some((_, property, _)) => names::property_tip(kind, property, words),
            None if form.buttons.get(form.focus - self.rows.len()) == Some(&ALL_ALIKE) => {
                words.say("form-all-alike-hint")
            }
            None => return None,
        }))
    }

    /// Changes the chosen thing, or all like it, as one step.
    pub fn apply(&self, form: &Form, changes_all: bool, document: &mut Document) {
        if let Some(cell) = self.cell {
            let cells = if changes_all { document.cells_of(&self.thing).collect() } else { document.joined(cell) };
            document.change(&cells, &self.read(form).0);
            document.end_step();
        }
    }
}

/// A text has a row for each shipped language, and for any other that it is in already.
fn keys(thing: &Thing, property: &Property) -> Vec<String> {
    let mut keys = vec![property.name.to_owned()];
    if property.kind == PropertyType::Text {
        keys.extend(names::translated_keys(property.name));
    }
    for (key, own, _) in thing.values() {
        if own == property && !keys.iter().any(|known| known == key) {
            keys.push(key.to_owned());
        }
    }
    keys
}

fn field(thing: &Thing, key: &str, property: &Property, document: &Document, words: &Words) -> Field {
    let value = thing.get(key).unwrap_or_else(|| property.default_value()).to_string();
    let entry = TextField::new(&value, property.default);
    let chip = |word: &str, is_on| Chip { label: names::label("value", word, words), word: word.to_owned(), is_on };
    let one_of = |choices: &[&str]| Field::OneOf(choices.iter().map(|&word| chip(word, word == value)).collect());
    match property.kind {
        PropertyType::Whole { .. } | PropertyType::Seconds { .. } => Field::Number(entry, scale(property, words)),
        PropertyType::Flag => one_of(&["false", "true"]),
        PropertyType::Choice(choices) => one_of(choices),
        PropertyType::Text => Field::Text(entry),
        PropertyType::Name(link) => {
            let used = document.names(if link == Link::Start { Link::Channel } else { link });
            let (before, after): (&[_], &[_]) = match link {
                Link::Start => (&Link::OTHER_STARTS, &[]),
                Link::Channel | Link::Pair => (&[], &Hue::NAMES),
                _ => (&[], &[]),
            };
            let own = used.iter().copied().filter(|name| !before.contains(name) && !after.contains(name));
            let offered = before.iter().copied().chain(own).chain(after.iter().copied());
            Field::Name(entry, offered.map(|name| chip(name, used.contains(name))).collect())
        }
    }
}

fn scale(property: &Property, words: &Words) -> Scale {
    let seconds = |time: Ticks| Value::Time(time).to_string().parse().unwrap_or_default();
    let (least, most, step) = match property.kind {
        PropertyType::Whole { least, most, unit: Unit::Pixels | Unit::PixelsASecond } => {
            (least.into(), most.into(), 5.0)
        }
        PropertyType::Whole { least, most, .. } => (least.into(), most.into(), 1.0),
        PropertyType::Seconds { least, most } => (seconds(least), seconds(most), 0.1),
        _ => (0.0, 0.0, 0.0),
    };
    let range = words.fill("unit-range", &[("least", &f64::to_string(&least)), ("most", &f64::to_string(&most))]);
    Scale { least, most, step, caption: names::measure(property, &range, words) }
}
