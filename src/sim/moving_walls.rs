//! Moving walls pick their riders, move, and then push and carry through the ordinary mover.

use bevy_ecs::prelude::*;

use super::components::{Clock, Enemy, Hitbox, Mode, Motion, Player, Position, Wall};
use super::index::{Awake, Index, Scratch, Solids};
use super::rules::{Rules, Tuning};
use crate::base::time::Ticks;
use crate::collision::{Aabb, Footing, Side, Terrain, Units, Vector};
use crate::level::Track;

type Passenger =
    (&'static mut Position, &'static mut Hitbox, &'static mut Motion, Option<&'static Player>, Option<&'static Enemy>);
type MovingWall = (&'static mut Position, &'static mut Hitbox);

/// How far along its track a wall is, and how far through its round trip.
///
/// Both follow from the time alone, so walls keep in step however long they have slept.
pub(super) fn progress(track: &Track, time: Ticks, tuning: &Tuning) -> (Units, Ticks) {
    let travel = Ticks((track.length().0 as u32).div_ceil(tuning.wall_speed.0 as u32));
    let leg = tuning.wall_pause + travel;
    let covered = |time: Ticks| (tuning.wall_speed * time.0 as i32).min(track.length());
    let phase = Ticks(time.0 % if track.is_loop { travel.0 } else { leg.0 * 2 });
    let distance = if track.is_loop {
        covered(phase)
    } else if phase < leg {
        covered(phase - tuning.wall_pause)
    } else {
        track.length() - covered(phase - leg - tuning.wall_pause)
    };
    // Whole pixels, so that a rider does not shiver against its wall on the screen.
    (Units::px(distance.pixel()), phase)
}

pub(super) fn move_walls(
    (rules, clock, awake): (Res<Rules>, Res<Clock>, Res<Awake>),
    (mut solids, mut index, mut scratch): (ResMut<Solids>, ResMut<Index>, ResMut<Scratch>),
    mut walls: Query<MovingWall, With<Wall>>,
    mut passengers: Query<Passenger, Without<Wall>>,
) {
    let (Scratch { ids, riders, .. }, index, solids) = (&mut *scratch, &mut *index, &mut *solids);
    // Sleepers are found through the grid too: a wall must not close on them unnoticed.
    let near = |index: &Index, ids: &mut Vec<_>, area: Aabb| {
        index.enemies.places.overlapping(area.grown(Vector::px(1, 1)), ids)
    };
    riders.clear();
    for (place, &wall) in solids.boxes.iter().enumerate() {
        near(index, ids, wall);
        for entity in ids.iter().map(|&id| index.enemies.entity(id)).chain([index.player]) {
            let rides = passengers.get(entity).is_ok_and(|(_, hitbox, motion, ..)| {
                hitbox.0.bottom() == wall.top() && hitbox.0.overlaps_on_x(wall) && motion.grounded
            });
            if rides && riders.iter().all(|&(rider, _)| rider != entity) {
                riders.push((entity, place));
            }
        }
    }
    for (place, &id) in awake.moving_walls.iter().enumerate() {
        let track = &rules.level.layout().tracks[id.index()];
        let (from, to) = (solids.boxes[place], track.wall_at(progress(track, clock.life, rules.tuning).0));
        if riders.contains(&(index.player, place))
            && let Ok((_, _, mut motion, ..)) = passengers.get_mut(index.player)
        {
            // Over a few ticks, because the wall moves by whole pixels.
            const SPAN: Ticks = Ticks(4);
            let earlier = track.wall_at(progress(track, clock.life - SPAN, rules.tuning).0);
            motion.drift = (to.left() - earlier.left()) / SPAN.0 as i32;
        }
        if from == to {
            continue;
        }
        if let Ok((mut position, mut hitbox)) = walls.get_mut(index.moving_walls.entity(id)) {
            (position.0, hitbox.0) = (to.min, to);
        }
        // While a wall moves somebody, it is not in their way.
        solids.boxes.swap_remove(place);
        near(index, ids, from.union(to));
        for enemy in ids.iter().copied().map(Some).chain([None]) {
            let entity = enemy.map_or(index.player, |id| index.enemies.entity(id));
            let Ok((mut position, mut hitbox, mut motion, player, foe)) = passengers.get_mut(entity) else {
                continue;
            };
            if player.is_some_and(|player| player.dying.is_running())
                || foe.is_some_and(|foe| foe.mode == Mode::Defeated)
            {
                continue;
            }
            let shoved = shove(&solids.terrain(), hitbox.0, from, to, riders.contains(&(entity, place)));
            motion.crushed |= shoved.overlaps(to);
            position.0 += shoved.min - hitbox.0.min;
            hitbox.0 = shoved;
            if let Some(id) = enemy {
                index.enemies.places.place(id, shoved);
            }
        }
        let last = solids.boxes.len();
        solids.boxes.push(to);
        solids.boxes.swap(place, last);
    }
}

/// Where an actor ends when a wall goes `from` one place `to` another: X first, then Y.
fn shove(terrain: &Terrain<'_>, mut actor: Aabb, from: Aabb, to: Aabb, riding: bool) -> Aabb {
    let by = to.min - from.min;
    if riding {
        return terrain.slide(actor, by, Footing::Free).hitbox;
    }
    let halfway = from.moved(Vector::across(by.x));
    if halfway.overlaps(actor) {
        let clear = match Side::of(by.x) {
            Some(Side::Left) => halfway.left() - actor.right(),
            _ => halfway.right() - actor.left(),
        };
        actor = terrain.slide(actor, Vector::across(clear), Footing::Free).hitbox;
    }
    if by.y != Units::ZERO && to.overlaps(actor) {
        let clear = if by.y < Units::ZERO { to.top() - actor.bottom() } else { to.bottom() - actor.top() };
        actor = terrain.slide(actor, Vector::down(clear), Footing::Dropping).hitbox;
    }
    actor
}
