//! Plays the run that shows one of the playtest's findings.

use crate::base::time::Ticks;
use crate::collision::{Cell, Vector};
use crate::level::Level;
use crate::picture::Art;
use crate::replay::Replay;
use crate::shell::context::Context;
use crate::shell::play::demonstration::Demonstration;
use crate::shell::screen::{Frame, Go, Screen};
use crate::sim::Sim;
use crate::sound::Music;

/// The way there is skipped, but for this much.
const LEAD_IN: Ticks = Ticks(150);
const NEAR: Vector = Vector::px(16, 16);

pub(super) struct FindingReplay {
    demonstration: Demonstration,
    caption: String,
}

impl FindingReplay {
    pub fn new(level: &Level, art: Art, replay: &Replay, place: Cell, caption: String) -> Self {
        let (mut sim, mut script) = (Sim::new(level), replay.buttons().collect::<Vec<_>>());
        let start = sim.save();
        let arrival = script.iter().position(|&buttons| {
            sim.step(buttons);
            sim.hero().hitbox.grown(NEAR).contains(place.origin())
        });
        sim.restore(&start);
        let skipped = arrival.unwrap_or(script.len()).saturating_sub(LEAD_IN.0 as usize);
        script.drain(..skipped).for_each(|buttons| sim.step(buttons));
        Self { demonstration: Demonstration::new(level, art, sim.save(), script), caption }
    }
}

impl Screen for FindingReplay {
    fn update(&mut self, cx: &mut Context) -> Go {
        if self.demonstration.update(cx) && cx.input.clicked().is_none() { Go::Stay } else { Go::Back }
    }

    fn draw<'a>(&'a self, cx: &Context, frame: &mut Frame<'a>) {
        self.demonstration.draw(cx, frame, &self.caption, "edit-back");
    }

    fn music(&self) -> Option<Music> {
        self.demonstration.music()
    }

    fn status(&self) -> serde_json::Value {
        self.demonstration.status("finding")
    }
}
