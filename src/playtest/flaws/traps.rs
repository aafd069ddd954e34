//! Footholds from which neither a goal nor a death that helps can be reached.
//!
//! Most are cleared by the links that the survey has found. Each of the rest gets a survey of its own for a way to
//! those, then a scout, and then the solver.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::scout::{Havens, Outlook, does_death_help, scout};
use crate::collision::{Cell, Units, Vector};
use crate::playtest::course::{Course, Kick, Memory, Place, Spot};
use crate::playtest::rating::{Flaw, FlawKind};
use crate::playtest::solving::{GoesOn, Question, ask};
use crate::playtest::ways::{Graph, Guide, NodeId, Survey, Target, Web};
use crate::sim::{Buttons, Snapshot};

/// How many of the states after a death the solver is asked about.
const MOST_RESPAWNS: usize = 2;
/// For the survey from one suspect, and for all of those together.
const MOST_NODES: usize = 80;
const MOST_NODES_IN_ALL: usize = 3000;

pub(in crate::playtest) struct Traps {
    onward: Web,
    backward: Web,
    nodes: FxHashMap<Spot, NodeId>,
    /// A goal can be reached from these without dying.
    good: FxHashSet<Spot>,
    havens: Arc<Havens>,
    /// A death helps from these, while that checkpoint is lit.
    excused: FxHashSet<(Spot, Option<Cell>)>,
    trapped: FxHashSet<Spot>,
    /// Where the traps so far begin.
    mouths: FxHashSet<Cell>,
    suspect: NodeId,
    escape: Option<Survey>,
    searched: usize,
    /// The solver's budget for one question.
    states: u64,
    pub flaws: Vec<Flaw>,
}

impl Traps {
    pub fn new(graph: &Graph, states: u64) -> Self {
        let mut traps = Self {
            onward: Web::of(graph.spot_links().map(|(from, to, _)| (from, to))),
            backward: Web::of(graph.spot_links().map(|(from, to, _)| (to, from))),
            nodes: graph.ids().map(|id| (graph[id].state.spot, id)).collect(),
            good: FxHashSet::default(),
            havens: Arc::default(),
            excused: FxHashSet::default(),
            trapped: FxHashSet::default(),
            mouths: FxHashSet::default(),
            suspect: NodeId(0),
            escape: None,
            searched: 0,
            states,
            flaws: Vec::new(),
        };
        graph.spot_links().filter(|link| link.1.place == Place::Goal).for_each(|(_, goal, _)| traps.clear(goal));
        traps
    }

    pub fn progress(&self, graph: &Graph) -> f64 {
        self.suspect.0 as f64 / graph.nodes.len() as f64
    }

    pub fn has_overflowed(&self) -> bool {
        self.searched > MOST_NODES_IN_ALL
    }

    fn clear(&mut self, spot: Spot) {
        let cleared = self.backward.spread(spot, &mut self.good);
        // A hero who has used up no step is at least as well off.
        let havens =
            cleared.into_iter().map(Spot::as_haven).flat_map(|spot| [spot, Spot { is_spent: [false; 2], ..spot }]);
        Arc::make_mut(&mut self.havens).extend(havens);
    }

    fn is_suspect(&self, graph: &Graph, id: NodeId) -> bool {
        let (state, spot) = (&graph[id].state, graph[id].state.spot);
        let can_stay = spot.place.is_ground() || matches!(spot.place, Place::Air { kick: Kick::Swim, .. });
        // A boss is always there to die to.
        let is_known = self.good.contains(&spot) || self.trapped.contains(&spot) || spot.moment != 0;
        can_stay && !state.is_pressed && !is_known && !self.excused.contains(&(spot, state.checkpoint))
    }

    /// Does a slice of the work on one suspect. Returns false if there was none left.
    pub fn advance(&mut self, course: &Course, memory: &mut Memory, graph: &Graph, goes_on: GoesOn<'_>) -> bool {
        let Some(mut escape) = self.escape.take() else {
            return self.take_up_next(course, memory, graph);
        };
        let (state, has_more) = (&graph[self.suspect].state, escape.advance(course, memory));
        let outlook = if !escape.ends.is_empty() {
            Some(Outlook::WayOn)
        } else if has_more && escape.graph.nodes.len() < MOST_NODES {
            None
        } else {
            let perils = escape.graph.nodes.iter().filter(|node| node.is_perilous);
            let perils: Vec<_> = perils.map(|node| &node.state.snapshot).collect();
            match course.run(memory, |runner| scout(runner, &self.havens, &state.snapshot, &perils)) {
                Outlook::Unsure(respawns) => self.ask_solver(course, memory, &state.snapshot, &respawns, goes_on),
                sure => Some(sure),
            }
        };
        let Some(outlook) = outlook else {
            self.escape = Some(escape);
            return true;
        };
        // Its share of the havens has to go before they grow, or they would be copied.
        let beyond = { escape }.graph;
        self.searched += beyond.nodes.len();
        match outlook {
            Outlook::WayOn => self.clear(state.spot),
            Outlook::DeathHelps => self.excuse(state.spot, state.checkpoint),
            Outlook::Stuck | Outlook::Unsure(_) => self.report(course, graph, &beyond),
        }
        true
    }

    fn take_up_next(&mut self, course: &Course, memory: &mut Memory, graph: &Graph) -> bool {
        let next = graph.ids().skip(self.suspect.0).find(|&id| self.is_suspect(graph, id));
        let Some(id) = next.filter(|_| !self.has_overflowed()) else {
            return false;
        };
        self.suspect = id;
        let state = &graph[id].state;
        let beyond = self.onward.spread(state.spot, &mut FxHashSet::default());
        let nodes = beyond.iter().filter_map(|spot| Some(&graph[*self.nodes.get(spot)?]));
        // A checkpoint that is touched on the way would keep what has been done since.
        let perils = nodes.take_while(|node| !node.state.spot.is_saved).filter(|node| node.is_perilous);
        if { perils }.next().is_some()
            && course.run(memory, |runner| does_death_help(runner, &self.havens, &[&state.snapshot]))
        {
            self.excuse(state.spot, state.checkpoint);
        } else {
            let target = Target { havens: Some(self.havens.clone()), ..Target::default() };
            self.escape = Some(Survey::new(course, memory, &state.snapshot, Guide::default(), target));
        }
        true
    }

    fn excuse(&mut self, spot: Spot, checkpoint: Option<Cell>) {
        let admits = |from: Spot| !self.good.contains(&from) && !from.is_saved;
        let before = self.backward.spread_within(spot, &mut FxHashSet::default(), admits);
        self.excused.extend(before.into_iter().map(|spot| (spot, checkpoint)));
    }

    /// `beyond` is what can be reached from the suspect.
    fn report(&mut self, course: &Course, graph: &Graph, beyond: &Graph) {
        let (id, state) = (self.suspect, &graph[self.suspect].state);
        let states = || beyond.nodes.iter().map(|node| &node.state);
        let mut spots = self.onward.spread(state.spot, &mut FxHashSet::default());
        spots.extend(states().map(|state| state.spot));
        // Another way into a trap that is known, or the same pit with another key in hand, is no news.
        let leads_to_known = spots.iter().any(|spot| spot.place.is_ground() && self.trapped.contains(spot));
        self.trapped.extend(spots);
        let source = graph.before(id).map(|source| &graph[source].state);
        let is_by_stage = source.is_some_and(|source| source.spot.stage != state.spot.stage);
        let mouth = if let Place::Floor { stretch, .. } = state.spot.place { stretch } else { state.hero.feet() };
        if !self.mouths.insert(mouth) || leads_to_known {
            return;
        }
        // A wasted key leaves the hero stuck all over the level, which says nothing of where it went wrong.
        let fine: FxHashSet<_> = self.good.iter().filter(|spot| !spot.may_close).map(|spot| spot.place).collect();
        let is_everywhere = states().any(|there| there.spot.place.is_ground() && fine.contains(&there.spot.place));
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

    /// Nothing, if it was stopped.
    fn ask_solver(
        &mut self,
        course: &Course,
        memory: &mut Memory,
        start: &Snapshot,
        respawns: &[Snapshot],
        goes_on: GoesOn<'_>,
    ) -> Option<Outlook> {
        for (number, from) in [start].into_iter().chain(respawns.iter().take(MOST_RESPAWNS)).enumerate() {
            let answer =
                ask(&course.level, Question { from: Some(from), without: None, states: Some(self.states) }, goes_on)?;
            memory.simulated += answer.simulated;
            if let Some(run) = answer.buttons {
                // All that its run stands on is cleared too, which spares asking about each.
                let guide = course.run(memory, |runner| Guide::new(runner, from, &run));
                guide.footholds().for_each(|spot| self.clear(spot));
                return Some(if number == 0 { Outlook::WayOn } else { Outlook::DeathHelps });
            }
        }
        Some(Outlook::Stuck)
    }
}
