//! One try at a long run: its splits, its deaths and its replay, which are saved as soon as they count.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use crate::game::modes::Mode;
use crate::level::Level;
use crate::platform::files;
use crate::replay::{Leg, LongReplay, Timed};
use crate::shell::context::Context;
use crate::shell::play::run::Run;
use crate::store::{Splits, StoredFile};

pub(super) struct Attempt {
    pub splits: Splits,
    /// The best before this one.
    pub to_beat: Option<Splits>,
    pub is_best: bool,
    /// Where its replay went, once it is on the disk.
    saved_as: Arc<OnceLock<PathBuf>>,
    /// In the level that is not cleared yet.
    deaths_here: u32,
    /// Nothing, once the assists have changed within a level.
    legs: Option<Vec<Leg>>,
    /// Those of the best run.
    ghosts: Vec<Leg>,
}

impl Attempt {
    pub fn new(mode: &dyn Mode, cx: &mut Context) -> Self {
        cx.saver.wait();
        let path = mode.replay_path(cx);
        let best = files::read_ordinary(&path).and_then(|bytes| LongReplay::read(&path, &bytes)).unwrap_or_default();
        Self {
            splits: Splits::default(),
            to_beat: mode.best(),
            is_best: false,
            saved_as: Arc::default(),
            deaths_here: 0,
            legs: Some(Vec::new()),
            ghosts: best.legs,
        }
    }

    pub fn cleared(&self) -> usize {
        self.splits.times.len()
    }

    /// With the level that ended it.
    pub fn reached(&self, mode: &dyn Mode) -> usize {
        (self.cleared() + 1).min(mode.length().unwrap_or(usize::MAX))
    }

    pub fn deaths(&self) -> u32 {
        self.splits.deaths + self.deaths_here
    }

    pub fn lives(&self, mode: &dyn Mode) -> Option<u32> {
        Some(mode.lives()?.saturating_sub(self.deaths()))
    }

    pub fn is_complete(&self, mode: &dyn Mode) -> bool {
        mode.length() == Some(self.cleared())
    }

    pub fn is_over(&self, mode: &dyn Mode) -> bool {
        self.is_complete(mode) || self.lives(mode) == Some(0)
    }

    /// A run with lives counts for as far as it gets, and any other only when it is complete.
    pub fn counts(&self, mode: &dyn Mode) -> bool {
        self.is_complete(mode) || (mode.lives().is_some() && self.cleared() > 0)
    }

    pub fn saved_as(&self) -> Option<&Path> {
        self.saved_as.get().map(PathBuf::as_path)
    }

    /// The best run's way through the next level, if it had this same level.
    pub fn ghost(&self, level: &Level) -> Option<Rc<Timed>> {
        Timed::of(level, self.ghosts.get(self.cleared())?.replay.clone()).ok().map(Rc::new)
    }

    /// The best splits, unless they are of other levels, as Endless's are for another seed.
    pub fn comparable(&self, mode: &dyn Mode) -> Option<&Splits> {
        let has_same_levels = mode.length().is_some() || self.ghosts.first()?.name == mode.level_file(0);
        self.to_beat.as_ref().filter(|_| has_same_levels)
    }

    /// Call after each tick of play.
    pub fn follow(&mut self, run: &Run, mode: &dyn Mode, cx: &mut Context) {
        self.deaths_here = run.sim().tally().deaths;
        if !run.sim().is_finished() {
            return;
        }
        let leg = self.cleared();
        let text = mode.supply().and_then(|supply| supply.get(leg)).map(|made| made.text);
        self.legs = self.legs.take().zip(run.replay()).map(|(mut legs, replay)| {
            legs.push(Leg::new(mode.level_file(leg), text, replay.clone()));
            legs
        });
        self.splits.times.push(run.sim().ticks());
        self.splits.deaths += std::mem::take(&mut self.deaths_here);
        self.splits.assisted |= run.is_assisted();
        if self.counts(mode) {
            self.save(mode, cx);
        }
    }

    fn save(&mut self, mode: &dyn Mode, cx: &mut Context) {
        let is_best = mode.keep(&self.splits, cx);
        (self.is_best, self.saved_as) = (self.is_best || is_best, Arc::default());
        if let Some(legs) = self.legs.clone() {
            let (replay, best) = (LongReplay { is_assisted: self.splits.assisted, legs }, mode.replay_path(cx));
            let path = if is_best { best } else { best.with_extension("last.replay") };
            let saved_as = Arc::clone(&self.saved_as);
            cx.saver
                .run(move || StoredFile::write(&path, replay.to_string().as_bytes()).map(|()| _ = saved_as.set(path)));
        }
    }
}
