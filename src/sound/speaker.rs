//! The game's side of sound: it names tunes and effects, and reads their scores before the mixer is locked.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Mixer, Music, Performance, Score, Tunes};
use crate::base::embedded::asset_text;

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
pub(crate) struct Speaker {
    scores: HashMap<String, Option<Arc<Score>>>,
    music: Option<Arc<Score>>,
    /// Those of the pack that is open.
    pub tunes: Tunes,
    /// The sound device takes its samples from a clone of this.
    pub mixer: Mixer,
}

impl Speaker {
    fn perform(&mut self, path: String) -> Option<Performance> {
        let score =
            self.scores.entry(path).or_insert_with_key(|path| Score::parse(asset_text(path)).ok().map(Arc::new));
        score.clone().map(Performance::new)
    }

    /// Asking for what is playing changes nothing.
    pub fn set_music(&mut self, music: Option<Music>) {
        let score = music.and_then(|music| self.tunes.score(music));
        if score.as_ref().map(Arc::as_ptr) != self.music.as_ref().map(Arc::as_ptr) {
            self.mixer.set_music(score.clone().map(Performance::new));
            self.music = score;
        }
    }

    pub fn play(&mut self, effect: Effect) {
        if let Some(performance) = self.perform(effect.path()) {
            self.mixer.play(performance);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::name::Name;
    use crate::level::Theme;
    use crate::sound::mixer::MOST_EFFECTS;

    const BOSS: Music = Music::Named(Name::known("boss"));

    fn speaker(music_gain: f32, effects_gain: f32) -> Speaker {
        let speaker = Speaker::default();
        speaker.mixer.set_gains(music_gain, effects_gain);
        speaker
    }

    /// In blocks of a hundredth of a second.
    fn listen(speaker: &Speaker, blocks: usize) -> Vec<f32> {
        let mut samples = vec![0.0; 441 * blocks];
        samples.chunks_mut(441).for_each(|block| speaker.mixer.fill(block));
        samples
    }

    fn peak_of_next_second(speaker: &Speaker) -> f32 {
        listen(speaker, 100).iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_effect_and_every_piece_can_be_heard() {
        for &effect in Effect::ALL {
            let mut speaker = speaker(0.0, 1.0);
            speaker.play(effect);
            assert!(peak_of_next_second(&speaker) > 0.05, "{effect:?}");
        }
        for music in [Music::Title, Music::Map, BOSS, Music::Ending]
            .into_iter()
            .chain(Theme::built_in().map(|theme| Music::Level { theme, own: None, is_fight: false }))
        {
            let mut speaker = speaker(1.0, 0.0);
            speaker.set_music(Some(music));
            assert!(peak_of_next_second(&speaker) > 0.05, "{music:?}");
        }
    }

    #[test]
    fn music_and_effects_have_separate_volumes() {
        let mut speaker = speaker(0.0, 1.0);
        speaker.set_music(Some(BOSS));
        assert_eq!(peak_of_next_second(&speaker), 0.0);
        speaker.mixer.set_gains(1.0, 0.0);
        speaker.set_music(None);
        assert!(peak_of_next_second(&speaker) > 0.0);
        speaker.play(Effect::Goal);
        assert_eq!(peak_of_next_second(&speaker), 0.0);
    }

    #[test]
    fn a_pile_of_effects_neither_clips_nor_grows() {
        let [most, more] = [MOST_EFFECTS, 1000].map(|count| {
            let mut speaker = speaker(0.0, 1.0);
            (0..count).for_each(|_| speaker.play(Effect::Coin));
            listen(&speaker, 100)
        });
        assert!(most == more && more.iter().all(|sample| sample.abs() < 1.0));
    }

    #[test]
    fn a_tune_that_is_asked_for_while_it_fades_goes_on_and_another_starts_at_its_beginning() {
        let playing = |music: Music| {
            let mut speaker = speaker(1.0, 0.0);
            speaker.set_music(Some(music));
            speaker
        };
        let mut speaker = playing(BOSS);
        listen(&speaker, 10);
        speaker.set_music(Some(Music::Title));
        listen(&speaker, 10);
        speaker.set_music(Some(BOSS));
        assert!(listen(&speaker, 80)[441 * 20..] == listen(&playing(BOSS), 100)[441 * 40..]);

        speaker.set_music(Some(Music::Title));
        assert!(listen(&speaker, 100).ends_with(&listen(&playing(Music::Title), 66)));
    }
}
