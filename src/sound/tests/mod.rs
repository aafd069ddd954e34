//! Tests of the parser, the synthesiser and the shipped scores, and what they share.

mod parsing;
mod shipped;
mod synthesis;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use super::{Performance, Score};

fn perform(text: &str) -> Performance {
    Performance::new(Arc::new(Score::parse(text).unwrap()))
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f64 {
    let count = values.len() as f64;
    values.map(f64::from).sum::<f64>() / count
}

fn rms(samples: &[f32]) -> f64 {
    mean(samples.iter().map(|sample| sample * sample)).sqrt()
}

/// The name and text of each score in a folder of `assets`, sorted by name.
fn shipped_texts(folder: &str) -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(folder);
    let mut texts: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "score"))
        .map(|path| {
            let name = path.file_stem().unwrap().to_string_lossy().into_owned();
            (name, fs::read_to_string(path).unwrap())
        })
        .collect();
    texts.sort();
    texts
}
