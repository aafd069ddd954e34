//! Splits a score into words that know their place, so that any of them can become an error.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::base::phrase::{Filling, Phrase, Value, phrase};

/// The most characters of a word that an error repeats.
const MAX_QUOTED: usize = 24;

/// Why a text is not a score. Lines and columns count from 1, columns in characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ScoreError {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) message: Phrase,
}

impl Display for ScoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, column) = (self.line, self.column);
        write!(f, "line {line}, column {column}: {}", self.message)
    }
}

impl std::error::Error for ScoreError {}

#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    line: usize,
    column: usize,
}

impl Word<'_> {
    /// The place of an error that belongs to the whole text.
    pub(super) const START: Self = Self { text: "", line: 1, column: 1 };

    pub(super) fn error(self, message: Phrase) -> ScoreError {
        ScoreError { line: self.line, column: self.column, message }
    }

    pub(super) fn expected(self, fault: Phrase) -> ScoreError {
        self.error(if self.text.is_empty() { fault } else { phrase!("fault-found", fault, word = self) })
    }

    /// The empty word just after this one.
    fn end(self) -> Self {
        Self { text: "", column: self.column + self.text.chars().count(), ..self }
    }

    pub(super) fn strip_prefix(self, prefix: char) -> Option<Self> {
        let text = self.text.strip_prefix(prefix)?;
        Some(Self { text, column: self.column + 1, ..self })
    }

    /// What comes before the first `separator`, and what comes after it if there is one.
    pub(super) fn split(self, separator: char) -> (Self, Option<Self>) {
        let Some((before, after)) = self.text.split_once(separator) else {
            return (self, None);
        };
        let head = Self { text: before, ..self };
        let column = head.end().column + 1;
        (head, Some(Self { text: after, column, ..self }))
    }

    /// No range contains NaN or an infinity, so neither gets past this.
    pub(super) fn number<T>(self, measure: Measure, range: RangeInclusive<T>) -> Result<T, ScoreError>
    where
        T: FromStr + PartialOrd + Display,
    {
        let (low, high) = (range.start(), range.end());
        let value = self.text.parse().ok().filter(|value| range.contains(value));
        value.ok_or_else(|| self.expected(measure.expected(&low.to_string(), &high.to_string())))
    }
}

/// What a number counts.
#[derive(Clone, Copy)]
pub(super) enum Measure {
    Beats,
    StepsABeat,
    StepsABar,
    Percentage,
    Delay,
    Repeats,
    Length,
    Milliseconds,
    Hertz,
    Slide,
    Semitones,
}

impl Measure {
    fn expected(self, least: &str, most: &str) -> Phrase {
        match self {
            Self::Beats => phrase!("fault-wants-beats", least, most),
            Self::StepsABeat => phrase!("fault-wants-steps-a-beat", least, most),
            Self::StepsABar => phrase!("fault-wants-steps-a-bar", least, most),
            Self::Percentage => phrase!("fault-wants-percentage", least, most),
            Self::Delay => phrase!("fault-wants-delay", least, most),
            Self::Repeats => phrase!("fault-wants-repeats", least, most),
            Self::Length => phrase!("fault-wants-length", least, most),
            Self::Milliseconds => phrase!("fault-wants-milliseconds", least, most),
            Self::Hertz => phrase!("fault-wants-hertz", least, most),
            Self::Slide => phrase!("fault-wants-slide", least, most),
            Self::Semitones => phrase!("fault-wants-semitones", least, most),
        }
    }
}

impl Filling for Word<'_> {
    fn value(&self) -> Value {
        Value::Text(self.to_string())
    }
}

impl Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: String = self.text.chars().take(MAX_QUOTED).collect();
        let cut = if shown.len() < self.text.len() { "..." } else { "" };
        write!(f, "`{}{cut}`", shown.escape_debug())
    }
}

/// The words of one line, without its comment. Brackets and bar lines need no spaces around them.
pub(super) struct Line<'a> {
    rest: Word<'a>,
    after_last_word: Word<'a>,
}

impl<'a> Line<'a> {
    pub(super) fn new(number: usize, text: &'a str) -> Self {
        let (rest, _comment) = Word { text, line: number, column: 1 }.split(';');
        Self { rest, after_last_word: rest.end() }
    }

    /// The next word, or an empty one that marks where it is missing.
    pub(super) fn argument(&mut self) -> Word<'a> {
        self.next().unwrap_or(self.after_last_word)
    }

    pub(super) fn finish(mut self) -> Result<(), ScoreError> {
        match self.next() {
            Some(extra) => Err(extra.expected(phrase!("fault-wants-end"))),
            None => Ok(()),
        }
    }

    fn take_bytes(&mut self, count: usize) -> Word<'a> {
        let (taken, rest) = self.rest.text.split_at(count);
        let word = Word { text: taken, ..self.rest };
        self.rest = Word { text: rest, ..word.end() };
        word
    }
}

impl<'a> Iterator for Line<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        self.take_bytes(self.rest.text.len() - self.rest.text.trim_start().len());
        let text = self.rest.text;
        let mut characters = text.char_indices();
        let length = match characters.next()? {
            (_, '(' | '|') => 1,
            _ => {
                characters.find(|&(_, c)| c.is_whitespace() || "()|".contains(c)).map_or(text.len(), |(index, _)| index)
            }
        };
        let word = self.take_bytes(length);
        self.after_last_word = word.end();
        Some(word)
    }
}
