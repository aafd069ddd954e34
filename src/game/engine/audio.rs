//! Plays the mixer as one endless sound. With no device, nothing asks it for samples.

use std::time::Duration;

use bevy::audio::{AddAudioSource, ChannelCount, SampleRate, Source};
use bevy::prelude::*;

use super::Game;
use crate::game::context::Speaker;
use crate::sound::SAMPLE_RATE;

/// About 6 ms: how long an effect can wait for the mixer to be asked again.
const BLOCK: usize = 256;

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Mix>().add_systems(Startup, start);
}

fn start(game: NonSend<Game>, mut mixes: ResMut<Assets<Mix>>, mut commands: Commands) {
    commands.spawn(AudioPlayer(mixes.add(Mix(game.0.borrow().cx.speaker.clone()))));
}

#[derive(Asset, TypePath)]
struct Mix(Speaker);

struct Stream {
    speaker: Speaker,
    block: [f32; BLOCK],
    next: usize,
}

impl Decodable for Mix {
    type Decoder = Stream;

    fn decoder(&self) -> Stream {
        Stream { speaker: self.0.clone(), block: [0.0; BLOCK], next: 0 }
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.next = (self.next + 1) % BLOCK;
        if self.next == 0 {
            self.speaker.mixer().fill(&mut self.block);
        }
        Some(self.block[self.next])
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
