//! One stream to the default device, in the rate, channels and format that the device prefers.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, Device, Error, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    SupportedBufferSize,
};

use super::Alarm;
use super::resample::Resampler;
use crate::sound::Mixer;

/// A broken stream reports its error again as fast as it is let, until it is dropped.
const REST_AFTER_ERROR: Duration = Duration::from_millis(2);

/// What a stream's callbacks reach.
pub(super) struct Wiring<'a> {
    pub mixer: &'a Mixer,
    pub alarm: &'a Sender<Alarm>,
    /// Counts the periods that it has filled.
    pub fills: &'a Arc<AtomicU32>,
}

/// `period` is how much sound the device should take at a time.
pub(super) fn open(wiring: &Wiring<'_>, period: Duration) -> Result<Stream, Error> {
    hush_this_thread();
    let device = cpal::default_host().default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
    let preferred = device.default_output_config()?;
    let frames = (period.as_secs_f64() * f64::from(preferred.sample_rate())) as u32;
    let frames = match *preferred.buffer_size() {
        SupportedBufferSize::Range { min, max } => frames.min(max).max(min),
        SupportedBufferSize::Unknown => frames,
    };
    macro_rules! builder_for {
        ($($format:ident $sample:ty),+) => {
            match preferred.sample_format() {
                $(SampleFormat::$format => build::<$sample>,)+
                _ => return Err(ErrorKind::UnsupportedConfig.into()),
            }
        };
    }
    let build = builder_for!(
        I8 i8, I16 i16, I24 cpal::I24, I32 i32, I64 i64, U8 u8, U16 u16, U24 cpal::U24, U32 u32, U64 u64, F32 f32, F64 f64
    );
    let with = |buffer_size| build(&device, StreamConfig { buffer_size, ..preferred.config() }, wiring);
    // Some devices take no wishes about their buffer.
    let stream = with(BufferSize::Fixed(frames)).or_else(|_| with(BufferSize::Default))?;
    wiring.mixer.stop_effects();
    stream.play().map(|()| stream)
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    wiring: &Wiring<'_>,
) -> Result<Stream, Error> {
    let (mixer, alarm, channels) = (wiring.mixer.clone(), wiring.alarm.clone(), usize::from(config.channels));
    let (mut resampler, mut brake) = (Resampler::to(config.sample_rate), Brake::new(config.sample_rate));
    let (fills, filled) = (Arc::clone(wiring.fills), Arc::clone(wiring.fills));
    let fill = move |output: &mut [T], _: &_| {
        if fills.fetch_add(1, Ordering::Relaxed) == 0 {
            hush_this_thread();
        }
        let frames = output.len() / channels;
        spread(resampler.next(frames, |samples| mixer.fill(samples)), output, channels);
        brake.count(frames);
    };
    let complain = move |error: Error| {
        hush_this_thread();
        match error.kind() {
            // The stream plays on.
            ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            ErrorKind::Xrun => _ = alarm.send(Alarm::Underrun),
            _ => {
                let _ = alarm.send(Alarm::Error(filled.load(Ordering::Relaxed)));
                thread::sleep(REST_AFTER_ERROR);
            }
        }
    };
    device.build_output_stream(config, fill, complain, None)
}

/// Left and right play it. A centre, a subwoofer and rear speakers stay silent.
fn spread<T: SizedSample + FromSample<f32>>(mono: impl Iterator<Item = f32>, output: &mut [T], channels: usize) {
    // A whole 1 is past the top of a 24-bit format.
    const LOUDEST: f32 = 0.999;
    for (frame, sample) in output.chunks_mut(channels).zip(mono) {
        let (front, others) = frame.split_at_mut(frame.len().min(2));
        front.fill(T::from_sample(sample.clamp(-LOUDEST, LOUDEST)));
        others.fill(T::EQUILIBRIUM);
    }
}

/// A device that throws its sound away, such as ALSA's `null`, asks for more without a pause.
struct Brake {
    frames: usize,
    /// Two seconds' worth, which is more than any real device takes ahead of time.
    lap: usize,
    lap_start: Instant,
}

impl Brake {
    const LAP_TIME: Duration = Duration::from_secs(2);

    fn new(rate: u32) -> Self {
        Self { frames: 0, lap: rate as usize * Self::LAP_TIME.as_secs() as usize, lap_start: Instant::now() }
    }

    fn count(&mut self, frames: usize) {
        self.frames += frames;
        if self.frames >= self.lap {
            if self.lap_start.elapsed() < Self::LAP_TIME / 2 {
                thread::sleep(Self::LAP_TIME.saturating_sub(self.lap_start.elapsed()));
            }
            (self.frames, self.lap_start) = (0, Instant::now());
        }
    }
}

/// ALSA prints its troubles, unless the thread has a buffer for them. A new one frees the last.
fn hush_this_thread() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spread_over<T: SizedSample + FromSample<f32>, const N: usize>(mono: &[f32], stale: T) -> [T; N] {
        let mut output = [stale; N];
        spread(mono.iter().copied(), &mut output, N / mono.len());
        output
    }

    #[test]
    fn the_front_pair_of_any_number_of_channels_plays_in_the_format_of_the_device() {
        assert_eq!(spread_over(&[0.5, -0.5], 9.0_f32), [0.5, -0.5]);
        assert_eq!(spread_over(&[0.5, -0.5], 9_i16), [16384, 16384, -16384, -16384]);
        assert_eq!(spread_over(&[0.5], 9_u8), [192, 192, 128, 128, 128, 128]);
        let [peak] = spread_over(&[1.2], cpal::I24::new(9).unwrap());
        assert!((8_300_000..1 << 23).contains(&peak.inner()));
    }
}
