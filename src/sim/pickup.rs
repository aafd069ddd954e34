//! Pickup: box against box. An item is taken once.

use bevy_ecs::prelude::*;

use super::components::{Hitbox, Item, Player, Tally};
use super::happening::{Happened, Happenings};
use super::index::Index;
use super::rules::Rules;
use crate::level::ItemKind;

pub(super) fn pick_up_items(
    rules: Res<Rules>,
    index: Res<Index>,
    mut tally: ResMut<Tally>,
    mut happenings: ResMut<Happenings>,
    player: Single<(&mut Player, &Hitbox)>,
    mut items: Query<&mut Item>,
) {
    let (mut player, hitbox) = player.into_inner();
    if player.hp == 0 {
        return;
    }
    let points = &rules.tuning.points;
    index.items.for_each_in(hitbox.0, |entity, area| {
        let Some(mut item) = items.get_mut(entity).ok().filter(|item| !item.taken) else {
            return;
        };
        item.taken = true;
        let worth = match item.kind {
            ItemKind::Coin => {
                tally.coins += 1;
                points.coin
            }
            ItemKind::Gem => {
                tally.gems += 1;
                points.gem
            }
            ItemKind::Key => {
                tally.keys += 1;
                points.key
            }
            ItemKind::Heart => {
                player.hp = (player.hp + 1).min(rules.level.header().hp);
                points.heart
            }
        };
        tally.score = tally.score.saturating_add(worth);
        happenings.tell(Happened::Took(item.kind), area.centre());
    });
}
