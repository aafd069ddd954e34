//! What a parsed score holds.

use super::SAMPLE_RATE;
use super::instrument::Instrument;

/// A length of time on the score's grid.
pub(super) type Steps = u32;
/// A length of time at [`SAMPLE_RATE`].
pub(super) type Samples = u32;

pub(super) const MAX_CHORD_NOTES: usize = 4;

/// A piece of music or a sound effect, checked and ready to play.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Score {
    pub(super) step: Samples,
    pub(super) volume: f32,
    pub(super) echo: Option<Echo>,
    pub(super) instruments: Vec<Instrument>,
    pub(super) patterns: Vec<Pattern>,
    /// Indices into `patterns`; never empty.
    pub(super) order: Vec<usize>,
    /// The index into `order` that follows its last entry.
    pub(super) loop_start: Option<usize>,
}

impl Score {
    /// The time that some entries of the order take.
    pub(super) fn samples_in(&self, entries: &[usize]) -> u64 {
        let steps = entries.iter().map(|&index| self.patterns[index].steps);
        steps.map(u64::from).sum::<u64>() * u64::from(self.step)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Echo {
    pub(super) delay: Samples,
    pub(super) feedback: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Pattern {
    pub(super) steps: Steps,
    /// One part for each instrument. An empty part is silent, and a short one repeats.
    pub(super) parts: Vec<Vec<Note>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Note {
    /// `None` is a rest.
    pub(super) chord: Option<Chord>,
    pub(super) steps: Steps,
    pub(super) touch: Touch,
}

/// How a note begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Touch {
    Full,
    Soft,
    /// Bends from the note before, without a new attack.
    Glide,
}

/// One pitch, or a few that sound in quick turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Chord {
    pitches: [Pitch; MAX_CHORD_NOTES],
    count: usize,
}

impl Chord {
    pub(super) fn single(pitch: Pitch) -> Self {
        Self { pitches: [pitch; MAX_CHORD_NOTES], count: 1 }
    }

    /// This chord with one more pitch, unless it is full.
    pub(super) fn with(mut self, pitch: Pitch) -> Option<Self> {
        *self.pitches.get_mut(self.count)? = pitch;
        self.count += 1;
        Some(self)
    }

    pub(super) fn pitch(self, turn: usize) -> Pitch {
        self.pitches[turn % self.count]
    }
}

/// A MIDI note number, with fractions: 69 is the A at 440 Hz.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pitch(pub(super) f32);

impl Pitch {
    pub(super) const MIDDLE_C: Self = Self(60.0);

    /// Slides stop at the ends of the written range, which keeps every tone under Nyquist.
    pub(super) fn cycles_per_sample(self) -> f32 {
        let octaves = (self.0.clamp(11.0, 120.0) - 69.0) / 12.0;
        440.0 * octaves.exp2() / SAMPLE_RATE as f32
    }
}
