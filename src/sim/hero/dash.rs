//! The dash: aiming it, making it, and the speed that is left after it.

use super::Control;
use crate::base::time::Ticks;
use crate::collision::{Side, Units, Vector};
use crate::level::Move;
use crate::sim::components::Player;
use crate::sim::{Buttons, Happened};

impl Control<'_> {
    pub(super) fn dash(&mut self, pressed: Buttons) {
        if self.flow.aiming.is_running() {
            // Only a new press changes the aim, so a quick tap of a direction still counts.
            if pressed.directions() != Buttons::NONE {
                self.flow.aim = self.held.directions();
            }
            if self.flow.aiming.count_down() {
                self.set_off();
            }
            return;
        }
        let player = &mut *self.player;
        if !player.dash_wanted.is_running()
            || player.dash_used
            || player.dash_rest.is_running()
            || !self.allows(Move::Dash)
        {
            return;
        }
        (self.flow.aim, self.flow.before_dash) = (self.held.directions(), self.motion.velocity);
        if self.tuning.dash_aiming.is_running() && !self.would_undo_launch() {
            (self.flow.aiming, self.motion.velocity) = (self.tuning.dash_aiming, Vector::ZERO);
        } else {
            self.set_off();
        }
    }

    fn would_undo_launch(&self) -> bool {
        self.flow.is_launched && self.flow.aim.vertical() > 0
    }

    fn set_off(&mut self) {
        let before = self.flow.before_dash;
        if self.would_undo_launch() {
            // A dive waits for the top of the rise.
            (self.motion.velocity, self.player.dash_wanted) = (before, self.tuning.press_buffer);
            return;
        }
        let (player, down) = (&mut *self.player, self.flow.aim.vertical());
        let side = self.flow.aim.side().or((down == 0).then_some(player.facing));
        let mut velocity = Vector::px(side.map_or(0, Side::sign), down).with_length(self.tuning.dash_speed);
        if self.rules.momentum().is_some() && side == Side::of(before.x) && before.x.abs() > velocity.x.abs() {
            velocity.x = before.x;
        }
        (self.motion.velocity, self.motion.drift) = (velocity, Units::ZERO);
        *player = Player {
            facing: side.unwrap_or(player.facing),
            dashing: self.tuning.dash_time,
            dash_rest: self.tuning.dash_rest,
            dash_used: true,
            dash_wanted: Ticks::ZERO,
            coyote: if down < 0 { Ticks::ZERO } else { player.coyote },
            forced: Ticks::ZERO,
            jump_age: None,
            sliding: false,
            ..*player
        };
        let flow = &mut *self.flow;
        (flow.dash, flow.since_dash, flow.ridden) = (velocity, Some(Ticks::ZERO), None);
        (flow.gliding, flow.brush_time) = (Ticks::ZERO, Ticks::ZERO);
        flow.note(Move::Dash);
        self.happenings.tell(Happened::Dashed, self.hitbox.centre());
    }

    pub(super) fn count_down_dash(&mut self) {
        const REMEMBERED: Ticks = Ticks(16);
        if self.player.dashing.count_down() {
            let (velocity, exit, before) = (self.motion.velocity, self.tuning.dash_exit_speed, self.flow.before_dash);
            let keeps_speed = self.rules.momentum().is_some() && Side::of(before.x) == Side::of(velocity.x);
            let most = if keeps_speed { exit.x.max(before.x.abs()) } else { exit.x };
            self.motion.velocity = Vector::new(velocity.x.clamp(-most, most), velocity.y.max(-exit.y));
            if self.flow.is_launched {
                self.motion.velocity.y = self.motion.velocity.y.min(before.y);
            }
        }
        if !self.player.dashing.is_running() {
            self.flow.since_dash =
                self.flow.since_dash.map(|since| since + Ticks(1)).filter(|&since| since < REMEMBERED);
        }
    }
}
