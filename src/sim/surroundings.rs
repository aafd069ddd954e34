//! A coarse account of what is near the hero, by which a search tells states apart.

use super::components::{Block, Clock, Enemy, Fixture, Hitbox, Mode, Shot};
use super::control::on_one_way_floor;
use super::index::Solids;
use super::{Sim, moving_walls};
use crate::base::digest::stable_hash;
use crate::collision::{Aabb, Vector};
use crate::level::{BlockKind, FixtureKind};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Surroundings {
    /// Where the moving walls whose tracks pass nearby are in their round trips.
    pub awaited_walls: u64,
    /// The same for those that are within a jump now, finely and coarsely.
    pub near_walls: [u64; 2],
    /// The state of nearby enemies, shots and blocks.
    pub others: u64,
    /// A spin now could hit something.
    pub spin_has_target: bool,
    pub can_drop: bool,
}

impl Sim {
    pub(crate) fn surroundings(&self, hero: Aabb, grounded: bool) -> Surroundings {
        let (index, rules, world) = (self.index(), self.rules(), &self.world);
        let mut near = Surroundings {
            can_drop: grounded && on_one_way_floor(&world.resource::<Solids>().terrain(), hero),
            ..Surroundings::default()
        };
        // Sums do not depend on the order of the visits.
        let add = |sum: &mut u64, part: u64| *sum = sum.wrapping_add(part);
        let life = world.resource::<Clock>().life;
        let around = hero.grown(Vector::px(64, 64));
        index.moving_walls.places.for_each_candidate(around, |id, bounds| {
            if bounds.overlaps(around) {
                let track = &rules.level.layout().tracks[id.index()];
                let (distance, phase) = moving_walls::progress(track, life, rules.tuning);
                add(&mut near.awaited_walls, stable_hash((id, phase.0 / 6)));
                if track.wall_at(distance).overlaps(around) {
                    add(&mut near.near_walls[0], stable_hash((id, phase.0 / 6)));
                    add(&mut near.near_walls[1], stable_hash((id, phase.0 / 24)));
                }
            }
        });
        let reach = hero.grown(Vector::px(36, 36));
        index.enemies.for_each_in(reach, |entity, hitbox| {
            if let Some(enemy) = world.get::<Enemy>(entity).filter(|enemy| enemy.mode != Mode::Defeated) {
                near.spin_has_target = true;
                add(&mut near.others, stable_hash((hitbox.min.cell(), enemy.mode, enemy.facing)));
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
        index.fixtures.for_each_in(reach, |entity, _| {
            near.spin_has_target |=
                world.get::<Fixture>(entity).is_some_and(|fixture| fixture.kind == FixtureKind::Orb);
        });
        let touching = hero.grown(Vector::px(4, 4));
        index.blocks.for_each_in(hero.grown(Vector::px(20, 20)), |entity, area| {
            if let Some(block) = world.get::<Block>(entity) {
                near.spin_has_target |= block.solid && block.kind == BlockKind::Breakable;
                if area.overlaps(touching) {
                    add(
                        &mut near.others,
                        stable_hash((area.min, block.solid, if block.solid { block.timer.0 / 6 } else { 0 })),
                    );
                }
            }
        });
        near
    }
}
