//! Remembers work under the hero's state and all that the hero came near, so it holds in a later stage or after an edit.

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Runner;
use crate::base::digest::{StableHasher, stable_hash};
use crate::collision::{Aabb, Units, Vector};
use crate::level::{ItemKind, Kind};
use crate::sim::{Seen, Snapshot};

/// A few hundred megabytes at most.
const MOST_NOTES: usize = 60_000;
const MOST_FOR_A_QUESTION: usize = 6;
/// A spin, a wall jump and a checkpoint's trigger reach no further from the hero.
const TOUCH: Vector = Vector::px(24, 24);
/// What moves may come from further off.
const APPROACH: Vector = Vector::px(56, 48);

pub(super) struct Note {
    question: u64,
    area: Aabb,
    /// Of what was in the area at the start.
    signature: u64,
    answer: Arc<dyn Any + Send + Sync>,
}

#[derive(Default)]
pub(crate) struct Memory {
    notes: FxHashMap<u64, Vec<Note>>,
    count: usize,
    /// Ticks, in this playtest.
    pub simulated: u64,
}

impl Memory {
    pub(super) fn keep(&mut self, notes: Vec<Note>, simulated: u64) {
        self.simulated += simulated;
        if self.count > MOST_NOTES {
            (self.notes, self.count) = Default::default();
        }
        for note in notes {
            let known = self.notes.entry(note.question).or_default();
            if known.len() == MOST_FOR_A_QUESTION {
                known.remove(0);
            } else {
                self.count += 1;
            }
            known.push(note);
        }
    }
}

impl Runner<'_> {
    /// What `work` makes of a state, or once made of one just like it.
    pub fn recall<T: Any + Clone + Send + Sync>(
        &mut self,
        start: &Snapshot,
        about: impl Hash,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.restore(start);
        let question = stable_hash((about, self.hero_signature()));
        let mut known = self.memory.notes.get(&question).into_iter().flatten().rev();
        let note = known.find(|note| note.signature == self.signature(note.area));
        if let Some(answer) = note.and_then(|note| note.answer.downcast_ref::<T>()) {
            return answer.clone();
        }
        self.swept = self.earlier.as_ref().map_or(self.sim.hero().hitbox, |pause| pause.swept);
        let answer = work(self);
        if self.is_paused() {
            return answer;
        }
        self.restore(start);
        let area = self.swept.grown(TOUCH);
        self.notes.push(Note { question, area, signature: self.signature(area), answer: Arc::new(answer.clone()) });
        answer
    }

    /// To the nearest pixel, since no two ways to a station end at quite the same point.
    fn hero_signature(&self) -> u64 {
        let (hero, header) = (self.sim.hero(), self.course.level.header());
        let (player, flow, at) = (hero.player, hero.flow, hero.hitbox.min + Vector::px(1, 1) / 2);
        stable_hash((
            (header.rules as u8, self.sim.withheld(), self.course.forward, self.course.level.grid().size().width),
            (at.x.pixel(), at.y.pixel(), hero.velocity, hero.hp, self.sim.held().directions()),
            (player.dash_used, player.dashing, player.forced, player.spinning, player.invincible.0 / 16),
            (flow.chain, flow.gliding, flow.is_launched, self.delay(), self.course.feats.numbering),
        ))
    }

    fn signature(&self, area: Aabb) -> u64 {
        let mut tiles = StableHasher::default();
        area.cells().for_each(|cell| tiles.write_u32(self.course.marks.get(cell).unwrap_or(1)));
        let rounds = self.course.rounds.iter().filter(|(round, _)| round.overlaps(area));
        let wide = rounds.fold(area.grown(APPROACH), |wide, &(round, _)| wide.union(round));
        let (mut things, mut has_boss, mut has_door) = (0u64, false, false);
        self.sim.for_each_thing(wide, |seen, at| {
            let is_within = at.overlaps(area);
            things = things.wrapping_add(match seen {
                Seen::Enemy { enemy, velocity, .. } => {
                    has_boss |= enemy.kind.is_boss();
                    stable_hash((at, velocity, enemy.kind, enemy.mode, enemy.age, enemy.facing, enemy.attacks))
                }
                Seen::Shot(kind) => stable_hash((at, kind)),
                Seen::Item(ItemKind::Key, hue) if is_within => stable_hash((at, hue)),
                Seen::Thing(thing) if is_within || thing.rhythm.is_some() => {
                    let (status, placed) = (thing.status, thing.placed);
                    has_door |= placed.thing.kind() == Kind::Door && status.is_on;
                    let leads_to = placed.leads_to.map_or(Units::ZERO, Aabb::left);
                    let state = (status.is_on, status.is_channel_on, status.channel_time_left, status.timer);
                    stable_hash((at, thing.rhythm, state, status.is_checkpoint, leads_to))
                }
                Seen::Thing(_) | Seen::Item(..) => 0,
            });
        });
        let (stage, timed) = (self.stage(), self.course.feats.timed);
        stable_hash((
            tiles.finish(),
            things,
            stage.done & timed,
            has_door.then_some(stage.keys),
            has_boss.then_some(stage),
        ))
    }
}
