//! Doors that a key opens, and blocks that crumble under the hero and come back.

use bevy_ecs::prelude::*;

use super::components::{Block, Hitbox, Motion, Player, Tally, Wall};
use super::happening::{Happened, Happenings};
use super::index::{Awake, Index, Scratch, Solids};
use super::rules::Rules;
use crate::collision::{Aabb, Units, Vector};
use crate::level::BlockKind;

impl Block {
    /// Changes the block and the tile grid together.
    pub fn set_solid(&mut self, solid: bool, wall: &Wall, solids: &mut Solids) {
        self.solid = solid;
        solids.stamp(wall, solid);
    }
}

pub(super) fn work_blocks(
    (rules, index, awake): (Res<Rules>, Res<Index>, Res<Awake>),
    (mut solids, mut tally, mut scratch): (ResMut<Solids>, ResMut<Tally>, ResMut<Scratch>),
    mut happenings: ResMut<Happenings>,
    player: Single<(&Player, &Hitbox, &Motion)>,
    mut blocks: Query<(&mut Block, &Wall, &Hitbox)>,
    enemies: Query<&super::Enemy>,
) {
    let (player, &Hitbox(hero), motion) = *player;
    for &id in &awake.crumbling {
        let Ok((mut block, wall, &Hitbox(area))) = blocks.get_mut(index.blocks.entity(id)) else {
            continue;
        };
        if block.solid {
            if block.timer.count_down() {
                block.set_solid(false, wall, &mut solids);
                block.timer = rules.tuning.crumble_absence;
                happenings.tell(Happened::Crumbled, area.centre());
            } else if !block.timer.is_running()
                && motion.grounded
                && hero.bottom() == area.top()
                && hero.overlaps_on_x(area)
            {
                block.timer = rules.tuning.crumble_delay;
            }
            continue;
        }
        block.timer.count_down();
        if !block.timer.is_running() {
            // It waits for the room to be empty, so it never closes on anybody.
            let mut occupied = hero.overlaps(area);
            index.enemies.for_each_in(area, |entity, _| {
                occupied |= enemies.get(entity).is_ok_and(|enemy| enemy.mode != super::Mode::Defeated);
            });
            if !occupied {
                block.set_solid(true, wall, &mut solids);
            }
        }
    }

    if tally.keys == 0 || player.dying.is_running() {
        return;
    }
    let reach = hero.grown(Vector::new(Units::ONE, Units::ONE));
    index.blocks.places.overlapping(reach, &mut scratch.ids);
    for &id in &scratch.ids {
        if let Ok((mut block, wall @ Wall::Tiles(cells), _)) = blocks.get_mut(index.blocks.entity(id))
            && block.kind == BlockKind::Door
            && block.solid
            && tally.keys > 0
            && reach.cells().any(|cell| cells.binary_search(&cell).is_ok())
        {
            tally.keys -= 1;
            tally.doors += 1;
            block.set_solid(false, wall, &mut solids);
            cells.iter().for_each(|&cell| happenings.tell(Happened::DoorOpened, Aabb::of_cell(cell).centre()));
        }
    }
}
