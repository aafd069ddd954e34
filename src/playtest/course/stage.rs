//! What has been done for good, and which part of that bears on a place.

use super::Runner;
use crate::base::digest::stable_hash;
use crate::collision::{Aabb, Vector};
use crate::level::{ChannelId, Hue, ItemKind, Kind, Level, Moves, Placed};
use crate::sim::{Mode, Sim};

/// About as far as a stroke goes from where it starts.
const WITHIN_REACH: Vector = Vector::px(80, 56);
const ARENA: Vector = Vector::px(160, 80);

/// A set of a level's [`Feats`], with a bit for each.
pub(in crate::playtest) type Deeds = u128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::playtest) struct Stage {
    pub done: Deeds,
    /// In hand, by hue.
    pub keys: [i8; Hue::ALL.len()],
    pub withheld: Moves,
    pub boss_hits_left: u32,
}

impl Stage {
    /// This one, after a stroke that in another stage led `from` one `to` the next.
    pub fn after(self, from: Self, to: Self) -> Self {
        Self {
            done: self.done ^ from.done ^ to.done,
            keys: std::array::from_fn(|hue| self.keys[hue].saturating_add(to.keys[hue] - from.keys[hue])),
            withheld: self.withheld.without(from.withheld.without(to.withheld)),
            boss_hits_left: (self.boss_hits_left + to.boss_hits_left).saturating_sub(from.boss_hits_left),
        }
    }

    /// The same all through a fight.
    pub fn at_peace(self) -> Self {
        Self { boss_hits_left: 0, ..self }
    }
}

/// All of a stage that a hero at one place could tell. Where two stages have one aspect, the same strokes work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::playtest) struct Aspect {
    near: Deeds,
    done: Deeds,
    /// The shut doors for which there is a key in hand.
    openable: Deeds,
    withheld: Moves,
}

impl Aspect {
    /// The same wherever nothing nearby has been done.
    pub fn in_brief(self) -> Self {
        Self { near: 0, ..self }
    }
}

/// Each is named by its place in the layout.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Feat {
    Key(usize),
    Door(usize, Hue),
    Cracked(usize),
    Channel(ChannelId),
    Boss(usize),
}

pub(in crate::playtest) struct Feats {
    all: Vec<Feat>,
    /// Where each makes a difference.
    areas: Vec<(Aabb, usize)>,
    pub keys: Deeds,
    /// The channels that flip back by themselves.
    pub timed: Deeds,
    /// Changes with an edit that gives the bits other meanings.
    pub numbering: u64,
}

/// Too many feats share bits.
const fn bit(feat: usize) -> Deeds {
    1 << (feat % Deeds::BITS as usize)
}

impl Feats {
    pub fn of(level: &Level) -> Self {
        let layout = level.layout();
        let mut feats = Self { all: Vec::new(), areas: Vec::new(), keys: 0, timed: 0, numbering: 0 };
        for (item, &(cell, _)) in layout.items.iter().enumerate().filter(|(_, item)| item.1 == ItemKind::Key) {
            feats.keys |= feats.add(Feat::Key(item), [Aabb::of_cell(cell)]);
        }
        for (thing, placed) in layout.things.iter().enumerate() {
            match placed.thing.kind() {
                Kind::Door => _ = feats.add(Feat::Door(thing, placed.hue), [placed.area]),
                Kind::Cracked => _ = feats.add(Feat::Cracked(thing), [placed.area]),
                _ => {}
            }
        }
        for channel in (0..layout.channels).map(|id| ChannelId(id as u8)) {
            let mut things = layout.things.iter().filter(|placed| placed.channel == Some(channel));
            let reach = |placed: &Placed| placed.track.as_ref().map_or(placed.area, |track| track.bounds());
            let own = feats.add(Feat::Channel(channel), things.clone().map(reach));
            if things.any(|placed| placed.thing.kind() == Kind::Switch && placed.thing.time("time").is_running()) {
                feats.timed |= own;
            }
        }
        for (enemy, (_, home)) in layout.enemies.iter().enumerate().filter(|(_, enemy)| enemy.0.kind().is_boss()) {
            feats.add(Feat::Boss(enemy), [home.grown(ARENA)]);
        }
        feats.numbering = stable_hash(&feats.areas);
        feats
    }

    fn add(&mut self, feat: Feat, areas: impl IntoIterator<Item = Aabb>) -> Deeds {
        let number = self.all.len();
        self.all.push(feat);
        self.areas.extend(areas.into_iter().map(|area| (area, number)));
        bit(number)
    }

    pub fn are_too_many(&self) -> bool {
        self.all.len() > Deeds::BITS as usize
    }

    fn numbers_in(&self, area: Aabb) -> impl Iterator<Item = usize> {
        self.areas.iter().filter(move |(own, _)| own.overlaps(area)).map(|&(_, feat)| feat)
    }

    pub fn within(&self, area: Aabb) -> Deeds {
        self.numbers_in(area).fold(0, |deeds, feat| deeds | bit(feat))
    }

    pub fn aspect(&self, stage: Stage, hero: Aabb) -> Aspect {
        let (mut near, mut openable) = (0, 0);
        for feat in self.numbers_in(hero.grown(WITHIN_REACH)) {
            near |= bit(feat);
            if matches!(self.all[feat], Feat::Door(_, hue) if stage.keys[hue as usize] > 0) {
                openable |= bit(feat) & !stage.done;
            }
        }
        Aspect { near, done: stage.done & near, openable, withheld: stage.withheld }
    }

    fn stage_of(&self, sim: &Sim) -> Stage {
        let mut stage = Stage { withheld: sim.withheld(), ..Stage::default() };
        for (number, &feat) in self.all.iter().enumerate() {
            let is_done = match feat {
                Feat::Key(item) => sim.is_taken(item),
                Feat::Door(thing, _) | Feat::Cracked(thing) => sim.is_open(thing),
                Feat::Channel(channel) => sim.is_on(channel),
                Feat::Boss(enemy) => {
                    let (boss, _) = sim.enemy(enemy);
                    stage.boss_hits_left += u32::from(boss.hp);
                    boss.mode == Mode::Defeated
                }
            };
            stage.done ^= if is_done { bit(number) } else { 0 };
        }
        Stage { keys: Hue::ALL.map(|hue| i8::try_from(sim.keys(hue)).unwrap_or(i8::MAX)), ..stage }
    }
}

impl Runner<'_> {
    pub fn stage(&self) -> Stage {
        self.course.feats.stage_of(&self.sim)
    }
}
