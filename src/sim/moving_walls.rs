//! Moving walls pick their riders, move, and then push and carry through the ordinary mover.

use bevy_ecs::prelude::*;

use super::components::{Enemy, Hitbox, Mode, Motion, Player, Position, Wall};
use super::hero::Flow;
use super::index::{Index, Scratch, Solids};
use super::rules::Rules;
use super::shared::Shared;
use super::things::{Mechanism, Now, State};
use crate::base::time::Ticks;
use crate::collision::{Aabb, BodyId, Footing, Side, Terrain, Units, Vector};

type Passenger = (
    &'static mut Position,
    &'static mut Hitbox,
    &'static mut Motion,
    Option<(&'static Player, &'static mut Flow)>,
    Option<&'static Enemy>,
);
type MovingWall = (&'static mut Position, &'static mut Hitbox, &'static Mechanism, &'static mut State);

/// A wall's speed is taken over a few ticks, because it moves by whole pixels.
const SPEED_SPAN: Ticks = Ticks(4);

pub(super) fn move_walls(
    InMut(Shared { rules, index, awake, scratch, changes, clock, channels, .. }): InMut<Shared>,
    mut solids: ResMut<Solids>,
    mut walls: Query<MovingWall, With<Wall>>,
    mut passengers: Query<Passenger, Without<Wall>>,
) {
    let (Scratch { ids, riders, .. }, rules, solids) = (scratch, &*rules, &mut *solids);
    let now = Now { clock, channels, rules };
    // Sleepers are found through the grid too: a wall must not close on them unnoticed.
    let near = |index: &Index, ids: &mut Vec<_>, area: Aabb| {
        index.enemies.places.overlapping(area.grown(Vector::px(1, 1)), ids)
    };
    let Ok((_, &Hitbox(hero), _, Some((_, &Flow { ridden, .. })), _)) = passengers.get(index.player) else {
        return;
    };
    riders.clear();
    for (place, &wall) in solids.boxes.iter().enumerate() {
        near(index, ids, wall);
        for entity in
            ids.iter().map(|&id| index.enemies.entity(id)).chain((hero.bottom() == wall.top()).then_some(index.player))
        {
            let rides = passengers.get(entity).is_ok_and(|(_, hitbox, motion, ..)| {
                hitbox.0.bottom() == wall.top() && hitbox.0.overlaps_on_x(wall) && motion.grounded
            });
            if rides && riders.iter().all(|&(rider, _)| rider != entity) {
                riders.push((entity, place));
            }
        }
    }
    for (place, &id) in awake.moving_walls.iter().enumerate() {
        let Ok((mut position, mut hitbox, mechanism, mut state)) = walls.get_mut(index.moving_walls.entity(id)) else {
            continue;
        };
        let (placed, has_hero) =
            (&rules.level.layout().things[mechanism.place], riders.contains(&(index.player, place)));
        let Some(track) = &placed.track else {
            continue;
        };
        if has_hero {
            changes.thing(mechanism.place);
            state.board(placed, now);
        }
        let time = now.track_time(placed, &state);
        let (from, to) = (solids.boxes[place], track.place_at(time));
        if (has_hero || ridden == Some(id))
            && let Ok((_, _, mut motion, Some((_, mut flow)), _)) = passengers.get_mut(index.player)
            && (has_hero || flow.ridden == Some(id))
        {
            let is_halted = from == to && now.is_halted(placed, &state);
            let moved = if is_halted { Vector::ZERO } else { to.min - track.place_at(time - SPEED_SPAN).min };
            follow(id, moved / SPEED_SPAN.0 as i32, has_hero, &mut motion, &mut flow, rules);
        }
        if from == to {
            continue;
        }
        (position.0, hitbox.0) = (to.min, to);
        changes.thing(mechanism.place);
        // While a wall moves somebody, it is not in their way.
        solids.boxes.swap_remove(place);
        near(index, ids, from.union(to));
        for enemy in ids.iter().copied().map(Some).chain([None]) {
            let entity = enemy.map_or(index.player, |id| index.enemies.entity(id));
            let Ok((mut position, mut hitbox, mut motion, hero, foe)) = passengers.get_mut(entity) else {
                continue;
            };
            // A wall that a warp has just woken leaps to its place.
            if hero.as_ref().is_some_and(|(player, flow)| player.dying.is_running() || flow.warping.is_running())
                || foe.is_some_and(|foe| foe.mode == Mode::Defeated)
            {
                continue;
            }
            let (terrain, is_riding) = (solids.terrain(), riders.contains(&(entity, place)));
            let mut shoved = shove(&terrain, hitbox.0, from, to, is_riding);
            if hero.is_some() && shoved.overlaps(to) {
                let mut escapes = sidesteps(&terrain, hitbox.0, rules.tuning.crush_reach)
                    .map(|aside| shove(&terrain, aside, from, to, is_riding));
                shoved = escapes.find(|escape| !escape.overlaps(to)).unwrap_or(shoved);
            }
            motion.crushed |= shoved.overlaps(to);
            position.0 += shoved.min - hitbox.0.min;
            hitbox.0 = shoved;
            if let Some(id) = enemy {
                index.enemies.places.place(id, shoved);
                changes.enemy(id);
                awake.knows_enemies = false;
            }
        }
        let last = solids.boxes.len();
        solids.boxes.push(to);
        solids.boxes.swap(place, last);
    }
}

/// Gives the hero the speed of the wall underfoot, or of the one that a jump straight up has left.
fn follow(wall: BodyId, velocity: Vector, is_riding: bool, motion: &mut Motion, flow: &mut Flow, rules: &Rules) {
    motion.drift = velocity.x;
    if let Some(momentum) = rules.tuning.momentum.as_ref().filter(|_| is_riding) {
        flow.ridden = Some(wall);
        // A wall that has just stopped still throws with its full speed.
        if velocity.length_squared() >= flow.lift.length_squared() || !flow.lift_time.is_running() {
            (flow.lift, flow.lift_time) = (velocity, momentum.lift_time);
        }
    }
}

/// The places that an actor can be nudged to, nearest first.
fn sidesteps<'a>(terrain: &'a Terrain<'_>, actor: Aabb, reach: Units) -> impl Iterator<Item = Aabb> + 'a {
    let steps = (1..=reach.pixel()).flat_map(|far| [(0, -far), (-far, 0), (far, 0), (0, far)]);
    steps.map(move |(x, y)| terrain.slide(actor, Vector::px(x, y), Footing::Dropping).hitbox)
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
