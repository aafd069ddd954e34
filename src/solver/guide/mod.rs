//! Guesses how much is left to do from any state. It only orders the search, and decides nothing.

mod buckets;
mod cost;
mod errands;
mod facts;
mod field;
mod footholds;
mod lift;
mod plan;
mod rolling;
mod scenery;
mod tour;

use std::sync::Arc;
use std::task::{Poll, ready};

use rustc_hash::FxHashMap;

pub(super) use cost::Cost;
pub(super) use errands::Errands;
pub(super) use facts::Facts;
pub(super) use lift::Lift;
pub(super) use tour::Tour;

use super::meter::Meter;
use super::sighting::Sighting;
use super::space::{Space, Spot};
use crate::level::{Kind, Level, Moves};
use errands::{Errand, FEE};
use facts::Fact;
use field::{Field, Scene, Way};
use plan::Planner;
use rolling::ASTRAY;
use scenery::Scenery;

const FIELD_CACHE_BYTES: usize = 200 << 20;
/// What is left where the guide sees no way. It may be wrong, so such states still get their turn.
const LOST: Cost = Cost::tiles(1500);
/// A target that is this near, with nothing in the way, needs no plan.
const NEARBY: Cost = Cost::tiles(60);
/// Without a plan, every errand is taken to be of use, and to cost this much.
const UNPLANNED_FEE: Cost = Cost::tiles(40);
const HIT_ON_A_BOSS: Cost = Cost::tiles(200);
const FAR_FROM_MOVER: Cost = Cost::tiles(24);

/// Names a target, together with the facts that hold on the way to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct AimId(usize);

struct Aim {
    facts: Facts,
    /// The target's own spots have the number 0, and those of an errand one more than its place here.
    target: Vec<Spot>,
    /// Each with what is left after it.
    errands: Vec<(Errand, Cost)>,
    is_planned: bool,
    field: Option<Field>,
    /// Its field has got as far as the first hero who had this aim.
    is_grown: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Guess {
    pub left: Cost,
    /// In a fight. It is kept apart, so that no way round a boss looks good for being long in beating it.
    pub won: Cost,
    /// The best way that the guide knows is probably impossible.
    pub is_doubtful: bool,
    /// The next thing to do is to beat the boss that is in sight, or to bring the missile that is in sight home.
    pub is_fight: bool,
    pub is_about_missile: bool,
    /// Which fact the next thing to do turns over.
    pub fact: Option<usize>,
}

pub(super) struct Guide {
    scenery: Scenery,
    planner: Planner,
    /// The last target that had no plan, and the way to it with everything open.
    unbarred: Option<(Vec<Spot>, Field)>,
    aims: Vec<Aim>,
    known: FxHashMap<(Option<usize>, Facts), AimId>,
    /// The aim that the planner is at work on.
    planning: Option<AimId>,
}

impl Guide {
    pub fn new(level: &Level, space: Arc<Space>, forbidden: Moves) -> Self {
        let scenery = Scenery::new(level, space, forbidden);
        Self {
            scenery,
            planner: Planner::default(),
            unbarred: None,
            aims: Vec::new(),
            known: FxHashMap::default(),
            planning: None,
        }
    }

    pub fn errands(&self) -> Arc<Errands> {
        self.scenery.errands.clone()
    }

    /// Whether guesses under this aim can be compared with those under other facts.
    pub fn is_planned(&self, aim: AimId) -> bool {
        self.aims[aim.0].is_planned
    }

    /// The aim of getting to an item, or else to a goal, for a hero who is now at `from`.
    pub fn aim(&mut self, item: Option<usize>, facts: &Facts, from: Spot, meter: &mut Meter<'_>) -> AimId {
        loop {
            if let Poll::Ready(id) = self.work_on_aim(item, facts, from, meter) {
                return id;
            }
        }
    }

    /// One step of that. While it is pending, no other aim may be asked for.
    pub fn work_on_aim(
        &mut self,
        item: Option<usize>,
        facts: &Facts,
        from: Spot,
        meter: &mut Meter<'_>,
    ) -> Poll<AimId> {
        let Some(&id) = self.known.get(&(item, facts.clone())) else {
            self.add_aim(item, facts, from, meter);
            return Poll::Pending;
        };
        if self.planning == Some(id) {
            let planned = ready!(self.planner.worth(&mut self.scenery, facts, &self.aims[id.0].target, meter));
            let (is_planned, errands) = (planned.is_some(), self.errands());
            let worth = planned.unwrap_or_else(|| self.worth_unplanned(id, meter));
            let errands =
                worth.into_iter().map(|(errand, left)| (errands.all[errand], left)).take(u16::MAX.into()).collect();
            let aim = &mut self.aims[id.0];
            (aim.errands, aim.is_planned, aim.field, self.planning) = (errands, is_planned, None, None);
            return Poll::Pending;
        }
        Poll::Ready(id)
    }

    fn add_aim(&mut self, item: Option<usize>, facts: &Facts, from: Spot, meter: &mut Meter<'_>) {
        let (layout, id) = (self.scenery.level.layout(), AimId(self.aims.len()));
        let target = match item {
            Some(item) => Spot::around(layout.items[item].0).into(),
            None => layout.all(Kind::Goal).flat_map(|goal| Spot::around(goal.cell)).collect(),
        };
        self.known.insert((item, facts.clone()), id);
        self.aims.push(Aim {
            facts: facts.clone(),
            target,
            errands: Vec::new(),
            is_planned: true,
            field: None,
            is_grown: false,
        });
        let is_plain = self.scenery.errands.all.is_empty() || (item.is_some() && self.is_nearby(id, from, meter));
        self.planning = (!is_plain).then_some(id);
    }

    fn is_nearby(&mut self, id: AimId, from: Spot, meter: &mut Meter<'_>) -> bool {
        let way =
            self.with_field(id, meter, |field, scene, meter| field.way_below(NEARBY, from, Lift::JUMP, scene, meter));
        way.is_some_and(|way| way.cost < NEARBY)
    }

    /// Does a step of the work that the first guess under an aim would do at once. Returns false if none was left.
    pub fn grow(&mut self, id: AimId, seen: &Sighting, meter: &mut Meter<'_>) -> bool {
        let aim = &self.aims[id.0];
        // With the cache nearly full, the moment at which a field is made decides when the others are dropped.
        if aim.is_grown || (aim.field.is_none() && self.cached_bytes() > FIELD_CACHE_BYTES / 2) {
            self.aims[id.0].is_grown = true;
            return false;
        }
        // With the most lift that will be asked about, it grows no further than it would have.
        let lift = seen.lift.max(Lift::of_ground(Moves::default()));
        let way = self.with_field(id, meter, |field, scene, meter| {
            field.way_within(field.end_of_step(), seen.spot(), lift, scene, meter)
        });
        self.aims[id.0].is_grown = way != Some(None);
        true
    }

    fn cached_bytes(&self) -> usize {
        self.aims.iter().flat_map(|aim| &aim.field).map(Field::bytes).sum()
    }

    /// Takes each errand to be the last, after which everything stands open.
    fn worth_unplanned(&mut self, id: AimId, meter: &mut Meter<'_>) -> Vec<(usize, Cost)> {
        let (errands, aim) = (self.errands(), &self.aims[id.0]);
        let has = |fact| aim.facts.has(fact);
        let is_of_use = |errand: &Errand| match errands.facts[errand.fact] {
            Fact::ChannelOn(_) => !has(errand.fact),
            _ => true,
        };
        self.unbarred.take_if(|known| known.0 != aim.target);
        let (_, field) = self.unbarred.get_or_insert_with(|| {
            (aim.target.clone(), Field::to(&self.scenery.space, aim.target.iter().map(|&spot| (spot, 0, Cost::ZERO))))
        });
        let worth = self.scenery.with(
            |_| true,
            &|_| true,
            meter,
            |scene, meter| {
                let undone = errands.undone(has).filter(|(_, errand)| is_of_use(errand));
                let worth = undone.map(|(number, errand)| {
                    let spots = errands.sites[errand.site].spots.iter();
                    let left = spots.map(|&spot| field.way_from(spot, Lift::JUMP, scene, meter).cost).min();
                    (number, left.unwrap_or(Cost::NO_WAY) + UNPLANNED_FEE)
                });
                worth.collect()
            },
        );
        worth.unwrap_or_default()
    }

    fn way(&mut self, id: AimId, spot: Spot, lift: Lift, meter: &mut Meter<'_>) -> Way {
        self.with_field(id, meter, |field, scene, meter| field.way_from(spot, lift, scene, meter)).unwrap_or(Way::NONE)
    }

    /// Nothing, if time ran out first.
    fn with_field<T>(
        &mut self,
        id: AimId,
        meter: &mut Meter<'_>,
        work: impl FnOnce(&mut Field, &Scene<'_>, &mut Meter<'_>) -> T,
    ) -> Option<T> {
        if self.aims[id.0].field.is_none() && self.cached_bytes() > FIELD_CACHE_BYTES {
            self.aims.iter_mut().for_each(|aim| aim.field = None);
        }
        let (Aim { facts, target, errands: worth, field, .. }, errands) =
            (&mut self.aims[id.0], self.scenery.errands.clone());
        let field = field.get_or_insert_with(|| {
            let sites = (1..=u16::MAX).zip(&*worth).flat_map(|(number, &(errand, left))| {
                errands.sites[errand.site].spots.iter().map(move |&spot| (spot, number, left + errand.fee))
            });
            Field::to(&self.scenery.space, target.iter().map(|&spot| (spot, 0, Cost::ZERO)).chain(sites))
        });
        let has = |fact| facts.has(fact);
        let is_open = |barrier| errands.is_open(barrier, has);
        self.scenery.with(has, &is_open, meter, |scene, meter| work(field, scene, meter))
    }

    /// What is left from a spot, for a hero with all the lift that the ground gives.
    pub fn left_at_best(&mut self, id: AimId, spot: Spot, meter: &mut Meter<'_>) -> Cost {
        let cost = self.way(id, spot, Lift::of_ground(Moves::default()), meter).cost;
        if cost == Cost::NO_WAY { Cost::ZERO } else { cost }
    }

    /// What is left, to the pixel, and less for a hero who is going the right way fast. It is for comparing runs of one age.
    pub fn left_closely(&mut self, id: AimId, seen: &Sighting, guess: &Guess, meter: &mut Meter<'_>) -> Cost {
        /// In ticks, and in pixels.
        const FORESIGHT: i32 = 8;
        const MOST_GAIN: i32 = 64;
        let spot = seen.spot();
        let here = self.way(id, spot, seen.lift, meter).cost;
        let [above, right, below, left] =
            spot.neighbours().map(|next| self.way(id, next, seen.lift, meter).cost < here);
        let slope = |ahead: bool, behind: bool| i32::from(ahead) - i32::from(behind);
        let ahead = seen.hitbox.centre() - spot.0.offset(1, 1).origin() + seen.heading * FORESIGHT;
        let gain = ahead.x.pixel() * slope(right, left) + ahead.y.pixel() * slope(below, above) / 2;
        let gain = if guess.is_fight || guess.is_about_missile { 0 } else { gain.clamp(-MOST_GAIN, MOST_GAIN) };
        guess.left + Cost((MOST_GAIN - gain) as u32)
    }

    pub fn guess(&mut self, id: AimId, seen: &Sighting, meter: &mut Meter<'_>) -> Guess {
        let way = self.way(id, seen.spot(), seen.lift, meter);
        let errand = usize::from(way.target).checked_sub(1).map(|place| self.aims[id.0].errands[place]);
        let mut left = if way.cost == Cost::NO_WAY { self.lost(id) } else { way.cost };
        if way.waits_for_mover && !seen.is_grounded {
            let gap = seen.near.to_mover.map_or(FAR_FROM_MOVER, |gap| Cost(gap.pixel() as u32).min(FAR_FROM_MOVER));
            left = left + (gap - Cost::tiles(2)) * 3 / 2;
        }
        // Doubt is for one who stands, with no speed to help.
        let is_doubtful = seen.is_grounded
            && self.way(id, seen.spot(), seen.lift.min(Lift::of_ground(Moves::default())), meter).is_doubtful;
        let fact = errand.map(|(errand, _)| errand.fact);
        let plain = Guess { left, won: Cost::ZERO, is_doubtful, is_fight: false, is_about_missile: false, fact };
        let Some((errand, after)) = errand else {
            return plain;
        };
        let boss = self.scenery.errands.facts[errand.fact];
        if let Some(fight) = seen.fight.filter(|fight| boss == Fact::BossBeaten(fight.boss)) {
            // Only beyond the arena does the field lead back to it.
            let left = (way.cost - Cost::tiles(20)).max(after + errand.fee);
            let won = HIT_ON_A_BOSS * (u32::from(fight.hits) + 1) - fight.until_hit;
            return Guess { left, won, is_fight: true, is_doubtful: false, ..plain };
        }
        match (errand.tool, seen.near.missile) {
            (Some((ball, to)), Some(missile)) if missile.ball == Some(ball) => {
                let chore = self.scenery.errands.rolling[to].from(missile.at).unwrap_or(ASTRAY);
                let fetching = Cost::of(missile.at - seen.hitbox.centre()) / 2;
                let left = after + FEE * 3 + chore + fetching - Cost(missile.burning.0.min(100));
                Guess { left, is_about_missile: true, is_doubtful: false, ..plain }
            }
            _ => plain,
        }
    }

    /// More than was ever won in the fights that ended between two sets of facts.
    pub fn spoils(&self, before: &Facts, after: &Facts) -> Cost {
        let news =
            self.scenery.errands.facts.iter().enumerate().filter(|&(fact, _)| after.has(fact) && !before.has(fact));
        news.fold(Cost::ZERO, |sum, (_, fact)| match *fact {
            Fact::BossBeaten(boss) => {
                sum + HIT_ON_A_BOSS * (self.scenery.level.layout().enemies[boss].0.whole("hits").max(1) as u32 + 1)
            }
            _ => sum,
        })
    }

    /// More than anything that is left where there is a way.
    fn lost(&self, id: AimId) -> Cost {
        let size = self.scenery.space.rooms.size();
        let errands =
            self.aims[id.0].errands.iter().map(|&(errand, left)| left + errand.fee).filter(|&left| left < Cost::NO_WAY);
        LOST + Cost::tiles(u32::from(size.width) + u32::from(size.height)) * 2 + errands.min().unwrap_or_default()
    }
}
