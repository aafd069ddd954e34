//! Decides who is awake, by distance from the player, so that a tick costs the same in any level.

use bevy_ecs::prelude::*;

use super::components::{Enemy, Hitbox, Mode, Player, Shot, Wall};
use super::index::Solids;
use super::rules::Rules;
use super::shared::Shared;
use crate::collision::{Aabb, Units, Vector};

/// The waking area moves in steps of this size, so the lists of who is in it seldom change.
const REGION: Units = Units::px(64);

#[inline]
pub(super) fn waking_area(hero: Aabb, rules: &Rules) -> Aabb {
    let snap = |coordinate: Units| REGION * coordinate.0.div_euclid(REGION.0);
    Aabb::new(Vector::new(snap(hero.left()), snap(hero.top())), Vector::new(REGION, REGION))
        .grown(rules.tuning.wake_reach)
}

pub(super) fn wake_nearby(
    InMut(Shared { rules, index, awake, changes, .. }): InMut<Shared>,
    mut solids: ResMut<Solids>,
    players: Query<&Player>,
    enemies: Query<(&Enemy, &Hitbox)>,
    shots: Query<&Shot>,
    walls: Query<&Hitbox, With<Wall>>,
) {
    let area = waking_area(index.hero, rules);
    if area != awake.area {
        (awake.area, awake.knows_enemies) = (area, false);
        index.restless.places.overlapping(area, &mut awake.restless);
        // Walls wake from further off, so nobody who is awake can walk into one that is not.
        index.moving_walls.places.overlapping(area.grown(Vector::new(REGION, REGION) * 3), &mut awake.moving_walls);
    }
    solids.boxes.clear();
    awake
        .moving_walls
        .retain(|&id| walls.get(index.moving_walls.entity(id)).map(|wall| solids.boxes.push(wall.0)).is_ok());

    if !std::mem::replace(&mut awake.knows_enemies, true) {
        index.enemies.places.overlapping(area, &mut awake.enemies);
    }
    awake.enemies.retain(|&id| {
        let found = enemies.get(index.enemies.entity(id));
        found.is_ok_and(|(enemy, hitbox)| enemy.mode != Mode::Defeated && hitbox.0.overlaps(area))
    });

    awake.actors.clear();
    if players.get(index.player).is_ok_and(|player| !player.dying.is_running()) {
        awake.actors.push(index.player);
    }
    for &id in &awake.enemies {
        awake.actors.push(index.enemies.entity(id));
        changes.enemy(id);
    }
    for id in awake.shots.iter() {
        if shots.get(index.shots[id.index()]).is_ok_and(|shot| shot.life.is_running()) {
            awake.actors.push(index.shots[id.index()]);
            changes.shot(id);
        } else {
            awake.shots.remove(id);
        }
    }
}
