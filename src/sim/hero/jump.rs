//! What the jump button does: a drop, a jump, a leap out of a dash, a wall jump or a stroke.

use super::{Control, on_one_way_floor, wall_beside};
use crate::base::time::Ticks;
use crate::collision::{Side, Units, Vector};
use crate::level::Move;
use crate::sim::components::Player;
use crate::sim::happening::{Feedback, Happened, Sparks};
use crate::sim::rules::Momentum;

const STROKE: Feedback = Feedback { sound: "stroke", sparks: Sparks::Bubbles };

impl Control<'_> {
    pub(super) fn start_jump(&mut self) {
        if !self.player.jump_wanted.is_running() {
            return;
        }
        let (tuning, feet) = (self.tuning, Vector::new(self.hitbox.centre().x, self.hitbox.bottom()));
        let can_jump = (self.player.coyote.is_running() || self.flow.is_swimming) && self.allows(Move::Jump);
        let wants_down = self.held.vertical() > 0 && self.motion.grounded && self.allows(Move::Drop);
        if can_jump && self.flow.is_swimming && !self.is_at_surface() {
            self.motion.velocity.y = self.motion.velocity.y.min(-tuning.water.stroke_speed);
            self.flow.note(Move::Jump);
            self.happenings.tell(Happened::Feedback(&STROKE), feet);
        } else if let Some(leap) = self.leap().filter(|_| can_jump) {
            self.take_off(leap);
            self.flow.note(Move::Leap);
            self.happenings.tell(Happened::Leapt, feet);
        } else if wants_down && on_one_way_floor(&self.terrain, self.hitbox) {
            self.player.dropping = tuning.drop_time;
            self.motion.velocity.y = tuning.gravity;
            self.flow.note(Move::Drop);
        } else if can_jump {
            let (speed, exit) = (self.motion.velocity.x, tuning.dash_exit_speed.x);
            let speed = if self.player.dashing.is_running() { speed.clamp(-exit, exit) } else { speed };
            self.take_off(Vector::new(self.rules.kept_speed(speed), -tuning.jump_speed));
            self.happenings.tell(Happened::Jumped, feet);
        } else if let Some(wall) = self.wall_to_jump_from() {
            self.jump_from(wall);
            self.happenings.tell(Happened::WallJumped, feet + Vector::across(self.hitbox.size.x / 2 * wall.sign()));
        } else {
            return;
        }
        *self.player = Player {
            jump_wanted: Ticks::ZERO,
            coyote: Ticks::ZERO,
            dashing: Ticks::ZERO,
            sliding: false,
            ..*self.player
        };
        (self.flow.since_dash, self.flow.brush_time, self.flow.gliding) = (None, Ticks::ZERO, Ticks::ZERO);
    }

    /// The numbers for a jump out of a dash, if this would be one.
    fn out_of_dash(&self) -> Option<&'static Momentum> {
        self.rules.momentum_for(Move::Leap).filter(|momentum| self.flow.has_dashed_within(momentum.leap_time))
    }

    /// The velocity of a jump out of a level or a low dash. Holding back makes it an ordinary jump.
    fn leap(&self) -> Option<Vector> {
        let (momentum, dash) = (self.out_of_dash()?, self.flow.dash);
        let side =
            Side::of(dash.x).filter(|side| dash.y >= Units::ZERO && self.held.side() != Some(side.opposite()))?;
        let leap = if dash.y > Units::ZERO { momentum.low_leap } else { momentum.leap };
        Some(Vector::new(leap.x.max(self.flow.before_dash.x * side.sign()) * side.sign(), -leap.y))
    }

    fn take_off(&mut self, mut velocity: Vector) {
        if let Some(momentum) = self.rules.momentum() {
            let lift = if self.flow.lift_time.is_running() { self.flow.lift } else { Vector::ZERO };
            velocity.y += lift.y.clamp(-momentum.most_lift, Units::ZERO);
            if self.held.side().is_none() {
                self.motion.drift += self.elements.belt();
            } else if self.held.side() == Side::of(lift.x) {
                velocity.x = self.rules.kept_speed(velocity.x + lift.x);
            }
        }
        (self.motion.velocity, self.player.jump_age) = (velocity, Some(Ticks::ZERO));
        self.flow.lift_time = Ticks::ZERO;
        self.flow.note(Move::Jump);
    }

    fn wall_to_jump_from(&self) -> Option<Side> {
        if self.motion.grounded || !self.allows(Move::WallJump) {
            return None;
        }
        let sides = [self.player.facing, self.player.facing.opposite()];
        sides.into_iter().find(|&side| wall_beside(&self.terrain, self.hitbox, side, self.tuning.wall_reach))
    }

    fn jump_from(&mut self, wall: Side) {
        let (away, speed) = (wall.opposite(), self.tuning.wall_jump_speed);
        let high = self.out_of_dash().filter(|_| self.flow.dash.y < Units::ZERO).map(|numbers| numbers.high_wall_jump);
        self.flow.note(Move::WallJump);
        if high.is_some() {
            self.flow.note(Move::Leap);
        }
        let rise = high.unwrap_or(speed.y).max(self.flow.rise(self.player, self.motion));
        self.motion.velocity = Vector::new(speed.x * away.sign(), -rise);
        *self.player = Player {
            forced: self.tuning.wall_jump_push,
            forced_side: away,
            facing: away,
            jump_age: None,
            ..*self.player
        };
    }
}
