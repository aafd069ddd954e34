//! Plays the mixer on the default sound device. With none, nothing asks it for samples.

use bevy::prelude::*;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Game;
use crate::sound::{Mixer, SAMPLE_RATE};

pub(super) fn plugin(app: &mut App) {
    let speaker = app.world().non_send::<Game>().0.borrow().cx.speaker.mixer.clone();
    app.insert_non_send(open(speaker));
}

fn open(speaker: Mixer) -> Option<cpal::Stream> {
    let config = cpal::StreamConfig { channels: 1, sample_rate: SAMPLE_RATE, buffer_size: cpal::BufferSize::Default };
    let fill = move |samples: &mut [f32], _: &_| speaker.fill(samples);
    let stream = cpal::default_host().default_output_device()?.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok().map(|()| stream)
}
