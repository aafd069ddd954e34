//! Holds each of a boss's lines until it can have been read, however fast the hits come.

use std::collections::VecDeque;

use crate::base::time::Ticks;
use crate::sim::{Happened, Remark, Sim};

/// How long a line stays if another is waiting, and if none is.
const SHORTEST: Ticks = Ticks(140);
const LONGEST: Ticks = Ticks(200);

#[derive(Clone, Debug, Default)]
pub(crate) struct Captions {
    /// The first is showing, and has been for `age`.
    queue: VecDeque<Remark>,
    age: Ticks,
    last_heard: Option<Remark>,
}

impl Captions {
    /// Call once after each step.
    pub fn follow(&mut self, sim: &Sim) {
        if sim.happenings().iter().any(|happening| happening.what == Happened::Respawned) {
            self.queue.clear();
        }
        self.age.count_up();
        if self.age >= if self.queue.len() > 1 { SHORTEST } else { LONGEST } || self.queue.is_empty() {
            self.queue.pop_front();
            self.age = Ticks::ZERO;
        }
        if let Some(remark) = sim.boss_remark().filter(|&remark| Some(remark) != self.last_heard) {
            self.last_heard = Some(remark);
            self.queue.extend(sim.boss_line(remark, |boss| boss.text("")).map(|_| remark));
        }
    }

    /// What is showing, and for how long it has been.
    pub fn shown(&self) -> Option<(Remark, Ticks)> {
        Some((*self.queue.front()?, self.age))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Buttons, Level, Replay};

    #[test]
    fn a_flawless_fight_shows_every_line_in_order_for_long_enough_to_read() {
        let level = Level::parse(include_str!("../../levels/1-9-burrs-hollow.level")).unwrap();
        let replay = Replay::parse(include_str!("../../levels/1-9-burrs-hollow.replay")).unwrap();
        let (mut sim, mut captions) = (Sim::new(&level), Captions::default());
        let (mut made, mut shown) = (Vec::new(), Vec::new());
        for buttons in replay.buttons().chain([Buttons::NONE; 1200]) {
            sim.step(buttons);
            captions.follow(&sim);
            made.extend(sim.boss_remark());
            shown.extend(captions.shown().map(|(remark, _)| remark));
        }
        let is_brief = |run: &[Remark]| run.len() < SHORTEST.0 as usize;
        assert!(made.chunk_by(Remark::eq).any(is_brief), "no hit comes fast enough to test this");
        assert!(!shown.chunk_by(Remark::eq).any(is_brief));
        made.dedup();
        shown.dedup();
        assert_eq!(shown, made);
    }
}
