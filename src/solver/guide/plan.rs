//! Works out what each errand is worth, by trying them in every order on a table of distances between their sites.
//!
//! That is how the guide knows a decoy door from the right one, and which switch to ring twice.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;
use std::task::{Poll, ready};

use rustc_hash::FxHashMap;

use super::cost::Cost;
use super::errands::{Errand, Errands};
use super::facts::Facts;
use super::field::Field;
use super::lift::Lift;
use super::scenery::Scenery;
use crate::solver::meter::Meter;
use crate::solver::space::Spot;

/// With more, there is no plan.
const MOST_SITUATIONS: usize = 40_000;
const SITUATIONS_IN_A_STEP: usize = 256;

/// The site where the hero is, and the facts that hold.
type Situation = (usize, u64);
/// To one place from each site, through no barrier.
type Distances = Vec<Cost>;

#[derive(Default)]
pub(super) struct Planner {
    /// By the enablers that hold, and the site that they lead to.
    surveys: FxHashMap<(u64, usize), Distances>,
    /// That of a survey which is not finished.
    field: Option<Field>,
    situations: Situations,
    /// How many of those have been followed.
    unfolded: usize,
    /// The last target, the distances to it by the enablers that hold, and what is left from each situation.
    target: Vec<Spot>,
    to_target: FxHashMap<u64, Distances>,
    costs: Vec<Cost>,
    /// The situation that follows each in its best plan.
    next: Vec<Option<u32>>,
    has_given_up: bool,
}

/// Every situation that errands lead to, and for each the situations that lead to it.
#[derive(Default)]
struct Situations {
    all: Vec<Situation>,
    numbers: FxHashMap<Situation, usize>,
    ways_in: Vec<Vec<(u32, Cost)>>,
}

impl Situations {
    fn number(&mut self, situation: Situation) -> usize {
        *self.numbers.entry(situation).or_insert_with(|| {
            self.all.push(situation);
            self.ways_in.push(Vec::new());
            self.all.len() - 1
        })
    }
}

impl Planner {
    /// For each errand that can be done now, what it costs to go on to the target after it.
    ///
    /// It does one step. While it is pending, it must be asked the same again.
    pub fn worth(
        &mut self,
        scenery: &mut Scenery,
        facts: &Facts,
        target: &[Spot],
        meter: &mut Meter<'_>,
    ) -> Poll<Option<Vec<(usize, Cost)>>> {
        let errands = scenery.errands.clone();
        if self.has_given_up || !errands.can_be_planned(&scenery.space) {
            return Poll::Ready(None);
        }
        let facts = facts.first();
        let after = |(number, errand): (usize, &Errand)| {
            (number, self.situations.number((errand.site, facts ^ 1 << errand.fact)))
        };
        let first: Vec<_> = errands.undone(bits(facts)).map(after).collect();
        if !ready!(self.unfold(scenery, &errands, meter)) {
            *self = Self { has_given_up: true, ..Self::default() };
            return Poll::Ready(None);
        }
        if self.target != target {
            (self.target, self.to_target, self.costs) = (target.to_vec(), FxHashMap::default(), Vec::new());
        }
        if self.costs.len() < self.situations.all.len() {
            let is_new = |situation: &&Situation| !self.to_target.contains_key(&errands.enabled(situation.1));
            if let Some(&(_, facts)) = self.situations.all.iter().find(is_new) {
                let distances = ready!(survey(&mut self.field, scenery, facts, &self.target, meter));
                self.to_target.insert(errands.enabled(facts), distances);
                return Poll::Pending;
            }
            self.work_out_costs(&errands);
        }
        // Distances between sites are kinder than a hero's, so ringing a switch on and off could look like progress.
        let is_undone_again = |errand: usize, after: usize| {
            let mut plan = std::iter::successors(Some(after as u32), |&situation| self.next[situation as usize]);
            plan.any(|situation| self.situations.all[situation as usize] == (errands.all[errand].site, facts))
        };
        let useful = first.into_iter().filter(|&(errand, after)| !is_undone_again(errand, after));
        Poll::Ready(Some(useful.map(|(errand, after)| (errand, self.costs[after])).collect()))
    }

    fn work_out_costs(&mut self, errands: &Errands) {
        let to_target = |&(site, facts): &Situation| self.to_target[&errands.enabled(facts)][site];
        self.costs = self.situations.all.iter().map(to_target).collect();
        self.next = vec![None; self.costs.len()];
        let mut waiting: BinaryHeap<_> =
            self.costs.iter().copied().zip(0u32..).filter(|end| end.0 < Cost::NO_WAY).map(Reverse).collect();
        while let Some(Reverse((cost, number))) = waiting.pop() {
            if cost > self.costs[number as usize] {
                continue;
            }
            for &(from, step) in &self.situations.ways_in[number as usize] {
                if cost + step < self.costs[from as usize] {
                    (self.costs[from as usize], self.next[from as usize]) = (cost + step, Some(number));
                    waiting.push(Reverse((cost + step, from)));
                }
            }
        }
    }

    /// Adds all that follows from the situations so far. Gives false if they are too many.
    fn unfold(&mut self, scenery: &mut Scenery, errands: &Errands, meter: &mut Meter<'_>) -> Poll<bool> {
        let (situations, mut ways_on) = (&mut self.situations, Vec::new());
        while let Some(&(from, facts)) = situations.all.get(self.unfolded) {
            if situations.all.len() > MOST_SITUATIONS {
                return Poll::Ready(false);
            }
            let is_passage = |&site: &usize| {
                site != from && errands.sites[site].barrier.is_some_and(|barrier| errands.is_open(barrier, bits(facts)))
            };
            let passages = (0..errands.sites.len()).filter(is_passage).map(|site| (site, facts, Cost::ZERO));
            let deeds =
                errands.undone(bits(facts)).map(|(_, errand)| (errand.site, facts ^ 1 << errand.fact, errand.fee));
            for (to, after, fee) in passages.chain(deeds) {
                match self.surveys.entry((errands.enabled(facts), to)) {
                    Entry::Occupied(known) => ways_on.push(((to, after), known.get()[from], fee)),
                    Entry::Vacant(unknown) => {
                        unknown.insert(ready!(survey(
                            &mut self.field,
                            scenery,
                            facts,
                            &errands.sites[to].spots,
                            meter
                        )));
                        return Poll::Pending;
                    }
                }
            }
            for (to, distance, fee) in ways_on.drain(..).filter(|&(_, distance, _)| distance < Cost::NO_WAY) {
                let number = situations.number(to);
                situations.ways_in[number].push((self.unfolded as u32, distance + fee));
            }
            self.unfolded += 1;
            if self.unfolded.is_multiple_of(SITUATIONS_IN_A_STEP) {
                return if meter.is_out_of_time() { Poll::Ready(false) } else { Poll::Pending };
            }
        }
        Poll::Ready(true)
    }
}

fn bits(facts: u64) -> impl Fn(usize) -> bool + Copy {
    move |fact| facts >> fact & 1 == 1
}

fn survey(
    kept: &mut Option<Field>,
    scenery: &mut Scenery,
    facts: u64,
    to: &[Spot],
    meter: &mut Meter<'_>,
) -> Poll<Distances> {
    let field = kept.get_or_insert_with(|| Field::to(&scenery.space, to.iter().map(|&spot| (spot, 0, Cost::ZERO))));
    let (errands, size) = (scenery.errands.clone(), field.end_of_step());
    let lift = Lift::of_ground(scenery.withheld(bits(facts)));
    let distances = scenery.with(bits(facts), &|_| false, meter, |scene, meter| {
        let sites = errands.sites.iter().map(|site| {
            // A barrier's spots on the ground have the ground's lift, and the others have none to give.
            let lift = if site.barrier.is_some() { Lift(2) } else { lift };
            let mut costs = site.spots.iter().map(|&spot| field.way_within(size, spot, lift, scene, meter));
            costs.try_fold(Cost::NO_WAY, |least, way| Some(least.min(way?.cost)))
        });
        sites.collect::<Option<Distances>>()
    });
    let Some(distances) = distances.unwrap_or_else(|| Some(vec![Cost::NO_WAY; errands.sites.len()])) else {
        return Poll::Pending;
    };
    *kept = None;
    Poll::Ready(distances)
}
