//! Mixes one piece of music and any effects into a single stream.
//!
//! The game and the sound device share it under a lock, so it takes only performances that are ready to play.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Performance, SAMPLE_RATE};

/// More effects at once than this, and the oldest one stops.
pub(super) const MOST_EFFECTS: usize = 12;
/// How far the music's gain moves in one sample: a fade takes a third of a second.
const FADE_STEP: f32 = 3.0 / SAMPLE_RATE as f32;

/// Its clones are the same mixer.
#[derive(Clone, Default)]
pub(crate) struct Mixer(Arc<Mutex<Mix>>);

#[derive(Default)]
struct Mix {
    music: Option<Performance>,
    is_fading_out: bool,
    /// Starts when the music has faded out.
    next: Option<Performance>,
    fade: f32,
    effects: [Option<Performance>; MOST_EFFECTS],
    music_gain: f32,
    effects_gain: f32,
}

impl Mixer {
    fn lock(&self) -> MutexGuard<'_, Mix> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// From 0 to 1.
    pub fn set_gains(&self, music: f32, effects: f32) {
        let mix = &mut *self.lock();
        (mix.music_gain, mix.effects_gain) = (music, effects);
    }

    /// A score that is still playing carries on.
    pub(super) fn set_music(&self, wanted: Option<Performance>) {
        let mix = &mut *self.lock();
        let carries_on = mix.music.as_ref().zip(wanted.as_ref()).is_some_and(|(old, new)| old.has_score_of(new));
        (mix.is_fading_out, mix.next) = (!carries_on, wanted.filter(|_| !carries_on));
    }

    pub(super) fn play(&self, effect: Performance) {
        // They are kept in order of age, with the gaps among them.
        let effects = &mut self.lock().effects;
        let freed = effects.iter().position(Option::is_none).unwrap_or(0);
        effects[freed..].rotate_left(1);
        effects[MOST_EFFECTS - 1] = Some(effect);
    }

    /// Drops what was asked for while nothing listened.
    pub fn stop_effects(&self) {
        self.lock().effects = Default::default();
    }

    /// Writes the next samples, from -1 to 1.
    pub fn fill(&self, samples: &mut [f32]) {
        samples.fill(0.0);
        self.lock().add_to(samples);
        // Nearly straight at ordinary levels, and bends a pile-up of effects instead of clipping it.
        samples.iter_mut().for_each(|sample| *sample = sample.tanh());
    }
}

impl Mix {
    fn add_to(&mut self, samples: &mut [f32]) {
        if self.music.is_none() {
            (self.music, self.fade, self.is_fading_out) = (self.next.take(), 1.0, false);
        }
        if let Some(music) = &mut self.music {
            let step = if self.is_fading_out { -FADE_STEP } else { FADE_STEP };
            for (sample, note) in samples.iter_mut().zip(music) {
                self.fade = (self.fade + step).clamp(0.0, 1.0);
                *sample += note * self.fade * self.music_gain;
            }
            // A tune that does not loop may have run out, and then has nothing to fade.
            self.music.take_if(|music| self.fade == 0.0 || (self.is_fading_out && music.is_over()));
        }
        let gain = self.effects_gain;
        for slot in &mut self.effects {
            slot.take_if(|effect| {
                samples.iter_mut().zip(effect).map(|(sample, note)| *sample += note * gain).count() < samples.len()
            });
        }
    }
}
