//! What an enemy's properties make of it.

use super::Duel;
use super::tuning::Attack;
use crate::base::time::Ticks;
use crate::collision::{Aabb, Side, Units, Vector};
use crate::level::Thing;
use crate::sim::components::{Enemy, Home, Mode, Swing};

/// Each is nothing where a built-in kind leaves it to the rules' table.
#[derive(Clone, Copy, Debug)]
pub(in crate::sim) struct Traits {
    pub speed: Option<Units>,
    pub sight: Option<Units>,
    pub rest: Option<Ticks>,
    pub range: Units,
    pub fuse: Ticks,
}

impl Traits {
    /// An attack of the rules' table, with the author's numbers.
    pub(super) fn shape(self, attack: Attack) -> Attack {
        Attack {
            sight: Vector::new(self.sight.unwrap_or(attack.sight.x), attack.sight.y),
            rest: self.rest.unwrap_or(attack.rest),
            speed: self.speed.unwrap_or(attack.speed),
            ..attack
        }
    }
}

pub(in crate::sim) fn home_of(thing: &Thing, hitbox: Aabb, hero: Aabb) -> Home {
    let kind = thing.kind();
    let has = |name| thing.is_set(name) || !kind.is_built_in();
    let traits = Traits {
        speed: has("speed").then(|| thing.speed("speed")),
        sight: has("sight").then(|| Units::px(thing.whole("sight"))),
        rest: has("rest").then(|| thing.time("rest")),
        range: Units::tiles(thing.whole("range")),
        fuse: thing.time("fuse"),
    };
    let hp = thing.whole("hits").max(1) as u8;
    let enemy = Enemy {
        kind,
        mode: if kind.is_boss() { Mode::Waiting } else { Mode::Idle },
        age: Ticks::ZERO,
        facing: Side::of(thing.direction("facing").x).or(Side::of(hero.left() - hitbox.left())).unwrap_or(Side::Left),
        hp,
        full_hp: hp,
        attacks: 0,
        rounds: 0,
        last_hit_by: Swing::default(),
        duel: Duel::of_round(thing.whole("round") as u8),
    };
    Home { hitbox, enemy, traits }
}
