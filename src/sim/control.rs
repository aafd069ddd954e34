//! Turns buttons into the hero's velocity: run, jump, wall jump, dash and spin.

use bevy_ecs::prelude::*;

use super::Buttons;
use super::components::{Clock, Hitbox, Motion, Player};
use super::happening::{Happened, Happenings};
use super::index::Solids;
use super::rules::{Rules, Tuning};
use crate::base::time::Ticks;
use crate::collision::{Aabb, Footing, Side, Terrain, Units, Vector};
use crate::level::Move;

pub(super) fn control_player(
    rules: Res<Rules>,
    solids: Res<Solids>,
    mut clock: ResMut<Clock>,
    mut happenings: ResMut<Happenings>,
    player: Single<(&mut Player, &mut Motion, &Hitbox)>,
) {
    let (mut player, mut motion, hitbox) = player.into_inner();
    if player.dying.is_running() {
        // The timer never runs out, so that the later systems of this tick still see a dead hero.
        clock.respawn_due = player.dying == Ticks(1);
        player.dying = (player.dying - Ticks(1)).max(Ticks(1));
        return;
    }
    let mut control = Control {
        player: &mut player,
        motion: &mut motion,
        hitbox: hitbox.0,
        held: clock.held,
        rules: &rules,
        tuning: rules.tuning,
        terrain: solids.terrain(),
        happenings: &mut happenings,
    };
    control.count_down();
    control.remember(clock.pressed);
    control.start_dash();
    if !control.player.dashing.is_running() {
        control.run();
        control.fall();
    }
    control.start_jump();
    control.start_spin();
    motion.footing = if player.dropping.is_running() {
        Footing::Dropping
    } else if motion.grounded {
        Footing::Walking
    } else {
        Footing::Free
    };
}

impl Player {
    /// Throws the hero upwards, whatever is held, and gives back the dash and the spin.
    pub(super) fn launch(&mut self, motion: &mut Motion, speed: Units, tuning: &Tuning) {
        let exit = tuning.dash_exit_speed.x;
        motion.velocity = Vector::new(motion.velocity.x.clamp(-exit, exit), -speed);
        motion.grounded = false;
        *self = Self {
            coyote: Ticks::ZERO,
            jump_age: None,
            forced: Ticks::ZERO,
            dashing: Ticks::ZERO,
            dash_rest: Ticks::ZERO,
            dash_used: false,
            spin_rest: Ticks::ZERO,
            ..*self
        };
    }
}

/// Whether a wall lies within `reach` of the box's side.
pub(super) fn wall_beside(terrain: &Terrain<'_>, hitbox: Aabb, side: Side, reach: Units) -> bool {
    terrain.slide(hitbox, Vector::across(reach * side.sign()), Footing::Free).blocked_x
}

/// Whether a grounded box stands on one-way floors alone.
pub(super) fn on_one_way_floor(terrain: &Terrain<'_>, hitbox: Aabb) -> bool {
    !terrain.slide(hitbox, Vector::ZERO, Footing::Dropping).grounded
}

struct Control<'a> {
    player: &'a mut Player,
    motion: &'a mut Motion,
    hitbox: Aabb,
    held: Buttons,
    rules: &'a Rules,
    tuning: &'static Tuning,
    terrain: Terrain<'a>,
    happenings: &'a mut Happenings,
}

impl Control<'_> {
    fn count_down(&mut self) {
        let player = &mut *self.player;
        for timer in [
            &mut player.jump_wanted,
            &mut player.spin_wanted,
            &mut player.dash_wanted,
            &mut player.coyote,
            &mut player.dropping,
            &mut player.forced,
            &mut player.dash_rest,
            &mut player.spinning,
            &mut player.spin_rest,
            &mut player.invincible,
            &mut player.reeling,
        ] {
            timer.count_down();
        }
        if player.dashing.count_down() {
            let (velocity, exit) = (self.motion.velocity, self.tuning.dash_exit_speed);
            self.motion.velocity = Vector::new(velocity.x.clamp(-exit.x, exit.x), velocity.y.max(-exit.y));
        }
        if self.motion.grounded {
            player.coyote = self.tuning.coyote_time;
            player.forced = Ticks::ZERO;
        }
        if self.motion.grounded || self.rules.assists.endless_dashes {
            player.dash_used = false;
        }
    }

    /// Keeps a press for a few ticks, in case it comes just too early.
    fn remember(&mut self, pressed: Buttons) {
        let player = &mut *self.player;
        for (button, wanted) in [
            (Buttons::JUMP, &mut player.jump_wanted),
            (Buttons::ATTACK, &mut player.spin_wanted),
            (Buttons::DASH, &mut player.dash_wanted),
        ] {
            if pressed.contains(button) {
                *wanted = self.tuning.press_buffer;
            }
        }
    }

    fn run(&mut self) {
        let side = if self.player.forced.is_running() { Some(self.player.forced_side) } else { self.held.side() };
        if !self.player.reeling.is_running() {
            self.player.facing = side.unwrap_or(self.player.facing);
        }
        let (speed, tuning) = (self.motion.velocity.x, self.tuning);
        let change = if speed.abs() > tuning.run_speed && Side::of(speed) == side {
            tuning.overspeed_drag
        } else if self.motion.grounded {
            tuning.ground_acceleration
        } else {
            tuning.air_acceleration
        };
        if self.motion.grounded || side.is_some() {
            self.motion.drift = Units::ZERO;
        }
        self.motion.velocity.x =
            speed.towards(side.map_or(self.motion.drift, |side| tuning.run_speed * side.sign()), change);
    }

    fn fall(&mut self) {
        let (tuning, holding) = (self.tuning, self.held.contains(Buttons::JUMP));
        let mut speed = self.motion.velocity.y;
        let mut gravity = if holding && speed.abs() < tuning.apex_speed { tuning.gravity / 2 } else { tuning.gravity };
        self.player.jump_age = self.player.jump_age.filter(|_| speed < Units::ZERO).map(|age| age + Ticks(1));
        if let Some(age) = self.player.jump_age {
            if !holding && age >= tuning.shortest_jump {
                speed = speed.max(-tuning.released_jump_speed);
                self.player.jump_age = None;
            } else if age < tuning.jump_lift {
                gravity = tuning.lift_gravity;
            }
        }
        self.player.sliding = !self.motion.grounded
            && speed >= Units::ZERO
            && self.rules.allows(Move::WallJump)
            && self.held.side().is_some_and(|side| wall_beside(&self.terrain, self.hitbox, side, Units::ONE));
        let fastest = if self.player.sliding { tuning.wall_slide_speed } else { tuning.fall_speed };
        self.motion.velocity.y = speed.towards(fastest, if speed > fastest { tuning.gravity * 2 } else { gravity });
    }

    fn start_jump(&mut self) {
        if !self.player.jump_wanted.is_running() {
            return;
        }
        let (tuning, feet) = (self.tuning, Vector::new(self.hitbox.centre().x, self.hitbox.bottom()));
        let wants_down = self.held.vertical() > 0 && self.motion.grounded && self.rules.allows(Move::Drop);
        if wants_down && on_one_way_floor(&self.terrain, self.hitbox) {
            self.player.dropping = tuning.drop_time;
            self.motion.velocity.y = tuning.gravity;
        } else if self.player.coyote.is_running() && self.rules.allows(Move::Jump) {
            let exit = tuning.dash_exit_speed.x;
            self.motion.velocity = Vector::new(self.motion.velocity.x.clamp(-exit, exit), -tuning.jump_speed);
            self.player.jump_age = Some(Ticks::ZERO);
            self.happenings.tell(Happened::Jumped, feet);
        } else if let Some(wall) = self.wall_to_jump_from() {
            let away = wall.opposite();
            self.motion.velocity = Vector::new(tuning.wall_jump_speed.x * away.sign(), -tuning.wall_jump_speed.y);
            *self.player = Player {
                forced: tuning.wall_jump_push,
                forced_side: away,
                facing: away,
                jump_age: None,
                ..*self.player
            };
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
    }

    fn wall_to_jump_from(&self) -> Option<Side> {
        if self.motion.grounded || !self.rules.allows(Move::WallJump) {
            return None;
        }
        let sides = [self.player.facing, self.player.facing.opposite()];
        sides.into_iter().find(|&side| wall_beside(&self.terrain, self.hitbox, side, self.tuning.wall_reach))
    }

    fn start_dash(&mut self) {
        let player = &mut *self.player;
        if !player.dash_wanted.is_running()
            || player.dash_used
            || player.dash_rest.is_running()
            || !self.rules.allows(Move::Dash)
        {
            return;
        }
        let down = self.held.vertical();
        let side = self.held.side().or((down == 0).then_some(player.facing));
        self.motion.velocity = Vector::px(side.map_or(0, Side::sign), down).with_length(self.tuning.dash_speed);
        self.motion.drift = Units::ZERO;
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
        self.happenings.tell(Happened::Dashed, self.hitbox.centre());
    }

    fn start_spin(&mut self) {
        let player = &mut *self.player;
        if player.spin_wanted.is_running() && !player.spin_rest.is_running() && self.rules.allows(Move::Spin) {
            player.spin_wanted = Ticks::ZERO;
            player.spinning = self.tuning.spin_time;
            player.spin_rest = self.tuning.spin_rest;
            player.swing.0 = player.swing.0.wrapping_add(1);
            self.happenings.tell(Happened::Spun, self.hitbox.centre());
        }
    }
}
