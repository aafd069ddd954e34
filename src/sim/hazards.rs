//! Harm and death: being hurt, spikes, being crushed, and giving up.

use bevy_ecs::prelude::*;

use super::Buttons;
use super::components::{Motion, Player};
use super::happening::Happened;
use super::hero::{Body, BodyItem, Flow};
use super::index::Solids;
use super::rules::Tuning;
use super::shared::Shared;
use crate::base::time::Ticks;
use crate::collision::{Side, Units, Vector};

impl BodyItem<'_, '_> {
    /// Costs 1 HP, then invincibility and a knock away from the source.
    pub(super) fn hurt(&mut self, source: Vector, tuning: &Tuning) {
        let away = Side::of(self.hitbox.0.centre().x - source.x).unwrap_or(self.player.facing.opposite());
        self.motion.velocity = Vector::new(tuning.knockback.x * away.sign(), -tuning.knockback.y);
        self.motion.grounded = false;
        *self.flow = Flow { has_warped: self.flow.has_warped, is_cut: self.flow.is_cut, ..self.flow.stilled() };
        *self.player = Player {
            hp: self.player.hp - 1,
            invincible: tuning.invincible_time,
            reeling: tuning.knockback_time,
            forced: tuning.knockback_time,
            forced_side: away,
            dashing: Ticks::ZERO,
            spinning: Ticks::ZERO,
            coyote: Ticks::ZERO,
            jump_age: None,
            ..*self.player
        };
    }
}

pub(super) fn meet_hazards(
    InMut(Shared { rules, index, clock, tally, happenings, .. }): InMut<Shared>,
    solids: Res<Solids>,
    mut bodies: Query<Body>,
) {
    let Ok(mut hero) = bodies.get_mut(index.player) else {
        return;
    };
    let (hitbox, is_cut) = (hero.hitbox.0, std::mem::take(&mut hero.flow.is_cut));
    // Reaching the goal wins a tie with spikes.
    if hero.player.dying.is_running() || clock.finished {
        return;
    }
    let mut spiked = is_cut || solids.tiles.has_spikes_in(hitbox);
    if spiked && rules.assists.invincible {
        spiked = false;
        if hero.motion.velocity.y >= Units::ZERO && !solids.tiles.has_spikes_in(hitbox.moved(Vector::px(0, -4))) {
            hero.launch(rules.tuning.bounce_speed, rules);
            happenings.tell(Happened::Bounced, hitbox.centre());
        }
    }
    if spiked || hero.motion.crushed || hero.player.hp == 0 || clock.pressed.contains(Buttons::RETRY) {
        *hero.player = Player {
            hp: 0,
            dying: rules.tuning.dying_time,
            spinning: Ticks::ZERO,
            dashing: Ticks::ZERO,
            ..*hero.player
        };
        (*hero.motion, *hero.flow) = (Motion::default(), hero.flow.stilled());
        tally.deaths += 1;
        happenings.tell(Happened::Died, hitbox.centre());
    }
}
