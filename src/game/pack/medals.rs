//! The times for a level's medals. They come from playing its ghosts, which takes longer than a frame.

use super::Pack;
use crate::level::Level;
use crate::pack::Ghosts;
use crate::platform::tasks::{Task, Urgency, run_through};
use crate::replay::MedalTimes;

pub(super) enum Medals {
    Awaited(Task<Option<MedalTimes>>),
    Known(Option<MedalTimes>),
}

impl Pack {
    /// Starts on them in the background, unless that has been done. A level with faults has none.
    pub fn ask_for_medal_times(&self, index: usize, level: impl FnOnce() -> Option<Level>) {
        if self.0.medal_times.borrow().contains_key(&self.hash_of(index)) {
            return;
        }
        let medals = level().map_or(Medals::Known(None), |level| {
            let runs = self.contents().ghost_runs(index);
            Medals::Awaited(Task::start(Urgency::Spare, async move |_| Ghosts::of(&level, runs).await.medal_times()))
        });
        self.0.medal_times.borrow_mut().insert(self.hash_of(index), medals);
    }

    /// Nothing, until they have been asked for and found.
    pub fn known_medal_times(&self, index: usize) -> Option<Option<MedalTimes>> {
        let mut all = self.0.medal_times.borrow_mut();
        let medals = all.get_mut(&self.hash_of(index))?;
        let times = match medals {
            Medals::Awaited(task) => task.take()?,
            Medals::Known(times) => *times,
        };
        *medals = Medals::Known(times);
        Some(times)
    }

    /// Plays the ghosts now, if the player was quicker than the background.
    pub fn medal_times(&self, index: usize, level: &Level) -> Option<MedalTimes> {
        let play = || run_through(Ghosts::of(level, self.contents().ghost_runs(index))).medal_times();
        self.known_medal_times(index).unwrap_or_else(play)
    }
}
