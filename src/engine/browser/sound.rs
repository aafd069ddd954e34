//! Mixes a little ahead in each frame, for the page to queue.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::engine::{Game, Step};
use crate::sound::SAMPLE_RATE;

const _: () = assert!(SAMPLE_RATE == 44_100, "sound.js has the same rate");

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    /// Nothing until the player has pressed something, since a browser plays no sound before.
    #[wasm_bindgen(js_name = samplesWanted)]
    fn samples_wanted() -> Option<u32>;
    fn queue(samples: &[f32]);
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mix.in_set(Step::Show));
}

fn mix(game: NonSend<Game>, mut samples: Local<Vec<f32>>) {
    let mixer = &game.0.borrow().cx.speaker.mixer;
    match samples_wanted() {
        None => mixer.stop_effects(),
        Some(0) => {}
        Some(count) => {
            samples.resize(count as usize, 0.0);
            mixer.fill(&mut samples);
            queue(&samples);
        }
    }
}
