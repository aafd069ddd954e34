//! The footholds from which a goal is known to be in reach, in every stage that the atlas leads to. It simulates nothing.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::collision::{Cell, Vector};
use crate::level::Move;
use crate::playtest::course::{Course, Place, Spot, Stage};
use crate::playtest::ways::{Atlas, Graph, Lane, SiteId};

const MOST_STATES: usize = 400_000;
const STATES_IN_A_SLICE: usize = 3000;
/// A site beside a checkpoint is no further than this from touching it.
const TO_TOUCH: Vector = Vector::px(48, 8);

/// A site in a stage.
struct State {
    site: SiteId,
    stage: u32,
    /// Its part of [`Havens::onward`].
    onward: Range<usize>,
    backward: Vec<u32>,
    /// On the shortest way from a node, by the survey's own strokes: the state before, and whether that takes a dash.
    came_by: Option<(u32, bool)>,
    is_haven: bool,
    is_trapped: bool,
}

#[derive(Default)]
pub(super) struct Havens {
    atlas: Atlas,
    stages: Vec<Stage>,
    stage_numbers: FxHashMap<Stage, u32>,
    states: Vec<State>,
    numbers: FxHashMap<(SiteId, u32), u32>,
    onward: Vec<u32>,
    /// The first so many states are those of the survey's nodes. The rest have only been worked out.
    real: usize,
    /// How many states have had their passages followed.
    charted: usize,
    /// Havens that are none of the states.
    others: FxHashSet<Spot>,
    /// A death helps from these states, while that checkpoint is lit.
    excused: FxHashSet<(u32, Option<Cell>)>,
}

impl Havens {
    pub fn new(atlas: Atlas, graph: &Graph) -> Self {
        let mut havens = Self { atlas, ..Self::default() };
        for spot in graph.nodes.iter().map(|node| node.state.spot) {
            if let Some(site) = havens.atlas.site_of(spot) {
                havens.add(site, spot.stage.at_peace());
            }
        }
        Self { real: havens.states.len(), ..havens }
    }

    fn add(&mut self, site: SiteId, stage: Stage) -> u32 {
        let stage = *self.stage_numbers.entry(stage).or_insert_with(|| {
            self.stages.push(stage);
            self.stages.len() as u32 - 1
        });
        *self.numbers.entry((site, stage)).or_insert_with(|| {
            let (onward, backward) = Default::default();
            self.states.push(State {
                site,
                stage,
                onward,
                backward,
                came_by: None,
                is_haven: false,
                is_trapped: false,
            });
            self.states.len() as u32 - 1
        })
    }

    /// Follows the passages from some more states. Returns false if that was done already.
    pub fn chart(&mut self, course: &Course) -> bool {
        let (first, mut next) = (self.charted, Vec::new());
        while self.charted < self.states.len().min(first + STATES_IN_A_SLICE).min(MOST_STATES) {
            let (from, start) = (self.charted, self.onward.len());
            let (site, stage) = (&self.atlas[self.states[from].site], self.stages[self.states[from].stage as usize]);
            let mut is_haven = site.spot.place == Place::Goal;
            let is_reached = from < self.real || self.states[from].came_by.is_some();
            next.extend(site.passages.iter().filter_map(|by| Some((*by, by.stage_after(stage, course.feats.timed)?))));
            for (by, stage) in next.drain(..) {
                let to = self.add(by.to, stage);
                if is_reached && !by.is_guided && to as usize >= self.real {
                    let (came_by, own) = (&mut self.states[to as usize].came_by, by.moves.contains(Move::Dash));
                    if came_by.is_none_or(|(before, dashes)| before as usize == from && dashes) {
                        *came_by = Some((from as u32, own));
                    }
                }
                if self.onward[start..].contains(&to) {
                    continue;
                }
                self.onward.push(to);
                self.states[to as usize].backward.push(from as u32);
                is_haven |= self.states[to as usize].is_haven;
            }
            self.states[from].onward = start..self.onward.len();
            if is_haven {
                self.clear_state(from as u32);
            }
            self.charted += 1;
        }
        self.charted > first
    }

    pub fn has_overflowed(&self) -> bool {
        self.states.len() > MOST_STATES
    }

    fn number_of(&self, spot: Spot) -> Option<u32> {
        self.numbers.get(&(self.atlas.site_of(spot)?, *self.stage_numbers.get(&spot.stage.at_peace())?)).copied()
    }

    fn state_of(&self, spot: Spot) -> Option<&State> {
        self.number_of(spot).map(|number| &self.states[number as usize])
    }

    pub fn contains(&self, spot: Spot) -> bool {
        // A hero who has used up no step is at least as well off.
        let spent = [[true, false], [false, true], [true, true]].into_iter().filter(|_| spot.is_spent == [false; 2]);
        let mut alike = [spot].into_iter().chain(spent.map(|is_spent| Spot { is_spent, ..spot }));
        alike.any(|spot| {
            self.state_of(spot).is_some_and(|state| state.is_haven) || self.others.contains(&spot.as_haven())
        })
    }

    /// Makes it a haven, and all that leads to it.
    pub fn clear(&mut self, spot: Spot) {
        match self.number_of(spot) {
            Some(number) => self.clear_state(number),
            None => _ = self.others.insert(spot.as_haven()),
        }
    }

    fn clear_state(&mut self, number: u32) {
        let mut waiting = vec![number];
        while let Some(state) = waiting.pop().map(|number| &mut self.states[number as usize]) {
            if !std::mem::replace(&mut state.is_haven, true) {
                waiting.extend(&state.backward);
            }
        }
    }

    /// All that a spot leads to, by way of states that pass a test.
    fn beyond(&self, spot: Spot, admits: impl Fn(&State) -> bool) -> impl Iterator<Item = u32> {
        let mut waiting = Vec::from_iter(self.number_of(spot).filter(|&first| admits(&self.states[first as usize])));
        let mut seen: FxHashSet<_> = waiting.iter().copied().collect();
        std::iter::from_fn(move || {
            let number = waiting.pop()?;
            let next = self.onward[self.states[number as usize].onward.clone()].iter();
            waiting.extend(next.filter(|&&to| admits(&self.states[to as usize]) && seen.insert(to)));
            Some(number)
        })
    }

    /// Whether the hero can die without touching a checkpoint, which would keep what has been done since the last.
    pub fn has_peril_beyond(&self, spot: Spot) -> bool {
        let mut beyond = self.beyond(spot, |state| !self.atlas[state.site].saves);
        beyond.any(|number| self.atlas[self.states[number as usize].site].is_perilous)
    }

    pub fn is_trapped(&self, spot: Spot) -> bool {
        self.state_of(spot).is_some_and(|state| state.is_trapped)
    }

    pub fn leads_to_trap(&self, spot: Spot) -> bool {
        let mut beyond = self.beyond(spot, |_| true).map(|number| &self.states[number as usize]);
        beyond.any(|state| state.is_trapped && self.atlas[state.site].spot.place.is_ground())
    }

    /// Marks all that these lead to as trapped.
    pub fn condemn(&mut self, spots: &[Spot]) {
        for &spot in spots {
            let beyond: Vec<_> = self.beyond(spot, |state| !state.is_trapped).collect();
            beyond.into_iter().for_each(|number| self.states[number as usize].is_trapped = true);
        }
    }

    /// A death helps from here, and so from all that leads here without touching a checkpoint.
    pub fn excuse(&mut self, spot: Spot, checkpoint: Option<Cell>) {
        let mut waiting = Vec::from_iter(self.number_of(spot));
        while let Some(number) = waiting.pop() {
            if self.excused.insert((number, checkpoint)) {
                let is_open = |state: &State| !state.is_haven && !self.atlas[state.site].saves;
                let before = self.states[number as usize].backward.iter();
                waiting.extend(before.filter(|&&from| is_open(&self.states[from as usize])));
            }
        }
    }

    pub fn is_excused(&self, spot: Spot, checkpoint: Option<Cell>) -> bool {
        self.number_of(spot).is_some_and(|number| self.excused.contains(&(number, checkpoint)))
    }

    /// The way to the nearest checkpoint, in the stage of a spot that is no haven.
    pub fn lanes_to_checkpoint(&self, course: &Course, spot: Spot) -> Option<Vec<Lane>> {
        let (end, mut lanes) = self.atlas.lanes(course, spot.stage, [spot].into_iter(), |site| site.saves)?;
        lanes.push(Lane { area: end.grown(TO_TOUCH), takes_dashes: false });
        Some(lanes)
    }

    /// Where a step from a haven seems to leave no way on, on ground that is fine in another stage. No node is there yet.
    pub fn wrong_turns(&self, course: &Course) -> Vec<Spot> {
        let (fine, spot) = (self.places(), |state: &State| self.atlas[state.site].spot);
        let is_wrong_turn = |state: &&State| {
            let is_lasting = |state: &State| self.stages[state.stage as usize].done & course.feats.timed == 0;
            let can_stay =
                |state: &State| spot(state).moment == 0 && is_lasting(state) && fine.contains(&spot(state).place);
            !state.is_haven
                && can_stay(state)
                && self
                    .way_back(state)
                    .find(|&before| before.is_haven || can_stay(before))
                    .is_some_and(|last| last.is_haven)
        };
        let wrong = self.states[self.real..].iter().filter(is_wrong_turn);
        wrong.map(|state| Spot { stage: self.stages[state.stage as usize], ..spot(state) }).collect()
    }

    fn way_back(&self, end: &State) -> impl Iterator<Item = &State> + use<'_> {
        let before = move |state: &State| state.came_by.map(|(before, _)| &self.states[before as usize]);
        std::iter::successors(before(end), move |&state| before(state))
    }

    /// From the nearest node to a spot that has only been worked out, each with its stage.
    pub fn lanes_to(&self, spot: Spot) -> Vec<(Stage, [Lane; 2])> {
        let (mut lanes, mut next) = (Vec::new(), self.state_of(spot));
        while let Some((state, (before, takes_dashes))) = next.and_then(|state| Some((state, state.came_by?))) {
            let before = &self.states[before as usize];
            let own = Lane::between(self.atlas[before.site].hero, self.atlas[state.site].hero, takes_dashes);
            lanes.push((self.stages[before.stage as usize], own));
            lanes.extend((state.stage != before.stage).then_some((self.stages[state.stage as usize], own)));
            next = Some(before);
        }
        lanes
    }

    /// The ground that is a haven in some stage.
    pub fn places(&self) -> FxHashSet<Place> {
        let spots = self.states.iter().filter(|state| state.is_haven).map(|state| self.atlas[state.site].spot);
        spots.filter(|spot| spot.place.is_ground() && !spot.may_close).map(|spot| spot.place).collect()
    }
}
