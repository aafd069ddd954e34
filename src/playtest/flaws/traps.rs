//! Footholds from which neither a goal nor a death that helps can be reached.
//!
//! Most are cleared by the strokes that the survey has found. Each of the rest is a [`Case`].

use rustc_hash::FxHashSet;

use super::case::{Case, Finding};
use super::havens::Havens;
use super::scout::does_death_help;
use crate::collision::{Cell, Units, Vector};
use crate::playtest::course::{Course, Kick, Memory, Place, Spot, Stage};
use crate::playtest::rating::{Flaw, FlawKind};
use crate::playtest::solving::GoesOn;
use crate::playtest::ways::{Arrival, Graph, NodeId, Survey};
use crate::sim::Buttons;

/// For the surveys of all the cases together.
const MOST_NODES: usize = 3000;
/// How often the survey is sent to a checkpoint in a hopeless stage, and how often to a wrong turn.
const MOST_ERRANDS: usize = 16;

pub(in crate::playtest) struct Traps {
    havens: Havens,
    /// Where the traps so far begin.
    mouths: FxHashSet<Cell>,
    errands: FxHashSet<Stage>,
    /// Those that are still to be visited, last first. They are listed once the nodes have been dealt with.
    wrong_turns: Option<Vec<Spot>>,
    visited: FxHashSet<Place>,
    suspect: NodeId,
    case: Option<Case>,
    searched: usize,
    /// The solver's budget for one question.
    states: u64,
    pub flaws: Vec<Flaw>,
}

fn mouth_of(state: &Arrival) -> Cell {
    if let Place::Floor { stretch, .. } = state.spot.place { stretch } else { state.hero.feet() }
}

impl Traps {
    pub fn new(course: &Course, survey: &mut Survey, states: u64) -> Self {
        Self {
            havens: Havens::new(survey.take_atlas(course), &survey.graph),
            mouths: FxHashSet::default(),
            errands: FxHashSet::default(),
            wrong_turns: None,
            visited: FxHashSet::default(),
            suspect: NodeId(0),
            case: None,
            searched: 0,
            states,
            flaws: Vec::new(),
        }
    }

    /// How many nodes have been dealt with.
    pub fn cleared(&self) -> usize {
        self.suspect.0
    }

    pub fn has_overflowed(&self) -> bool {
        self.searched > MOST_NODES || self.visited.len() > MOST_ERRANDS || self.havens.has_overflowed()
    }

    fn is_suspect(&self, state: &Arrival) -> bool {
        let spot = state.spot;
        let can_stay = spot.place.is_ground() || matches!(spot.place, Place::Air { kick: Kick::Swim, .. });
        // A boss is always there to die to.
        let is_known = || spot.moment != 0 || self.havens.contains(spot) || self.havens.is_trapped(spot);
        can_stay && !state.is_pressed && !is_known() && !self.havens.is_excused(spot, state.checkpoint)
    }

    /// Does a slice. Returns false if there was nothing left to do.
    pub fn advance(&mut self, course: &Course, memory: &mut Memory, survey: &mut Survey, goes_on: GoesOn<'_>) -> bool {
        let Some(case) = &mut self.case else {
            return self.havens.chart(course)
                || survey.work(course, memory)
                || self.take_up_next(course, memory, survey)
                || self.visit_wrong_turn(course, survey);
        };
        let finding = case.advance(course, memory, &mut self.havens, goes_on);
        if let Some(case) = self.case.take_if(|_| finding.is_some()) {
            self.searched += case.beyond().nodes.len();
            match finding {
                Some(Finding::WayOn) => self.havens.clear(survey.graph[self.suspect].state.spot),
                Some(Finding::DeathHelps) => self.excuse(course, survey),
                _ => self.report(course, &survey.graph, case.beyond()),
            }
            self.suspect.0 += 1;
        }
        true
    }

    fn take_up_next(&mut self, course: &Course, memory: &mut Memory, survey: &mut Survey) -> bool {
        let graph = &survey.graph;
        let next = graph.ids().skip(self.suspect.0).find(|&id| self.is_suspect(&graph[id].state));
        let Some(id) = next.filter(|_| self.searched <= MOST_NODES) else {
            return false;
        };
        let state = &graph[id].state;
        self.suspect = id;
        if self.havens.has_peril_beyond(state.spot)
            && course.run(memory, |runner| does_death_help(runner, &self.havens, &state.snapshot))
        {
            self.excuse(course, survey);
        } else if self.mouths.contains(&mouth_of(state)) {
            // The same pit with another key in hand is no news, and neither is another way into a trap that is known.
            self.havens.condemn(&[state.spot]);
        } else if !self.havens.leads_to_trap(state.spot) {
            self.case = Some(Case::new(course, memory, &state.snapshot, self.states));
            return true;
        }
        self.suspect.0 += 1;
        true
    }

    /// The survey has not gone over old ground in every stage, so it has to be sent to where a key would be wasted.
    fn visit_wrong_turn(&mut self, course: &Course, survey: &mut Survey) -> bool {
        let havens = &self.havens;
        let left = self.wrong_turns.get_or_insert_with(|| havens.wrong_turns(course).into_iter().rev().collect());
        let is_news = |&spot: &Spot| {
            !havens.contains(spot)
                && !havens.is_trapped(spot)
                && !self.visited.contains(&spot.group().place)
                && !havens.leads_to_trap(spot)
        };
        let Some(spot) = std::iter::from_fn(|| left.pop()).find(is_news) else {
            return false;
        };
        self.visited.insert(spot.group().place);
        if self.has_overflowed() {
            return false;
        }
        havens.lanes_to(spot).into_iter().for_each(|(stage, lanes)| survey.send_along(stage, &lanes));
        true
    }

    /// A death undoes a wasted key only until the hero touches a checkpoint, so the survey goes to one.
    fn excuse(&mut self, course: &Course, survey: &mut Survey) {
        let (spot, checkpoint) = (survey.graph[self.suspect].state.spot, survey.graph[self.suspect].state.checkpoint);
        self.havens.excuse(spot, checkpoint);
        if self.errands.len() < MOST_ERRANDS
            && !self.errands.contains(&spot.stage)
            && let Some(lanes) = self.havens.lanes_to_checkpoint(course, spot)
        {
            self.errands.insert(spot.stage);
            survey.send_along(spot.stage, &lanes);
        }
    }

    /// `beyond` is what can be reached from the suspect.
    fn report(&mut self, course: &Course, graph: &Graph, beyond: &Graph) {
        let (id, state) = (self.suspect, &graph[self.suspect].state);
        let states = || beyond.nodes.iter().map(|node| &node.state);
        let spots: Vec<_> = [state].into_iter().chain(states()).map(|state| state.spot).collect();
        let is_known = spots.iter().any(|&spot| spot.place.is_ground() && self.havens.is_trapped(spot));
        self.havens.condemn(&spots);
        self.mouths.insert(mouth_of(state));
        if is_known {
            return;
        }
        let is_by_stage = graph.before(id).is_some_and(|source| graph[source].state.spot.stage != state.spot.stage);
        // A wasted key leaves the hero stuck all over the level, which says nothing of where it went wrong.
        let fine = self.havens.places();
        let is_everywhere = states().any(|there| fine.contains(&there.spot.place.stilled()));
        let message = match (is_by_stage || is_everywhere, states().any(|state| state.spot.is_saved)) {
            (true, _) => "what the hero has opened, taken or switched by here leaves no way on",
            (false, true) => "the hero can get here alive with no way on, and can light a checkpoint with none",
            (false, false) => "the hero can get here alive, and then has no way on",
        };
        let buttons = [graph.buttons_to(id), vec![Buttons::NONE; 30]].concat();
        let mut flaw = Flaw::new(FlawKind::Trap, state.hero.feet(), message.to_owned(), &course.level, &buttons);
        let stuck = states().filter(|other| other.spot.place.is_ground() && !is_everywhere).chain([state]);
        let around = stuck.flat_map(|state| state.hero.grown(Vector::across(Units::px(10))).cells());
        flaw.cells = around.filter(|&cell| course.is_open_at(cell)).collect();
        flaw.cells.sort();
        flaw.cells.dedup();
        self.flaws.push(flaw);
    }
}
