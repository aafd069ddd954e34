//! Reads the notes that one instrument plays in one pattern.

use super::ScoreError;
use super::score::{Chord, MAX_CHORD_NOTES, Note, Pitch, Steps, Touch};
use super::words::{Line, Measure, Word};
use crate::base::phrase::phrase;

const MAX_PART_STEPS: Steps = 4096;

/// A part as it is being read, from one line or several.
pub(super) struct Phrase {
    pub(super) notes: Vec<Note>,
    pub(super) steps: Steps,
    /// The length of a note that gives none: the last one given.
    length: Steps,
    /// What `x` and `o` play.
    hit: Pitch,
}

impl Phrase {
    pub(super) fn new(hit: Pitch) -> Self {
        Self { notes: Vec::new(), steps: 0, length: 1, hit }
    }

    pub(super) fn read(&mut self, line: &mut Line, bar: Steps) -> Result<(), ScoreError> {
        // The open bracket, and the index of the first note after it.
        let mut repeat: Option<(Word, usize)> = None;
        for word in line {
            match word.text {
                "(" | "|" if repeat.is_some() => {
                    return Err(word.error(phrase!("fault-inside-repeat", word)));
                }
                "(" => repeat = Some((word, self.notes.len())),
                "|" => self.check_bar_line(word, bar)?,
                text if text.starts_with(')') => {
                    let (_, first) = repeat.take().ok_or_else(|| word.error(phrase!("fault-repeat-unopened")))?;
                    self.repeat(word, first)?;
                }
                text if text.chars().all(|c| "xo.".contains(c)) => self.drum_grid(word)?,
                _ => self.note(word, repeat.map_or(0, |(_, first)| first))?,
            }
        }
        repeat.map_or(Ok(()), |(open, _)| Err(open.error(phrase!("fault-repeat-unclosed"))))
    }

    fn check_bar_line(&self, word: Word, bar: Steps) -> Result<(), ScoreError> {
        match self.steps % bar {
            0 => Ok(()),
            over => Err(word.error(phrase!("fault-bar-line", over, bar))),
        }
    }

    fn repeat(&mut self, word: Word, first: usize) -> Result<(), ScoreError> {
        let count = word.strip_prefix(')').and_then(|rest| rest.strip_prefix('*'));
        let count = count.ok_or_else(|| word.expected(phrase!("fault-wants-repeat")))?;
        let body = first..self.notes.len();
        for _ in 1..count.number(Measure::Repeats, 1..=256)? {
            for index in body.clone() {
                self.push(word, self.notes[index])?;
            }
        }
        Ok(())
    }

    fn drum_grid(&mut self, word: Word) -> Result<(), ScoreError> {
        word.text.chars().try_for_each(|mark| {
            let chord = (mark != '.').then_some(Chord::single(self.hit));
            let touch = if mark == 'o' { Touch::Soft } else { Touch::Full };
            self.push(word, Note { chord, steps: 1, touch })
        })
    }

    /// A tie may not reach back before the note at index `first`.
    fn note(&mut self, word: Word, first: usize) -> Result<(), ScoreError> {
        let (name, length) = word.split(':');
        if let Some(length) = length {
            self.length = length.number(Measure::Length, 1..=256)?;
        }
        let steps = self.length;
        let (chord, touch) = match (name.text, name.strip_prefix('~')) {
            ("-", _) => {
                let tied = self.notes[first..].last_mut();
                tied.ok_or_else(|| word.error(phrase!("fault-tie")))?.steps += steps;
                return self.advance(word, steps);
            }
            ("r", _) => (None, Touch::Full),
            (_, Some(target)) => (Some(chord(target)?), Touch::Glide),
            (_, None) => (Some(chord(name)?), Touch::Full),
        };
        self.push(word, Note { chord, steps, touch })
    }

    fn push(&mut self, word: Word, note: Note) -> Result<(), ScoreError> {
        let follows_sound = self.notes.last().is_some_and(|last| last.chord.is_some());
        if note.touch == Touch::Glide && !follows_sound {
            return Err(word.error(phrase!("fault-glide")));
        }
        self.notes.push(note);
        self.advance(word, note.steps)
    }

    fn advance(&mut self, word: Word, steps: Steps) -> Result<(), ScoreError> {
        self.steps += steps;
        if self.steps > MAX_PART_STEPS {
            return Err(word.error(phrase!("fault-part-long", most = MAX_PART_STEPS)));
        }
        Ok(())
    }
}

fn chord(word: Word) -> Result<Chord, ScoreError> {
    let (first, mut rest) = word.split('+');
    let mut chord = Chord::single(pitch(first)?);
    while let Some((next, after)) = rest.map(|rest| rest.split('+')) {
        let full = || next.error(phrase!("fault-chord", most = MAX_CHORD_NOTES));
        chord = chord.with(pitch(next)?).ok_or_else(full)?;
        rest = after;
    }
    Ok(chord)
}

pub(super) fn pitch(word: Word) -> Result<Pitch, ScoreError> {
    const SEMITONES_ABOVE_C: [u8; 7] = [9, 11, 0, 2, 4, 5, 7];
    let (letter, accidental, octave) = match *word.text.as_bytes() {
        [letter @ b'a'..=b'g', octave @ b'0'..=b'8'] => (letter, 0.0, octave),
        [letter @ b'a'..=b'g', b'#', octave @ b'0'..=b'8'] => (letter, 1.0, octave),
        [letter @ b'a'..=b'g', b'b', octave @ b'0'..=b'8'] => (letter, -1.0, octave),
        _ => return Err(word.expected(phrase!("fault-wants-note"))),
    };
    let natural = 12 * (octave - b'0' + 1) + SEMITONES_ABOVE_C[usize::from(letter - b'a')];
    Ok(Pitch(f32::from(natural) + accidental))
}
