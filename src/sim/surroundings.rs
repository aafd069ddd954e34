//! A coarse account of what is near the hero, by which a search tells states apart.

use bevy_ecs::entity::Entity;

use super::Sim;
use super::components::{Enemy, Hitbox, Mode, Shot};
use super::hero::on_one_way_floor;
use super::index::Solids;
use super::things::{Mechanism, State};
use crate::base::digest::stable_hash;
use crate::collision::{Aabb, Vector};
use crate::level::Move;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Surroundings {
    /// Where the things that pass nearby, or keep a beat, are in their rounds.
    pub awaited_walls: u64,
    /// The same for those that are within a jump now, finely and coarsely.
    pub near_walls: [u64; 2],
    /// The state of nearby enemies, shots and blocks.
    pub others: u64,
    /// A spin now could hit something.
    pub spin_has_target: bool,
    pub can_drop: bool,
    pub can_warp: bool,
    pub can_dive: bool,
    pub can_leap: bool,
}

impl Sim {
    pub(crate) fn surroundings(&self, hero: Aabb, grounded: bool) -> Surroundings {
        let (index, rules, world) = (self.index(), self.rules(), &self.world);
        let mut near = Surroundings {
            can_drop: grounded && on_one_way_floor(&world.resource::<Solids>().terrain(), hero),
            can_dive: rules.momentum_for(Move::Dive).is_some(),
            can_leap: rules.momentum_for(Move::Leap).is_some(),
            ..Surroundings::default()
        };
        // Sums do not depend on the order of the visits.
        let add = |sum: &mut u64, part: u64| *sum = sum.wrapping_add(part);
        let (now, around, touching) = (self.now(), hero.grown(Vector::px(64, 64)), hero.grown(Vector::px(4, 4)));
        let mut look_at = |entity: Entity, reach: Aabb| {
            let Ok((mechanism, state)) = world.entity(entity).get_components::<(&Mechanism, &State)>() else {
                return;
            };
            let (behaviour, place) = (&mechanism.behaviour, mechanism.place);
            let placed = &rules.level.layout().things[place];
            let area = behaviour.area(placed, state, now);
            if let Some(phase) = behaviour.rhythm(placed, state, now).filter(|_| !now.is_halted(placed, state)) {
                add(&mut near.awaited_walls, stable_hash((place, phase.0 / 6)));
                if area.overlaps(around) {
                    add(&mut near.near_walls[0], stable_hash((place, phase.0 / 6)));
                    add(&mut near.near_walls[1], stable_hash((place, phase.0 / 24)));
                }
            }
            let is_wall = placed.thing.kind().role().can_give_way();
            let spin = hero.grown(if is_wall { Vector::px(20, 20) } else { Vector::px(36, 36) });
            near.spin_has_target |= area.overlaps(spin) && behaviour.target(area, state, now).is_some();
            near.can_warp |= placed.leads_to.is_some() && reach.overlaps(touching);
            if is_wall && area.overlaps(touching) {
                add(
                    &mut near.others,
                    stable_hash((place, state.is_on, if state.is_on { state.timer.0 / 6 } else { 0 })),
                );
            }
        };
        index.moving_walls.for_each_in(around, &mut look_at);
        index.roamers.for_each_in(around, &mut look_at);
        index.fixtures.for_each_in(hero.grown(Vector::px(36, 36)), &mut look_at);
        index.blocks.for_each_in(hero.grown(Vector::px(32, 32)), &mut look_at);
        for (number, channel) in
            self.shared.channels.0.iter().enumerate().filter(|(_, channel)| channel.flips_back_in.is_running())
        {
            add(&mut near.others, stable_hash((number, channel.flips_back_in.0 / 30)));
        }
        let reach = hero.grown(Vector::px(36, 36));
        index.enemies.for_each_in(reach, |entity, hitbox| {
            if let Some(enemy) = world.get::<Enemy>(entity).filter(|enemy| enemy.mode != Mode::Defeated) {
                near.spin_has_target = true;
                // The newer kinds are worth waiting for.
                let age = if enemy.kind.is_built_in() { 0 } else { enemy.age.0.min(240) / 6 };
                add(&mut near.others, stable_hash((hitbox.min.cell(), enemy.mode, enemy.facing, age)));
            }
        });
        for entity in index.shots.iter().map(|&entity| world.entity(entity)) {
            if entity.get::<Shot>().is_some_and(|shot| shot.life.is_running())
                && let Some(hitbox) = entity.get::<Hitbox>().filter(|hitbox| hitbox.0.overlaps(reach))
            {
                near.spin_has_target = true;
                add(&mut near.others, stable_hash(hitbox.0.min.cell()));
            }
        }
        near
    }
}
