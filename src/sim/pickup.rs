//! Pickup: box against box. An item is taken once.

use bevy_ecs::prelude::*;

use super::components::{Hitbox, Item, Motion, Player, Serial};
use super::happening::{Feedback, Happened, Sparks};
use super::rules::Tuning;
use super::shared::Shared;
use crate::base::time::Ticks;
use crate::collision::{Aabb, Units, Vector};
use crate::level::ItemKind;

const SAFE_TIME: Ticks = Ticks(4);
const GEM_KEPT: Feedback = Feedback { sound: "correct", sparks: Sparks::Glitter };

impl ItemKind {
    pub(super) const fn points(self, tuning: &Tuning) -> u32 {
        match self {
            Self::Coin => tuning.points.coin,
            Self::Gem => tuning.points.gem,
            Self::Key => tuning.points.key,
            Self::Heart => tuning.points.heart,
        }
    }
}

pub(super) fn pick_up_items(
    InMut(Shared { rules, index, changes, clock, tally, pockets, happenings, .. }): InMut<Shared>,
    player: Single<(&mut Player, &Hitbox)>,
    mut items: Query<(&mut Item, &Serial)>,
) {
    let (mut player, hitbox) = player.into_inner();
    if player.hp == 0 {
        return;
    }
    index.items.for_each_in(hitbox.0, |entity, area| {
        let Some((mut item, serial)) = items.get_mut(entity).ok().filter(|(item, _)| item.taken_at.is_none()) else {
            return;
        };
        changes.item(serial.0);
        item.taken_at = Some(clock.ticks);
        match item.kind {
            ItemKind::Coin => tally.coins += 1,
            ItemKind::Gem if rules.tuning.death_undoes => pockets.loose_gems += 1,
            ItemKind::Gem => tally.gems += 1,
            ItemKind::Key => {
                pockets.change_keys(item.hue, 1, tally);
                pockets.changed_at = clock.ticks;
            }
            ItemKind::Heart => player.hp = (player.hp + 1).min(rules.level.header().hp),
        }
        tally.score = tally.score.saturating_add(item.kind.points(rules.tuning));
        happenings.tell(Happened::Took(item.kind), area.centre());
    });
}

/// Loose gems count at a goal or a checkpoint, and once the hero stands on ground that stays.
pub(super) fn keep_gems(
    InMut(Shared { rules, clock, tally, pockets, happenings, .. }): InMut<Shared>,
    player: Single<(&Player, &Motion, &Hitbox)>,
) {
    let (player, motion, &Hitbox(hero)) = *player;
    if player.hp == 0 {
        return;
    }
    let soles = Aabb::new(Vector::new(hero.left(), hero.bottom()), Vector::new(hero.size.x, Units::ONE));
    let is_floor = |cell| {
        rules.level.grid().get(cell).is_none_or(|glyph| glyph.role().tile().is_some_and(|tile| !tile.is_spikes()))
    };
    let is_safe = motion.grounded && soles.cells().any(is_floor);
    pockets.safe_for = if is_safe { pockets.safe_for + Ticks(1) } else { Ticks::ZERO };
    if pockets.safe_for >= SAFE_TIME || clock.finished || pockets.kept_until == clock.ticks {
        tally.gems += std::mem::take(&mut pockets.loose_gems);
        (pockets.gems_until, pockets.safe_for) = (clock.ticks, Ticks::ZERO);
        happenings.tell(Happened::Feedback(&GEM_KEPT), hero.centre());
    }
}
