//! The recent past of a run, as a snapshot every half second and the buttons in between.

use std::collections::VecDeque;

use crate::base::time::Ticks;
use crate::picture::Presenter;
use crate::sim::{Assists, Buttons, Sim, Snapshot};

const STEPS_A_KEYFRAME: usize = 30;
/// A minute.
const MOST_KEYFRAMES: usize = 120;
/// For the snapshots. A level in which thousands of actors have moved keeps fewer of them.
const MOST_BYTES: usize = 32 << 20;

pub(crate) struct Keyframe {
    pub time: Ticks,
    pub sim: Snapshot,
    pub ghost: Option<Snapshot>,
    pub presenter: Presenter,
    /// What each step from here was given.
    pub steps: Vec<(Buttons, Assists)>,
}

impl Keyframe {
    fn bytes(&self) -> usize {
        self.sim.bytes() + self.ghost.as_ref().map_or(0, Snapshot::bytes)
    }
}

#[derive(Default)]
pub(crate) struct History(VecDeque<Keyframe>);

impl History {
    /// Call before each step.
    pub fn note(&mut self, sim: &Sim, ghost: Option<&Sim>, presenter: &Presenter, buttons: Buttons) {
        let step = (buttons, sim.assists());
        if let Some(last) = self.0.back_mut().filter(|last| last.steps.len() < STEPS_A_KEYFRAME) {
            return last.steps.push(step);
        }
        let (time, presenter) = (sim.ticks(), presenter.clone());
        let keyframe = Keyframe { time, sim: sim.save(), ghost: ghost.map(Sim::save), presenter, steps: vec![step] };
        self.0.push_back(keyframe);
        self.keep_within(MOST_BYTES);
    }

    /// Forgets the oldest keyframes, but never the latest.
    fn keep_within(&mut self, most_bytes: usize) {
        let mut bytes = 0;
        let fits = |keyframe: &&Keyframe| {
            bytes += keyframe.bytes();
            bytes <= most_bytes
        };
        let kept = self.0.iter().rev().take(MOST_KEYFRAMES).take_while(fits).count().max(1);
        self.0.drain(..self.0.len() - kept);
    }

    /// Forgets the last step, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let was_there = self.0.back_mut().and_then(|last| last.steps.pop()).is_some();
        // The one before leads to the same tick, and by a step that the overlay can show.
        if self.0.len() > 1 {
            self.0.pop_back_if(|last| last.steps.is_empty());
        }
        was_there
    }

    /// Its steps lead to the present.
    pub fn latest(&self) -> Option<&Keyframe> {
        self.0.back()
    }

    /// The earliest tick that can be reached.
    pub fn start(&self) -> Option<Ticks> {
        self.0.front().map(|first| first.time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Level;

    fn history_of(level: &str, ticks: usize) -> History {
        let (mut sim, mut history) = (Sim::new(&Level::parse(level).unwrap()), History::default());
        let presenter = Presenter::new(&sim);
        for _ in 0..ticks {
            history.note(&sim, Some(&sim), &presenter, Buttons::NONE);
            sim.step(Buttons::NONE);
        }
        history
    }

    #[test]
    fn an_ordinary_level_keeps_the_last_minute() {
        assert_eq!(history_of(".\n.P...G.\n#######", 6000).start(), Some(Ticks(2400)));
    }

    #[test]
    fn sleepers_cost_nothing_and_only_what_fits_in_memory_is_kept() {
        let floor = format!(".\n{}\n{}\n", ".W.".repeat(1300), "#".repeat(3900));
        let mut history = history_of(&format!(".\n.P...G.\n#######\n{}", floor.repeat(16)), 1500);
        let bytes = |history: &History| history.0.iter().map(Keyframe::bytes).sum::<usize>();
        assert_eq!(history.start(), Some(Ticks::ZERO));
        let half = bytes(&history) / 2;
        history.keep_within(half);
        assert!(history.start() > Some(Ticks::ZERO) && (half / 2..=half).contains(&bytes(&history)));
        history.keep_within(0);
        assert_eq!(history.start(), Some(Ticks(1470)));
    }
}
