//! Harm and death: being hurt, spikes, and being crushed.

use bevy_ecs::prelude::*;

use super::components::{Clock, Hitbox, Motion, Player, Tally};
use super::happening::{Happened, Happenings};
use super::index::Solids;
use super::rules::{Rules, Tuning};
use crate::base::time::Ticks;
use crate::collision::{Side, Units, Vector};

impl Player {
    /// Costs 1 HP, then invincibility and a knock away from the source.
    pub(super) fn hurt(
        &mut self,
        motion: &mut Motion,
        at: Vector,
        source: Vector,
        tuning: &Tuning,
        happenings: &mut Happenings,
    ) {
        let away = Side::of(at.x - source.x).unwrap_or(self.facing.opposite());
        motion.velocity = Vector::new(tuning.knockback.x * away.sign(), -tuning.knockback.y);
        motion.grounded = false;
        *self = Self {
            hp: self.hp - 1,
            invincible: tuning.invincible_time,
            reeling: tuning.knockback_time,
            forced: tuning.knockback_time,
            forced_side: away,
            dashing: Ticks::ZERO,
            spinning: Ticks::ZERO,
            coyote: Ticks::ZERO,
            jump_age: None,
            ..*self
        };
        happenings.tell(Happened::Hurt, at);
    }
}

pub(super) fn meet_hazards(
    (rules, solids, clock): (Res<Rules>, Res<Solids>, Res<Clock>),
    mut tally: ResMut<Tally>,
    mut happenings: ResMut<Happenings>,
    player: Single<(&mut Player, &mut Motion, &Hitbox)>,
) {
    let (mut player, mut motion, &Hitbox(hero)) = player.into_inner();
    // Reaching the goal wins a tie with spikes.
    if player.dying.is_running() || clock.finished {
        return;
    }
    let mut spiked = solids.tiles.has_spikes_in(hero);
    if spiked && rules.assists.invincible {
        spiked = false;
        if motion.velocity.y >= Units::ZERO && !solids.tiles.has_spikes_in(hero.moved(Vector::px(0, -4))) {
            player.launch(&mut motion, rules.tuning.bounce_speed, rules.tuning);
            happenings.tell(Happened::Bounced, hero.centre());
        }
    }
    if spiked || motion.crushed || player.hp == 0 {
        *player =
            Player { hp: 0, dying: rules.tuning.dying_time, spinning: Ticks::ZERO, dashing: Ticks::ZERO, ..*player };
        *motion = Motion::default();
        tally.deaths += 1;
        happenings.tell(Happened::Died, hero.centre());
    }
}
