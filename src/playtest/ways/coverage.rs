//! Which landmarks have been reached, and so whether more work at a place could lead anywhere new.

use rustc_hash::{FxHashMap, FxHashSet};

use super::arrival::Arrival;
use super::guide::Guide;
use crate::collision::{Aabb, Side, Units, Vector};
use crate::playtest::course::{Aspect, Bearing, Course, Landmark, Place, Spot, Stage};

/// How near the solver's run has to pass to say that there is a way on from a place.
const BESIDE: Vector = Vector::px(64, 48);

/// How much work one landmark is worth, in kicks, and how much further off one can be for the same work to count.
const PATIENCE: u32 = 36;
const ALONG_WITH: u32 = 6;

type Key = (Landmark, Stage);
/// A landmark, and how things stood where it was tried for.
type Effort = (Landmark, Aspect);

/// Stands for all the stages with the same moves.
fn any_like(stage: Stage) -> Stage {
    Stage { withheld: stage.withheld, boss_hits_left: u32::MAX, ..Stage::default() }
}

#[derive(Default)]
pub(super) struct Coverage {
    reached: FxHashSet<Key>,
    /// Whether a landmark is to be tried for again in each stage. Otherwise only a new move makes it news again.
    pub is_thorough: bool,
    spent: FxHashMap<Effort, u32>,
    around: FxHashMap<(i32, i32), Vec<Bearing>>,
}

impl Coverage {
    pub fn note(&mut self, course: &Course, state: &Arrival, before: Option<&Arrival>) {
        let Spot { place, stage, .. } = state.spot;
        for stage in [stage, any_like(stage)] {
            if let Place::Floor { stretch, .. } | Place::Deck { wall: stretch, .. } = place {
                self.reached.insert((Landmark::Floor(stretch), stage));
            }
            self.reached.extend(course.squares_near(state.hero).map(|(x, y)| (Landmark::Step(x, y), stage)));
        }
        if let Some(before) = before.filter(|before| before.spot.stage != stage || place == Place::Goal) {
            let squares = course.squares_near(before.hero.union(state.hero));
            self.reached.extend(squares.map(|(x, y)| (Landmark::Prize(x, y), Stage::default())));
        }
    }

    /// From how many places it has looked for landmarks, which is its slow work.
    pub fn looks(&self) -> usize {
        self.around.len()
    }

    /// How far it is to the nearest landmark that is still worth trying for: to one side, or to either.
    pub fn nearest_news(&mut self, course: &Course, hero: Aabb, stage: Stage, side: Option<Side>) -> Option<u32> {
        self.news(course, hero, stage, side).next().map(|(_, steps)| steps)
    }

    /// Counts work against the landmarks that it is meant for, so that one out of reach is given up on.
    pub fn charge(&mut self, course: &Course, hero: Aabb, stage: Stage, side: Option<Side>, nearest: u32, work: u32) {
        let meant = self.news(course, hero, stage, side).take_while(|&(_, steps)| steps <= nearest + ALONG_WITH);
        let meant: FxHashSet<_> = meant.map(|(key, _)| key).collect();
        meant.into_iter().for_each(|key| *self.spent.entry(key).or_default() += work);
    }

    fn news(
        &mut self,
        course: &Course,
        hero: Aabb,
        stage: Stage,
        side: Option<Side>,
    ) -> impl Iterator<Item = (Effort, u32)> {
        let Self { around, reached, spent, is_thorough } = self;
        let around = around.entry(course.square(hero.centre(), Units::px(16)));
        let around = around.or_insert_with(|| course.landmarks_around(hero.centre())).iter();
        let (aspect, stage) = (course.feats.aspect(stage, hero), if *is_thorough { stage } else { any_like(stage) });
        let is_news = move |bearing: &&Bearing| {
            // A prize is won once, in whichever stage.
            let stage = if matches!(bearing.landmark, Landmark::Prize(..)) { Stage::default() } else { stage };
            side.is_none_or(|side| side == bearing.side)
                && !reached.contains(&(bearing.landmark, stage))
                && spent.get(&(bearing.landmark, aspect.in_brief())).is_none_or(|&spent| spent < PATIENCE)
        };
        around.filter(is_news).map(move |bearing| ((bearing.landmark, aspect.in_brief()), bearing.steps))
    }

    /// Whether the solver goes from around here to a floor that is still to be reached.
    pub fn is_behind(&self, guide: &Guide, hero: Aabb, stage: Stage, side: Option<Side>) -> bool {
        guide.cuts_near(hero.grown(BESIDE), stage).any(|cut| {
            let mut later = guide.cuts[cut + 1..].iter().map(|(_, state)| state);
            later.find(|state| matches!(state.spot.place, Place::Floor { .. } | Place::Goal)).is_some_and(|next| {
                let is_reached = matches!(next.spot.place, Place::Floor { stretch, .. }
                    if self.reached.contains(&(Landmark::Floor(stretch), next.spot.stage)));
                let heading = guide.cuts[cut + 1].1.hero.centre().x - hero.centre().x;
                !is_reached && side.is_none_or(|side| heading * side.sign() > -Units::tiles(3))
            })
        })
    }
}
