//! Being thrown into the air: by a spring, or by a spin that hits something.

use super::{BodyItem, Flow};
use crate::base::time::Ticks;
use crate::collision::{Side, Units, Vector};
use crate::level::Move;
use crate::sim::Buttons;
use crate::sim::components::{Motion, Player};
use crate::sim::happening::Happened;
use crate::sim::rules::Rules;

/// What a hit does to the hero. Of several at once, the last here counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sim) enum Rebound {
    Plain,
    /// At least this fast upwards.
    High(Units),
    /// At just this velocity, and straight for a moment.
    Throw(Vector),
}

impl Rebound {
    /// In the nearest of eight directions, so that a player can learn where it goes. Level is a little upwards.
    pub fn away(offset: Vector, speed: Units) -> Self {
        let step = |part: Units, other: Units| if part.abs() * 2 > other.abs() { part.0.signum() } else { 0 };
        let (x, y) = (step(offset.x, offset.y), step(offset.y, offset.x));
        Self::Throw(Vector::px(x * 3, if y == 0 { -1 } else { y * 3 }).with_length(speed))
    }

    pub fn strongest(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        one.into_iter().chain(other).max_by_key(|rebound| match *rebound {
            Self::Plain => (0, 0, 0),
            Self::High(speed) => (1, speed.0, 0),
            Self::Throw(velocity) => (2, -velocity.y.0, velocity.x.0),
        })
    }
}

impl Flow {
    /// How fast a spring or a bounce is still lifting the hero. A dash only puts that off.
    pub(super) fn rise(&self, player: &Player, motion: &Motion) -> Units {
        let is_put_off = player.dashing.is_running() || self.aiming.is_running();
        let velocity = if is_put_off { self.before_dash } else { motion.velocity };
        if self.is_launched { -velocity.y } else { Units::ZERO }
    }
}

impl BodyItem<'_, '_> {
    /// Throws the hero upwards, whatever is held, and gives back the dash and the spin.
    pub(in crate::sim) fn launch(&mut self, speed: Units, rules: &Rules) {
        let was_aiming = self.flow.aiming.is_running();
        let across = if was_aiming { self.flow.before_dash.x } else { self.motion.velocity.x };
        let rise = speed.max(self.flow.rise(&self.player, &self.motion));
        self.motion.velocity = Vector::new(rules.kept_speed(across), -rise);
        self.motion.grounded = false;
        *self.player = Player {
            coyote: Ticks::ZERO,
            jump_age: None,
            forced: Ticks::ZERO,
            dashing: Ticks::ZERO,
            dash_rest: Ticks::ZERO,
            dash_used: false,
            dash_wanted: if was_aiming { rules.tuning.press_buffer } else { self.player.dash_wanted },
            spin_rest: Ticks::ZERO,
            ..*self.player
        };
        *self.flow = Flow {
            is_launched: rules.tuning.launches_are_sure,
            gliding: Ticks::ZERO,
            aiming: Ticks::ZERO,
            since_dash: None,
            ridden: None,
            ..*self.flow
        };
    }

    /// Returns what to tell of it.
    pub(in crate::sim) fn bounce(&mut self, rebound: Rebound, held: Buttons, rules: &Rules) -> Happened {
        let (tuning, links) = (rules.tuning, self.flow.chain);
        let is_diving = (held.vertical() > 0 && self.motion.velocity.y > tuning.apex_speed)
            || (self.player.dashing.is_running() && self.flow.dash.y > Units::ZERO);
        let dive = rules.momentum_for(Move::Dive).filter(|_| is_diving);
        let plain = dive.map_or(tuning.bounce_speed, |dive| dive.dive_bounce);
        self.flow.note(Move::Bounce);
        if dive.is_some() {
            self.flow.note(Move::Dive);
        }
        self.launch(if let Rebound::High(speed) = rebound { speed.max(plain) } else { plain }, rules);
        let Some(momentum) = rules.momentum_for(Move::Chain) else {
            self.take_throw(rebound, rules);
            return Happened::Bounced;
        };
        self.flow.chain = links.saturating_add(1);
        let speed = self.motion.velocity.x;
        // Only a hero who leans into it speeds up, and by a share, so that a slow one is never surprised.
        if links > 0 && held.side().is_some() && held.side() == Side::of(speed) {
            self.motion.velocity.x = rules.kept_speed(speed + speed / momentum.chain_share);
            self.flow.note(Move::Chain);
        }
        self.take_throw(rebound, rules);
        if links == 0 { Happened::Bounced } else { Happened::Chained(links) }
    }

    fn take_throw(&mut self, rebound: Rebound, rules: &Rules) {
        let Rebound::Throw(velocity) = rebound else {
            return;
        };
        let time = rules.tuning.throw_time;
        (self.motion.velocity, self.motion.drift, self.flow.gliding) = (velocity, Units::ZERO, time);
        self.flow.is_launched &= velocity.y < Units::ZERO;
        if let Some(side) = Side::of(velocity.x) {
            (self.player.forced, self.player.forced_side) = (time, side);
        }
    }
}
