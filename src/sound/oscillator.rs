//! The raw waves, and the filter that shapes their tone.

use std::f32::consts::TAU;

use super::SAMPLE_RATE;
use super::instrument::Wave;

/// Shift-register bits in one cycle of a noise's note.
const BITS_PER_CYCLE: f32 = 16.0;
/// Both feedback taps give a well-mixed run of bits from this state.
const REGISTER_SEED: u16 = 0x5a3c;

pub(super) struct Oscillator {
    /// From 0 to 1 through a cycle, or through one bit of noise.
    phase: f32,
    register: u16,
}

impl Oscillator {
    pub(super) fn new() -> Self {
        Self { phase: 0.0, register: REGISTER_SEED }
    }

    /// The next sample, from -1 to 1. `speed` is in cycles a sample, and under a half.
    pub(super) fn sample(&mut self, wave: Wave, duty: f32, speed: f32) -> f32 {
        match wave {
            Wave::Pulse => {
                self.advance(speed);
                let since_fall = self.phase - duty + if self.phase < duty { 1.0 } else { 0.0 };
                // The difference of two saws has no DC offset at any duty.
                (saw(since_fall, speed) - saw(self.phase, speed)) / (2.0 * duty.max(1.0 - duty))
            }
            Wave::Triangle => {
                self.advance(speed);
                1.0 - 4.0 * ((self.phase - 0.25).abs()).min(1.25 - self.phase)
            }
            Wave::Noise => self.noise(1, speed),
            Wave::Metal => self.noise(6, speed),
        }
    }

    /// Returns whether a new cycle began.
    fn advance(&mut self, speed: f32) -> bool {
        self.phase += speed;
        let wrapped = self.phase >= 1.0;
        if wrapped {
            self.phase -= 1.0;
        }
        wrapped
    }

    fn noise(&mut self, tap: u32, speed: f32) -> f32 {
        let level = |register: u16| f32::from(register & 1) * 2.0 - 1.0;
        let before = level(self.register);
        let speed = (speed * BITS_PER_CYCLE).min(1.0);
        if !self.advance(speed) {
            return before;
        }
        let feedback = (self.register ^ (self.register >> tap)) & 1;
        self.register = (self.register >> 1) | (feedback << 14);
        // Each bit counts for the share of the sample that it fills, which softens aliasing.
        before + (level(self.register) - before) * (self.phase / speed).min(1.0)
    }
}

/// A rising saw whose drop is rounded over two samples (PolyBLEP), so that it barely aliases.
fn saw(phase: f32, speed: f32) -> f32 {
    let rounding = if phase < speed {
        (1.0 - phase / speed).powi(2)
    } else if phase > 1.0 - speed {
        -(1.0 - (1.0 - phase) / speed).powi(2)
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}

/// A one-pole filter: 6 dB an octave.
pub(super) struct Filter {
    pull: f32,
    low: f32,
}

impl Filter {
    pub(super) fn new(cutoff_hertz: f32) -> Self {
        Self { pull: 1.0 - (-TAU * cutoff_hertz / SAMPLE_RATE as f32).exp(), low: 0.0 }
    }

    pub(super) fn lowpass(&mut self, input: f32) -> f32 {
        self.low = flush(self.low + (input - self.low) * self.pull);
        self.low
    }

    pub(super) fn highpass(&mut self, input: f32) -> f32 {
        input - self.lowpass(input)
    }
}

/// Rounds the inaudible to zero, because arithmetic on subnormal numbers is slow.
pub(super) fn flush(value: f32) -> f32 {
    if value.abs() < 1e-12 { 0.0 } else { value }
}
