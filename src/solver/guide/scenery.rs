//! Sets the scene for a field: which barriers are open, and which footholds there are, when certain facts hold.

use std::sync::Arc;

use super::errands::Errands;
use super::facts::Fact;
use super::field::Scene;
use super::footholds::Footholds;
use crate::level::{Level, Move, Moves};
use crate::solver::meter::Meter;
use crate::solver::space::Space;

pub(super) struct Scenery {
    pub level: Level,
    pub space: Arc<Space>,
    pub errands: Arc<Errands>,
    forbidden: Moves,
    /// By the moves that are withheld.
    footholds: Vec<(Moves, Footholds)>,
}

impl Scenery {
    pub fn new(level: &Level, space: Arc<Space>, forbidden: Moves) -> Self {
        let errands = Arc::new(Errands::of(level, &space, forbidden));
        Self { level: level.clone(), space, errands, forbidden, footholds: Vec::new() }
    }

    pub fn withheld(&self, has: impl Fn(usize) -> bool) -> Moves {
        let never = self.level.never_allowed().union(self.forbidden);
        let is_to_come = |&given: &Move| self.errands.holds(Fact::MoveLearnt(given), &has) == Some(false);
        Move::ALL.into_iter().filter(is_to_come).fold(never, Moves::with)
    }

    /// Nothing, if time ran out first.
    pub fn with<T>(
        &mut self,
        has: impl Fn(usize) -> bool,
        is_open: &dyn Fn(usize) -> bool,
        meter: &mut Meter<'_>,
        work: impl FnOnce(&Scene<'_>, &mut Meter<'_>) -> T,
    ) -> Option<T> {
        let withheld = self.withheld(&has);
        if !self.footholds.iter().any(|known| known.0 == withheld) {
            self.footholds.push((withheld, Footholds::of(&self.level, withheld, &mut || meter.is_out_of_time())?));
        }
        let (_, footholds) = self.footholds.iter().find(|known| known.0 == withheld)?;
        let is_set =
            |channel, is_on| self.errands.holds(Fact::ChannelOn(channel), &has).is_none_or(|holds| holds == is_on);
        Some(work(&Scene { space: &self.space, footholds, is_open, is_set: &is_set }, meter))
    }
}
