//! What the hero carries from one move into the next.

use bevy_ecs::prelude::*;

use crate::base::time::Ticks;
use crate::collision::{BodyId, Units, Vector};
use crate::level::{Move, Moves};
use crate::sim::Buttons;
use crate::sim::rules::Rules;

#[derive(Component, Clone, Copy, Debug, Default, Hash)]
pub(crate) struct Flow {
    /// Bounces since the hero last stood, slid or swam.
    pub chain: u8,
    /// Rising from a spring or a bounce, which no press can weaken.
    pub is_launched: bool,
    /// Thrown: there is no gravity while this runs.
    pub gliding: Ticks,
    /// A dash has been asked for, and waits this long for its direction.
    pub aiming: Ticks,
    pub aim: Buttons,
    /// The velocity that the last dash interrupted, and the one that it had itself.
    pub before_dash: Vector,
    pub dash: Vector,
    /// Zero during a dash. Nothing once another move has followed it.
    pub since_dash: Option<Ticks>,
    /// The speed that a wall has just stopped. It comes back if the wall ends in time.
    pub brushed: Units,
    pub brush_time: Ticks,
    /// The velocity of the moving wall underfoot, which a jump can use for a little longer.
    pub lift: Vector,
    pub lift_time: Ticks,
    /// The moving wall that a jump straight up stays above.
    pub ridden: Option<BodyId>,
    /// The part of the hero's sideways speed that is a belt's or the wind's.
    pub carried: Units,
    pub is_swimming: bool,
    /// Held still after a warp, while the place that it led to wakes.
    pub warping: Ticks,
    /// Up has been held since a warp.
    pub has_warped: bool,
    /// Has met something as deadly as spikes in this tick.
    pub is_cut: bool,
    /// Every move that the hero has made in this run.
    pub used: Moves,
    /// Those that gifts have handed over.
    pub given: Moves,
}

impl Flow {
    /// At rest, in the same run.
    pub fn stilled(&self) -> Self {
        Self { used: self.used, given: self.given, ..Self::default() }
    }

    /// Whether the hero has a move now.
    pub(in crate::sim) fn allows(&self, wanted: Move, rules: &Rules) -> bool {
        rules.allows(wanted) || self.given.without(rules.forbidden).contains(wanted)
    }

    pub fn note(&mut self, made: Move) {
        self.used = self.used.with(made);
    }

    pub fn is_held(&self) -> bool {
        self.aiming.is_running() || self.warping.is_running()
    }

    /// Whether a dash goes on, or ended no longer ago than this.
    pub fn has_dashed_within(&self, time: Ticks) -> bool {
        self.since_dash.is_some_and(|since| since <= time)
    }
}
