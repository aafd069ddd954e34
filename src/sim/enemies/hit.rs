//! A blow that lands on an enemy.

use crate::collision::{Side, Units, Vector};
use crate::sim::components::{Enemy, Home, Mode, Motion, Tally};
use crate::sim::happening::{Happened, Happenings};
use crate::sim::hero::Rebound;
use crate::sim::rules::Tuning;
use crate::sim::things::Force;

pub(in crate::sim) struct Hit<'a> {
    pub enemy: &'a mut Enemy,
    pub motion: &'a mut Motion,
    pub home: &'a Home,
    pub centre: Vector,
    /// From there to the centre of the blow.
    pub from: Vector,
    pub force: Force,
    pub hero_facing: Side,
    pub tuning: &'static Tuning,
    pub tally: &'a mut Tally,
    pub happenings: &'a mut Happenings,
}

/// Whether a spin at this offset comes down on something, not in from its side.
pub(in crate::sim) fn is_from_above(offset: Vector) -> bool {
    offset.y < Units::px(-5)
}

impl Hit<'_> {
    pub fn land(self) -> Option<Rebound> {
        (super::species(self.enemy).struck)(self)
    }

    /// What a blow does to most: it meets armour, or costs 1 HP.
    pub(super) fn wound(self) -> Option<Rebound> {
        if (super::species(self.enemy).guards)(self.enemy, self.from) {
            self.happenings.tell(Happened::Clanged, self.centre + self.from / 2);
        } else if self.enemy.hp > 1 {
            self.enemy.hp -= 1;
            self.enemy.enter(Mode::Reeling);
            self.happenings.tell(Happened::BossHit, self.centre);
        } else {
            self.enemy.defeat(self.centre, self.tally, self.tuning, self.happenings);
        }
        Some(Rebound::Plain)
    }

    /// It lives, and is harmless for a while.
    pub(super) fn stun(&mut self, what: Happened) {
        self.motion.velocity = Vector::ZERO;
        self.enemy.enter(Mode::Stunned);
        self.happenings.tell(what, self.centre);
    }

    /// The upward speed with which the hero rises this far.
    pub(super) fn speed_to_rise(&self, height: Units) -> Units {
        Units((2 * i64::from(self.tuning.gravity.0) * i64::from(height.0.max(0))).isqrt() as i32)
    }
}
