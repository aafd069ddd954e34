//! A chip synthesiser that plays text scores. `docs/sound.md` describes the format.

mod instrument;
mod mixer;
mod oscillator;
mod parse;
mod performance;
mod phrase;
mod score;
mod speaker;
mod tunes;
mod voice;
mod words;

#[cfg(test)]
mod tests;

pub(crate) use mixer::Mixer;
pub(crate) use performance::Performance;
pub(crate) use score::Score;
pub(crate) use speaker::{Effect, Speaker};
pub(crate) use tunes::{Music, Tunes};
pub(crate) use words::ScoreError;

/// Samples in a second of a [`Performance`].
pub(crate) const SAMPLE_RATE: u32 = 44_100;
