//! Takes typed values out of TOML. A fault is reported at its place, and reading goes on.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::base::finding::{Finding, Report};
use crate::base::phrase::{Phrase, phrase};
use crate::base::text::{excerpt, fold};

const MOST_TEXT_BYTES: usize = 2048;

pub(super) struct Document<'a> {
    pub text: &'a str,
    pub report: RefCell<Report>,
}

impl Document<'_> {
    pub fn add(&self, byte: usize, finding: Finding) {
        self.report.borrow_mut().add_with(finding.severity, || finding.at_byte(self.text, byte));
    }
}

/// A value, which knows its place and its key.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    document: &'a Document<'a>,
    key: &'static str,
    value: &'a Spanned<DeValue<'a>>,
}

pub(super) struct Table<'a> {
    fields: Vec<Field<'a>>,
}

impl<'a> Table<'a> {
    /// Keys ignore case, and one that is not known is a warning.
    pub fn new(document: &'a Document<'a>, table: &'a DeTable<'a>, keys: &[&'static str]) -> Self {
        let mut fields = Vec::<Field<'_>>::new();
        for (name, value) in table {
            let word = fold(&excerpt(name.get_ref())).replace('_', "-");
            match keys.iter().find(|&&key| key == word) {
                Some(key) if fields.iter().any(|field| field.key == *key) => {
                    document.add(name.span().start, Finding::error(phrase!("fault-set-twice", key)));
                }
                Some(key) => fields.push(Field { document, key, value }),
                None => {
                    let fault = phrase!("fault-manifest-key", key = excerpt(name.get_ref()), keys = keys.join(", "));
                    document.add(name.span().start, Finding::warning(fault.guessing(&word, keys.iter().copied())));
                }
            }
        }
        Self { fields }
    }

    pub fn get(&self, key: &str) -> Option<Field<'a>> {
        self.fields.iter().copied().find(|field| field.key == key)
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.get(key)?.text().map(str::to_owned)
    }

    pub fn flag(&self, key: &str) -> bool {
        self.get(key).and_then(|field| {
            field.value.get_ref().as_bool().or_else(|| field.wanted(|key| phrase!("fault-takes-flag", key)))
        }) == Some(true)
    }

    pub fn count(&self, key: &str) -> u32 {
        self.get(key).and_then(|field| field.whole(0..=1_000_000)).unwrap_or(0)
    }

    pub fn list(&self, key: &str, most: usize) -> Vec<Field<'a>> {
        self.get(key).map_or_else(Vec::new, |field| field.list(most))
    }
}

impl<'a> Field<'a> {
    pub fn report(self, finding: Finding) {
        self.document.add(self.value.span().start, finding);
    }

    /// Reports a fault, in place of a value.
    pub fn fail<T>(self, finding: Finding) -> Option<T> {
        self.report(finding);
        None
    }

    fn wanted<T>(self, fault: impl FnOnce(&str) -> Phrase) -> Option<T> {
        self.fail(Finding::error(fault(self.key)))
    }

    pub fn text(self) -> Option<&'a str> {
        match self.value.get_ref().as_str().map(str::trim) {
            Some(text) if text.len() > MOST_TEXT_BYTES => {
                self.fail(Finding::error(phrase!("fault-text-long", most = MOST_TEXT_BYTES)))
            }
            Some("") => self.fail(Finding::error(phrase!("fault-text-empty", key = self.key))),
            None => self.wanted(|key| phrase!("fault-takes-text", key)),
            text => text,
        }
    }

    pub fn whole(self, range: RangeInclusive<u32>) -> Option<u32> {
        let number = self
            .value
            .get_ref()
            .as_integer()
            .and_then(|number| u32::from_str_radix(number.as_str(), number.radix()).ok());
        let wanted =
            || self.wanted(|key| phrase!("fault-takes-number", key, least = range.start(), most = range.end()));
        number.filter(|number| range.contains(number)).or_else(wanted)
    }

    /// One value needs no brackets.
    pub fn list(self, most: usize) -> Vec<Self> {
        match self.value.get_ref().as_array() {
            Some(items) if items.len() > most => {
                self.fail(Finding::error(phrase!("fault-list-long", key = self.key, most))).unwrap_or_default()
            }
            Some(items) => items.iter().map(|value| Self { value, ..self }).collect(),
            None => vec![self],
        }
    }

    pub fn table(self, keys: &[&'static str]) -> Option<Table<'a>> {
        let table = self
            .value
            .get_ref()
            .as_table()
            .or_else(|| self.wanted(|key| phrase!("fault-takes-table", key, example = keys[0])))?;
        Some(Table::new(self.document, table, keys))
    }

    /// Bare text stands for a table with only its first key.
    pub fn table_or_text(self, keys: &[&'static str]) -> Option<Table<'a>> {
        if self.value.get_ref().is_table() {
            self.table(keys)
        } else {
            Some(Table { fields: vec![Self { key: keys[0], ..self }] })
        }
    }
}
