//! One instrument sounding one note at a time: its envelope and the movement of its pitch.

use std::f32::consts::TAU;

use super::SAMPLE_RATE;
use super::instrument::{Instrument, milliseconds};
use super::oscillator::{Filter, Oscillator, flush};
use super::score::{Chord, Note, Pitch, Samples, Touch};

/// The pitch costs a sine and a power, so it is worked out only this often.
const RETUNE_EVERY: Samples = 32;
const VIBRATO_FADE_IN: Samples = milliseconds(100);
const SOFT_LEVEL: f32 = 0.5;
/// The share of the way to the sustain level that is left after the decay time.
const DECAY_REMAINDER: f32 = 0.05;

#[derive(Clone, Copy, PartialEq)]
enum EnvelopePhase {
    Attack,
    Decay,
    Release { from: f32, left: Samples },
    Silent,
}

pub(super) struct Voice {
    instrument: Instrument,
    oscillator: Oscillator,
    lowpass: Option<Filter>,
    highpass: Option<Filter>,
    decay_factor: f32,
    stage: EnvelopePhase,
    level: f32,
    peak: f32,
    chord: Chord,
    /// Where the note's glide began, in semitones from the note.
    glide_from: f32,
    /// The pitch now, without vibrato.
    pitch: Pitch,
    speed: f32,
    age: Samples,
    /// The age at which the release begins; `None` if the next note glides from this one.
    release_at: Option<Samples>,
}

impl Voice {
    pub(super) fn new(instrument: Instrument) -> Self {
        Self {
            instrument,
            oscillator: Oscillator::new(),
            lowpass: instrument.lowpass_hertz.map(Filter::new),
            highpass: instrument.highpass_hertz.map(Filter::new),
            decay_factor: DECAY_REMAINDER.powf(1.0 / instrument.decay as f32),
            stage: EnvelopePhase::Silent,
            level: 0.0,
            peak: 0.0,
            chord: Chord::single(instrument.hit),
            glide_from: 0.0,
            pitch: instrument.hit,
            speed: 0.0,
            age: 0,
            release_at: None,
        }
    }

    /// Starts a note from the level and phase of the last, so that it does not click.
    /// A rest lets the last note ring out.
    pub(super) fn play(&mut self, note: Note, step: Samples, glide_follows: bool) {
        let Some(chord) = note.chord else { return };
        if self.is_silent() {
            self.oscillator = Oscillator::new();
        }
        if note.touch == Touch::Glide {
            self.glide_from = self.pitch.0 - chord.pitch(0).0;
        } else {
            self.glide_from = 0.0;
            self.stage = EnvelopePhase::Attack;
            self.peak = if note.touch == Touch::Soft { SOFT_LEVEL } else { 1.0 };
        }
        let held = f64::from(note.steps * step) * f64::from(self.instrument.gate);
        self.release_at = (!glide_follows).then_some(held as Samples);
        self.chord = chord;
        self.age = 0;
    }

    pub(super) fn is_silent(&self) -> bool {
        self.stage == EnvelopePhase::Silent
    }

    pub(super) fn sample(&mut self) -> f32 {
        if self.is_silent() {
            return 0.0;
        }
        if self.age.is_multiple_of(RETUNE_EVERY) {
            self.retune();
        }
        self.move_envelope();
        self.age += 1;
        let Instrument { wave, duty, volume, .. } = self.instrument;
        let mut sample = self.oscillator.sample(wave, duty, self.speed);
        if let Some(filter) = &mut self.lowpass {
            sample = filter.lowpass(sample);
        }
        if let Some(filter) = &mut self.highpass {
            sample = filter.highpass(sample);
        }
        sample * self.level * volume
    }

    fn retune(&mut self) {
        let instrument = &self.instrument;
        let seconds = self.age as f32 / SAMPLE_RATE as f32;
        let written = self.chord.pitch((self.age / instrument.arpeggio) as usize);
        let glide = self.glide_from * (1.0 - progress(self.age, instrument.glide));
        self.pitch = Pitch(written.0 + glide + instrument.slide_semitones_per_second * seconds);
        let depth =
            instrument.vibrato_semitones * progress(self.age.saturating_sub(instrument.vibrato_delay), VIBRATO_FADE_IN);
        let vibrato = depth * (TAU * instrument.vibrato_hertz * seconds).sin();
        self.speed = Pitch(self.pitch.0 + vibrato).cycles_per_sample();
    }

    fn move_envelope(&mut self) {
        let Instrument { attack, sustain, release, .. } = self.instrument;
        if self.release_at == Some(self.age) {
            self.stage = EnvelopePhase::Release { from: self.level, left: release };
        }
        match self.stage {
            EnvelopePhase::Attack if self.level >= self.peak => self.stage = EnvelopePhase::Decay,
            EnvelopePhase::Attack => self.level = self.peak.min(self.level + self.peak / attack as f32),
            EnvelopePhase::Decay => {
                let floor = self.peak * sustain;
                self.level = floor + flush((self.level - floor) * self.decay_factor);
            }
            EnvelopePhase::Release { left: 0, .. } | EnvelopePhase::Silent => {
                self.level = 0.0;
                self.stage = EnvelopePhase::Silent;
            }
            EnvelopePhase::Release { from, left } => {
                self.level = from * progress(left, release).powi(2);
                self.stage = EnvelopePhase::Release { from, left: left - 1 };
            }
        }
    }
}

fn progress(part: Samples, whole: Samples) -> f32 {
    (part as f32 / whole as f32).min(1.0)
}
