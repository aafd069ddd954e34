//! What a player has pressed, and where in that each checkpoint came.

use crate::base::time::Ticks;
use crate::level::Level;
use crate::replay::Replay;
use crate::sim::{Assists, Buttons, Sim};
use crate::store::Resume;

#[derive(Default)]
pub(super) struct Recording {
    /// A new part starts whenever the assists change.
    parts: Vec<Replay>,
    checkpoints: Vec<Ticks>,
    pub is_assisted: bool,
    /// The hero was put in place by hand, so it would not play back.
    is_displaced: bool,
    /// A checkpoint was added or taken back. Whoever saves the run clears this.
    pub has_new_resume_point: bool,
}

impl Recording {
    pub fn new(is_displaced: bool) -> Self {
        Self { is_displaced, ..Self::default() }
    }

    /// Plays a saved run up to its checkpoint. Nothing, if the level has changed since.
    pub fn resumed(level: &Level, resume: &Resume) -> Option<(Self, Sim)> {
        let parts: Vec<_> = resume.inputs.iter().map(|text| Replay::parse(text).ok()).collect::<Option<_>>()?;
        let mut sim = parts.first()?.start(level).ok()?;
        for part in &parts {
            sim.set_assists(part.assists());
            part.buttons().for_each(|buttons| sim.step(buttons));
        }
        let recording = Self { parts, checkpoints: vec![sim.ticks()], is_assisted: resume.assisted, ..Self::default() };
        (!sim.is_finished()).then_some((recording, sim))
    }

    /// Call before the step that takes these buttons.
    pub fn push(&mut self, sim: &Sim, buttons: Buttons) {
        if self.assists() != Some(sim.assists()) {
            self.parts.retain(|_| sim.ticks().is_running());
            self.parts.push(Replay::new(sim.level(), sim.assists()));
        }
        self.parts.last_mut().into_iter().for_each(|part| part.push(Ticks(1), buttons));
    }

    /// Those of the last step.
    fn assists(&self) -> Option<Assists> {
        self.parts.last().map(Replay::assists)
    }

    pub fn note_checkpoint(&mut self, time: Ticks) {
        self.checkpoints.push(time);
        self.has_new_resume_point = true;
    }

    /// Takes back one step, to `time`.
    pub fn rewind_to(&mut self, time: Ticks) {
        cut(&mut self.parts, time);
        self.has_new_resume_point |= self.checkpoints.pop_if(|&mut reached| reached > time).is_some();
    }

    /// The run so far, if one replay can hold it.
    pub fn replay(&self) -> Option<&Replay> {
        self.parts.first().filter(|_| self.parts.len() == 1 && !self.is_displaced)
    }

    pub fn resume_point(&self) -> Option<Resume> {
        let mut parts = self.parts.clone();
        cut(&mut parts, *self.checkpoints.last()?);
        Some(Resume { assisted: self.is_assisted, inputs: parts.iter().map(Replay::to_string).collect() })
    }
}

/// Keeps the first `time` of a recording. The first part stays even if that leaves it empty.
fn cut(parts: &mut Vec<Replay>, mut time: Ticks) {
    let ends = |part: &mut Replay| {
        time = time - part.truncate(time);
        !time.is_running()
    };
    if let Some(last) = parts.iter_mut().position(ends) {
        parts.truncate(last + 1);
    }
}
