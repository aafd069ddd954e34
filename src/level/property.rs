//! A property of a kind of thing: its type, range and default, and its value as text.

use std::fmt;

use crate::base::finding::Finding;
use crate::base::phrase::{Phrase, phrase};
use crate::base::text::{excerpt, fold};
use crate::base::time::Ticks;

pub(crate) const LONGEST_NAME: usize = 40;
pub(crate) const LONGEST_TEXT: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Property {
    pub name: &'static str,
    pub kind: PropertyType,
    /// As a legend would spell it.
    pub default: &'static str,
    /// Only these are part of a level's hash.
    pub affects_play: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PropertyType {
    Whole {
        least: i32,
        most: i32,
        unit: Unit,
    },
    Seconds {
        least: Ticks,
        most: Ticks,
    },
    Flag,
    Choice(&'static [&'static str]),
    /// A word of the author's, which ties things together.
    Name(Link),
    /// Words to show. `text-LANG` gives them in another language.
    Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Count,
    Pixels,
    PixelsASecond,
    Tiles,
}

/// What a name is the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Link {
    Channel,
    /// A channel, or one of [`Link::OTHER_STARTS`].
    Start,
    Pair,
    Exit,
    Room,
}

impl Link {
    pub const OTHER_STARTS: [&str; 2] = ["clock", "rider"];
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Value {
    Whole(i32),
    Time(Ticks),
    Flag(bool),
    /// A choice or a name, narrow and in lower case.
    Word(String),
    Text(String),
}

/// Without quotes.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(number) => write!(out, "{number}"),
            // Hundredths tell every tick apart.
            Self::Time(time) => write!(out, "{}", f64::from((time.0 * 100 + 30) / 60) / 100.0),
            Self::Flag(flag) => write!(out, "{flag}"),
            Self::Word(text) | Self::Text(text) => out.write_str(text),
        }
    }
}

impl Property {
    pub fn default_value(&self) -> Value {
        self.parse(self.default).unwrap_or(Value::Flag(false))
    }

    /// Reads a value without its quotes. Nothing at all stands for the default.
    pub fn parse(&self, text: &str) -> Result<Value, Finding> {
        let text = if text.trim().is_empty() { self.default } else { text };
        // A line break would end the legend's line.
        let line = || text.replace(['\r', '\n', '\0'], " ");
        let word = fold(&line());
        let number = || word.replace(',', ".").parse::<f64>().ok().filter(|number| number.is_finite());
        let value = match self.kind {
            PropertyType::Whole { least, most, .. } => number()
                .filter(|&number| number.fract() == 0.0 && (f64::from(least)..=f64::from(most)).contains(&number))
                .map(|number| Value::Whole(number as i32)),
            PropertyType::Seconds { least, most } => number()
                .filter(|&seconds| seconds >= 0.0)
                .map(|seconds| Ticks((seconds * f64::from(Ticks::SECOND.0)).round() as u32))
                .filter(|time| (least..=most).contains(time))
                .map(Value::Time),
            PropertyType::Flag => match word.as_str() {
                "true" | "yes" | "on" | "1" => Some(Value::Flag(true)),
                "false" | "no" | "off" | "0" => Some(Value::Flag(false)),
                _ => None,
            },
            PropertyType::Choice(choices) => {
                let word = if word == "yellow" { "gold" } else { &word };
                choices.contains(&word).then(|| Value::Word(word.to_owned()))
            }
            PropertyType::Name(_) => (word.chars().count() <= LONGEST_NAME).then(|| Value::Word(word.clone())),
            PropertyType::Text => (text.chars().count() <= LONGEST_TEXT).then(|| Value::Text(line())),
        };
        value.ok_or_else(|| {
            Finding::error(phrase!("fault-bad-value", value = excerpt(text), name = self.name)).hint(self.kind.advice())
        })
    }
}

impl PropertyType {
    /// What it takes, in words.
    fn advice(self) -> Phrase {
        let seconds = |time| Value::Time(time).to_string();
        match self {
            Self::Whole { least, most, unit } => match unit {
                Unit::Count => phrase!("advice-count", least, most),
                Unit::Pixels => phrase!("advice-pixels", least, most),
                Unit::PixelsASecond => phrase!("advice-speed", least, most),
                Unit::Tiles => phrase!("advice-tiles", least, most),
            },
            Self::Seconds { least, most } => phrase!("advice-seconds", least = seconds(least), most = seconds(most)),
            Self::Flag => phrase!("advice-flag"),
            Self::Choice(choices) => phrase!("advice-choice", choices = choices.join(", ")),
            Self::Name(_) => phrase!("advice-name", most = LONGEST_NAME),
            Self::Text => phrase!("advice-text", most = LONGEST_TEXT),
        }
    }
}
