//! Parses JSON within limits, into a tree that knows its places and packs its numbers.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::node::{MAX_CELLS, MAX_DEPTH, MAX_NODES, cut_short};
use super::source::{Offset, Source};
use crate::base::finding::Finding;
use crate::base::phrase::{Phrase, phrase};

pub(in crate::formats) enum Json<'a> {
    Null,
    Whole(u32),
    /// A string, or the spelling of a truth value or of another number.
    Text(Cow<'a, str>),
    /// The whole numbers that it starts with, and then all the rest.
    List {
        numbers: Box<[u32]>,
        others: Box<[Json<'a>]>,
    },
    /// The offset is that of its first key.
    Object(Offset, Box<[(Cow<'a, str>, Json<'a>)]>),
}

impl Json<'_> {
    pub fn get(&self, name: &str) -> Option<&Self> {
        let Self::Object(_, fields) = self else { return None };
        fields.iter().rfind(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// A string, a number or a truth value.
    pub fn text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Whole(number) => Some(number.to_string().into()),
            Self::Text(text) => Some(Cow::Borrowed(text)),
            _ => None,
        }
    }

    /// The same for each item of a list, or else for itself alone.
    pub fn texts(&self) -> impl Iterator<Item = Option<Cow<'_, str>>> {
        let (numbers, others): (&[u32], &[Self]) = match self {
            Self::List { numbers, others } => (numbers, others),
            _ => (&[], std::slice::from_ref(self)),
        };
        numbers.iter().map(|number| Some(number.to_string().into())).chain(others.iter().map(Self::text))
    }
}

/// Fields with the `skipped` names are left out, and count towards no limit.
pub(in crate::formats) fn parse<'a>(source: &Source<'a>, skipped: &[&str]) -> Result<Json<'a>, Finding> {
    let (spent, mut parser) = (Spent::default(), serde_json::Deserializer::from_str(source.body));
    let tree = Seed { source, skipped, spent: &spent, depth: 0 }.deserialize(&mut parser);
    tree.and_then(|tree| parser.end().map(|()| tree)).map_err(|error| {
        let line = source.offset_of(source.rest_from_line(error.line()));
        let offset = Offset(line.0 + error.column().saturating_sub(1));
        let cause = error.to_string().replace(&format!(" at line {} column {}", error.line(), error.column()), "");
        if error.is_eof() {
            cut_short(source)
        } else if let Some(limit) = spent.passed.take() {
            source.error(offset, limit)
        } else {
            source.error(offset, phrase!("fault-bad-json", said = cause))
        }
    })
}

#[derive(Default)]
struct Spent {
    numbers: Cell<usize>,
    nodes: Cell<usize>,
    /// The limit that stopped the parser, whose own errors hold only text.
    passed: Cell<Option<Phrase>>,
}

impl Spent {
    fn add<E: de::Error>(&self, count: &Cell<usize>, most: usize, fault: fn(usize) -> Phrase) -> Result<(), E> {
        count.set(count.get() + 1);
        if count.get() <= most {
            return Ok(());
        }
        self.passed.set(Some(fault(most)));
        Err(E::custom("past a limit"))
    }

    fn add_node<E: de::Error>(&self) -> Result<(), E> {
        self.add(&self.nodes, MAX_NODES, |most| phrase!("fault-many-values", most))
    }
}

#[derive(Clone, Copy)]
struct Seed<'s, 'a> {
    source: &'s Source<'a>,
    skipped: &'s [&'s str],
    spent: &'s Spent,
    depth: usize,
}

impl Seed<'_, '_> {
    fn deeper<E: de::Error>(self) -> Result<Self, E> {
        self.spent.add(&Cell::new(self.depth), MAX_DEPTH, |most| phrase!("fault-deep", most))?;
        Ok(Self { depth: self.depth + 1, ..self })
    }
}

impl<'a> DeserializeSeed<'a> for Seed<'_, 'a> {
    type Value = Json<'a>;

    fn deserialize<D: de::Deserializer<'a>>(self, parser: D) -> Result<Json<'a>, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Seed<'_, 'a> {
    type Value = Json<'a>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json<'a>, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Json<'a>, E> {
        Ok(Json::Text(Cow::Borrowed(if truth { "true" } else { "false" })))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json<'a>, E> {
        Ok(u32::try_from(number).map_or_else(|_| Json::Text(number.to_string().into()), Json::Whole))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json<'a>, E> {
        Ok(Json::Text(number.to_string().into()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json<'a>, E> {
        let whole = number as u32;
        Ok(if f64::from(whole) == number { Json::Whole(whole) } else { Json::Text(format!("{number:?}").into()) })
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Json<'a>, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json<'a>, E> {
        Ok(Json::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Json<'a>, A::Error> {
        let (inner, mut numbers, mut others) = (self.deeper()?, Vec::new(), Vec::new());
        while let Some(item) = items.next_element_seed(inner)? {
            if let Json::Whole(number) = item
                && others.is_empty()
            {
                self.spent.add(&self.spent.numbers, MAX_CELLS, |most| phrase!("fault-many-numbers", most))?;
                numbers.push(number);
            } else {
                self.spent.add_node()?;
                others.push(item);
            }
        }
        Ok(Json::List { numbers: numbers.into(), others: others.into() })
    }

    fn visit_map<A: MapAccess<'a>>(self, mut entries: A) -> Result<Json<'a>, A::Error> {
        let (inner, mut offset, mut fields) = (self.deeper()?, None, Vec::new());
        while let Some(Json::Text(key)) = entries.next_key_seed(inner)? {
            self.spent.add_node()?;
            if let Cow::Borrowed(key) = key {
                offset.get_or_insert(Offset(self.source.offset_of(key).0.saturating_sub(1)));
            }
            if self.skipped.contains(&&*key) {
                entries.next_value::<IgnoredAny>()?;
            } else {
                fields.push((key, entries.next_value_seed(inner)?));
            }
        }
        Ok(Json::Object(offset.unwrap_or_default(), fields.into()))
    }
}
