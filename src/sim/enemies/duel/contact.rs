//! Where the hero meets a boss's limbs. Melee calls these.

use super::{Stance, tactics};
use crate::collision::{Circle, Vector};
use crate::sim::Buttons;
use crate::sim::components::Mode;
use crate::sim::hero::Rebound;
use crate::sim::things::{Blow, Force, Play};

/// Shows the hero to each boss that is awake, after the blows of a tick, and lets a spin find a limb.
pub(in crate::sim) fn meet_limbs(spin: Option<Blow>, play: &mut Play<'_, '_>) -> Option<Rebound> {
    let (index, tuning, mut rebound) = (play.index(), play.rules().tuning, None);
    let (body, flow) = (play.hero.hitbox.body(), *play.hero.flow);
    for id in index.duellists.iter().filter(|id| play.awake.enemies.contains(id)) {
        let Ok((mut boss, _, hitbox, home)) = play.enemies.get_mut(index.enemies.entity(*id)) else {
            continue;
        };
        let (tactics, centre) = (tactics(boss.kind), hitbox.0.centre());
        boss.duel.is_hero_swimming = flow.is_swimming;
        if play.hero.motion.grounded || flow.is_swimming {
            (tactics.hero_is_down)(&mut boss.duel);
            boss.duel.is_hero_moving = false;
        }
        boss.duel.is_hero_moving |= play.clock.held.without(Buttons::ATTACK) != Buttons::NONE;
        if let Some(spin) = spin.filter(|spin| spin.force == Force::BouncingSpin && spin.swing != boss.duel.last_step)
            && boss.duel.is_hero_moving
        {
            let met = Stance::new(&boss, centre, home).limbs().find(|(_, limb)| spin.circle.overlaps(limb.circle));
            if let Some((number, _)) = met {
                boss.duel.last_step = spin.swing;
                rebound = Some((tactics.stepped_on)(&mut boss, number));
            }
        }
        let is_fighting = matches!(boss.mode, Mode::Idle | Mode::Warning | Mode::Attacking);
        let reach = Circle::new(body.centre, tuning.spin_radius);
        if tactics.fears_flings && is_fighting && flow.gliding.is_running() && reach.overlaps(hitbox.body()) {
            boss.lose_hit(centre, play.tally, tuning, play.happenings);
            rebound = Some(Rebound::Plain);
        }
        if boss.mode != Mode::Waiting && boss.duel.cue.is_none_or(|(_, hp)| hp != boss.hp) {
            boss.duel.cue = Some((play.clock.ticks, boss.hp));
        }
    }
    rebound
}

/// The centre of the first limb that touches the hero's body, and hurts.
pub(in crate::sim) fn limb_touching(body: Circle, play: &Play<'_, '_>) -> Option<Vector> {
    let index = play.index();
    index.duellists.iter().filter(|id| play.awake.enemies.contains(id)).find_map(|&id| {
        let (boss, _, hitbox, home) = play.enemies.get(index.enemies.entity(id)).ok()?;
        let mut limbs = Stance::new(boss, hitbox.0.centre(), home).limbs();
        limbs.find(|(_, limb)| limb.harms && limb.circle.overlaps(body)).map(|(_, limb)| limb.circle.centre)
    })
}
