//! A kind with values for its properties.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use super::property::{Link, Property, PropertyType, Value};
use super::{Hue, Kind, Move};
use crate::base::finding::Finding;
use crate::base::phrase::phrase;
use crate::base::text::{excerpt, fold, nearest};
use crate::base::time::Ticks;
use crate::collision::{Units, Vector};

const MOST_VALUES: usize = 64;

/// Cloning it is cheap. Two things are equal if every property is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Thing {
    kind: Kind,
    /// Only those that differ from their defaults, so a plain thing allocates nothing.
    values: Option<Arc<BTreeMap<String, Value>>>,
}

impl Kind {
    /// The property that a folded name such as `speed` or `text-ja` sets.
    pub fn property(self, name: &str) -> Option<&'static Property> {
        let is_language = |code: &str| code.len() <= 24 && code.parse::<unic_langid::LanguageIdentifier>().is_ok();
        self.properties().iter().find(|property| match name.strip_prefix(property.name) {
            Some("") => true,
            Some(rest) => property.kind == PropertyType::Text && rest.strip_prefix('-').is_some_and(is_language),
            None => false,
        })
    }

    /// The same, with a hint if there is none.
    pub fn find_property(self, name: &str) -> Result<&'static Property, Finding> {
        self.property(&fold(&excerpt(name))).ok_or_else(|| {
            let names: Vec<_> = self.properties().iter().map(|property| property.name).collect();
            let hint = match names[..] {
                [] => phrase!("advice-no-properties"),
                [only] => phrase!("advice-only-property", only),
                _ => phrase!("advice-properties", names = names.join(", ")),
            };
            Finding::error(phrase!("fault-no-property", kind = self.name(), name = excerpt(name))).hint(hint)
        })
    }

    /// A kind by its name, with a hint if there is none.
    pub fn find(name: &str) -> Result<Self, Finding> {
        Self::named(name).ok_or_else(|| {
            Finding::error(phrase!(
                "fault-unknown-kind",
                name = excerpt(name),
                nearest = nearest(name, Self::all().map(Self::name))
            ))
        })
    }
}

impl Thing {
    /// With every property at its default.
    pub const fn new(kind: Kind) -> Self {
        Self { kind, values: None }
    }

    pub const fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether it takes a legend to have it.
    pub fn is_new(&self) -> bool {
        self.values.is_some() || !self.kind.is_built_in()
    }

    /// Whether every property is at its default.
    pub const fn is_plain(&self) -> bool {
        self.values.is_none()
    }

    /// Sets a property from its text, without quotes. Empty text restores the default.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), Finding> {
        let property = self.kind.find_property(name)?;
        let (name, value) = (fold(name).replace('_', "-"), property.parse(text)?);
        let mut values = self.values.as_deref().cloned().unwrap_or_default();
        if value == property.default_value() {
            values.remove(&name);
        } else {
            values.insert(name, value);
        }
        if values.len() > MOST_VALUES {
            return Err(Finding::error(phrase!("fault-many-properties", most = MOST_VALUES)));
        }
        self.values = (!values.is_empty()).then(|| Arc::new(values));
        Ok(())
    }

    /// The properties that differ from their defaults, in the order of the table.
    pub fn values(&self) -> Vec<(&str, &'static Property, &Value)> {
        let all = self.values.iter().flat_map(|values| values.iter());
        let mut values: Vec<_> =
            all.filter_map(|(name, value)| Some((name.as_str(), self.kind.property(name)?, value))).collect();
        values.sort_by_key(|&(_, property, _)| self.kind.properties().iter().position(|other| other == property));
        values
    }

    /// Nothing, if the kind has no such property.
    pub fn get(&self, name: &str) -> Option<Value> {
        self.chosen(name).cloned().or_else(|| self.kind.property(name).map(Property::default_value))
    }

    fn chosen(&self, name: &str) -> Option<&Value> {
        self.values.as_ref()?.get(name)
    }

    /// Whether the author has changed a property from its default.
    pub fn is_set(&self, name: &str) -> bool {
        self.chosen(name).is_some()
    }

    // Each of these gives zero, or nothing, for a property that the kind lacks.

    pub fn whole(&self, name: &str) -> i32 {
        if let Some(Value::Whole(number)) = self.get(name) { number } else { 0 }
    }

    /// A tick's worth.
    pub fn speed(&self, name: &str) -> Units {
        Units::px(self.whole(name)) / Ticks::SECOND.0 as i32
    }

    pub fn time(&self, name: &str) -> Ticks {
        if let Some(Value::Time(time)) = self.get(name) { time } else { Ticks::ZERO }
    }

    pub fn flag(&self, name: &str) -> bool {
        self.chosen(name) == Some(&Value::Flag(true))
    }

    /// A choice or a name.
    pub fn word(&self, name: &str) -> &str {
        match self.chosen(name) {
            Some(Value::Word(word)) => word,
            _ => self.kind.property(name).map_or("", |property| property.default),
        }
    }

    /// The place of a choice among those that the table lists.
    pub fn choice(&self, name: &str) -> usize {
        match self.kind.property(name).map(|property| property.kind) {
            Some(PropertyType::Choice(all)) => all.iter().position(|&one| one == self.word(name)).unwrap_or(0),
            _ => 0,
        }
    }

    /// A choice such as `up-left`, as a step of one unit each way.
    pub fn direction(&self, name: &str) -> Vector {
        let has = |part: &str| i32::from(self.word(name).contains(part));
        Vector::new(Units(has("right") - has("left")), Units(has("down") - has("up")))
    }

    /// The colour of a key or a door.
    pub fn colour(&self) -> Hue {
        Hue::named(self.word("colour")).unwrap_or_default()
    }

    /// The move that a gift hands over.
    pub fn given_move(&self) -> Option<Move> {
        Move::ALL.into_iter().find(|given| given.name() == self.word("move"))
    }

    /// Its words in a language such as `pt-BR`, or else in `pt`, or else as first written.
    pub fn text(&self, language: &str) -> &str {
        let whole = format!("text-{}", fold(language));
        let short = whole.rsplit_once('-').map_or("text", |(start, _)| start);
        let texts = [&whole, short, "text"].into_iter().filter_map(|name| self.chosen(name));
        let any = self.values.iter().flat_map(|values| values.values());
        texts
            .chain(any)
            .find_map(|value| if let Value::Text(text) = value { Some(&text[..]) } else { None })
            .unwrap_or("")
    }

    /// The channel, pair, exit or room that it names. A start by a channel counts as that channel.
    pub fn link(&self) -> Option<(Link, &str)> {
        self.kind.properties().iter().find_map(|property| match (property.kind, self.word(property.name)) {
            (PropertyType::Name(Link::Start), name) => {
                (!Link::OTHER_STARTS.contains(&name)).then_some((Link::Channel, name))
            }
            (PropertyType::Name(link), name) if !name.is_empty() => Some((link, name)),
            _ => None,
        })
    }
}

/// As a legend spells it: `switch channel=red time=4`.
impl fmt::Display for Thing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.kind.name())?;
        self.values().into_iter().try_for_each(|(name, property, value)| {
            let text = value.to_string();
            let is_bare = |character: char| character.is_ascii_alphanumeric() || "-_.".contains(character);
            if property.kind != PropertyType::Text && text.chars().all(is_bare) {
                write!(out, " {name}={text}")
            } else {
                write!(out, " {name}=\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
            }
        })
    }
}
