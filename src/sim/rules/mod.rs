//! The rules: a table of numbers and switches for each edition, and what else stays the same in play.

mod editions;
mod tuning;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(super) use tuning::{Grip, Momentum, Tuning};

use super::things::{Behaviour, behaviour_of};
use crate::collision::Units;
use crate::level::{Edition, Glyph, Level, Move, Moves};

/// Changes to the rules that make the game easier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Assists {
    /// Enemies and shots do nothing, and spikes only bounce. Being crushed still ends a life.
    pub invincible: bool,
    /// The dash is never used up.
    pub endless_dashes: bool,
}

/// What stays the same while a level is played.
pub(super) struct Rules {
    pub level: Level,
    pub edition: Edition,
    pub tuning: &'static Tuning,
    pub assists: Assists,
    /// Withheld besides what the level withholds, and given by no gift.
    pub forbidden: Moves,
    behaviours: FxHashMap<Glyph, Arc<dyn Behaviour>>,
}

impl Rules {
    pub fn new(level: &Level, edition: Edition) -> Self {
        let glyphs = Glyph::all().chain(level.legend().entries().map(|(glyph, _)| glyph));
        let behaviours =
            glyphs.filter_map(|glyph| Some((glyph, behaviour_of(&level.legend().thing(glyph))?))).collect();
        Self {
            level: level.clone(),
            edition,
            tuning: editions::tuning_of(edition),
            assists: Assists::default(),
            forbidden: Moves::default(),
            behaviours,
        }
    }

    /// From the start. A gift may add to it.
    pub fn allows(&self, wanted: Move) -> bool {
        !self.level.header().withheld.union(self.forbidden).contains(wanted)
    }

    pub fn behaviour(&self, glyph: Glyph) -> Option<&Arc<dyn Behaviour>> {
        self.behaviours.get(&glyph)
    }

    /// The numbers for carrying speed from move to move, unless the edition or the level does without.
    pub fn momentum(&self) -> Option<&'static Momentum> {
        self.tuning.momentum.as_ref().filter(|_| self.allows(Move::Momentum))
    }

    /// The same, for one of the moves that a level can withhold by itself.
    pub fn momentum_for(&self, wanted: Move) -> Option<&'static Momentum> {
        self.momentum().filter(|_| self.allows(wanted))
    }

    /// How much of a sideways speed lasts into a jump or a bounce.
    pub fn kept_speed(&self, speed: Units) -> Units {
        let most = self.momentum().map_or(self.tuning.dash_exit_speed.x, |momentum| momentum.top_speed);
        speed.clamp(-most, most)
    }
}
