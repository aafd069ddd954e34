//! Enemies' shots, drawn from a fixed pool.

use bevy_ecs::prelude::*;

use super::components::{Hitbox, Inset, Motion, Position, Shot, ShotKind};
use super::happening::Happened;
use super::index::Solids;
use super::shared::Shared;
use crate::base::time::Ticks;
use crate::collision::{Aabb, BodyId, Footing, Vector};

/// How many shots can be in flight. One fired past that is not fired.
pub(super) const POOL_SIZE: usize = 24;

impl ShotKind {
    pub(super) const fn falls(self) -> bool {
        matches!(self, Self::Seed | Self::Lob)
    }
}

/// A shot that an enemy asked for during this tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Launch {
    pub kind: ShotKind,
    pub from: Vector,
    pub velocity: Vector,
}

/// Ends the shots that met a wall or ran out, and starts the new ones.
pub(super) fn fly(
    InMut(Shared { rules, index, awake, scratch, changes, happenings, .. }): InMut<Shared>,
    solids: Res<Solids>,
    mut shots: Query<(&mut Shot, &mut Motion, &mut Position, &mut Hitbox, &Inset)>,
) {
    for id in awake.shots.iter() {
        let Ok((mut shot, mut motion, _, hitbox, _)) = shots.get_mut(index.shots[id.index()]) else {
            continue;
        };
        if shot.kind.falls() {
            motion.velocity.y += rules.tuning.seed_gravity;
        }
        // The mover would carry it up a slope.
        let stopped = motion.blocked_x || motion.blocked_y || motion.grounded || !solids.terrain().is_free(hitbox.0);
        if shot.life.count_down() || stopped {
            shot.life = Ticks::ZERO;
            happenings.tell(Happened::ShotEnded, hitbox.0.centre());
        }
    }
    for launch in scratch.volley.drain(..) {
        let free =
            index.shots.iter().position(|&entity| shots.get(entity).is_ok_and(|(shot, ..)| !shot.life.is_running()));
        let Some(free) = free else {
            continue;
        };
        let Ok((mut shot, mut motion, mut position, mut hitbox, inset)) = shots.get_mut(index.shots[free]) else {
            continue;
        };
        let start = Aabb::new(launch.from - hitbox.0.size / 2, hitbox.0.size);
        if solids.terrain().is_free(start) {
            *shot = Shot { kind: launch.kind, life: rules.tuning.shot_life };
            *motion = Motion { velocity: launch.velocity, footing: Footing::Dropping, ..Motion::default() };
            (*position, hitbox.0) = (inset.position_of(start), start);
            awake.shots.insert(BodyId(free as u32));
            changes.shot(BodyId(free as u32));
        }
    }
}
