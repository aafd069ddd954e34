//! Turns the mixer's samples into a device's rate, with a windowed sinc.

use std::f32::consts::PI;

use crate::sound::SAMPLE_RATE;

/// How many samples on each side make up a new one, when the rate does not fall. It is also the delay.
const REACH: usize = 12;
/// How finely a place between two samples is told.
const PHASES: usize = 512;

pub(super) struct Resampler {
    rate: u64,
    taps: usize,
    /// `taps` weights for each phase.
    weights: Vec<f32>,
    input: Vec<f32>,
    /// Of the next sample's first tap in `input`, in `rate`ths of a sample.
    place: u64,
}

impl Resampler {
    pub fn to(rate: u32) -> Self {
        // Going down, what the new rate cannot hold must be filtered out, which takes a wider window.
        let cutoff = (rate as f32 / SAMPLE_RATE as f32).min(1.0);
        let reach = (REACH as f32 / cutoff).ceil() as usize;
        let weight = |phase: usize, tap: usize| {
            let distance = (tap + 1) as f32 - reach as f32 - phase as f32 / PHASES as f32;
            let (angle, turn) = (PI * distance * cutoff, PI * distance / reach as f32);
            let blackman = 0.42 + 0.5 * turn.cos() + 0.08 * (2.0 * turn).cos();
            cutoff * blackman * if angle == 0.0 { 1.0 } else { angle.sin() / angle }
        };
        let taps = 2 * reach;
        // Room for any period, so that the device's callback never allocates.
        let mut input = Vec::with_capacity(SAMPLE_RATE as usize);
        input.resize(taps - 1, 0.0);
        let weights = (0..PHASES * taps).map(|index| weight(index / taps, index % taps)).collect();
        Self { rate: rate.into(), taps, weights, input, place: 0 }
    }

    /// The next `count` samples. `fill` is asked once, for no more than they need.
    pub fn next(&mut self, count: usize, fill: impl FnOnce(&mut [f32])) -> impl Iterator<Item = f32> {
        let (rate, taps, step) = (self.rate, self.taps, u64::from(SAMPLE_RATE));
        self.input.drain(..(self.place / rate) as usize);
        let (first, known) = (self.place % rate, self.input.len());
        self.place = first + step * count as u64;
        let last = self.place.saturating_sub(step);
        self.input.resize(known.max((last / rate) as usize + taps), 0.0);
        fill(&mut self.input[known..]);
        let (input, weights) = (&self.input, &self.weights);
        (0..count as u64).map(move |index| {
            let place = first + step * index;
            let weights = &weights[(place % rate * PHASES as u64 / rate) as usize * taps..][..taps];
            input[(place / rate) as usize..].iter().zip(weights).map(|(sample, weight)| sample * weight).sum()
        })
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    /// A fifth of a second of a sine, taken in blocks of every awkward size.
    fn resampled(hertz: f64, rate: u32) -> Vec<f32> {
        let mut sine = (0..).map(|index| (TAU * hertz * f64::from(index) / f64::from(SAMPLE_RATE)).sin() as f32);
        let (mut resampler, mut output, mut counts) =
            (Resampler::to(rate), Vec::new(), [1, 0, 353, 7, 64].iter().cycle());
        while output.len() < rate as usize / 5 {
            let fill = |samples: &mut [f32]| samples.fill_with(|| sine.next().unwrap());
            output.extend(resampler.next(*counts.next().unwrap(), fill));
        }
        output
    }

    #[test]
    fn a_tone_keeps_its_pitch_and_strength_at_any_rate_and_comes_less_than_2_ms_late() {
        for rate in [8000, 16_000, 22_050, 44_100, 48_000, 96_000, 192_000] {
            let delay = (Resampler::to(rate).taps / 2) as f64 / f64::from(SAMPLE_RATE);
            assert!(delay < 0.002);
            for (index, sample) in resampled(1760.0, rate).into_iter().enumerate().skip(rate as usize / 100) {
                let wanted = (TAU * 1760.0 * (index as f64 / f64::from(rate) - delay)).sin();
                assert!((f64::from(sample) - wanted).abs() < 0.002, "{rate} Hz, sample {index}: {sample} for {wanted}");
            }
        }
    }

    #[test]
    fn a_tone_too_high_for_the_device_does_not_come_back_as_a_lower_one() {
        assert!(resampled(12_000.0, 16_000)[100..].iter().all(|sample| sample.abs() < 0.002));
    }
}
