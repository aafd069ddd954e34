//! Running and falling.

use super::{Control, wall_beside};
use crate::base::time::Ticks;
use crate::collision::{Side, Units};
use crate::level::Move;
use crate::sim::Buttons;

impl Control<'_> {
    pub(super) fn run(&mut self) {
        let side = if self.player.forced.is_running() { Some(self.player.forced_side) } else { self.held.side() };
        if !self.player.reeling.is_running() {
            self.player.facing = side.unwrap_or(self.player.facing);
        }
        self.regain_brushed_speed(side);
        if self.motion.grounded || side.is_some() {
            (self.motion.drift, self.flow.ridden) = (Units::ZERO, None);
        }
        let (grip, carried) = (self.grip(), self.flow.carried);
        let speed = self.motion.velocity.x - carried;
        let is_overspeed = speed.abs() > grip.top_speed && Side::of(speed) == side;
        let target = side.map_or(self.motion.drift, |side| grip.top_speed * side.sign());
        self.motion.velocity.x = if self.flow.ridden.is_some() {
            carried + target
        } else {
            carried + speed.towards(target, if is_overspeed { grip.drag } else { grip.acceleration })
        };
    }

    fn regain_brushed_speed(&mut self, side: Option<Side>) {
        let Some(way) = Side::of(self.flow.brushed).filter(|_| self.flow.brush_time.is_running()) else {
            return;
        };
        if side == Some(way.opposite()) {
            self.flow.brush_time = Ticks::ZERO;
        } else if !wall_beside(&self.terrain, self.hitbox, way, Units::ONE) {
            (self.motion.velocity.x, self.flow.brush_time) = (self.flow.brushed, Ticks::ZERO);
        }
    }

    pub(super) fn fall(&mut self) {
        let (tuning, holding) = (self.tuning, self.held.contains(Buttons::JUMP));
        let mut speed = self.motion.velocity.y;
        let mut gravity = if holding && speed.abs() < tuning.apex_speed { tuning.gravity / 2 } else { tuning.gravity };
        self.flow.is_launched &= speed < Units::ZERO;
        self.player.jump_age = self.player.jump_age.filter(|_| speed < Units::ZERO).map(|age| age + Ticks(1));
        if let Some(age) = self.player.jump_age {
            if !holding && age >= tuning.shortest_jump {
                speed = speed.max(-tuning.released_jump_speed);
                self.player.jump_age = None;
            } else if age < tuning.jump_lift {
                gravity = tuning.lift_gravity;
            }
        }
        self.player.sliding = false;
        if self.flow.gliding.is_running() {
            return;
        }
        if let Some(floated) = self.float(speed) {
            self.motion.velocity.y = floated;
            return;
        }
        let is_falling = !self.motion.grounded && speed >= Units::ZERO;
        self.player.sliding = is_falling
            && self.allows(Move::WallJump)
            && self.held.side().is_some_and(|side| wall_beside(&self.terrain, self.hitbox, side, Units::ONE));
        let dive = self.rules.momentum_for(Move::Dive).filter(|_| is_falling && self.held.vertical() > 0);
        let fastest = if self.player.sliding {
            tuning.wall_slide_speed
        } else {
            dive.map_or(tuning.fall_speed, |dive| dive.dive_speed)
        };
        if fastest > tuning.fall_speed && speed + gravity > tuning.fall_speed {
            self.flow.note(Move::Dive);
        }
        if self.player.sliding && !self.flow.brush_time.is_running() {
            self.flow.chain = 0;
        }
        self.motion.velocity.y = speed.towards(fastest, if speed > fastest { tuning.gravity * 2 } else { gravity });
    }
}
