//! Reads what a piece's comments tell the generator.

use std::ops::{Range, RangeInclusive};

use super::variant::{Variant, index, is_end, misread};
use crate::base::finding::Finding;
use crate::base::text::{Line, close_to, excerpt, fold, lines, narrow};
use crate::base::time::Ticks;
use crate::level::Draft;

/// What a piece does in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::generate) enum Part {
    Start,
    Show,
    Develop,
    Test,
    Rest,
    Goal,
}

const PARTS: [(&str, Part); 6] = [
    ("start", Part::Start),
    ("show", Part::Show),
    ("develop", Part::Develop),
    ("test", Part::Test),
    ("rest", Part::Rest),
    ("goal", Part::Goal),
];
/// Each key, and how its note is written.
const KEYS: [(&str, &str); 6] = [
    ("role", "; role: develop"),
    ("rating", "; rating: 1.4"),
    ("variant", "; variant 2.5: widen 4 9"),
    ("repeat", "; repeat rows 18-23"),
    ("seconds", "; seconds: 4.5"),
    ("with", "; with: orbs"),
];
/// Stands for a figure that has not been measured, or for a form that is unfair.
pub(super) const UNKNOWN: &str = "?";
const MOST_FORMS: usize = 32;

/// A number that `kado pieces` measures, and where it is written.
#[derive(Clone, Debug)]
pub(super) struct Figure {
    pub value: Option<f64>,
    pub line: usize,
    pub bytes: Range<usize>,
}

#[derive(Debug)]
pub(super) struct Notes {
    pub part: Part,
    /// A second idea that it uses.
    pub with: Option<String>,
    pub band: Option<RangeInclusive<i32>>,
    pub seconds: Option<Figure>,
    /// Each with its rating. The first changes nothing.
    pub variants: Vec<(Figure, Variant)>,
}

impl Notes {
    pub fn read(text: &str, draft: &Draft) -> Result<Self, Finding> {
        let (mut part, mut plain, mut with, mut band, mut seconds) = (None, None, None, None, None);
        let mut variants = Vec::new();
        for line in lines(text).filter(|line| line.is_comment()) {
            let comment = line.text.trim_start().trim_start_matches(|character| narrow(character) == ';');
            let split = comment.split_once(|character| narrow(character) == ':');
            let (head, value) = split.map_or((comment, ""), |(head, value)| (head, value.trim()));
            let words: Vec<_> = head.split_whitespace().collect();
            let rating = |word| Figure::read(text, line, word, 1.0..=10.0);
            match words[..] {
                ["role"] => part = Some(part_named(line, value)?),
                ["rating"] => plain = Some(rating(value)?),
                ["seconds"] => seconds = Some(Figure::read(text, line, value, 0.0..=90.0)?),
                ["with"] => with = Some(fold(&excerpt(value))),
                ["variant", _] if variants.len() + 1 == MOST_FORMS => {
                    return Err(misread(line, words[0], "a piece has at most 31 variants"));
                }
                ["variant", figure] => variants.push((rating(figure)?, Variant::read(line, value, draft)?)),
                ["repeat", "rows", rows] => band = Some(band_of(line, rows, draft)?),
                ["repeat", "rows"] => band = Some(band_of(line, value, draft)?),
                [word, ..] if words.len() <= 3 && (split.is_some() || word == "repeat") => refuse_slip(line, word)?,
                _ => {}
            }
        }
        let (Some(part), Some(plain)) = (part, plain) else {
            return Err(Finding::error("a piece needs a role and a rating")
                .hint("add the comments `; role: develop` and `; rating: ?`, and run `kado pieces --write` on it"));
        };
        variants.insert(0, (plain, Variant::default()));
        Ok(Self { part, with, band, seconds, variants })
    }

    pub fn time(&self) -> Option<Ticks> {
        Some(Ticks((self.seconds.as_ref()?.value? * f64::from(Ticks::SECOND.0)) as u32))
    }
}

impl Figure {
    /// `word` is a slice of the line, and that of the text.
    fn read(text: &str, line: Line<'_>, word: &str, range: RangeInclusive<f64>) -> Result<Self, Finding> {
        let value = fold(word).parse().ok().filter(|number| range.contains(number));
        if value.is_none() && fold(word) != UNKNOWN {
            let hint = format!("write a number from {} to {}, or `?`", range.start(), range.end());
            return Err(misread(line, word, &hint));
        }
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        Ok(Self { value, line: line.number, bytes: start..start + word.len() })
    }
}

/// A misspelt note would otherwise pass for an ordinary comment.
fn refuse_slip(line: Line<'_>, word: &str) -> Result<(), Finding> {
    let meant = KEYS.iter().find(|(key, _)| *key == fold(word) || close_to(word, [*key]).is_some());
    meant.map_or(Ok(()), |(_, example)| {
        let fault = Finding::error(format!("the generator cannot read this `{}` note", excerpt(word)));
        Err(fault.hint(format!("write it like `{example}`")).on_part(line, word))
    })
}

fn part_named(line: Line<'_>, name: &str) -> Result<Part, Finding> {
    let found = PARTS.iter().find(|(known, _)| *known == fold(name));
    found
        .map(|&(_, part)| part)
        .ok_or_else(|| misread(line, name, "a role is start, show, develop, test, rest or goal"))
}

fn band_of(line: Line<'_>, rows: &str, draft: &Draft) -> Result<RangeInclusive<i32>, Finding> {
    let (first, last) = rows.split_once('-').unwrap_or((rows, rows));
    let height = draft.grid.size().height;
    let (first, last) = (index(line, first, height)?, index(line, last, height)?);
    let band = first.min(last)..=first.max(last);
    let mut cells = draft.grid.iter().filter(|(cell, _)| band.contains(&cell.row));
    if cells.any(|(_, glyph)| is_end(glyph.kind())) {
        return Err(misread(line, rows, "the rows of `P` and `G` cannot be repeated"));
    }
    Ok(band)
}
