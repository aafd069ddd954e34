//! The easiest route as one run from the start to a goal.

use super::course::{Course, Memory, Place};
use super::player::End;
use super::show_me::way_on;
use super::ways::{Arrival, Graph, NodeId, Performance, Stroke, Target};
use crate::platform::tasks::run_through;
use crate::sim::Buttons;

const MOST_DETOURS: usize = 100;

/// Where the route's strokes do not work one after another, it plans afresh as far as the next checkpoint.
pub(super) fn steady_run(
    course: &Course,
    memory: &mut Memory,
    graph: &Graph,
    route: &[Stroke],
) -> Option<Vec<Buttons>> {
    let (mut run, mut left) = (Performance::new(graph[NodeId(0)].state.clone()), route);
    for _ in 0..MOST_DETOURS {
        let (before, length) = (run.rest.clone(), run.buttons.len());
        if let Some(joined) = place_on(graph, left, &run.rest) {
            let done = course.run(memory, |runner| run.follow(runner, graph, &left[joined..], &Target::default()));
            left = &left[joined + done..];
        }
        if run.rest.spot.place == Place::Goal {
            return Some(run.buttons);
        }
        // Time that was lost in a race may have left no way on.
        let detour = run_through(way_on(course, memory, &run.rest.snapshot, &mut || true)).or_else(|| {
            run.buttons.truncate(length);
            run.rest = before;
            run_through(way_on(course, memory, &run.rest.snapshot, &mut || true))
        })?;
        run.rest = course.run(memory, |runner| {
            runner.restore(&run.rest.snapshot);
            detour.iter().for_each(|&held| _ = runner.step(held));
            Arrival::here(runner, if runner.sim.is_finished() { End::Finished } else { End::Stood })
        });
        run.buttons.extend(detour);
    }
    None
}

/// The stroke that starts nearest to the hero, on the same ground in the same stage.
fn place_on(graph: &Graph, strokes: &[Stroke], state: &Arrival) -> Option<usize> {
    let starts = strokes.iter().map(|stroke| graph.state_at(stroke.from)).enumerate();
    let alike = starts.filter(|(_, start)| start.spot.group() == state.spot.group());
    alike
        .min_by_key(|(_, start)| (start.hero.centre() - state.hero.centre()).length_squared())
        .map(|(number, _)| number)
}
