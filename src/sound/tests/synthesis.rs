//! Measures the sound that small scores make.

use std::f64::consts::TAU;

use super::super::{Performance, SAMPLE_RATE};
use super::{peak, perform, rms};

const SECOND: usize = SAMPLE_RATE as usize;
const STEP: usize = SECOND / 100;

fn render(instrument: &str, notes: &str) -> Vec<f32> {
    perform(&format!("instrument v {instrument}\npattern p\nv {notes}\nplay p")).collect()
}

/// The mean frequency between the first and the last rising zero crossing.
fn hertz(samples: &[f32]) -> f64 {
    let rises = |&index: &usize| samples[index - 1] < 0.0 && samples[index] >= 0.0;
    let crossings: Vec<usize> = (1..samples.len()).filter(rises).collect();
    let cycles = crossings.len() - 1;
    (cycles * SECOND) as f64 / (crossings[cycles] - crossings[0]) as f64
}

#[track_caller]
fn assert_pitch(samples: &[f32], wanted: f64, within_cents: f64) {
    let found = hertz(samples);
    let cents = 1200.0 * (found / wanted).log2();
    assert!(cents.abs() < within_cents, "{found} Hz, not {wanted}");
}

/// The amplitude of one frequency, through a Hann window.
fn amplitude(samples: &[f32], hertz: f64) -> f64 {
    let count = samples.len() as f64;
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, &sample) in samples.iter().enumerate() {
        let windowed = f64::from(sample) * (1.0 - (TAU * index as f64 / count).cos());
        let (sine, cosine) = (TAU * hertz * index as f64 / SECOND as f64).sin_cos();
        real += windowed * cosine;
        imaginary += windowed * sine;
    }
    2.0 * real.hypot(imaginary) / count
}

#[test]
fn notes_are_in_tune() {
    for wave in ["pulse", "pulse duty=12.5", "triangle"] {
        for (note, wanted) in [("a4", 440.0), ("c4", 261.626), ("bb2", 116.541), ("f#7", 2959.955)] {
            assert_pitch(&render(wave, &format!("{note}:100"))[STEP..SECOND], wanted, 1.0);
        }
    }
}

#[test]
fn slides_glides_chords_and_vibrato_move_the_pitch() {
    let slide = render("triangle slide=12", "a4:110");
    assert_pitch(&slide[95 * STEP..105 * STEP], 880.0, 5.0);
    let glide = render("triangle glide=1000 gate=50", "a4:10 ~a5:250");
    assert_pitch(&glide[55 * STEP..65 * STEP], 622.254, 5.0);
    assert_pitch(&glide[110 * STEP..130 * STEP], 880.0, 5.0);
    let chord = render("triangle arp=200", "a4+e5:60");
    for (start, wanted) in [(1, 440.0), (21, 659.255), (41, 440.0)] {
        assert_pitch(&chord[start * STEP..(start + 18) * STEP], wanted, 5.0);
    }
    let vibrato = render("triangle vibrato=1 rate=1 delay=500", "a5:200");
    for (start, wanted) in [(20, 880.0), (70, 830.609), (120, 932.328)] {
        assert_pitch(&vibrato[start * STEP..(start + 10) * STEP], wanted, 5.0);
    }
}

#[test]
fn a_high_pulse_barely_aliases() {
    let samples = &render("pulse", "a6:100")[..SECOND];
    // Unrounded edges would fold these harmonics back at about a twentieth of the fundamental.
    for harmonic in [21.0, 23.0] {
        let alias = amplitude(samples, SECOND as f64 - harmonic * 1760.0);
        assert!(alias < amplitude(samples, 1760.0) / 300.0, "{harmonic}");
    }
}

#[test]
fn the_envelope_follows_its_settings() {
    let samples = render("triangle volume=80 attack=100 decay=100 sustain=50 gate=50 release=100", "a6:100");
    for (step, wanted) in [(4, 0.4), (9, 0.8), (40, 0.4), (55, 0.1), (70, 0.0)] {
        let found = peak(&samples[step * STEP..][..STEP]);
        assert!((found - wanted).abs() < 0.03, "{found} at step {step}");
    }
    let loudness = |hit| rms(&render("noise", hit));
    assert!((loudness("o") / loudness("x") - 0.5).abs() < 0.01);
}

#[test]
fn a_score_without_a_loop_ends_at_silence_after_its_release() {
    let samples = render("pulse release=200", "c4:30");
    assert_eq!(samples.len() / STEP, 30 + 20 + 1);
    assert_eq!(samples.last(), Some(&0.0));
}

#[test]
fn an_echo_repeats_a_note_more_quietly() {
    let text = "echo 20 50\ninstrument v triangle echo=50\npattern p\nv a3:5\nplay p";
    let samples: Vec<f32> = perform(text).collect();
    let level = |step: usize| rms(&samples[step * STEP..][..5 * STEP]);
    assert!(level(14) < level(0) / 100.0);
    assert!((level(20) / level(0) - 0.5).abs() < 0.03);
}

#[test]
fn a_loop_skips_the_introduction_and_short_parts_repeat() {
    let text = "instrument v triangle\ninstrument w pulse\n\
                pattern a\nv a3:20\npattern b\nv a4:20 a5\nw r:80\nplay a\nloop b";
    let samples: Vec<f32> = perform(text).take(3 * SECOND).collect();
    assert_eq!(samples.len(), 3 * SECOND);
    let wanted = [220.0].into_iter().chain([440.0, 880.0].into_iter().cycle());
    for (note, wanted) in samples.chunks(20 * STEP).zip(wanted) {
        assert_pitch(&note[STEP..], wanted, 5.0);
    }
}

#[test]
fn extreme_settings_stay_in_range() {
    for wave in ["pulse duty=5", "pulse duty=95", "triangle", "noise", "metal"] {
        for slide in [-2000, 2000] {
            let text = format!(
                "volume 200\necho 1 80\n\
                 instrument v {wave} volume=100 slide={slide} vibrato=12 rate=60 echo=100\n\
                 pattern p\nv cb0:20 ~b#8 c0+b8\nplay p"
            );
            assert!(perform(&text).all(|sample| sample.abs() <= 1.0), "{text}");
        }
    }
}

/// The audio thread takes a performance, so this must compile.
const _: fn(Performance) -> Box<dyn Iterator<Item = f32> + Send + Sync> = |it| Box::new(it);
