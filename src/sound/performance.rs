//! Steps through a score's order and mixes its voices into a stream of samples.

use std::sync::Arc;

use super::Score;
use super::instrument::milliseconds;
use super::oscillator::{Filter, flush};
use super::score::{Echo, Note, Samples, Steps, Touch};
use super::voice::Voice;

const DC_CUTOFF_HERTZ: f32 = 12.0;
/// The fade after the last release, in which the DC filter settles.
const FADE: Samples = milliseconds(10);
/// How many more times an echo may sound after the last release.
const LAST_ECHOES: u32 = 4;

/// A score being played: mono samples from -1 to 1, made as they are asked for.
/// It is endless if the score loops, and otherwise its last sample is 0.
pub(crate) struct Performance {
    score: Arc<Score>,
    players: Vec<Player>,
    echo: Option<EchoLine>,
    dc_filter: Filter,
    /// The index into the order; past its end once a score without a loop has no notes left.
    entry: usize,
    step_in_pattern: Steps,
    until_step: Samples,
    /// What remains after the last release. It fades out over its final `fade` samples.
    tail_left: Samples,
    fade: Samples,
}

impl Performance {
    pub(crate) fn new(score: Arc<Score>) -> Self {
        let voices = score.instruments.iter().copied().map(Voice::new);
        let delay = score.echo.map_or(0, |echo| echo.delay);
        Self {
            players: voices.map(Player::new).collect(),
            echo: score.echo.map(EchoLine::new),
            dc_filter: Filter::new(DC_CUTOFF_HERTZ),
            entry: 0,
            step_in_pattern: 0,
            until_step: 0,
            tail_left: FADE + delay * LAST_ECHOES,
            fade: FADE + delay,
            score,
        }
    }

    pub(super) fn has_score_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.score, &other.score)
    }

    pub(super) fn is_over(&self) -> bool {
        self.tail_left == 0
    }

    /// Returns whether the score's written length is still running.
    fn keep_time(&mut self) -> bool {
        if self.until_step == 0 {
            let Some(&index) = self.score.order.get(self.entry) else {
                return false;
            };
            let pattern = &self.score.patterns[index];
            for (player, part) in self.players.iter_mut().zip(&pattern.parts) {
                player.step(part, self.score.step);
            }
            self.until_step = self.score.step;
            self.step_in_pattern = (self.step_in_pattern + 1) % pattern.steps;
            if self.step_in_pattern == 0 {
                self.entry += 1;
            }
            if self.entry == self.score.order.len() {
                self.entry = self.score.loop_start.unwrap_or(self.entry);
            }
        }
        self.until_step -= 1;
        true
    }

    fn mix(&mut self) -> f32 {
        let (mut dry, mut send) = (0.0, 0.0);
        for (player, instrument) in self.players.iter_mut().zip(&self.score.instruments) {
            let sample = player.voice.sample();
            dry += sample;
            send += sample * instrument.echo_send;
        }
        let wet = self.echo.as_mut().map_or(0.0, |echo| echo.sample(send));
        (self.dc_filter.highpass(dry + wet) * self.score.volume).clamp(-1.0, 1.0)
    }
}

impl Iterator for Performance {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.keep_time() || !self.players.iter().all(|player| player.voice.is_silent()) {
            return Some(self.mix());
        }
        self.tail_left = self.tail_left.checked_sub(1)?;
        Some(self.mix() * (self.tail_left as f32 / self.fade as f32).min(1.0))
    }
}

/// A voice and its place in its part. A part divides its pattern's length,
/// so every player is back at the start whenever a pattern ends.
struct Player {
    voice: Voice,
    next_note: usize,
    until_note: Steps,
}

impl Player {
    fn new(voice: Voice) -> Self {
        Self { voice, next_note: 0, until_note: 0 }
    }

    fn step(&mut self, part: &[Note], step: Samples) {
        if self.until_note == 0 {
            let Some(&note) = part.get(self.next_note) else {
                return;
            };
            self.next_note = (self.next_note + 1) % part.len();
            self.voice.play(note, step, part[self.next_note].touch == Touch::Glide);
            self.until_note = note.steps;
        }
        self.until_note -= 1;
    }
}

struct EchoLine {
    buffer: Vec<f32>,
    position: usize,
    feedback: f32,
    /// Each repeat is duller than the last, which keeps it behind the tune.
    damping: Filter,
}

impl EchoLine {
    const DAMPING_HERTZ: f32 = 3500.0;

    fn new(echo: Echo) -> Self {
        Self {
            buffer: vec![0.0; echo.delay as usize],
            position: 0,
            feedback: echo.feedback,
            damping: Filter::new(Self::DAMPING_HERTZ),
        }
    }

    fn sample(&mut self, input: f32) -> f32 {
        let output = self.damping.lowpass(self.buffer[self.position]);
        self.buffer[self.position] = flush(input + output * self.feedback);
        self.position = (self.position + 1) % self.buffer.len();
        output
    }
}
