//! Turns buttons into the hero's velocity.

mod dash;
mod elements;
mod flow;
mod jump;
mod rebound;
mod run;

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;

pub(super) use elements::Element;
pub(crate) use flow::Flow;
pub(super) use rebound::Rebound;

use super::Buttons;
use super::components::{Hitbox, Motion, Player};
use super::happening::{Happened, Happenings};
use super::index::Solids;
use super::rules::{Rules, Tuning};
use super::shared::Shared;
use crate::base::time::Ticks;
use crate::collision::{Aabb, Footing, Side, Terrain, Units, Vector};
use crate::level::Move;
use elements::Elements;

/// The parts of the hero that a move changes.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Body {
    pub player: &'static mut Player,
    pub motion: &'static mut Motion,
    pub flow: &'static mut Flow,
    pub hitbox: &'static mut Hitbox,
}

pub(super) fn control_player(
    InMut(Shared { rules, index, clock, happenings, .. }): InMut<Shared>,
    solids: Res<Solids>,
    mut bodies: Query<Body>,
) {
    let Ok(BodyItem { mut player, mut motion, mut flow, hitbox, .. }) = bodies.get_mut(index.player) else {
        return;
    };
    if player.dying.is_running() {
        // The timer never runs out, so that the later systems of this tick still see a dead hero.
        clock.respawn_due = player.dying == Ticks(1);
        player.dying = (player.dying - Ticks(1)).max(Ticks(1));
        return;
    }
    let mut control = Control {
        elements: Elements::around(hitbox.0, motion.grounded, rules),
        player: &mut player,
        motion: &mut motion,
        flow: &mut flow,
        hitbox: hitbox.0,
        held: clock.held,
        rules,
        tuning: rules.tuning,
        terrain: solids.terrain(),
        happenings,
    };
    control.act(clock.pressed);
    motion.footing = if player.dropping.is_running() {
        Footing::Dropping
    } else if motion.grounded {
        Footing::Walking
    } else {
        Footing::Free
    };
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
    flow: &'a mut Flow,
    hitbox: Aabb,
    held: Buttons,
    elements: Elements,
    rules: &'a Rules,
    tuning: &'static Tuning,
    terrain: Terrain<'a>,
    happenings: &'a mut Happenings,
}

impl Control<'_> {
    fn act(&mut self, pressed: Buttons) {
        self.flow.has_warped &= self.held.contains(Buttons::UP);
        // Time stands still for a hero who is held, so that no press is lost.
        if !self.flow.is_held() {
            self.count_down();
        }
        self.remember(pressed);
        self.flow.warping.count_down();
        if self.flow.warping.is_running() {
            return;
        }
        self.enter_elements();
        self.dash(pressed);
        if self.flow.is_held() {
            return;
        }
        if !self.player.dashing.is_running() {
            self.run();
            self.fall();
        }
        self.start_jump();
        self.start_spin();
    }

    fn allows(&self, wanted: Move) -> bool {
        self.flow.allows(wanted, self.rules)
    }

    fn count_down(&mut self) {
        let (player, flow) = (&mut *self.player, &mut *self.flow);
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
            &mut flow.gliding,
            &mut flow.brush_time,
            &mut flow.lift_time,
        ] {
            timer.count_down();
        }
        if self.motion.grounded {
            player.coyote = self.tuning.coyote_time;
            player.forced = Ticks::ZERO;
            (flow.chain, flow.is_launched) = (0, false);
        }
        if self.motion.grounded || self.rules.assists.endless_dashes {
            player.dash_used = false;
        }
        self.count_down_dash();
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

    fn start_spin(&mut self) {
        let player = &mut *self.player;
        if player.spin_wanted.is_running() && !player.spin_rest.is_running() && self.flow.allows(Move::Spin, self.rules)
        {
            player.spin_wanted = Ticks::ZERO;
            player.spinning = self.tuning.spin_time;
            player.spin_rest = self.tuning.spin_rest;
            player.swing.0 = player.swing.0.wrapping_add(1);
            self.flow.note(Move::Spin);
            self.happenings.tell(Happened::Spun, self.hitbox.centre());
        }
    }
}
