//! Holds the game's own music and effects to their levels and their form.

use std::sync::Arc;

use super::super::instrument::Wave;
use super::super::score::{Note, Pattern};
use super::super::{Performance, SAMPLE_RATE, Score};
use super::{mean, peak, rms, shipped_texts};

const SECOND: usize = SAMPLE_RATE as usize;
/// Every track declares its tune's instrument first.
const LEAD: usize = 0;

fn shipped(folder: &str) -> Vec<(String, Arc<Score>)> {
    let texts = shipped_texts(folder);
    assert!(!texts.is_empty());
    let parse = |(name, text): (String, String)| match Score::parse(&text) {
        Ok(score) => (name, Arc::new(score)),
        Err(error) => panic!("{name}: {error}"),
    };
    texts.into_iter().map(parse).collect()
}

fn music() -> Vec<(String, Arc<Score>)> {
    shipped("music")
}

fn pitches(part: &[Note]) -> Vec<i32> {
    let chords = part.iter().filter_map(|note| note.chord);
    chords.map(|chord| chord.pitch(0).0 as i32).collect()
}

#[test]
fn effects_are_audible_under_their_peak_and_end_at_silence() {
    for (name, score) in shipped("sounds") {
        let samples: Vec<f32> = Performance::new(score).take(3 * SECOND).collect();
        let frequent =
            ["jump", "land", "spin", "coin", "warn", "menu-move", "tick", "talk", "stroke", "blink"].contains(&&*name);
        let (loudest, longest) = if frequent { (0.2, SECOND / 4) } else { (0.4, SECOND * 9 / 4) };
        assert!((0.1..=loudest).contains(&peak(&samples)), "{name}");
        assert!(samples.len() <= longest, "{name}");
        assert!(mean(samples.iter().copied()).abs() < 0.001, "{name}");
        assert!(samples[0].abs() < 0.01, "{name}");
        assert!(peak(&samples[samples.len() - 100..]) < 0.001, "{name}");
        assert_eq!(samples.last(), Some(&0.0), "{name}");
    }
}

#[test]
fn music_is_level_and_loops_without_a_click() {
    for (name, score) in music() {
        let seam = score.samples_in(&score.order) as usize;
        let pass = score.samples_in(&score.order[score.loop_start.unwrap()..]) as usize;
        let length = seam + pass + 5 * SECOND;
        let samples: Vec<f32> = Performance::new(score).take(length).collect();
        assert_eq!(samples.len(), length, "{name}");
        // A voice that never falls silent drifts in phase, and could peak higher on a later pass.
        let mut passes = samples[seam..].iter().zip(&samples[seam + pass..]);
        assert!(passes.all(|(a, b)| (a - b).abs() < 1e-4), "{name} drifts");
        assert!(peak(&samples) <= 0.45, "{name}");
        assert!((0.07..0.09).contains(&rms(&samples)), "{name}");
        assert!(mean(samples.iter().copied()).abs() < 0.0001, "{name}");
        let seam_step = (samples[seam] - samples[seam - 1]).abs();
        let larger = samples.windows(2).filter(|pair| (pair[1] - pair[0]).abs() >= seam_step);
        assert!(larger.count() > length / 100, "{name} steps by {seam_step}");
    }
}

#[test]
fn music_has_a_full_band_and_contrasting_sections() {
    for (name, score) in music() {
        let looped = &score.order[score.loop_start.unwrap()..];
        let seconds = score.samples_in(looped) / u64::from(SAMPLE_RATE);
        let shortest = if name == "map" { 25 } else { 45 };
        assert!((shortest..90).contains(&seconds), "{name}: {seconds} s");

        let patterns = looped.iter().map(|&index| &score.patterns[index]);
        let sung: Vec<&Pattern> = patterns.filter(|pattern| !pattern.parts[LEAD].is_empty()).collect();
        for pattern in &sung {
            let (mut tuned, mut drums, mut lowest) = (0, 0, i32::MAX);
            for (part, instrument) in pattern.parts.iter().zip(&score.instruments) {
                match (pitches(part).into_iter().min(), instrument.wave) {
                    (None, _) => {}
                    (_, Wave::Noise | Wave::Metal) => drums += 1,
                    (Some(pitch), _) if instrument.slide_semitones_per_second == 0.0 => {
                        tuned += 1;
                        lowest = lowest.min(pitch);
                    }
                    _ => drums += 1,
                }
            }
            assert!(tuned >= 3 && drums >= 1, "{name}");
            assert!(lowest < 48, "{name} has no bass under C3");
        }

        let opening =
            |pattern: &Pattern| -> Vec<_> { pattern.parts[LEAD].iter().take(8).map(|note| note.steps).collect() };
        let contrasts = |other: &&Pattern| opening(other) != opening(sung[0]);
        assert!(sung.iter().any(contrasts), "{name} has one rhythm");
    }
}

#[test]
fn only_the_tunes_about_kado_open_with_the_motif() {
    let opens_with_motif = |score: &Score| {
        let first = &score.patterns[score.order[score.loop_start.unwrap()]];
        let tune = pitches(&first.parts[LEAD]);
        tune[..4].iter().map(|pitch| pitch - tune[0]).eq([0, 5, 7, 12])
    };
    let tracks = music().into_iter().filter(|(_, score)| opens_with_motif(score));
    let names: Vec<String> = tracks.map(|(name, _)| name).collect();
    assert_eq!(names, ["corner-boss", "ending", "sky", "title"]);
}
