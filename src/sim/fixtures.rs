//! Springs, checkpoints and the goal, which work when the hero's hitbox overlaps them.

use bevy_ecs::prelude::*;

use super::components::{Clock, Fixture, Hitbox, Motion, Player};
use super::happening::{Happened, Happenings};
use super::index::{Index, Scratch};
use super::rules::Rules;
use crate::collision::Units;
use crate::level::FixtureKind;

pub(super) fn touch_fixtures(
    (rules, index): (Res<Rules>, Res<Index>),
    (mut clock, mut scratch): (ResMut<Clock>, ResMut<Scratch>),
    mut happenings: ResMut<Happenings>,
    player: Single<(&mut Player, &mut Motion, &Hitbox)>,
    mut fixtures: Query<(&mut Fixture, &Hitbox)>,
) {
    let (mut player, mut motion, &Hitbox(hero)) = player.into_inner();
    if player.hp == 0 {
        return;
    }
    index.fixtures.places.overlapping(hero, &mut scratch.ids);
    // Of two checkpoints touched at once the first counts, or they would take turns for ever.
    let mut at_checkpoint = false;
    for &id in &scratch.ids {
        let Ok((mut fixture, &Hitbox(area))) = fixtures.get_mut(index.fixtures.entity(id)) else {
            continue;
        };
        let cell = area.min.cell();
        let what = match fixture.kind {
            FixtureKind::Goal if !clock.finished => {
                clock.finished = true;
                Happened::Finished
            }
            FixtureKind::Spring if motion.velocity.y >= Units::ZERO && hero.bottom() > area.centre().y => {
                player.launch(&mut motion, rules.tuning.spring_speed, rules.tuning);
                Happened::Sprang
            }
            FixtureKind::Checkpoint if !at_checkpoint => {
                let Some(spot) = rules.level.layout().respawn_at(cell) else {
                    continue;
                };
                at_checkpoint = true;
                if player.checkpoint.replace(cell) == Some(cell) {
                    continue;
                }
                player.respawn = spot.min;
                Happened::Checkpoint
            }
            _ => continue,
        };
        fixture.used_at = Some(clock.ticks);
        happenings.tell(what, area.centre());
    }
}
