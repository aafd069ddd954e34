//! The one system that moves every actor: all of X, then all of Y.

use bevy_ecs::prelude::*;

use super::components::{Hitbox, Motion, Player, Position};
use super::happening::Happened;
use super::hero::Flow;
use super::index::Solids;
use super::rules::Tuning;
use super::shared::Shared;
use crate::base::time::Ticks;
use crate::collision::{Aabb, Footing, Moved, Side, Terrain, Tiles, Units, Vector};

type IfHero<'a> = Option<(&'a Player, &'a mut Flow)>;

pub(super) fn move_actors(
    InMut(Shared { rules, awake, happenings, strides, .. }): InMut<Shared>,
    solids: Res<Solids>,
    mut actors: Query<(&mut Position, &mut Motion, &Hitbox, IfHero<'_>)>,
) {
    let terrain = solids.terrain();
    if let Some(strides) = strides {
        strides.0.clear();
    }
    for &entity in &awake.actors {
        let Ok((mut position, mut motion, &Hitbox(hitbox), mut hero)) = actors.get_mut(entity) else {
            continue;
        };
        if motion.crushed {
            continue;
        }
        let (tuning, steering) = (rules.tuning, hero.as_ref().map(|(player, flow)| (*player, &**flow)));
        let moved = match strides {
            None => travel(&terrain, hitbox, &motion, steering, tuning),
            Some(strides) => {
                strides.watch(&solids, motion.velocity, |terrain| travel(terrain, hitbox, &motion, steering, tuning))
            }
        };
        let player = steering.map(|(player, _)| player);
        if player.is_some() && moved.grounded && !motion.grounded {
            happenings.tell(Happened::Landed, Vector::new(moved.hitbox.centre().x, moved.hitbox.bottom()));
        }
        position.0 += moved.hitbox.min - hitbox.min;
        // A dash keeps pushing, so that it can slip past the end of what stopped it.
        if moved.blocked_x && !player.is_some_and(|player| player.dashing.is_running()) {
            if let Some((_, flow)) = hero.as_mut().filter(|_| !motion.blocked_x) {
                (flow.brushed, flow.brush_time) = (motion.velocity.x, tuning.brush_time);
            }
            motion.velocity.x = Units::ZERO;
        }
        if moved.blocked_y || moved.grounded {
            motion.velocity.y = Units::ZERO;
        }
        *motion =
            Motion { grounded: moved.grounded, blocked_x: moved.blocked_x, blocked_y: moved.blocked_y, ..*motion };
    }
}

#[inline]
fn travel(
    terrain: &Terrain<'_, impl Tiles>,
    from: Aabb,
    motion: &Motion,
    hero: Option<(&Player, &Flow)>,
    tuning: &Tuning,
) -> Moved {
    let moved = terrain.slide(from, motion.velocity, motion.footing);
    let Some((player, flow)) = hero else {
        return moved;
    };
    let moved = correct_corner(terrain, player, motion.velocity, from, moved, tuning.corner_reach).unwrap_or(moved);
    pop_onto_floor(terrain, flow, motion, moved, tuning.floor_reach).unwrap_or(moved)
}

/// Lifts the hero onto a one-way floor that a dash has barely missed.
fn pop_onto_floor(
    terrain: &Terrain<'_, impl Tiles>,
    flow: &Flow,
    motion: &Motion,
    moved: Moved,
    reach: Units,
) -> Option<Moved> {
    // An upward dash gets to its highest point this long after it ends.
    const COASTING: Ticks = Ticks(10);
    let is_near_miss =
        flow.has_dashed_within(COASTING) && flow.dash.y <= Units::ZERO && motion.velocity.y >= Units::ZERO;
    if reach == Units::ZERO || !is_near_miss || moved.grounded || motion.footing == Footing::Dropping {
        return None;
    }
    let raised = terrain.slide(moved.hitbox, Vector::down(-reach), Footing::Free).hitbox;
    let landed = terrain.slide(raised, Vector::down(moved.hitbox.top() - raised.top()), Footing::Free);
    landed.grounded.then_some(Moved { blocked_x: moved.blocked_x, ..landed })
}

/// Steers the hero round a ceiling's corner on the way up, and round any corner in a level dash.
fn correct_corner(
    terrain: &Terrain<'_, impl Tiles>,
    player: &Player,
    by: Vector,
    from: Aabb,
    moved: Moved,
    reach: Units,
) -> Option<Moved> {
    const LEFT: Vector = Vector::px(-1, 0);
    const RIGHT: Vector = Vector::px(1, 0);
    let rest = from.min + by - moved.hitbox.min;
    if moved.blocked_y && by.y < Units::ZERO {
        // Never against the way that the hero is going.
        let sidesteps: &[Vector] = match Side::of(by.x) {
            None => &[LEFT, RIGHT],
            Some(Side::Left) => &[LEFT],
            Some(Side::Right) => &[RIGHT],
        };
        terrain.round_corner(moved.hitbox, Vector::down(rest.y), sidesteps, reach)
    } else if moved.blocked_x && by.y == Units::ZERO && player.dashing.is_running() {
        terrain.round_corner(moved.hitbox, Vector::across(rest.x), &[Vector::px(0, -1), Vector::px(0, 1)], reach)
    } else {
        None
    }
}
