//! Places to come back to where a player who touches nothing is hurt.

use std::collections::BTreeMap;

use crate::base::time::Ticks;
use crate::collision::Cell;
use crate::level::Role;
use crate::playtest::course::{Batch, Course, Memory, Place, Runner};
use crate::playtest::rating::{Flaw, FlawKind};
use crate::playtest::ways::{Graph, NodeId};
use crate::sim::{Buttons, Happened, Snapshot};

const SAFE_TIME: Ticks = Ticks(20 * Ticks::SECOND.0);

pub(in crate::playtest) fn unsafe_start(runner: &mut Runner<'_>, start: &Snapshot) -> Option<Flaw> {
    runner.restore(start);
    let ticks = time_to_harm(runner)?;
    let (cell, _) = runner.course.level.grid().iter().find(|(_, glyph)| glyph.role() == Role::Start)?;
    Some(flaw(runner, cell, "at the start", Vec::new(), ticks))
}

/// Each checkpoint is tried by a retry from the first state in which it was lit.
pub(in crate::playtest) struct Respawns(Batch<(Cell, NodeId), Option<Flaw>>);

impl Respawns {
    pub fn new(graph: &Graph) -> Self {
        let mut lit = BTreeMap::new();
        for id in graph.ids().filter(|&id| graph[id].state.spot.place != Place::Goal) {
            lit.entry(graph[id].state.checkpoint).or_insert(id);
        }
        Self(Batch::new(lit.into_iter().filter_map(|(cell, id)| Some((cell?, id))).collect()))
    }

    /// Does a slice, and gives the findings if that was the last.
    pub fn advance(&mut self, course: &Course, memory: &mut Memory, graph: &Graph) -> Option<Vec<Flaw>> {
        let flaws = self.0.advance(course, memory, |runner, &(cell, id)| {
            runner.restore(&graph[id].state.snapshot);
            runner.step(Buttons::RETRY);
            let dead_for = runner.revive();
            let ticks = time_to_harm(runner)?;
            let buttons = [graph.buttons_to(id), vec![Buttons::RETRY], vec![Buttons::NONE; dead_for]].concat();
            Some(flaw(runner, cell, "after coming back at this checkpoint", buttons, ticks))
        })?;
        Some(flaws.into_iter().filter_map(|(_, flaw)| flaw).collect())
    }
}

fn time_to_harm(runner: &mut Runner<'_>) -> Option<u32> {
    (1..=SAFE_TIME.0).find(|_| {
        runner.step(Buttons::NONE);
        runner.sim.happenings().iter().any(|happening| matches!(happening.what, Happened::Hurt | Happened::Died))
    })
}

fn flaw(runner: &Runner<'_>, cell: Cell, when: &str, mut buttons: Vec<Buttons>, ticks: u32) -> Flaw {
    let seconds = f64::from(ticks) / f64::from(Ticks::SECOND.0);
    buttons.extend((0..ticks).map(|_| Buttons::NONE));
    let message = format!("a player who touches nothing {when} is hurt in {seconds:.1} seconds");
    Flaw::new(FlawKind::UnsafeRespawn, cell, message, &runner.course.level, &buttons)
}
