//! What the tests in a real browser can ask. These may change with any release.

use wasm_bindgen::prelude::*;

use super::with_shell;
use crate::generate::{Request, generate};
use crate::level::Level;
use crate::replay::Replay;

/// The top screen's state, as JSON.
#[wasm_bindgen]
pub fn status() -> Option<String> {
    with_shell(|shell| {
        let mut status = shell.status();
        status["time"] = shell.cx.time.0.into();
        status["language"] = shell.cx.words.language.code().into();
        status.to_string()
    })
}

/// The hash that `kado replay` prints.
#[wasm_bindgen(js_name = replayHash)]
pub fn replay_hash(level: &str, replay: &str) -> Result<String, String> {
    let end = Level::parse(level).and_then(|level| Replay::parse(replay)?.play(&level));
    end.map(|sim| sim.hash().to_string()).map_err(|report| report.to_string())
}

/// The level that `kado generate` writes.
#[wasm_bindgen(js_name = generatedLevel)]
pub fn generated_level(seed: &str, difficulty: u8) -> String {
    generate(&Request::new(seed, difficulty)).text
}

/// The frame as a PNG, painted without the GPU.
#[wasm_bindgen(js_name = paintedFrame)]
pub fn painted_frame() -> Option<Vec<u8>> {
    with_shell(|shell| shell.draw().painted().to_png().ok())?
}
