//! An instrument's settings, and the line of a score that gives them.

use super::phrase::pitch;
use super::score::{Pitch, Samples};
use super::words::{Line, Measure, Word};
use super::{SAMPLE_RATE, ScoreError};
use crate::base::phrase::phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wave {
    Pulse,
    Triangle,
    Noise,
    /// Noise that repeats after 93 bits, and so rings.
    Metal,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Instrument {
    pub(super) wave: Wave,
    pub(super) volume: f32,
    /// The share of a pulse's cycle that is high.
    pub(super) duty: f32,
    pub(super) attack: Samples,
    pub(super) decay: Samples,
    pub(super) sustain: f32,
    pub(super) release: Samples,
    /// The share of a note's length that passes before its release.
    pub(super) gate: f32,
    pub(super) slide_semitones_per_second: f32,
    pub(super) glide: Samples,
    pub(super) vibrato_semitones: f32,
    pub(super) vibrato_hertz: f32,
    pub(super) vibrato_delay: Samples,
    /// How long each pitch of a chord sounds.
    pub(super) arpeggio: Samples,
    pub(super) lowpass_hertz: Option<f32>,
    pub(super) highpass_hertz: Option<f32>,
    pub(super) echo_send: f32,
    /// What the hits of a drum grid play.
    pub(super) hit: Pitch,
}

impl Instrument {
    fn new(wave: Wave) -> Self {
        Self {
            wave,
            volume: 0.2,
            duty: 0.5,
            attack: milliseconds(2),
            decay: milliseconds(200),
            sustain: 1.0,
            release: milliseconds(30),
            gate: 1.0,
            slide_semitones_per_second: 0.0,
            glide: milliseconds(60),
            vibrato_semitones: 0.0,
            vibrato_hertz: 6.0,
            vibrato_delay: 0,
            arpeggio: milliseconds(30),
            lowpass_hertz: None,
            // A shift register's bits are not balanced over a short stretch.
            highpass_hertz: matches!(wave, Wave::Noise | Wave::Metal).then_some(60.0),
            echo_send: 0.0,
            hit: Pitch::MIDDLE_C,
        }
    }

    /// Reads a wave and then `setting=value` words to the end of the line.
    pub(super) fn parse(line: &mut Line) -> Result<Self, ScoreError> {
        let wave = line.argument();
        let mut instrument = Self::new(match wave.text {
            "pulse" => Wave::Pulse,
            "triangle" => Wave::Triangle,
            "noise" => Wave::Noise,
            "metal" => Wave::Metal,
            _ => return Err(wave.expected(phrase!("fault-wants-wave"))),
        });
        let mut given = Vec::new();
        for word in line {
            let (key, Some(value)) = word.split('=') else {
                return Err(word.expected(phrase!("fault-wants-pair")));
            };
            if given.contains(&key.text) {
                return Err(key.error(phrase!("fault-score-twice", word = key)));
            }
            given.push(key.text);
            instrument.set(key, value)?;
        }
        Ok(instrument)
    }

    fn set(&mut self, key: Word, value: Word) -> Result<(), ScoreError> {
        let percent = |range| value.number(Measure::Percentage, range).map(|n: f32| n / 100.0);
        let time = |least| value.number(Measure::Milliseconds, least..=5000).map(milliseconds);
        let cutoff = || value.number(Measure::Hertz, 20.0..=16_000.0).map(Some);
        match key.text {
            "volume" => self.volume = percent(0.0..=100.0)?,
            "duty" => self.duty = percent(5.0..=95.0)?,
            "attack" => self.attack = time(1)?,
            "decay" => self.decay = time(1)?,
            "sustain" => self.sustain = percent(0.0..=100.0)?,
            "release" => self.release = time(1)?,
            "gate" => self.gate = percent(5.0..=100.0)?,
            "slide" => {
                self.slide_semitones_per_second = value.number(Measure::Slide, -2000.0..=2000.0)?;
            }
            "glide" => self.glide = time(1)?,
            "vibrato" => self.vibrato_semitones = value.number(Measure::Semitones, 0.0..=12.0)?,
            "rate" => self.vibrato_hertz = value.number(Measure::Hertz, 0.1..=60.0)?,
            "delay" => self.vibrato_delay = time(0)?,
            "arp" => self.arpeggio = time(5)?,
            "lowpass" => self.lowpass_hertz = cutoff()?,
            "highpass" => self.highpass_hertz = cutoff()?,
            "echo" => self.echo_send = percent(0.0..=100.0)?,
            "note" => self.hit = pitch(value)?,
            _ => return Err(key.expected(phrase!("fault-wants-setting"))),
        }
        Ok(())
    }
}

pub(super) const fn milliseconds(count: u32) -> Samples {
    count * SAMPLE_RATE / 1000
}
