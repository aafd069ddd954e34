//! Keeps the best stroke of each sort that a fan finds to each place.

use rustc_hash::FxHashMap;

use super::toll::effort_of;
use crate::collision::{Aabb, Units, Vector};
use crate::level::Moves;
use crate::playtest::course::{Place, Runner, Spot, Stage};
use crate::playtest::player::{Act, End, Flight, Plan};

/// How many strokes to one place are worth a closer look.
const CHOICES: usize = 4;
/// A drop that is deeper than this costs so many deaths when the way is chosen.
const OUT_OF_SIGHT: Units = Units::tiles(12);
const PLUNGE: f64 = 0.08;

#[derive(Clone, Debug)]
pub(super) struct Find {
    pub to: Spot,
    pub hero: Aabb,
    pub plan: Plan,
    pub moves: Moves,
    /// In deaths: what it costs in any case, and a guess at its risk.
    pub effort: f64,
    pub doubt: f64,
    /// It lights a checkpoint.
    pub saves: bool,
    pub is_hurt: bool,
    /// A walk where nothing can go wrong.
    pub is_sure: bool,
    /// It is kept only to show that these moves get there.
    pub is_spare: bool,
}

/// All that can be done from one state.
#[derive(Clone, Debug, Default)]
pub(super) struct Finds {
    pub all: Vec<Find>,
    /// The stage that they were found in, which need not be the one that they are recalled in.
    pub stage: Stage,
    /// Some stroke was hurt, or died.
    pub is_perilous: bool,
}

/// Strokes of different sorts fail in different ways, so only trying them can rank them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Sort {
    moves: Moves,
    dashes_up: bool,
    is_hurt: bool,
    wait: i32,
}

pub(super) struct Haul {
    origin: Place,
    height: Units,
    numbers: FxHashMap<(Spot, Sort), usize>,
    /// Each with the spot that it is filed under, and its merit.
    kept: Vec<(Spot, i32, Find)>,
    is_perilous: bool,
}

impl Haul {
    pub fn new(origin: Place, hero: Aabb) -> Self {
        Self { origin, height: hero.top(), numbers: FxHashMap::default(), kept: Vec::new(), is_perilous: false }
    }

    /// `clearance` is in pixels from spikes, and `wait` is how long the stroke waited to start.
    pub fn add(&mut self, runner: &Runner<'_>, plan: &Plan, (flight, end): (&Flight, End), wait: i32, clearance: i32) {
        self.is_perilous |= flight.is_hurt || end == End::Died;
        if matches!(end, End::Died | End::Lost) {
            return;
        }
        let (to, hero) = (runner.spot(end), flight.hero.hitbox);
        let (mut heading, mut merit) = (to, clearance * 2 - plan.acts.len() as i32 * 12);
        let mut doubt = 0.002 + f64::from(8 - clearance) * 0.001;
        match &mut heading.place {
            Place::Floor { station, .. } if to.place.shares_ground(self.origin) => {
                merit -= (hero.centre().x - *station).abs().pixel();
            }
            // One landing on another floor is enough, as the rest is a walk.
            Place::Floor { station, .. } => {
                let margin =
                    runner.course.stretch_under(hero).map_or(Units::ZERO, |floor| floor.margin(hero.centre().x));
                (*station, merit) = (Units::ZERO, merit + margin.pixel().min(16));
                doubt += f64::from(8 - margin.pixel().clamp(-8, 8)) * 0.000_3;
            }
            Place::Air { .. } => (merit, doubt) = (merit - hero.top().pixel() / 2, doubt + 0.002),
            Place::Deck { .. } | Place::Goal => {}
        }
        let dashes_up = plan.acts.iter().any(|&(_, act)| matches!(act, Act::Dash(aim) if aim.vertical() < 0));
        let sort = Sort { moves: flight.moves, dashes_up, is_hurt: flight.is_hurt, wait };
        let number = *self.numbers.entry((heading, sort)).or_insert(self.kept.len());
        if self.kept.get(number).is_some_and(|kept| kept.1 >= merit) {
            return;
        }
        let mut plan = plan.clone();
        plan.acts.retain(|&(at, _)| at < flight.tick);
        let Flight { moves, tick: ticks, is_hurt, has_saved: saves, .. } = *flight;
        let effort = effort_of(plan.acts.len(), ticks, is_hurt, runner.delay().is_some());
        // A player does not take a shortcut that ends out of sight.
        let effort = effort + if hero.top() - self.height > OUT_OF_SIGHT { PLUNGE } else { 0.0 };
        let doubt = if flight.has_flown { doubt + plan.slip_chance() } else { 0.000_5 };
        let is_sure = !flight.has_flown && !is_hurt && (end == End::Finished || runner.is_sure_footed());
        let kept =
            (heading, merit, Find { to, hero, plan, moves, effort, doubt, saves, is_hurt, is_sure, is_spare: false });
        if number == self.kept.len() { self.kept.push(kept) } else { self.kept[number] = kept }
    }

    pub fn into_finds(mut self, stage: Stage, is_sure_footed: bool) -> Finds {
        self.kept.sort_by_key(|(_, merit, find)| (find.is_hurt, find.plan.acts.len(), -merit));
        let mut counts = FxHashMap::<Spot, usize>::default();
        let finds = self.kept.into_iter().map(|(heading, _, find)| {
            let (count, is_sure) = (counts.entry(heading).or_default(), find.is_sure && is_sure_footed);
            let is_spare = *count >= CHOICES || (find.is_hurt && *count > 0);
            *count += if is_sure { CHOICES } else { 1 };
            Find { is_sure, is_spare, ..find }
        });
        Finds { all: finds.collect(), stage, is_perilous: self.is_perilous }
    }
}

/// How many pixels a hero is from spikes, in rough steps and up to `most`.
pub(super) fn clearance(runner: &Runner<'_>, flight: &Flight, most: i32) -> i32 {
    let is_clear = |by: &i32| !runner.sim.tiles().has_spikes_in(flight.hero.hitbox.grown(Vector::px(*by, *by)));
    [8, 4].into_iter().filter(|&by| by <= most).find(is_clear).unwrap_or(0)
}
