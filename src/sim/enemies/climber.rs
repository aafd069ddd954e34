//! The climber crawls up and down a wall. A spin sends it scurrying higher, so it leads the way up.

use super::Hit;
use super::mind::Mind;
use crate::base::time::Ticks;
use crate::collision::{Aabb, Side, Units, Vector};
use crate::sim::components::Mode;
use crate::sim::happening::Happened;
use crate::sim::hero::{Rebound, wall_beside};

const TURNING: Ticks = Ticks(24);
const SCURRY: Ticks = Ticks(16);
const SCURRY_SPEED: Units = Units(480);
/// It stays tucked in where it got to for long enough to be a step again.
const TUCKED: Ticks = Ticks(60);
const WALL_REACH: Units = Units::px(8);

/// Idle is the way up, and attacking the way down.
pub(super) fn think(mind: &mut Mind<'_>) {
    let (terrain, hitbox) = (mind.solids.terrain(), mind.hitbox);
    let has_wall = |at: Aabb, side| wall_beside(&terrain, at, side, WALL_REACH);
    let facing = mind.enemy.facing;
    let wall = [facing, facing.opposite()].into_iter().find(|&side| has_wall(hitbox, side));
    let speed = match mind.enemy.mode {
        Mode::Idle => -mind.traits.speed.unwrap_or_default(),
        Mode::Attacking => mind.traits.speed.unwrap_or_default(),
        Mode::Stunned if !mind.has_lasted(SCURRY) => -SCURRY_SPEED,
        _ => Units::ZERO,
    };
    let ahead = hitbox.moved(Vector::down(hitbox.size.y / 2 * speed.0.signum()));
    let is_at_end = mind.motion.blocked_y || !wall.is_some_and(|side| !terrain.is_free(ahead) || has_wall(ahead, side));
    mind.enemy.facing = wall.unwrap_or(facing);
    mind.motion.velocity =
        Vector::new(Units::PIXEL * wall.map_or(0, Side::sign), if is_at_end { Units::ZERO } else { speed });
    match mind.enemy.mode {
        Mode::Idle | Mode::Attacking if is_at_end && wall.is_some() => {
            mind.enemy.attacks = (mind.enemy.mode == Mode::Idle).into();
            mind.enemy.enter(Mode::Warning);
        }
        Mode::Warning if mind.has_lasted(TURNING) => {
            mind.enemy.enter(if mind.enemy.attacks > 0 { Mode::Attacking } else { Mode::Idle })
        }
        Mode::Stunned if mind.has_lasted(TUCKED) => mind.enemy.enter(Mode::Attacking),
        _ => {}
    }
}

pub(super) fn startle(mut hit: Hit<'_>) -> Option<Rebound> {
    hit.stun(Happened::Clanged);
    Some(Rebound::Plain)
}
