//! Mixes one piece of music and any effects into a single stream.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Performance, SAMPLE_RATE, Score};
use crate::base::embedded::asset_text;
use crate::level::Theme;

/// More effects at once than this, and the oldest one stops.
const MOST_EFFECTS: usize = 12;
/// How far the music's gain moves in one sample: a fade takes a third of a second.
const FADE_STEP: f32 = 3.0 / SAMPLE_RATE as f32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Music {
    Title,
    Map,
    World(Theme),
    Boss,
    Ending,
}

impl Music {
    fn path(self) -> String {
        let name = match self {
            Self::Title => "title",
            Self::Map => "map",
            Self::World(ref theme) => theme.name(),
            Self::Boss => "boss",
            Self::Ending => "ending",
        };
        format!("music/{name}.score")
    }
}

macro_rules! effects {
    ($($effect:ident $name:literal)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Effect {
            $($effect,)+
            /// A file in `sounds/`, by its name.
            Named(&'static str),
        }

        impl Effect {
            #[cfg(test)]
            const ALL: &[Self] = &[$(Self::$effect),+];

            fn path(self) -> String {
                format!("sounds/{}.score", match self { $(Self::$effect => $name,)+ Self::Named(name) => name })
            }
        }
    };
}

effects! {
    Jump "jump" WallJump "wall-jump" Land "land" Dash "dash" Spin "spin" Defeat "defeat" Clang "clang"
    Bounce "bounce" Coin "coin" Gem "gem" Heart "heart" Key "key" Door "door" Checkpoint "checkpoint"
    Spring "spring" Crumble "crumble" Break "break" Hurt "hurt" Death "death" Respawn "respawn" Goal "goal"
    Warn "warn" Shoot "shoot" Thud "thud" BossHit "boss-hit" BossDown "boss-down" MenuMove "menu-move"
    MenuAccept "menu-accept" MenuBack "menu-back" Correct "correct" Wrong "wrong"
}

#[derive(Default)]
pub(crate) struct Mixer {
    scores: HashMap<String, Option<Arc<Score>>>,
    playing: Option<(Music, Performance)>,
    /// Starts when what is playing has faded out.
    wanted: Option<Music>,
    fade: f32,
    effects: Vec<Performance>,
    /// From 0 to 1.
    pub music_gain: f32,
    pub effects_gain: f32,
}

impl Mixer {
    fn perform(&mut self, path: String) -> Option<Performance> {
        let score =
            self.scores.entry(path).or_insert_with_key(|path| Score::parse(asset_text(path)).ok().map(Arc::new));
        score.clone().map(Performance::new)
    }

    /// Asking for what is playing changes nothing.
    pub fn set_music(&mut self, music: Option<Music>) {
        self.wanted = music;
    }

    pub fn play(&mut self, effect: Effect) {
        if self.effects.len() == MOST_EFFECTS {
            self.effects.remove(0);
        }
        let performance = self.perform(effect.path());
        self.effects.extend(performance);
    }

    /// Writes the next samples, from -1 to 1.
    pub fn fill(&mut self, samples: &mut [f32]) {
        if self.playing.is_none()
            && let Some(music) = self.wanted
        {
            (self.playing, self.fade) = (self.perform(music.path()).map(|performance| (music, performance)), 1.0);
        }
        samples.fill(0.0);
        if let Some((music, performance)) = &mut self.playing {
            let step = if self.wanted == Some(*music) { FADE_STEP } else { -FADE_STEP };
            for (sample, note) in samples.iter_mut().zip(performance) {
                self.fade = (self.fade + step).clamp(0.0, 1.0);
                *sample = note * self.fade * self.music_gain;
            }
            self.playing.take_if(|_| self.fade == 0.0);
        }
        let gain = self.effects_gain;
        self.effects.retain_mut(|effect| {
            samples.iter_mut().zip(effect).map(|(sample, note)| *sample += note * gain).count() == samples.len()
        });
        // Nearly straight at ordinary levels, and bends a pile-up of effects instead of clipping it.
        samples.iter_mut().for_each(|sample| *sample = sample.tanh());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak_of_next_second(mixer: &mut Mixer) -> f32 {
        let mut block = [0.0; 441];
        (0..100).fold(0.0, |peak, _| {
            mixer.fill(&mut block);
            block.iter().fold(peak, |peak: f32, sample| peak.max(sample.abs()))
        })
    }

    #[test]
    fn every_effect_and_every_piece_can_be_heard() {
        for &effect in Effect::ALL {
            let mut mixer = Mixer { effects_gain: 1.0, ..Mixer::default() };
            mixer.play(effect);
            assert!(peak_of_next_second(&mut mixer) > 0.05, "{effect:?}");
        }
        for music in [Music::Title, Music::Map, Music::Boss, Music::Ending]
            .into_iter()
            .chain(Theme::built_in().map(Music::World))
        {
            let mut mixer = Mixer { music_gain: 1.0, wanted: Some(music), ..Mixer::default() };
            assert!(peak_of_next_second(&mut mixer) > 0.05, "{music:?}");
        }
    }

    #[test]
    fn music_and_effects_have_separate_volumes() {
        let mut mixer = Mixer { effects_gain: 1.0, wanted: Some(Music::Boss), ..Mixer::default() };
        assert_eq!(peak_of_next_second(&mut mixer), 0.0);
        (mixer.music_gain, mixer.effects_gain, mixer.wanted) = (1.0, 0.0, None);
        assert!(peak_of_next_second(&mut mixer) > 0.0);
        mixer.play(Effect::Goal);
        assert_eq!(peak_of_next_second(&mut mixer), 0.0);
    }

    #[test]
    fn a_pile_of_effects_neither_clips_nor_grows() {
        let mut mixer = Mixer { effects_gain: 1.0, ..Mixer::default() };
        (0..1000).for_each(|_| mixer.play(Effect::Coin));
        assert_eq!(mixer.effects.len(), MOST_EFFECTS);
        assert!(peak_of_next_second(&mut mixer) < 1.0);
    }
}
