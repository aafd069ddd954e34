//! Decides who is awake, by distance from the player, so that a tick costs the same in any level.

use bevy_ecs::prelude::*;

use super::components::{Enemy, Hitbox, Mode, Player, Shot, Wall};
use super::index::{Awake, Index, Solids};
use super::rules::Rules;
use crate::collision::{Aabb, Units, Vector};

/// The waking area moves in steps of this size, so the lists of what never moves seldom change.
const REGION: Units = Units::px(64);

pub(super) fn wake_nearby(
    (rules, index): (Res<Rules>, Res<Index>),
    (mut awake, mut solids): (ResMut<Awake>, ResMut<Solids>),
    player: Single<(&Player, &Hitbox)>,
    enemies: Query<&Enemy>,
    shots: Query<&Shot>,
    walls: Query<&Hitbox, With<Wall>>,
) {
    let (player, hitbox) = *player;
    let awake = &mut *awake;
    let snap = |coordinate: Units| REGION * coordinate.0.div_euclid(REGION.0);
    let region = Vector::new(REGION, REGION);
    let area =
        Aabb::new(Vector::new(snap(hitbox.0.left()), snap(hitbox.0.top())), region).grown(rules.tuning.wake_reach);
    if area != awake.area {
        awake.area = area;
        index.restless.places.overlapping(area, &mut awake.restless);
        // Walls wake from further off, so nobody who is awake can walk into one that is not.
        index.moving_walls.places.overlapping(area.grown(region * 3), &mut awake.moving_walls);
    }
    solids.boxes.clear();
    awake
        .moving_walls
        .retain(|&id| walls.get(index.moving_walls.entity(id)).map(|wall| solids.boxes.push(wall.0)).is_ok());

    index.enemies.places.overlapping(area, &mut awake.enemies);
    awake.enemies.retain(|&id| enemies.get(index.enemies.entity(id)).is_ok_and(|enemy| enemy.mode != Mode::Defeated));

    awake.actors.clear();
    if !player.dying.is_running() {
        awake.actors.push(index.player);
    }
    awake.actors.extend(awake.enemies.iter().map(|&id| index.enemies.entity(id)));
    if shots.iter().any(|shot| shot.life.is_running()) {
        awake
            .actors
            .extend(index.shots.iter().filter(|&&entity| shots.get(entity).is_ok_and(|shot| shot.life.is_running())));
    }
}
