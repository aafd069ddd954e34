//! Reads the statements of a score and holds it to its limits.

use super::instrument::{Instrument, milliseconds};
use super::phrase::Phrase;
use super::score::{Echo, Pattern, Samples, Steps};
use super::words::{Line, Measure, Word};
use super::{SAMPLE_RATE, Score, ScoreError};
use crate::base::phrase::{Phrase as Fault, phrase};

const MAX_BYTES: usize = 65_536;
const MAX_INSTRUMENTS: usize = 16;
const MAX_PATTERNS: usize = 64;
const MAX_ORDER: usize = 256;
const MAX_NOTES: usize = 32_768;
const MAX_SECONDS: u32 = 600;
const KEYWORDS: [&str; 8] = ["tempo", "bar", "volume", "echo", "instrument", "pattern", "play", "loop"];

impl Score {
    /// Reads the text of a `.score` file, or reports its first fault.
    pub(crate) fn parse(text: &str) -> Result<Self, ScoreError> {
        if text.len() > MAX_BYTES {
            return Err(Word::START.error(phrase!("fault-score-large", most = MAX_BYTES)));
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").to_ascii_lowercase();
        let mut parser = Parser::new();
        for (index, line) in text.split(['\n', '\r']).enumerate() {
            parser.statement(Line::new(index + 1, line))?;
        }
        parser.finish()
    }
}

/// The pattern whose lines are being read.
struct Draft<'a> {
    name: Word<'a>,
    /// The pattern that supplies the parts this one leaves out.
    like: Option<usize>,
    /// For each instrument, the start of its last line and its notes so far.
    parts: Vec<Option<(Word<'a>, Phrase)>>,
}

struct Parser<'a> {
    score: Score,
    bar: Steps,
    settings_given: Vec<&'a str>,
    /// The delay's word, the delay and the feedback, kept until the tempo is certain.
    echo: Option<(Word<'a>, Steps, f32)>,
    instrument_names: Vec<&'a str>,
    pattern_names: Vec<&'a str>,
    draft: Option<Draft<'a>>,
    note_count: usize,
}

impl<'a> Parser<'a> {
    fn new() -> Self {
        Self {
            score: Score {
                step: milliseconds(10),
                volume: 1.0,
                echo: None,
                instruments: Vec::new(),
                patterns: Vec::new(),
                order: Vec::new(),
                loop_start: None,
            },
            bar: 16,
            settings_given: Vec::new(),
            echo: None,
            instrument_names: Vec::new(),
            pattern_names: Vec::new(),
            draft: None,
            note_count: 0,
        }
    }

    fn statement(&mut self, mut line: Line<'a>) -> Result<(), ScoreError> {
        let Some(head) = line.next() else {
            return Ok(());
        };
        if !KEYWORDS.contains(&head.text) {
            return self.part(head, &mut line);
        }
        self.close_pattern()?;
        match head.text {
            "pattern" => self.open_pattern(&mut line)?,
            "play" | "loop" => self.order(head, &mut line)?,
            _ if !self.pattern_names.is_empty() => {
                return Err(head.error(phrase!("fault-after-pattern", word = head)));
            }
            "instrument" => {
                let name = line.argument();
                declare(&mut self.instrument_names, name, MAX_INSTRUMENTS, |most| {
                    phrase!("fault-score-instruments", most)
                })?;
                self.score.instruments.push(Instrument::parse(&mut line)?);
            }
            _ => self.setting(head, &mut line)?,
        }
        line.finish()
    }

    fn setting(&mut self, head: Word<'a>, line: &mut Line<'a>) -> Result<(), ScoreError> {
        if self.settings_given.contains(&head.text) {
            return Err(head.error(phrase!("fault-score-twice", word = head)));
        }
        self.settings_given.push(head.text);
        let value = line.argument();
        match head.text {
            "tempo" => {
                let beats: u32 = value.number(Measure::Beats, 20..=600)?;
                let steps: Steps = line.argument().number(Measure::StepsABeat, 1..=16)?;
                self.score.step = (60.0 * f64::from(SAMPLE_RATE) / f64::from(beats * steps)).round() as Samples;
            }
            "bar" => self.bar = value.number(Measure::StepsABar, 1..=256)?,
            "volume" => self.score.volume = value.number(Measure::Percentage, 0.0..=200.0)? / 100.0,
            _ => {
                let delay = value.number(Measure::Delay, 1..=100)?;
                let feedback = line.argument().number(Measure::Percentage, 0.0..=80.0)?;
                self.echo = Some((value, delay, feedback / 100.0));
            }
        }
        Ok(())
    }

    fn open_pattern(&mut self, line: &mut Line<'a>) -> Result<(), ScoreError> {
        let name = line.argument();
        let like = match line.next() {
            None => None,
            Some(word) if word.text == "like" => Some(self.find_pattern(line.argument())?),
            Some(word) => return Err(word.expected(phrase!("fault-wants-like"))),
        };
        declare(&mut self.pattern_names, name, MAX_PATTERNS, |most| phrase!("fault-score-patterns", most))?;
        let parts = self.instrument_names.iter().map(|_| None).collect();
        self.draft = Some(Draft { name, like, parts });
        Ok(())
    }

    fn part(&mut self, head: Word<'a>, line: &mut Line<'a>) -> Result<(), ScoreError> {
        let index = self.instrument_names.iter().position(|&name| name == head.text);
        let index =
            index.ok_or_else(|| head.expected(phrase!("fault-wants-instrument", keywords = KEYWORDS.join(", "))))?;
        let draft = self.draft.as_mut();
        let draft = draft.ok_or_else(|| head.error(phrase!("fault-notes-outside")))?;
        let hit = self.score.instruments[index].hit;
        let (place, phrase) = draft.parts[index].get_or_insert_with(|| (head, Phrase::new(hit)));
        *place = head;
        phrase.read(line, self.bar)
    }

    fn close_pattern(&mut self) -> Result<(), ScoreError> {
        let Some(Draft { name, like, parts }) = self.draft.take() else {
            return Ok(());
        };
        let (places, parts): (Vec<_>, Vec<_>) = (parts.into_iter().enumerate())
            .map(|(index, part)| match (part, like) {
                (Some((place, phrase)), _) => (place, phrase.notes),
                (None, Some(like)) => (name, self.score.patterns[like].parts[index].clone()),
                (None, None) => (name, Vec::new()),
            })
            .unzip();
        let lengths: Vec<Steps> = parts.iter().map(|part| part.iter().map(|note| note.steps).sum()).collect();
        let steps = lengths.iter().copied().max().unwrap_or(0);
        if steps == 0 {
            return Err(name.error(phrase!("fault-pattern-empty", name)));
        }
        for ((place, length), instrument) in places.iter().zip(lengths).zip(&self.instrument_names) {
            if length > 0 && !steps.is_multiple_of(length) {
                return Err(place.error(phrase!("fault-uneven", length, instrument, steps)));
            }
        }
        self.note_count += parts.iter().map(Vec::len).sum::<usize>();
        if self.note_count > MAX_NOTES {
            return Err(name.error(phrase!("fault-score-notes", most = MAX_NOTES)));
        }
        self.score.patterns.push(Pattern { steps, parts });
        Ok(())
    }

    fn order(&mut self, head: Word, line: &mut Line<'a>) -> Result<(), ScoreError> {
        if head.text == "loop" {
            self.score.loop_start.get_or_insert(self.score.order.len());
        } else if self.score.loop_start.is_some() {
            return Err(head.error(phrase!("fault-play-after-loop")));
        }
        for name in std::iter::once(line.argument()).chain(line) {
            self.score.order.push(self.find_pattern(name)?);
            if self.score.order.len() > MAX_ORDER {
                return Err(name.error(phrase!("fault-order-long", most = MAX_ORDER)));
            }
            if self.score.samples_in(&self.score.order) > u64::from(MAX_SECONDS * SAMPLE_RATE) {
                return Err(name.error(phrase!("fault-order-slow", most = MAX_SECONDS)));
            }
        }
        Ok(())
    }

    fn find_pattern(&self, name: Word) -> Result<usize, ScoreError> {
        let index = self.pattern_names.iter().position(|&known| known == name.text);
        index.ok_or_else(|| name.expected(phrase!("fault-wants-pattern")))
    }

    fn finish(mut self) -> Result<Score, ScoreError> {
        self.close_pattern()?;
        if let Some((place, steps, feedback)) = self.echo {
            let delay = steps * self.score.step;
            if delay > SAMPLE_RATE {
                return Err(place.error(phrase!("fault-echo")));
            }
            self.score.echo = Some(Echo { delay, feedback });
        }
        if self.score.order.is_empty() {
            return Err(Word::START.error(phrase!("fault-no-order")));
        }
        Ok(self.score)
    }
}

fn declare<'a>(
    names: &mut Vec<&'a str>,
    name: Word<'a>,
    limit: usize,
    past: fn(usize) -> Fault,
) -> Result<(), ScoreError> {
    let allowed = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    if !(1..=24).contains(&name.text.len()) || !name.text.chars().all(allowed) {
        return Err(name.expected(phrase!("fault-wants-name")));
    }
    if KEYWORDS.contains(&name.text) || names.contains(&name.text) {
        return Err(name.error(phrase!("fault-name-taken", name)));
    }
    if names.len() == limit {
        return Err(name.error(past(limit)));
    }
    names.push(name.text);
    Ok(())
}
